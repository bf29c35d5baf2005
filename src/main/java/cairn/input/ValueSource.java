package cairn.input;

import cairn.api.Range;
import cairn.api.Variable;
import cairn.support.message.ControlFlowException;
import org.jspecify.annotations.Nullable;

/** Where a {@link CaseInput} gets its values: from bytes, from dice, or from a tape of values read before. */
public interface ValueSource {
    /**
     * The slot's next value, in {@code min..max} unless that is empty. The letters of a word and the spelling of a real go
     * into the slot.
     *
     * @param isCount whether what follows cannot be read without it
     */
    long next(Slot slot, long min, long max, boolean isCount);

    default void endLine() {}

    /** The values so far break a rule. This may return, so that further faults are found. */
    default void broken(String rule, String advice) {
        throw new BrokenRuleException(rule);
    }

    /** The same as {@link #broken}, for a rule that the setter states as a promise. */
    default void unmet(String promise) {
        broken(promise, CaseInput.MEET_THE_RULE);
    }

    /** The same as {@link #broken}, for one letter of the last word, counted from 0. */
    default void brokenAtLetter(int letter, String rule, String advice) {
        broken(rule, advice);
    }

    /** The line that the next value stands in, if the source has lines. */
    default long line() {
        return 0;
    }

    /** The same as {@link #broken}, for a fault in a line that was passed long ago and began with {@code quoted}. */
    default void brokenIn(long line, String quoted, String rule, String advice) {
        broken(rule, advice);
    }

    /** The values so far break a limit, and nothing more can be read. Returns what to throw. */
    default ControlFlowException exceeded(Variable variable, @Nullable Range allowed, String message, String advice) {
        return new BrokenRuleException(message);
    }

    /** Hears that a run of items comes next, so that it can make them together. */
    default void begin(Run run) {}

    /** Whether an item that breaks a rule can be made again. */
    default boolean redraws() {
        return false;
    }

    /** Reads an item, if need be again and again. {@code undo} takes back an attempt that has broken a rule. */
    default void item(Runnable read, Runnable undo) {
        read.run();
    }
}

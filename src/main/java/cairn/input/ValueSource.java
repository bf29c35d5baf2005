package cairn.input;

import cairn.api.Range;
import cairn.api.Variable;
import cairn.support.message.ControlFlowException;
import org.jspecify.annotations.Nullable;

/** Where a {@link CaseInput} gets its values: a file, a random generator, or values recorded earlier. */
public interface ValueSource {
    /**
     * The slot's next value, in {@code min..max} unless that range is empty. The text of a word or a real is stored in
     * the slot.
     *
     * @param isCount true if the rest of the case cannot be read without this value
     */
    long next(Slot slot, long min, long max, boolean isCount);

    default void endLine() {}

    /** Reports that the values so far break a rule. It may return, so that further errors are found. */
    default void reportBrokenRule(String rule, String advice) {
        reportAtCharacter(0, rule, advice);
    }

    /** Reports a broken rule that the setter stated with {@code require} or {@code promise}. */
    default void reportBrokenRequirement(String promise) {
        reportBrokenRule(promise, CaseInput.MEET_THE_RULE);
    }

    /** Reports a broken rule at one character of the last word, counted from 0. */
    default void reportAtCharacter(int index, String rule, String advice) {
        throw new BrokenRuleException(rule);
    }

    /** The number of the line that holds the next value, or 0 if the source has no lines. */
    default long line() {
        return 0;
    }

    /** Reports a broken rule at an earlier line, which began with {@code quoted}. */
    default void reportAtLine(long line, String quoted, String rule, String advice) {
        reportBrokenRule(rule, advice);
    }

    /** Reports an exceeded limit after which nothing more can be read. Returns the exception to throw. */
    default ControlFlowException limitExceeded(
            Variable variable, @Nullable Range allowed, String message, String advice) {
        return new BrokenRuleException(message);
    }

    /** Announces a run of items, so that a generator can create them together. */
    default void beginRun(ItemCursor run) {}

    /** True if an item that breaks a rule can be generated again. */
    default boolean canRetry() {
        return false;
    }

    /** Reads an item, retrying if the source can. {@code undo} reverts an attempt that broke a rule. */
    default void readItem(Runnable read, Runnable undo) {
        read.run();
    }
}

package cairn.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.api.Kind;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.pattern.Alphabet;
import cairn.support.pattern.Automaton;

/** Checks a token against its regular expression, and reports the first character that does not fit. */
final class PatternCheck {
    private PatternCheck() {}

    /** The length of the longest prefix that fits the pattern, and the automaton's state after it. */
    private record Match(int length, int state, boolean isComplete) {}

    private static Match match(Slot slot, Automaton pattern) {
        int state = 0;
        for (int index = 0; index < slot.textLength(); index++) {
            int next = pattern.next(state, slot.charAt(index));
            if (next == Automaton.NONE) {
                return new Match(index, state, false);
            }
            state = next;
        }
        return new Match(slot.textLength(), state, pattern.shortest(state) == 0);
    }

    /** True if {@link #check} will reject the latest token, with a better message than a wrong length. */
    static boolean rejects(Slot slot) {
        return slot.pattern != null && !match(slot, slot.pattern).isComplete;
    }

    static void check(Slot slot, Automaton pattern, ValueSource source) {
        Match match = match(slot, pattern);
        if (!match.isComplete) {
            source.brokenAtLetter(
                    match.length,
                    describe(slot, match.length, pattern.charactersFrom(match.state)),
                    "Change it to that form.");
        }
    }

    private static String describe(Slot slot, int matched, String expected) {
        String choices = "\"" + Alphabet.abbreviate(expected) + "\"";
        String cause = matched == slot.textLength()
                ? "it ends where one of " + choices + " must follow"
                : expected.isEmpty()
                        ? "it must end after " + Phrases.count(matched, "letter")
                        : "letter " + (matched + 1) + " is \"" + slot.charAt(matched) + "\", allowed " + choices;
        return slot.variable + " is \"" + Escaper.cut(slot.token().getBytes(ISO_8859_1), 0, slot.textLength(), 40)
                + "\", which does not match " + ((Kind.Pattern) slot.kind).expression() + ": " + cause;
    }
}

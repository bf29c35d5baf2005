package cairn.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.api.Kind;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.pattern.Alphabet;
import cairn.support.pattern.Automaton;

/** Holds a token to its pattern, and says at which letter it leaves that. */
final class PatternCheck {
    private PatternCheck() {}

    /** How far the latest token follows its pattern, and in which state. */
    private record Match(int length, int state, boolean isComplete) {}

    private static Match match(Slot slot, Automaton pattern) {
        int state = 0;
        for (int letter = 0; letter < slot.textLength(); letter++) {
            int next = pattern.next(state, slot.charAt(letter));
            if (next == Automaton.NONE) {
                return new Match(letter, state, false);
            }
            state = next;
        }
        return new Match(slot.textLength(), state, pattern.shortest(state) == 0);
    }

    /** Whether {@link #check} will refuse the latest token, and so say more than that its length is wrong. */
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

    private static String describe(Slot slot, int fitting, String expected) {
        String choices = "\"" + Alphabet.abbreviate(expected) + "\"";
        String cause = fitting == slot.textLength()
                ? "it ends where one of " + choices + " must follow"
                : expected.isEmpty()
                        ? "it must end after " + Phrases.count(fitting, "letter")
                        : "letter " + (fitting + 1) + " is \"" + slot.charAt(fitting) + "\", allowed " + choices;
        return slot.variable + " is \"" + Escaper.cut(slot.token().getBytes(ISO_8859_1), 0, slot.textLength(), 40)
                + "\", which does not match " + ((Kind.Pattern) slot.kind).expression() + ": " + cause;
    }
}

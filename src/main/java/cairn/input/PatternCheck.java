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

    static void check(Slot slot, Automaton pattern, ValueSource source) {
        int state = 0;
        int matched = 0;
        for (; matched < slot.textLength(); matched++) {
            int next = pattern.next(state, slot.charAt(matched));
            if (next == Automaton.NONE) {
                break;
            }
            state = next;
        }
        if (matched < slot.textLength() || pattern.shortest(state) > 0) {
            String message = describe(slot, matched, pattern.charactersFrom(state));
            source.brokenAtLetter(matched, message, "Change it to that form.");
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

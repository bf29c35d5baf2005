package cairn.support.pattern;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.api.Dice;
import cairn.generate.shape.PatternShape;
import cairn.generate.shape.WordShape;
import cairn.input.Rounds;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutomatonTest {
    private static String expression(Dice dice, int depth) {
        String atom = depth == 0 || dice.below(3) > 0
                ? dice.pick(List.of("a", "b", "#", "[ab]", "[^a]", ".", "\\d", "\\.", "[a-c1]"))
                : dice.pick(List.of("(", "(?:")) + expression(dice, depth - 1) + ")";
        String repeated = atom + dice.pick(List.of("", "", "", "*", "+", "?", "{2}", "{0,2}", "{1,}"));
        return depth == 0 || dice.flip()
                ? repeated
                : repeated + dice.pick(List.of("", "", "|")) + expression(dice, depth - 1);
    }

    @Test
    void agreesWithTheJdkOnWhatMatchesAndDrawsOnlyMatches() {
        Dice dice = new Dice(1);
        int matches = 0;
        for (int round = 0; round < Rounds.of(400); round++) {
            String expression = expression(dice, 3);
            Automaton automaton = Automaton.of(expression);
            Pattern reference = Pattern.compile(expression);
            for (int i = 0; i < 60; i++) {
                String token = WordShape.UNIFORM.draw(dice.below(6), "ab#1.", dice);
                assertEquals(reference.matcher(token).matches(), automaton.matches(token), expression + " on " + token);
                matches += automaton.matches(token) ? 1 : 0;
            }
            for (PatternShape shape : PatternShape.values()) {
                int length = automaton.shortest(0) + dice.below(6);
                String drawn = shape.draw(automaton, length, dice);
                assertTrue(
                        reference.matcher(drawn).matches() && drawn.length() <= length, expression + " gave " + drawn);
            }
        }
        assertTrue(matches > Rounds.of(2000), matches + " matches");
    }

    @Test
    void anyTextIsAPatternOrIsRefusedWithACause() {
        Dice dice = new Dice(2);
        int taken = 0;
        for (int round = 0; round < Rounds.of(9000); round++) {
            String text = WordShape.UNIFORM.draw(1 + dice.below(7), "aab[]()|*+?{}1,^$\\-.:&d", dice);
            try {
                Automaton automaton = Automaton.of(text);
                String drawn = PatternShape.UNIFORM.draw(automaton, automaton.shortest(0) + 2, dice);
                assertTrue(drawn.matches(text), text + " gave " + drawn);
                taken++;
            } catch (IllegalArgumentException refused) {
                assertContains(refused.getMessage(), "the pattern " + text);
            }
        }
        assertTrue(taken > Rounds.of(500), taken + " were taken");
    }

    @Test
    void theExtremesOfATimeOfDayAreDrawn() {
        Automaton time = Automaton.of("([01][0-9]|2[0-3]):[0-5][0-9]");
        assertEquals("00:00", PatternShape.LEAST.draw(time, 5, new Dice(0)));
        assertEquals("23:59", PatternShape.GREATEST.draw(time, 5, new Dice(0)));
        assertEquals(List.of(5, 5), List.of(time.shortest(0), time.longest(0)));
    }

    @Test
    void whatMakesABacktrackerHangIsReadInOnePass() {
        assertFalse(Automaton.of("(a|aa)*(a+)+b").matches("a".repeat(1_000_000)));
        assertEquals(100_000, Automaton.of("[a-z]{1,100000}").longest(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            (a|b)*a(a|b){40};      too large
            ((a{999}){999}){999};  too large
            (a)\\1;                only of letters
            a(?=b);                only of letters
            a*?;                   only of letters
            [a-;                   malformed
            [^!-~];                matches no token
            é;                     printable ASCII
            """)
    void aPatternThatCannotBeFollowedIsRefused(String expression, String cause) {
        assertContains(
                assertThrows(IllegalArgumentException.class, () -> Automaton.of(expression))
                        .getMessage(),
                cause);
    }
}

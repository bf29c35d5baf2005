package cairn.generate.shape;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.api.Dice;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WordShapeTest {
    private final Dice dice = new Dice(1);

    @Test
    void everyWordHasItsLengthAndLetters() {
        for (WordShape shape : WordShape.values()) {
            for (String letters : List.of("x", "01", "abcde")) {
                for (int n = 0; n < 40; n++) {
                    String word = shape.draw(n, letters, dice);
                    assertTrue(word.matches("[" + letters + "]{" + n + "}"), shape + " " + word);
                }
            }
        }
    }

    @Test
    void wordsLookLikeTheirNames() {
        assertEquals(4, word(WordShape.UNIFORM).chars().distinct().count());
        assertEquals(2, word(WordShape.TWO_LETTERS).chars().distinct().count());
        assertTrue(word(WordShape.ONE_LETTER).matches("(.)\\1+"));
        assertTrue(word(WordShape.LAST_LETTER).matches("d+"));
        assertTrue(word(WordShape.ALTERNATING).matches("((.)(?!\\2).)\\1+"));
        assertTrue(word(WordShape.PERIODIC).matches("(.{2,10})\\1+.{0,9}"));
        assertTrue(word(WordShape.SORTED).matches("a+b+c+d+"));
        assertEquals(12, word(WordShape.RUNS).replaceAll("(.)\\1*", "$1").length(), 8);
        String word = word(WordShape.ALL_BUT_ONE);
        assertEquals(1, word.replace(word.substring(1, 2), "").length());
    }

    @Test
    void palindromesReadTheSameBackwards() {
        String word = word(WordShape.PALINDROME);
        assertEquals(word, new StringBuilder(word).reverse().toString());
        assertEquals("abacabadabacaba", WordShape.NESTED_PALINDROMES.draw(15, "abcd", dice));
    }

    @Test
    void aFibonacciWordIsTheTwoBeforeItJoined() {
        String word = word(WordShape.FIBONACCI);
        assertEquals(word.substring(0, 55) + word.substring(0, 34), word.substring(0, 89));
        assertNotEquals(word.charAt(0), word.charAt(1));
    }

    @Test
    void aThueMorseWordCollidesWithItsComplement() {
        String word = WordShape.THUE_MORSE.draw(2048, "ab", dice);
        long hash = word.chars().asLongStream().reduce(0, (h, c) -> h * 1_000_003 + c);
        assertEquals(hash, word.chars().asLongStream().reduce(0, (h, c) -> h * 1_000_003 + 'a' + 'b' - c));
    }

    @Test
    void everyBalancedSequenceAndNoOtherIsDrawn() {
        Set<String> words = new HashSet<>();
        for (int i = 0; i < 200; i++) {
            words.add(WordShape.BALANCED.draw(6, "()?", dice));
        }
        assertEquals(Set.of("((()))", "(()())", "(())()", "()(())", "()()()"), words);
    }

    private String word(WordShape shape) {
        return shape.draw(100, "abcd", dice);
    }
}

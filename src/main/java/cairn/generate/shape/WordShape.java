package cairn.generate.shape;

import cairn.api.Dice;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The shapes of a word. */
public enum WordShape {
    UNIFORM("uniform letters"),
    ONE_LETTER("one letter throughout"),
    UNEVEN("some letters more often than others"),
    FIRST_LETTER("the first letter throughout"),
    LAST_LETTER("the last letter throughout"),
    TWO_LETTERS("only two letters"),
    ALTERNATING("two letters in turn"),
    PERIODIC("a periodic word"),
    RUNS("runs of equal letters"),
    ALL_BUT_ONE("one letter in all places but one"),
    PALINDROME("a palindrome"),
    NESTED_PALINDROMES("palindromes within palindromes"),
    FIBONACCI("a Fibonacci word"),
    THUE_MORSE("a Thue-Morse word"),
    SORTED("letters in order"),
    BALANCED("two letters that nest like brackets");

    public final String description;

    WordShape(String description) {
        this.description = description;
    }

    public String draw(int length, String alphabet, Dice dice) {
        return length == 0 ? "" : spell(indices(length, alphabet.length(), dice), alphabet);
    }

    private static String spell(int[] indices, String alphabet) {
        StringBuilder word = new StringBuilder(indices.length);
        for (int index : indices) {
            word.append(alphabet.charAt(index));
        }
        return word.toString();
    }

    /** The tuned shape of a word: one letter throughout, except for another at one position of each period. */
    public static String tuned(int length, String alphabet, ShapeParameters parameters) {
        int period = Math.max(1, parameters.get("repeats") < 0.5 ? length : parameters.length("period", length));
        int odd = parameters.pick("odd", List.of(-1, 0, period / 2, period - 1, period - 1));
        int usual = parameters.pick("usual", List.of(0, 0, 0, 1));
        return spell(word(length, i -> (i % period == odd ? 1 - usual : usual) % alphabet.length()), alphabet);
    }

    private int[] indices(int n, int symbols, Dice dice) {
        int a = dice.below(symbols);
        int b = another(a, symbols, dice);
        return switch (this) {
            case UNIFORM -> uniform(n, symbols, dice);
            case ONE_LETTER -> word(n, i -> a);
            case UNEVEN -> {
                int[] urn = uniform(2 * symbols + 1, symbols, dice);
                yield word(n, i -> urn[dice.below(urn.length)]);
            }
            case FIRST_LETTER -> new int[n];
            case LAST_LETTER -> word(n, i -> symbols - 1);
            case TWO_LETTERS -> word(n, i -> dice.flip() ? a : b);
            case ALTERNATING -> word(n, i -> i % 2 == 0 ? a : b);
            case PERIODIC -> {
                int[] period = uniform(2 + dice.below(Math.max(1, (int) StrictMath.sqrt(n) - 1)), symbols, dice);
                period[period.length - 1] = another(period[0], symbols, dice);
                yield word(n, i -> period[i % period.length]);
            }
            case RUNS -> runs(n, symbols, dice);
            case ALL_BUT_ONE -> {
                int place = dice.pick(List.of(0, n / 2, n - 1));
                yield word(n, i -> i == place ? b : a);
            }
            case PALINDROME -> {
                int[] half = uniform((n + 1) / 2, symbols, dice);
                yield word(n, i -> half[Math.min(i, n - 1 - i)]);
            }
            case NESTED_PALINDROMES -> word(n, i -> Integer.numberOfTrailingZeros(i + 1) % symbols);
            case FIBONACCI -> fibonacci(n, a, b);
            case THUE_MORSE -> word(n, i -> Integer.bitCount(i) % 2 == 0 ? a : b);
            case SORTED -> Arrays.stream(uniform(n, symbols, dice)).sorted().toArray();
            case BALANCED -> balanced(n, Math.min(1, symbols - 1), dice);
        };
    }

    private static int[] runs(int n, int symbols, Dice dice) {
        int[] word = new int[n];
        int letter = dice.below(symbols);
        int start = 0;
        while (start < n) {
            int end = Math.min(n, start + 1 + dice.below(2 * (int) StrictMath.sqrt(n)));
            Arrays.fill(word, start, end, letter);
            letter = another(letter, symbols, dice);
            start = end;
        }
        return word;
    }

    /** The Fibonacci word, built by reading itself: each a appends ab, and each b appends a. */
    private static int[] fibonacci(int n, int a, int b) {
        int[] word = new int[n + 1];
        int size = 0;
        for (int read = 0; size < n; read++) {
            word[size++] = a;
            if (word[read] == a) {
                word[size++] = b;
            }
        }
        return Arrays.copyOf(word, n);
    }

    /** Uniform among balanced sequences, by the ballot theorem. An odd length ends with one more opening bracket. */
    private static int[] balanced(int n, int closing, Dice dice) {
        int[] word = new int[n];
        int even = n - n % 2;
        long depth = 0;
        for (int i = 0; i < even; i++) {
            int left = even - i;
            boolean closes = dice.between(1, 2L * left * (depth + 1)) <= depth * (left + depth + 2);
            word[i] = closes ? closing : 0;
            depth += closes ? -1 : 1;
        }
        return word;
    }

    private static int another(int letter, int symbols, Dice dice) {
        return (letter + 1 + dice.below(Math.max(1, symbols - 1))) % symbols;
    }

    private static int[] uniform(int n, int symbols, Dice dice) {
        return word(n, i -> dice.below(symbols));
    }

    private static int[] word(int n, IntUnaryOperator letterAt) {
        int[] word = new int[n];
        Arrays.setAll(word, letterAt);
        return word;
    }
}

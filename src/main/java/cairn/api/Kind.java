package cairn.api;

import cairn.support.pattern.Automaton;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Set;

/**
 * The type of a {@link Variable}, which also says what its range in the {@link Limits} applies to. A {@link Spec}
 * creates these itself. Only cairn implements this, and later releases may add kinds.
 */
public interface Kind {
    /** An integer. */
    record Integral() implements Kind {}

    /** An index into {@code count} things, numbered from {@code first}. */
    record Index(Variable count, int first) implements Kind {}

    /**
     * A decimal number without an exponent, with at most {@code decimals} places. Its range is in units of
     * 10<sup>-scale</sup>, so with a scale of 2, the range 0..150 means 0 to 1.5.
     */
    record Real(int decimals, int scale) implements Kind {}

    /** A string of these ASCII characters; with a space among them, the rest of a line. Its range limits its length. */
    record Word(String letters) implements Kind {
        public Word {
            if (letters.isEmpty() || !letters.chars().allMatch(c -> c >= ' ' && c <= '~')) {
                throw new IllegalArgumentException(
                        "an alphabet consists of printable ASCII, but got \"" + letters + "\"");
            }
        }
    }

    /** A non-negative big integer without leading zeros. Its range limits its number of digits. */
    record Digits() implements Kind {}

    /** A match of a regular expression; if that allows spaces, the rest of a line. Its range limits its length. */
    record Pattern(String expression) implements Kind {
        public Pattern {
            Automaton.of(expression);
        }
    }

    /** One of these words. Its range limits the word's index, from 0. */
    record Tag(List<String> words) implements Kind {
        public Tag {
            words = List.copyOf(words);
            if (words.isEmpty()
                    || Set.copyOf(words).size() < words.size()
                    || !words.stream().allMatch(word -> word.matches("[!-~]{1,100}"))) {
                throw new IllegalArgumentException("a tag needs different words of printable ASCII, but got " + words);
            }
        }
    }

    /** Rows of characters, with each of {@code once} exactly once. Its range limits a row's length. */
    record Grid(Word cells, String once, Variable height, Variable width) implements Kind {}

    /** The edges of a tree or graph. Its range limits the vertex numbers. */
    record Graph(Variable vertices, Variable edges, Set<Trait> traits) implements Kind {
        /** The number of the first vertex. */
        public int first() {
            return traits.contains(Trait.FROM_ZERO) ? 0 : 1;
        }

        public boolean isTree() {
            return traits.containsAll(Set.of(Trait.CONNECTED, Trait.ACYCLIC)) && !traits.contains(Trait.DIRECTED);
        }
    }

    /** The sum over the file of one variable, or of the product of two. It is not read. */
    record Total(List<Variable> factors) implements Kind {}

    /** A fixed number. It is not read, and needs no limits. */
    record Constant(long value) implements Kind {}

    /** Two variables combined by one of {@code + - * /}. It is not read, and needs no limits. */
    record Computed(Variable left, char operator, Variable right) implements Kind {
        /** Applies the operator, and clamps the result to a long. Division rounds down. */
        public long apply(long a, long b) {
            try {
                return switch (operator) {
                    case '+' -> Math.addExact(a, b);
                    case '-' -> Math.subtractExact(a, b);
                    case '*' -> Math.multiplyExact(a, b);
                    default -> Math.floorDiv(a, b);
                };
            } catch (ArithmeticException overflow) {
                return (a < 0) == (operator == '*' && b < 0) ? Long.MAX_VALUE : -Long.MAX_VALUE;
            }
        }

        /** Applies the operator to integers of any size. Division rounds down. */
        public BigDecimal apply(BigDecimal a, BigDecimal b) {
            return switch (operator) {
                case '+' -> a.add(b);
                case '-' -> a.subtract(b);
                case '*' -> a.multiply(b);
                default -> a.divide(b, 0, RoundingMode.FLOOR);
            };
        }
    }
}

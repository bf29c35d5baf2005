package cairn.api;

import cairn.support.pattern.Automaton;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Set;

/**
 * What a {@link Variable} stands for, and so what its range in the {@link Limits} limits. A {@link Spec} makes these
 * itself. Only cairn implements this, and later releases may add kinds.
 */
public interface Kind {
    /** An integer. */
    record Integral() implements Kind {}

    /** A position among as many as {@code count}, numbered from {@code first}. */
    record Index(Variable count, int first) implements Kind {}

    /**
     * A plain decimal with at most so many places. Its range counts in units of 10<sup>-scale</sup>, so with a scale of
     * 2, the range 0..150 means 0 to 1.5.
     */
    record Real(int decimals, int scale) implements Kind {}

    /** Some of these ASCII letters; with a space among them, the rest of a line. Its range limits its length. */
    record Word(String letters) implements Kind {
        public Word {
            if (letters.isEmpty() || !letters.chars().allMatch(c -> c >= ' ' && c <= '~')) {
                throw new IllegalArgumentException(
                        "an alphabet consists of printable ASCII, unlike \"" + letters + "\"");
            }
        }
    }

    /** A natural number of any length, without a leading zero. Its range limits its digits. */
    record Digits() implements Kind {}

    /** A token that matches a regular expression; if that has a space, the rest of a line. Its range limits its length. */
    record Pattern(String expression) implements Kind {
        public Pattern {
            Automaton.of(expression);
        }
    }

    /** One of these words. Its range limits the word's position among them, from 0. */
    record Tag(List<String> words) implements Kind {
        public Tag {
            words = List.copyOf(words);
            if (words.isEmpty()
                    || Set.copyOf(words).size() < words.size()
                    || !words.stream().allMatch(word -> word.matches("[!-~]{1,100}"))) {
                throw new IllegalArgumentException("a tag needs different words of printable ASCII, unlike " + words);
            }
        }
    }

    /** Rows of letters, in which each letter of {@code once} stands exactly once. Its range limits a row's length. */
    record Grid(Word cells, String once, Variable height, Variable width) implements Kind {}

    /** The edges of a tree or graph. Its range limits the number of a vertex. */
    record Graph(Variable vertices, Variable edges, Set<Trait> traits) implements Kind {
        /** The number of the first vertex. */
        public int first() {
            return traits.contains(Trait.FROM_ZERO) ? 0 : 1;
        }

        public boolean isTree() {
            return traits.containsAll(Set.of(Trait.CONNECTED, Trait.ACYCLIC)) && !traits.contains(Trait.DIRECTED);
        }
    }

    /** The product of one or two variables, added up over the file. It is not read. */
    record Total(List<Variable> factors) implements Kind {}

    /** A fixed number. It is not read, and needs no limits. */
    record Constant(long value) implements Kind {}

    /** Two others joined by one of {@code + - * /}. It is not read, and needs no limits. */
    record Computed(Variable left, char operator, Variable right) implements Kind {
        /** The value for these values of the two, or the nearest that a long can hold. Division rounds down. */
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

        /** The same for integers of any size. */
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

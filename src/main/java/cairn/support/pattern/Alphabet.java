package cairn.support.pattern;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Converts between a set of characters and its notation with ranges, such as {@code a-z0-9}. */
public final class Alphabet {
    private Alphabet() {}

    /** Lists each character of the notation once, in order. A dash that does not form a range stands for itself. */
    public static String expand(String alphabet) {
        IntStream.Builder letters = IntStream.builder();
        for (int i = 0; i < alphabet.length(); i++) {
            char from = alphabet.charAt(i);
            char to = from;
            if (i + 2 < alphabet.length() && alphabet.charAt(i + 1) == '-' && isRange(from, alphabet.charAt(i + 2))) {
                i += 2;
                to = alphabet.charAt(i);
            }
            IntStream.rangeClosed(from, to).forEach(letters);
        }
        return letters.build().distinct().mapToObj(Character::toString).collect(Collectors.joining());
    }

    /** True if a dash between these two forms a range. It does not in {@code "+-*"} or {@code ".-|"}. */
    private static boolean isRange(char from, char to) {
        if (!Character.isLetterOrDigit(from) || !Character.isLetterOrDigit(to)) {
            return from <= '!' && to == '~';
        }
        if (from >= to || Character.getType(from) != Character.getType(to)) {
            throw new IllegalArgumentException(
                    from + "-" + to + " is not a range such as a-z; for a dash itself, put it last in the alphabet");
        }
        return true;
    }

    /** Writes each run of five or more consecutive characters as a range such as {@code a-z}. */
    public static String abbreviate(String letters) {
        StringBuilder shown = new StringBuilder();
        int from = 0;
        while (from < letters.length()) {
            int to = from + 1;
            while (to < letters.length() && letters.charAt(to) == letters.charAt(to - 1) + 1) {
                to++;
            }
            shown.append(
                    to - from >= 5 ? letters.charAt(from) + "-" + letters.charAt(to - 1) : letters.substring(from, to));
            from = to;
        }
        return shown.toString();
    }
}

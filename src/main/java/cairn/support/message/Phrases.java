package cairn.support.message;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Formats numbers and short English phrases for messages, independently of the locale. */
public final class Phrases {
    /** The superscript digits, from 0 to 9. */
    public static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    private Phrases() {}

    /** A number with its noun: "1 case", "1,000 cases". */
    public static String count(long n, String noun) {
        return grouped(n) + " " + noun + (n == 1 ? "" : "s");
    }

    /** A number with thousands separators: "1,000,000". */
    public static String grouped(long n) {
        StringBuilder digits = new StringBuilder(Long.toString(n));
        for (int at = digits.length() - 3; at > (n < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** A limit as a statement writes it: "5000", "200,000", "10¹⁸". */
    public static String bound(long n) {
        String digits = Long.toString(n);
        if (!digits.matches("-?10{5,}")) {
            return Math.abs(n) < 10_000 ? digits : grouped(n);
        }
        return (n < 0 ? "-10" : "10") + superscript(digits.length() - (n < 0 ? 2 : 1));
    }

    /** A tolerance as a statement writes it: "0.01", "10⁻⁶". */
    public static String tolerance(double real) {
        String digits = decimal(real);
        return digits.matches("0[.]0{2,}1") ? "10⁻" + superscript(digits.length() - 2) : digits;
    }

    private static String superscript(int exponent) {
        return (exponent < 10 ? "" : superscript(exponent / 10)) + SUPERSCRIPTS.charAt(exponent % 10);
    }

    /** A rounded percentage: "48%". */
    public static String percent(long part, long whole) {
        return Math.round(100.0 * part / Math.max(1, whole)) + "%";
    }

    /** Each count as a percentage of the total: "52% loss, 48% win". */
    public static String shares(Map<String, Integer> counts) {
        long all = counts.values().stream().mapToLong(count -> count).sum();
        StringJoiner shares = new StringJoiner(", ");
        counts.forEach((name, count) -> {
            boolean few = count > 0 && 100L * count < all;
            boolean most = count < all && 100L * count > 99 * all;
            shares.add((few ? "under 1%" : most ? "over 99%" : percent(count, all)) + " " + name);
        });
        return shares.toString();
    }

    /** A file size: "812 B", "3.4 kB", "5.0 MB". */
    public static String size(long bytes) {
        if (bytes < 1000) {
            return bytes + " B";
        }
        long tenths = Math.round(bytes / (bytes < 1_000_000 ? 100.0 : 100_000.0));
        return tenths / 10 + "." + tenths % 10 + (bytes < 1_000_000 ? " kB" : " MB");
    }

    /** Milliseconds as seconds without a unit: "1", "1.5", "0.04". */
    public static String seconds(long millis) {
        return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
    }

    /** Indents lines, and puts a label before the first. */
    public static List<String> labelled(String label, List<String> lines) {
        List<String> labelled = new ArrayList<>();
        for (String line : lines) {
            String margin = labelled.isEmpty() ? "  " + label + ":" : "";
            labelled.add(margin + " ".repeat(Math.max(1, 12 - margin.length())) + line);
        }
        return labelled;
    }

    /** The message for an unknown name. It suggests the nearest choice, or else lists all choices. */
    public static String unknown(String kind, String name, Collection<String> choices) {
        String typed = name.toLowerCase(Locale.ROOT);
        String advice = "choose from " + String.join(", ", choices);
        int least = Math.max(2, typed.length() / 3) + 1;
        for (String choice : choices) {
            String known = choice.toLowerCase(Locale.ROOT);
            int distance = typed.length() > 2 && known.contains(typed)
                    ? 1
                    : LevenshteinDistance.getDefaultInstance().apply(typed, known);
            if (distance < least && distance < known.length()) {
                least = distance;
                advice = "did you mean " + choice + "?";
            }
        }
        return "unknown " + kind + " \"" + Escaper.text(name) + "\"; " + advice;
    }

    /** Makes a name unique, ignoring case as some file systems do, by appending a number if need be. */
    public static String uniqueName(String name, Collection<String> taken) {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        names.addAll(taken);
        return firstFree(name, names::add);
    }

    /** This name or, if it is not free, the first free one of those with a number appended. */
    public static String firstFree(String name, Predicate<String> isFree) {
        String free = name;
        for (int copy = 2; !isFree.test(free); copy++) {
            free = name + "-" + copy;
        }
        return free;
    }

    /** A real number without an exponent or trailing zeros. */
    public static String decimal(double real) {
        return BigDecimal.valueOf(real).stripTrailingZeros().toPlainString();
    }
}

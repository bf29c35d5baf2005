package cairn.load;

import cairn.api.Trait;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds advice to javac's errors, for the mistakes that setters who are used to C++ or Python make in a spec. */
final class SpecHints {
    /** A regex for javac's output, which quotes the source lines, and the advice to give. {@code $1} is the first group. */
    private record Hint(String pattern, String advice) {}

    private static final String OPERATOR = "operator '%s'(?:.*\\R){3,4}.*type: +Variable";

    private static final List<Hint> HINTS = List.of(
            new Hint(
                    "symbol: +class (Spec|Variable|Input|Values|Reply)\\b|symbol: +variable Trait\\b",
                    "Start the file with: import cairn.api.*;"),
            new Hint(
                    "symbol: +variable ("
                            + Stream.of(Trait.values()).map(Trait::name).collect(Collectors.joining("|")) + ")\\b",
                    "Write $1 as Trait.$1."),
            new Hint(
                    "(?s)double.*?\\b([0-9][0-9.]*[eE][0-9]+)",
                    "To Java, $1 is a real. Write an integer as 1_000_000_000, with L after it if it is larger than 2^31 - 1."),
            new Hint(
                    "[0-9] *[*][*] *[0-9]|\\bpow[(]10",
                    "Java has no power of integers. Write the number out, as 1_000_000_000."),
            new Hint("integer number too large", "Write L after an integer that is larger than 2^31 - 1."),
            new Hint(
                    OPERATOR.formatted("[-+*/]"),
                    "For a bound or a length, write N - 1 as N.minus(1); there are plus, times and dividedBy too. For the value that was read, write in.get(N) - 1."),
            new Hint(
                    OPERATOR.formatted("([%<>&|^]+=?|[!=]=)"),
                    "A variable is the statement's letter, and in.get(N) its value. State a rule as in.require(in.get(N) % 2 == 0, \"n is even\")."),
            new Hint(
                    "Variable cannot be converted to (int|long|double)\\R",
                    "A variable is the statement's letter. For the value that was read, write in.get(N)."),
            new Hint(
                    "\\b(min|max)[(][\\w,]*Variable",
                    "A bound is one number or one variable. Declare the variable with the number, as count(\"k\", 1, 200), and after reading it write in.require(in.get(K) <= in.get(N), \"k is at most n\")."),
            new Hint("symbol: +method (min|max|abs)[(](?![\\w,]*Variable)", "Write $1 as Math.$1."));

    private SpecHints() {}

    /** The advice that fits javac's output, with a line break before each piece. */
    static String of(String messages) {
        Set<String> lines = new LinkedHashSet<>();
        for (Hint hint : HINTS) {
            Matcher match = Pattern.compile(hint.pattern).matcher(messages);
            while (match.find()) {
                lines.add(
                        "\n" + hint.advice.replace("$1", match.groupCount() > 0 ? String.valueOf(match.group(1)) : ""));
            }
        }
        return String.join("", lines);
    }
}

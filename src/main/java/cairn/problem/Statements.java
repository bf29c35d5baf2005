package cairn.problem;

import cairn.support.Lists;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A problem's texts.
 *
 * @param byLanguage the statements in Markdown by language code, in the setter's order
 * @param source the contest that the problem comes from
 */
public record Statements(Map<String, String> byLanguage, Optional<String> editorial, Optional<String> source) {
    /** True if a statement has more than headings. */
    public static boolean hasText(String markdown) {
        return !markdown.lines().allMatch(line -> line.isBlank() || line.startsWith("#"));
    }

    /** True if no statement has more than headings. */
    public boolean areBlank() {
        return byLanguage.values().stream().noneMatch(Statements::hasText);
    }

    /** The heading of the first statement, as it is written. */
    Optional<String> title() {
        Stream<String> lines = byLanguage.values().stream().flatMap(String::lines);
        return Lists.first(lines.toList(), line -> line.startsWith("# "))
                .map(line -> line.substring(2).strip());
    }
}

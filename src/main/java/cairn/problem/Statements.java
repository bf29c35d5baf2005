package cairn.problem;

import java.util.Map;
import java.util.Optional;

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
        return byLanguage.values().stream()
                .flatMap(String::lines)
                .filter(line -> line.startsWith("# "))
                .map(line -> line.substring(2).strip())
                .findFirst();
    }
}

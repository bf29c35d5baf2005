package cairn.problem;

import java.util.Map;
import java.util.Optional;

/**
 * A problem's statements.
 *
 * @param byLanguage the statements in Markdown by language code, in the setter's order
 *
 * @param originals the texts that a package's Markdown was converted from, by language code or {@link #EDITORIAL}
 */
public record Statements(Map<String, String> byLanguage, Map<String, OriginalText> originals) {

    public static final String EDITORIAL = "editorial";

    public static String keyOf(Extras.Editorial editorial) {
        return EDITORIAL + "/" + editorial.name() + "/" + editorial.language();
    }

    /** The original of the statement in a language, of the first {@link #EDITORIAL}, or of any by {@link #keyOf}, if it has this markup. */
    public Optional<OriginalText> original(String key, OriginalText.Kind markup) {
        return Optional.ofNullable(originals.get(key))
                .filter(text -> text.markup().equals(Optional.of(markup)));
    }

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
                .map(line -> line.substring(2).replaceAll("<!--.*?(-->|$)", "").strip())
                .findFirst();
    }
}

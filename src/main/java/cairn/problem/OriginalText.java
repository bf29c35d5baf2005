package cairn.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A statement or an editorial as another judge's package holds it. A format with the same markup gets it untouched.
 *
 * @param markup empty if the text must be converted for every format, as one with a script must
 * @param sections the source without its HTML comments, by the package's names for its sections
 * @param files the pictures and other files that it names, by the names that it uses
 * @param losses warnings of what its conversion to cairn's Markdown has lost
 */
public record OriginalText(
        Optional<Kind> markup, Map<String, String> sections, Map<String, Path> files, List<String> losses) {
    /** The markups in which judges store statements. */
    public enum Kind {
        /** Markdown with HTML, in which {@code file://} starts the name of an attachment. */
        HYDRO,
        MARKDOWN,
        HTML,
        KATTIS_TEX,
        POLYGON_TEX;

        public boolean isTex() {
            return this == KATTIS_TEX || this == POLYGON_TEX;
        }
    }

    /** The source of a text that is one file. */
    public String text() {
        return String.join("\n", sections.values());
    }
}

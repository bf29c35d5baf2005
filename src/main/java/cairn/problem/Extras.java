package cairn.problem;

import cairn.support.io.DataFile;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a problem has besides its statements and its judging. None of it changes a verdict. Whoever reads a problem fills
 * these collections.
 *
 * @param attachments the files that contestants may download, by their paths among the attachments
 * @param pdfs the statements that are PDF files, by language code
 * @param leftovers what a package holds that only its own format can say
 */
public record Extras(
        Map<String, DataFile> attachments,
        Map<String, DataFile> pdfs,
        List<Editorial> editorials,
        Map<Credit, String> credits,
        Set<String> tags,
        List<Leftover> leftovers) {
    /** An explanation of the solution. {@code name} is that of its file, without an extension. */
    public record Editorial(String name, String language, String markdown) {}

    /** A fact about where a problem comes from. Several authors are one text, with commas between them. */
    public enum Credit {
        AUTHOR,
        SOURCE,
        LICENSE,
        RIGHTS_OWNER;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /**
     * A file of a package, or a key in one, that cairn has no use for.
     *
     * @param format the name of the package's format
     * @param key the key's path, as in {@code limits.output}; empty for the whole file
     * @param value the key's value as it was parsed, or the {@link DataFile}
     * @param isNamed true if a warning named it when the package was opened
     */
    public record Leftover(String format, String file, String key, Object value, boolean isNamed) {}

    public Extras() {
        this(
                new TreeMap<>(),
                new LinkedHashMap<>(),
                new ArrayList<>(),
                new EnumMap<>(Credit.class),
                new LinkedHashSet<>(),
                new ArrayList<>());
    }

    public Optional<String> credit(Credit kind) {
        return Optional.ofNullable(credits.get(kind));
    }

    /** Sets a credit, unless the text is blank. */
    public void credit(Credit kind, String text) {
        if (!text.isBlank()) {
            credits.put(kind, text.strip());
        }
    }
}

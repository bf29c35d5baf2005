package cairn.exec.source;

import cairn.exec.process.Executables;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A row of the table of languages: how its sources are recognized, compiled and run. {@link LanguageTable} reads the rows.
 *
 * @param row the values by their keys, which docs/languages.md lists
 */
public record Language(String id, Syntax syntax, Map<String, String> row) {
    private static final Pattern PLACEHOLDER = Pattern.compile("[{]([a-z]+)[}]");

    /** A word, or a phrase in single or double quotes. */
    private static final Pattern WORD = Pattern.compile("([\"'])(.*?)\\1|\\S+");

    /** The first language that has this file's ending, in any letter case. */
    public static Optional<Language> of(String fileName) {
        String ending =
                fileName.substring(Math.max(0, fileName.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
        for (Language language : all()) {
            if (!ending.isEmpty() && language.endings().contains(ending)) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    public static Language named(String id) {
        return all().stream()
                .filter(language -> language.id.equals(id))
                .findFirst()
                .orElseThrow(() -> new UsageException(Phrases.unknown(
                        "language", id, all().stream().map(Language::id).toList())));
    }

    public static List<Language> all() {
        return LanguageTable.ofUser();
    }

    /** The names of the languages that an ending selects, as in "C, C++ or Go". */
    public static String listTitles() {
        return list(Language::title);
    }

    /** The usual endings of all languages, as in ".c, .cpp or .go". */
    public static String listExtensions() {
        return list(Language::extension);
    }

    private static String list(Function<Language, String> name) {
        return all().stream()
                .flatMap(language -> of(language.extension()).stream())
                .map(name)
                .distinct()
                .collect(Collectors.joining(", "))
                .replaceFirst(", (?=[^,]*$)", " or ");
    }

    public static boolean isHeader(String fileName) {
        return fileName.matches("(?is).*[.](h|hh|hpp|inc)");
    }

    public String title() {
        return row.getOrDefault("title", id);
    }

    private List<String> endings() {
        return List.of(row.getOrDefault("endings", "").split(" "));
    }

    /** The usual ending of a source, with its dot; or empty if the language has none. */
    public String extension() {
        return endings().get(0);
    }

    /** The compiler or interpreter: a name on the PATH, or a path. */
    public String tool() {
        return row.getOrDefault("tool", "");
    }

    /** The words of a key's value, such as a command line; or none if the row lacks the key. */
    public List<String> words(String key) {
        return WORD.matcher(row.getOrDefault(key, ""))
                .results()
                .map(word -> word.group(1) == null ? word.group() : word.group(2))
                .toList();
    }

    /** Fills the command under a key. A placeholder that is a whole word may stand for any number of words. */
    public List<String> command(String key, Map<String, List<String>> values) {
        List<String> command = new ArrayList<>();
        for (String word : words(key)) {
            Matcher placeholder = PLACEHOLDER.matcher(word);
            if (placeholder.matches() && values.containsKey(placeholder.group(1))) {
                command.addAll(values.get(placeholder.group(1)));
            } else {
                command.add(placeholder.replaceAll(found -> Matcher.quoteReplacement(
                        String.join(" ", values.getOrDefault(found.group(1), List.of(found.group()))))));
            }
        }
        if (!new File(command.get(0)).isFile() || !new File(command.get(0)).isAbsolute()) {
            command.set(0, Executables.require(command.get(0), "for " + title()));
        }
        return command;
    }

    /** The factor by which the time limit is multiplied for this language. */
    public int timeFactor() {
        return Integer.parseInt(row.getOrDefault("time-factor", "1"));
    }

    public int extraMemoryMib() {
        return Integer.parseInt(row.getOrDefault("extra-memory", "0"));
    }
}

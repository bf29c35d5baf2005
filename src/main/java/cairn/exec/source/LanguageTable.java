package cairn.exec.source;

import static java.util.Objects.requireNonNull;

import cairn.support.io.DataFile;
import cairn.support.io.Resources;
import cairn.support.io.UserFolders;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the table of languages: cairn's own rows, and then the user's file, which changes rows and adds others. */
final class LanguageTable {
    private static final List<String> KEYS = List.of(
            "title",
            "like",
            "syntax",
            "endings",
            "tool",
            "flags",
            "compile",
            "run",
            "locate",
            "reads",
            "calls",
            "environment",
            "time-factor",
            "extra-memory",
            "flush",
            "example");

    private static @Nullable List<Language> ofUser;

    private LanguageTable() {}

    static synchronized List<Language> ofUser() {
        if (ofUser == null) {
            ofUser = read(UserFolders.config()
                    .map(folder -> folder.resolve("languages.properties"))
                    .filter(Files::exists));
        }
        return ofUser;
    }

    static List<Language> read(Optional<Path> usersFile) {
        Map<String, Map<String, String>> rows = new LinkedHashMap<>();
        addRows(Resources.resource("cairn/exec/languages.properties"), rows);
        try {
            if (usersFile.isPresent()) {
                addRows(DataFile.of(usersFile.get()).text(), rows);
            }
            Map<String, Language> languages = new LinkedHashMap<>();
            for (Map.Entry<String, Map<String, String>> row : rows.entrySet()) {
                languages.put(row.getKey(), complete(row.getKey(), row.getValue(), languages));
            }
            return List.copyOf(languages.values());
        } catch (IllegalArgumentException wrong) {
            throw new UsageException(usersFile.orElseThrow() + ": " + wrong.getMessage());
        }
    }

    private static void addRows(String text, Map<String, Map<String, String>> rows) {
        // Properties forgets the order of its lines, which decides between two rows with one ending.
        Properties parser = new Properties() {
            private static final long serialVersionUID = 1;

            @Override
            public synchronized @Nullable Object put(Object name, Object value) {
                return addValue(name.toString(), value.toString().strip(), rows);
            }
        };
        try {
            parser.load(new StringReader(text));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static @Nullable String addValue(String name, String value, Map<String, Map<String, String>> rows) {
        int dot = name.indexOf('.');
        String key = name.substring(dot + 1);
        if (dot < 1) {
            throw new IllegalArgumentException("\"" + name + "\" must be a language and a key, as in ruby.run");
        } else if (!KEYS.contains(key)) {
            throw new IllegalArgumentException(Phrases.unknown("key", key, KEYS));
        }
        rows.putIfAbsent(name.substring(0, dot), new TreeMap<>());
        return requireNonNull(rows.get(name.substring(0, dot))).put(key, value);
    }

    /** Checks a row, and fills it from the earlier row that it is like. */
    private static Language complete(String id, Map<String, String> own, Map<String, Language> earlier) {
        Map<String, String> row = new TreeMap<>();
        if (own.containsKey("like")) {
            Language model = earlier.get(own.get("like"));
            if (model == null) {
                throw new IllegalArgumentException(Phrases.unknown("language", own.get("like"), earlier.keySet()));
            }
            row.putAll(model.row());
            row.remove("title");
        }
        row.putAll(own);
        if (!row.containsKey("tool") || !(row.containsKey("compile") || row.containsKey("run"))) {
            throw new IllegalArgumentException(id + " needs a tool, and a command to compile or to run");
        }
        row.put("endings", endings(id, row.getOrDefault("endings", "")));
        requireNumber(id + ".time-factor", row.getOrDefault("time-factor", "1"), 1);
        requireNumber(id + ".extra-memory", row.getOrDefault("extra-memory", "0"), 0);
        return new Language(id, syntax(row.getOrDefault("syntax", "other")), row);
    }

    /** The endings in lower case, with one space between them. */
    private static String endings(String id, String text) {
        StringJoiner endings = new StringJoiner(" ");
        for (StringTokenizer words = new StringTokenizer(text, " \t,"); words.hasMoreTokens(); ) {
            String ending = words.nextToken().toLowerCase(Locale.ROOT);
            if (ending.lastIndexOf('.') != 0) {
                throw new IllegalArgumentException(id + ".endings has " + ending + ", but an ending looks like .rb");
            }
            endings.add(ending);
        }
        return endings.toString();
    }

    private static void requireNumber(String name, String text, int least) {
        if (!text.matches("[0-9]{1,5}") || Integer.parseInt(text) < least) {
            throw new IllegalArgumentException(name + " must be a whole number from " + least + ", not " + text);
        }
    }

    private static Syntax syntax(String id) {
        for (Syntax syntax : Syntax.values()) {
            if (syntax.id().equalsIgnoreCase(id)) {
                return syntax;
            }
        }
        throw new IllegalArgumentException(Phrases.unknown(
                "syntax", id, Stream.of(Syntax.values()).map(Syntax::id).toList()));
    }
}

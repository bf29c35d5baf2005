package cairn.formats.read;

import static java.util.Objects.requireNonNullElse;

import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** A mapping in one of a package's YAML files. A value of the wrong kind is refused with its file and key. */
record YamlMap(PackageRoot root, String file, Map<?, ?> entries) {
    /** An empty one if there is no such file. */
    static YamlMap in(PackageRoot root, Optional<Path> path) {
        YamlMap empty = new YamlMap(root, path.map(root::relative).orElse(""), Map.of());
        try {
            LoadSettings settings =
                    LoadSettings.builder().setAllowDuplicateKeys(true).build();
            return empty.mapping(
                    "the whole file",
                    path.map(file -> new Load(settings).loadFromString(root.text(file)))
                            .orElse(null));
        } catch (YamlEngineException | NumberFormatException | StackOverflowError broken) {
            throw root.fault(empty.file + " is not YAML: "
                    + requireNonNullElse(broken.getMessage(), "it is nested too deeply")
                            .replaceAll("\\s+", " ")
                            .replace("in reader, ", ""));
        }
    }

    private YamlMap mapping(String key, @Nullable Object value) {
        if (value != null && !(value instanceof Map<?, ?>)) {
            throw wrong(key, "a mapping of keys to values");
        }
        return new YamlMap(root, file, value instanceof Map<?, ?> map ? map : Map.of());
    }

    private UsageException wrong(String key, String kind) {
        return root.fault("in " + file + ", " + key + " must be " + kind);
    }

    /** This one, with the keys that it lacks taken from another. */
    YamlMap over(YamlMap inherited) {
        Map<Object, @Nullable Object> all = new HashMap<>(inherited.entries);
        all.putAll(entries);
        return new YamlMap(root, entries.isEmpty() ? inherited.file : file, all);
    }

    boolean has(String key) {
        return entries.get(key) != null;
    }

    boolean hasMap(String key) {
        return entries.get(key) instanceof Map<?, ?>;
    }

    YamlMap map(String key) {
        return mapping(key, entries.get(key));
    }

    List<YamlMap> maps(String key) {
        return items(key).map(item -> mapping("each of " + key, item)).toList();
    }

    private Stream<?> items(String key) {
        Object value = entries.get(key);
        return value instanceof List<?> list ? list.stream() : Stream.ofNullable(value);
    }

    private String scalar(String key, @Nullable Object value) {
        if (value instanceof Map<?, ?> || value instanceof Collection<?>) {
            throw wrong(key, "a word or a number");
        }
        return String.valueOf(value);
    }

    String text(String key, String otherwise) {
        return has(key) ? scalar(key, entries.get(key)) : otherwise;
    }

    /** The words of a text, or of all the texts of a list. */
    List<String> words(String key) {
        return items(key)
                .flatMap(item -> Stream.of(scalar(key, item).split("\\s+")))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    double number(String key, double otherwise) {
        return has(key) ? number(key, text(key, "")) : otherwise;
    }

    double number(String key, String word) {
        try {
            return Double.parseDouble(word);
        } catch (NumberFormatException notANumber) {
            throw wrong(key, "a number, unlike \"" + word + "\"");
        }
    }
}

package cairn.formats.read;

import static java.util.Objects.requireNonNullElse;

import cairn.support.message.UsageException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** A mapping in one of a package's YAML or JSON files. A value of the wrong type is an error that names its file and key. */
public record YamlMap(PackageRoot root, String file, Map<?, ?> entries) {
    /** Reads the first of these files that exists. If none does, the mapping is empty. */
    public static YamlMap read(PackageRoot root, String... files) {
        return root.find(files)
                .map(file -> parse(root, root.relative(file), root.text(file)))
                .orElse(new YamlMap(root, "", Map.of()));
    }

    public static YamlMap parse(PackageRoot root, String file, String text) {
        try {
            Load parser =
                    new Load(LoadSettings.builder().setAllowDuplicateKeys(true).build());
            return new YamlMap(root, file, Map.of()).mapping("the whole file", parser.loadFromString(text));
        } catch (YamlEngineException | NumberFormatException | StackOverflowError e) {
            String reason = requireNonNullElse(e.getMessage(), "it is nested too deeply")
                    .replaceAll("\\s+", " ");
            throw root.error(file + " is not YAML: " + reason.replace("in reader, ", ""));
        }
    }

    private YamlMap mapping(String key, @Nullable Object value) {
        if (value != null && !(value instanceof Map<?, ?>)) {
            throw wrongType(key, "a mapping of keys to values");
        }
        return new YamlMap(root, file, value instanceof Map<?, ?> map ? map : Map.of());
    }

    private UsageException wrongType(String key, String type) {
        return root.error("in " + file + ", " + key + " must be " + type);
    }

    /** This mapping, with the keys that it lacks taken from {@code defaults}. */
    public YamlMap withDefaults(YamlMap defaults) {
        Map<Object, @Nullable Object> all = new HashMap<>(defaults.entries);
        all.putAll(entries);
        return new YamlMap(root, entries.isEmpty() ? defaults.file : file, all);
    }

    public boolean has(String key) {
        return entries.get(key) != null;
    }

    public boolean hasMap(String key) {
        return entries.get(key) instanceof Map<?, ?>;
    }

    public YamlMap map(String key) {
        return mapping(key, entries.get(key));
    }

    public List<YamlMap> maps(String key) {
        return items(key).map(item -> mapping("each of " + key, item)).toList();
    }

    private Stream<?> items(String key) {
        Object value = entries.get(key);
        return value instanceof List<?> list ? list.stream() : Stream.ofNullable(value);
    }

    private String scalar(String key, @Nullable Object value) {
        if (value instanceof Map<?, ?> || value instanceof Collection<?>) {
            throw wrongType(key, "a word or a number");
        }
        return String.valueOf(value);
    }

    public String text(String key, String fallback) {
        return has(key) ? scalar(key, entries.get(key)) : fallback;
    }

    public List<String> texts(String key) {
        return items(key).map(item -> scalar(key, item)).toList();
    }

    /** The words of a string value, or of all the strings of a list. */
    public List<String> words(String key) {
        return List.of(StringUtils.split(String.join(" ", texts(key))));
    }

    public double number(String key, double fallback) {
        return has(key) ? parseNumber(key, text(key, "")) : fallback;
    }

    public double parseNumber(String key, String word) {
        try {
            return Double.parseDouble(word);
        } catch (NumberFormatException notANumber) {
            throw wrongType(key, "a number, unlike \"" + word + "\"");
        }
    }
}

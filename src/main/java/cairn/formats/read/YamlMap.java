package cairn.formats.read;

import static java.util.Objects.requireNonNullElse;

import cairn.support.message.UsageException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * A mapping in one of a package's YAML or JSON files. A value of the wrong type is an error that names its file and key.
 * Asking for a key's value records in the {@link Ledger} that the key is honoured.
 */
public final class YamlMap {
    private final PackageRoot root;
    private final String file;

    /** The keys that lead here, each followed by a dot. */
    private final String path;

    private final Map<Object, @Nullable Object> entries;
    private final @Nullable YamlMap defaults;

    /** The settings of a file that has been parsed already. */
    public YamlMap(PackageRoot root, String file, Map<?, ?> entries) {
        this(root, file, "", entries, null);
    }

    private YamlMap(PackageRoot root, String file, String path, Map<?, ?> own, @Nullable YamlMap defaults) {
        this.root = root;
        this.file = file;
        this.path = path;
        this.defaults = defaults;
        this.entries = new LinkedHashMap<>(defaults == null ? Map.of() : defaults.entries);
        own.forEach((key, value) -> {
            entries.put(String.valueOf(key), value);
            if (defaults == null && ObjectUtils.isNotEmpty(value)) {
                root.ledger().declare(file, path + key, value);
            }
        });
    }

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
            return new YamlMap(root, file, Map.of()).mapping("the whole file", "", parser.loadFromString(text));
        } catch (YamlEngineException | NumberFormatException | StackOverflowError e) {
            String reason = requireNonNullElse(e.getMessage(), "it is nested too deeply")
                    .replaceAll("\\s+", " ");
            throw root.error(file + " is not YAML: " + reason.replace("in reader, ", ""));
        }
    }

    private YamlMap mapping(String key, String childPath, @Nullable Object value) {
        if (value != null && !(value instanceof Map<?, ?>)) {
            throw wrongType(key, "a mapping of keys to values");
        }
        return new YamlMap(root, file, childPath, value instanceof Map<?, ?> map ? map : Map.of(), null);
    }

    private UsageException wrongType(String key, String type) {
        return root.error("in " + file + ", " + key + " must be " + type);
    }

    /** This mapping, with the keys that it lacks taken from {@code others}. */
    public YamlMap withDefaults(YamlMap others) {
        return new YamlMap(root, entries.isEmpty() ? others.file : file, path, entries, others);
    }

    public String file() {
        return file;
    }

    /** The values by key. Looking at them takes no key. */
    public Map<?, ?> entries() {
        return entries;
    }

    private @Nullable Object take(String key) {
        ignore(key);
        return entries.get(key);
    }

    /** Takes keys that change nothing and are not worth keeping, with all that is nested in them. */
    public void ignore(String... keys) {
        Stream.of(keys).forEach(key -> root.ledger().take(file, path + key));
        if (defaults != null) {
            defaults.ignore(keys);
        }
    }

    /** Marks keys that change no verdict. A package of the same format keeps them, and any other names them as lost. */
    public void carry(String... keys) {
        Stream.of(keys).forEach(key -> root.ledger().carry(file, path + key));
    }

    /** Says that this file does not govern judging, so that every key that is not taken is carried. */
    public YamlMap descriptive() {
        root.ledger().markDescriptive(file);
        return this;
    }

    public boolean has(String key) {
        return entries.get(key) != null;
    }

    public boolean hasMap(String key) {
        return entries.get(key) instanceof Map<?, ?>;
    }

    public YamlMap map(String key) {
        return mapping(key, path + key + ".", take(key));
    }

    public List<YamlMap> maps(String key) {
        return items(key)
                .map(item -> mapping("each of " + key, path + key + ".", item))
                .toList();
    }

    private Stream<?> items(String key) {
        Object value = take(key);
        return value instanceof List<?> list ? list.stream() : Stream.ofNullable(value);
    }

    private String scalar(String key, @Nullable Object value) {
        if (value instanceof Map<?, ?> || value instanceof Collection<?>) {
            throw wrongType(key, "a word or a number");
        }
        return String.valueOf(value);
    }

    public String text(String key, String fallback) {
        Object value = take(key);
        return value == null ? fallback : scalar(key, value);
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

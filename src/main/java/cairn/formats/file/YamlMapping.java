package cairn.formats.file;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.representer.StandardRepresenter;

/** Builds a YAML mapping, with keys in insertion order, whose text means the same in YAML 1.1 and 1.2. */
public final class YamlMapping {
    /**
     * The strings that need no quotes in any YAML version. The library alone quotes for YAML 1.2 only, while PyYAML
     * reads {@code no} as false and {@code 1_000} as a number.
     */
    private static final Pattern PLAIN = Pattern.compile("(?!(y|n|yes|no|on|off|true|false|null)$)[a-z][a-z_]*");

    private static final DumpSettings SETTINGS = DumpSettings.builder()
            .setDefaultFlowStyle(FlowStyle.BLOCK)
            .setSplitLines(false)
            .build();

    private final Map<String, Object> entries = new LinkedHashMap<>();

    /** Adds text, a number, a mapping or a list of these. */
    public YamlMapping with(String key, Object value) {
        entries.put(key, value);
        return this;
    }

    /** Adds a value as it was parsed from YAML, unless the key has one. */
    public void withDefault(String key, Object value) {
        entries.putIfAbsent(key, value);
    }

    public YamlMapping withOptional(String key, Optional<String> value) {
        return value.isEmpty() ? this : with(key, value.get());
    }

    /** Adds text or a list, unless it is empty. */
    public YamlMapping withUnlessEmpty(String key, Object value) {
        return value.equals("") || value.equals(List.of()) ? this : with(key, value);
    }

    /** The values by key, for a file that is not YAML. */
    public Map<String, Object> entries() {
        return entries;
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    String text() {
        // These characters end a line in YAML 1.1 but not in 1.2, so the library does not escape them. They occur only
        // inside quotes.
        return new Dump(SETTINGS, new Representer())
                .dumpToString(this)
                .replace("\u0085", "\\N")
                .replace("\u2028", "\\u2028")
                .replace("\u2029", "\\u2029");
    }

    private static final class Representer extends StandardRepresenter {
        Representer() {
            super(SETTINGS);
            representers.put(YamlMapping.class, yaml -> representData(((YamlMapping) yaml).entries));
            representers.put(String.class, text -> representScalar(Tag.STR, (String) text, style((String) text)));
        }

        private static ScalarStyle style(String text) {
            return PLAIN.matcher(text).matches() ? ScalarStyle.PLAIN : ScalarStyle.DOUBLE_QUOTED;
        }
    }
}

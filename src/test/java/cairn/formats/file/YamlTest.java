package cairn.formats.file;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.formats.write.Packages;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"no", "No", "on", "y", "null", "~", "1e3", "2025-09", "2025-09-01", "1_000", "1:30", "=", "<<"})
    void whatAnyVersionOfYamlWouldResolveIsQuoted(String text) {
        assertEquals(
                '"' + text + "\": \"" + text + "\"\n",
                new YamlMapping().with(text, text).text());
    }

    @Test
    void awkwardTextStaysOnOneLineAndComesBack() {
        String text = " 石子 \"a\": #b \\ \n\t\u0001\u0085\u2028\uFEFF😀 " + "long words ".repeat(30);
        String yaml = new YamlMapping().with("title", text).text();
        assertEquals(1, yaml.split("\\R").length);
        assertEquals(Map.of("title", text), Packages.yaml(yaml));
    }
}

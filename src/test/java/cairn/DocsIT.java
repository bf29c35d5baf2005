package cairn;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the {@code console} blocks of the docs, and compares what they print. A line "..." stands for any lines. */
class DocsIT {
    private static final Pattern BLOCK = Pattern.compile("(?s)```console\n(.*?)```");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "README.md",
                "docs/plugins.md",
                "docs/folders.md",
                "docs/commands.md",
                "docs/inputs.md",
                "docs/audit.md",
                "docs/judging.md"
            })
    void theExamplesPrintWhatTheyShow(String page, @TempDir Path folder) throws Exception {
        Fixtures.needs("setsid", "c++", "python3");
        Launcher.in(folder);
        PathUtils.copyDirectory(Path.of("docs"), folder.resolve("docs"));
        List<String> steps = BLOCK.matcher(Files.readString(Path.of(page)))
                .results()
                .flatMap(block -> Stream.of(block.group(1).split("(?m)^\\$ ")).skip(1))
                .toList();
        assertFalse(steps.isEmpty());
        for (String step : steps) {
            String command = step.lines().findFirst().orElseThrow();
            String expected = step.lines()
                    .skip(1)
                    .map(line -> line.equals("...") ? "(?s:.*)" : Pattern.quote(line + "\n"))
                    .collect(Collectors.joining());
            String printed = Ran.process(folder, Map.of(), "", "sh", "-c", "exec 2>&1; " + command)
                    .out();
            assertTrue(printed.matches(expected), () -> command + " printed:\n" + printed);
        }
    }
}

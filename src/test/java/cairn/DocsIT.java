package cairn;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the {@code console} blocks of the docs, and compares what they print. A line "..." stands for any lines. A block
 * that names a file after its language is saved as that file.
 */
class DocsIT {
    private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+) ?(\\S*)\n(.*?)```");

    /** The pages that build or search a problem folder under its full limits. */
    private static final List<Path> FULL_SIZE = Stream.of(
                    "README.md",
                    "docs/folders.md",
                    "docs/old-problems.md",
                    "docs/plugins.md",
                    "docs/promises.md",
                    "docs/rounds.md",
                    "docs/tests.md",
                    "docs/tutorial.md")
            .map(Path::of)
            .toList();

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md"), Path.of("README.zh.md")), docs.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    static Stream<Path> pagesWithFullSizeExamples() {
        return FULL_SIZE.stream();
    }

    static Stream<Path> pagesWithSmallExamples() throws IOException {
        return pages().stream()
                .filter(page -> !FULL_SIZE.contains(page))
                .filter(page -> Uncheck.get(() -> Files.readString(page)).contains("```console"));
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        for (Path page : pages()) {
            String prose = BLOCK.matcher(Files.readString(page)).replaceAll("").replaceAll("`[^`\n]*`", "");
            for (MatchResult link : Pattern.compile("]\\(([^)#]*)#?([^)]*)\\)")
                    .matcher(prose)
                    .results()
                    .toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertTrue(Files.exists(target), page + " links to " + target);
                if (!link.group(2).isEmpty()) {
                    assertTrue(
                            Files.readAllLines(target).stream()
                                    .anyMatch(line -> line.replaceFirst("^#+ ", "#")
                                            .replace(' ', '-')
                                            .replaceAll("[^#\\w-]", "")
                                            .equalsIgnoreCase("#" + link.group(2))),
                            page + " links to " + link.group());
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "README.zh.md", "docs/specs.md"})
    void theSpecThatIsShownIsTheExample(String page) throws IOException {
        String example = Files.readString(Path.of("docs/examples/window/Window.java"));
        assertContains(Files.readString(Path.of(page)), example.substring(example.indexOf("public class")));
    }

    @ParameterizedTest
    @MethodSource("pagesWithSmallExamples")
    void theSmallExamplesPrintWhatTheyShow(Path page, @TempDir Path folder) throws Exception {
        runPage(page, folder);
    }

    @Volume
    @ParameterizedTest
    @MethodSource("pagesWithFullSizeExamples")
    void theFullSizeExamplesPrintWhatTheyShow(Path page, @TempDir Path folder) throws Exception {
        runPage(page, folder);
    }

    private static void runPage(Path page, Path folder) throws Exception {
        Fixtures.needs("c++", "python3");
        Files.createSymbolicLink(folder.resolve("cairn"), Launcher.shared().script());
        PathUtils.copyDirectory(Path.of("docs"), folder.resolve("docs"));
        for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
            if (!block.group(2).isEmpty()) {
                Fixtures.write(folder.resolve(block.group(2)), block.group(3));
            } else if (block.group(1).equals("console")) {
                run(block.group(3), folder);
            }
        }
    }

    private static void run(String block, Path folder) throws Exception {
        for (String step : Stream.of(block.split("(?m)^\\$ ")).skip(1).toList()) {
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

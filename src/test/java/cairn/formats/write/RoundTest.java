package cairn.formats.write;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.contents;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.Ran;
import cairn.Twice;
import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several problems at once, and the statement beside a package. */
class RoundTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeRound() throws IOException {
        Twice.named(folder.resolve("round"), "Second", "");
        Twice.named(folder.resolve("round"), "First", "");
        write(folder.resolve("round/notes/todo.txt"), "");
    }

    private Ran pack(String problems, String options) {
        return Cairn.run(Stream.of(
                        Stream.of("package", "-o", folder.resolve("out")),
                        Stream.of(problems.split(" ")).map(folder::resolve),
                        Stream.of(options.split(" ")))
                .flatMap(words -> words)
                .toArray());
    }

    @Test
    void aFolderOfProblemsGivesAPackageEachWithItsStatementBeside() throws IOException {
        write(
                folder.resolve("round/first/statement.md"),
                "# First\n\nPay $5 for $a~b$, not `$c$`. ![A dot](dot.gif)\n\n## Input\n\n## Output\n");
        write(folder.resolve("round/first/dot.gif"), "GIF89a");
        pack("round", "--format dmoj").exits(0).prints("first-statement/statement.en.md");
        Map<String, String> files = contents(folder.resolve("out/dmoj"));
        assertEquals(
                Set.of(
                        "first.zip",
                        "first-statement/statement.en.md",
                        "first-statement/dot.gif",
                        "second.zip",
                        "second-statement/statement.en.md"),
                files.keySet());
        assertContains(
                files.get("first-statement/statement.en.md"),
                "# First\n",
                "Pay $5 for ~a\\ b~, not `$c$`. ![A dot](dot.gif)");
    }

    @Test
    void oneFileKeepsTheOrderOfTheRound() throws Exception {
        for (String format : List.of("hydro", "fps", "lemon")) {
            pack("round/second round/first", "--round final --format " + format)
                    .exits(0)
                    .prints("first: 1 test in", "final.");
        }
        assertEquals(
                List.of("001-second/problem.yaml", "002-first/problem.yaml"),
                Packages.files(folder.resolve("out/hydro/final.zip")).keySet().stream()
                        .filter(name -> name.endsWith("/problem.yaml"))
                        .toList());
        assertEquals(
                2,
                Packages.fpsItem(folder.resolve("out/fps/final.xml"))
                        .get(0)
                        .getOwnerDocument()
                        .getElementsByTagName("item")
                        .getLength());
        String contest = Packages.files(folder.resolve("out/lemon/final.zip")).get("final/final.cdf");
        assertEquals(
                List.of("second", "first"),
                Pattern.compile("problemTitle\": \"(\\w+)")
                        .matcher(contest)
                        .results()
                        .map(found -> found.group(1))
                        .toList());
    }

    @Test
    void nothingIsWrittenIfOneProblemOrTheRoundIsRefused() throws IOException {
        pack("round", "--format kattis --round final").refuses(2, "holds one problem");
        pack("round", "--format hydro --round ../final").refuses(2, "the name of a round");
        Twice.named(folder.resolve("round"), "Third", "tolerance(0.1);");
        pack("round", "--format zip").refuses(2, "third has a tolerance");
        assertFalse(Files.exists(folder.resolve("out")));
    }
}

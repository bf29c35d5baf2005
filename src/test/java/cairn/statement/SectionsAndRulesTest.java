package cairn.statement;

import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.Ran;
import cairn.Specs;
import cairn.Twice;
import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A statement's sections land where they belong, and its limits say all that the spec promises. */
class SectionsAndRulesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            题目描述, 输入格式, 输出格式, 说明/提示        | description input output hint
            题目背景, 题目描述, 【输入格式】, 【输出格式】 | description description input output
            Problem Statement, Constraints, Input:, Output | description description input output
            Input, Queries, Output, Scoring                | input input output hint
            Indata, Utdata, Poäng, Förklaring              | input output hint hint
            Story, Indata, Utdata                          | description input output
            """)
    void aSectionIsAssignedByHeadingOrElseByPosition(String headings, String fields) throws Exception {
        String[] names = headings.split(", ");
        String statement = IntStream.range(0, names.length)
                .mapToObj(i -> "## " + names[i] + "\n\nText" + i + ".\n\n")
                .collect(Collectors.joining("", "# Twice\n\n", ""));
        Twice twice = Twice.in(folder, "").with("statement.md", statement);
        twice.run("package", "--format", "fps", "-o", twice.out()).exits(0);
        String xml = Files.readString(twice.out().resolve("fps/twice.xml"));
        assertEquals(
                fields,
                IntStream.range(0, names.length)
                        .mapToObj(i -> xml.replaceFirst("(?s).*<(\\w+)><!\\[CDATA.*?Text" + i + ".*", "$1"))
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void theLimitsStateTraitsAndTheTolerance() throws IOException {
        Path problem = Specs.folder(
                folder,
                "N = count(\"n\", 1, 9), P = number(\"p\", 1, N), X = number(\"x\", 1, 9), Y = number(\"y\", 1, 9)",
                "in.line(N); in.row(P, N, Trait.DISTINCT); in.row(X, N, Trait.SORTED); in.repeat(N, () -> { in.line(X, Y); in.requireDistinct(X, Y); });",
                "tolerance(1e-6);",
                "");
        write(problem.resolve("statement.md"), "# P\n\n## Input\n\n## Output\n");
        write(problem.resolve("statement.zh.md"), "# P\n\n## 输入\n\n## 输出\n");
        Cairn.run("statement", problem)
                .exits(0)
                .prints(
                        "*p* in a row are distinct",
                        "*x* in a row are in non-decreasing order",
                        "no (*x*, *y*) comes twice",
                        "error of 10⁻⁶");
        Cairn.run("statement", problem, "--language", "zh", "--format", "tex")
                .exits(0)
                .prints("互不相同", "10$^{-6}$");
    }

    @Test
    void aPromiseIsStatedAndHolds() throws IOException {
        Path problem = Specs.folder(
                folder,
                "N = number(\"n\", 2, 8)",
                "in.line(N); in.promise(in.get(N) % 2 == 0, \"$n$ is even\"); in.require(in.get(N) != 4, \"unsaid\");",
                "",
                "");
        write(problem.resolve("statement.md"), "# P\n\n## Input\n\n## Output\n");
        assertFalse(Cairn.run("statement", problem)
                .exits(0)
                .prints("- $n$ is even\n")
                .out()
                .contains("unsaid"));
        Cairn.feed("3\n", "validate", problem).exits(1).prints("is even");
    }

    @Test
    void aFootnoteStaysTextAndIsWarnedOf() throws IOException {
        Twice twice = Twice.in(folder, "")
                .with("statement.md", "# T\n\nDouble[^1] `[^2]` [^a-z].\n\n[^1]: Twice\n\n## Input\n\n## Output\n");
        Ran ran = twice.run("statement", "--format", "html")
                .exits(0)
                .prints("Double[^1]", "<p>[^1]: Twice</p>")
                .tells("the footnote [^1] is only text");
        assertEquals(1, ran.err().lines().count(), ran.err());
    }
}

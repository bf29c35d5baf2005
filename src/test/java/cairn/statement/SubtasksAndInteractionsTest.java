package cairn.statement;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Twice;
import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubtasksAndInteractionsTest {
    @TempDir
    Path folder;

    @Test
    void theSubtaskTableShowsRulesAsTextOrMaths() throws IOException {
        Twice twice = Twice.in(folder, """
                subtask("small", 30).limit(A, 1, 10).limit(T, 2, 2);
                subtask("even", 20).where("*a* | <b> and $2 \\\\mid a$", values -> values.get(A) % 2 == 0);
                subtask("all", 50);
                """);
        String page = twice.run("statement", "--format", "html").exits(0).out().replace("\n", "");
        assertContains(
                page,
                "<td>small</td><td align=\"right\">30</td><td>1 ≤ <em>a</em> ≤ 10; <em>T</em> = 2</td>",
                "<td>*a* | &lt;b&gt; and <span",
                "<td>all</td><td align=\"right\">50</td><td>none</td>");
        Twice.in(folder, "subtask(\"all\", 1).where(\"$\\\\input{x}$\", values -> true);")
                .run("statement")
                .exits(3)
                .tells("\\input");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Interaction              | Interaction.*Limits.*Sample
        Interaction Input Output | Interaction.*Input.*Limits.*Output.*Sample
        """)
    void anInteractionMayHaveASectionOfItsOwn(String headings, String order) throws IOException {
        PathUtils.copyDirectory(Path.of("docs/examples/guess"), folder);
        Fixtures.write(
                folder.resolve("statement.md"), "# Guess\n" + headings.replaceAll(" ?(\\w+)", "\n## $1\n\nText.\n"));
        String statement = Cairn.run("statement", folder).exits(0).out();
        assertTrue(statement.matches("(?s).*" + order + ".*"), statement);
    }

    @Test
    void anInteractiveSampleShowsItsInteractionAndHidesItsInput() throws IOException {
        Ran ran = Cairn.run("statement", "docs/examples/guess").exits(0);
        ran.prints("### Sample dialogue 1", "interactor: 10\nsolution:   5\ninteractor: higher\nsolution:   8\n");
        assertFalse(ran.out().contains("10 7"));
    }
}

package cairn.input;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Specs;
import cairn.cli.Cairn;
import cairn.input.report.ValidationReport;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the validator and the statement describe patterns and computed bounds. */
class ComputedWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            PATTERNS        | 1/H3 0/         | 2:1: note is "H3", which does not match [A-G]#?[0-9]: letter 1 is "H", allowed "A-G"
            PATTERNS        | 1/F# 0/         | 2:3: note is "F#", which does not match [A-G]#?[0-9]: it ends where one of "0-9" must follow
            PATTERNS        | 1/F#33 0/       | it must end after 3 letters
            PATTERNS        | 1/F3 -0/        | 2:5: z is "-0"
            PATTERN_LINES   | A > B/          | 1:3: step is "A > B"
            COMPUTED_BOUNDS | 2/2 1 1/1 2 2/  | 2:1: p is 2 in item 1, allowed 1..1
            COMPUTED_BOUNDS | 2/1 1 7/1 7 9/  | 3:3: l is 7 in item 2, allowed 8..40
            POLYGONS        | 3/0 0/2 0/0 1/0 0/1 0/0 1/2 1/2 3/ | edge 1 names its higher vertex first
            """)
    void anErrorIsReportedOnceInTheStatementsTerms(Specimen specimen, String file, String message) {
        ValidationReport report = specimen.declared.validate(file.replace('/', '\n'));
        assertEquals(1, report.errors().size(), report::toString);
        assertContains(report.worst().headline("f"), message);
    }

    @Test
    void theLimitsOfAStatementHaveThem(@TempDir Path folder) throws IOException {
        Path problem = Specs.folder(
                folder,
                "N = count(\"n\", 3, 50), P = number(\"p\", 1, N), L = number(\"l\", 1, 999), Q = number(\"q\", 1, 99),"
                        + " R = number(\"r\", 1, 999), K = pattern(\"note\", \"[A-G]#?\"), X = number(\"x\", 0, 999), Y = number(\"y\", 0, 999)",
                """
                in.line(N);
                in.repeat(N, i -> { in.number(P, 1, i + 1); in.number(R, in.get(P), Long.MAX_VALUE); in.number(L, i == 0 ? 1 : in.get(L) + 2, 999); in.number(Q, 1, 1 + i * i); in.line(K); });
                in.points(N, X, Y, Trait.CONVEX, Trait.CLOCKWISE);""",
                "",
                "puts(\"1\");");
        write(problem.resolve("statement.md"), "# P\n\nStory.\n\n## Input\n\nIn.\n\n## Output\n\nOut.\n");
        Cairn.run("statement", problem)
                .exits(0)
                .prints(
                        "1 ≤ *p* ≤ *i* for the *i*-th *p*",
                        "- *p* ≤ *r*\n",
                        "the previous *l* + 2 ≤ *l* ≤ 999",
                        "the range of *q* also depends on what stands before it",
                        "matches the regular expression `[A-G]#?`",
                        "are the corners of a strictly convex polygon, in clockwise order");
    }
}

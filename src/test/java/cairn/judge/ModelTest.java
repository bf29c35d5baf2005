package cairn.judge;

import static cairn.Fixtures.contents;
import static cairn.Fixtures.needs;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Twice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Building a suite whose model solution is an external program. */
class ModelTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            c++     | only.cc    | `#include <cstdio>~int main() { int a; scanf("%*d"); while (scanf("%d", &a) > 0) printf("%d\\r\\n", 2 * a); }`
            python3 | model.py   | `print("\\n".join(str(2 * int(input())) for _ in range(int(input()))), end="")`
            javac   | model.java | `public class Main { public static void main(String[] v) { var in = new java.util.Scanner(System.in); for (in.next(); in.hasNext();) System.out.println(2 * in.nextInt()); } }`
            """)
    void anyLanguageGivesAnswersThatEndEachLineWithLf(String tool, String name, String source) throws IOException {
        needs(tool);
        Twice twice =
                Twice.in(folder, "").without(Twice.MODEL).with("solutions/accepted/" + name, source.replace('~', '\n'));
        twice.build().exits(0).prints("answered by accepted/" + name);
        assertEquals("2\n4\n6\n", twice.built("01-one.out"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return 7;           | exit code 7
            *(volatile int *) 0 = 1; | segmentation fault
            for (;;);           | CPU time
            """)
    void aModelThatFailsLeavesItsInputAndTheOldSuite(String statement, String how) throws IOException {
        Twice twice = Twice.in(folder, "limits(100, 256);");
        twice.build().exits(0);
        Map<String, String> before = contents(twice.out().resolve("twice"));
        Path saved = twice.out().resolve("failed/twice-one.in");
        twice.with(Twice.MODEL, Twice.printing(statement))
                .build()
                .exits(3)
                .tells("the model ", "saved as " + saved, how);
        assertEquals(Twice.INPUT, Files.readString(saved));
        assertEquals(before, contents(twice.out().resolve("twice")));
    }

    @Test
    void aModelThatDoesNotCompileIsTheJurysFault() throws IOException {
        Twice twice = Twice.in(folder, "").with(Twice.MODEL, Twice.printing("nonsense;"));
        twice.build().exits(3).tells("model.c does not compile", "nonsense");
        twice.check("2 4 6").exits(3);
    }

    @Test
    void aMissingOrAmbiguousModelIsExplained() throws IOException {
        Twice twice = Twice.in(folder, "").without(Twice.MODEL);
        twice.build().refuses(3, "no model solution", "solutions/accepted");
        twice.with("solutions/accepted/a.c", "").with("solutions/accepted/b.c", "");
        twice.build().refuses(3, "accepted/a.c or accepted/b.c");
    }

    @Test
    void anAcceptedSolutionThatDisagreesStopsBuildAndPackage() throws IOException {
        Twice twice =
                Twice.in(folder, "").with("solutions/accepted/other.c", Twice.printing("printf(\"%d\\n\", a + 1);"));
        twice.build().refuses(3, "disagree", "accepted/other.c", "case 2");
        twice.run("package", "--format", "zip", "-o", twice.out()).refuses(3, "disagree");
        assertEquals(Map.of("failed/twice-01-one.in", Twice.INPUT), contents(twice.out()));
    }

    @Test
    void nothingIsSolvedTwiceUntilAnIncludedFileChanges() throws IOException {
        Path runs = folder.resolve("runs");
        String counted =
                "FILE *f = fopen(\"" + runs + "\", \"a\"); fputc('x', f); fclose(f); printf(\"%d\\n\", TIMES * a);";
        Twice twice = Twice.in(folder, "")
                .with("times.h", "#define TIMES 2\n")
                .with(Twice.MODEL, "#include \"times.h\"\n" + Twice.printing(counted));
        twice.run("build", "-o", twice.out(), "--no-sandbox").exits(0);
        // The three cases were solved, and solved again to see that the answers stay.
        assertEquals("xxx".repeat(2), Files.readString(runs));
        twice.run("build", "-o", twice.out(), "--no-sandbox").exits(0);
        twice.check("2 4 6", "--no-sandbox").exits(0);
        assertEquals("xxx".repeat(2), Files.readString(runs));
        twice.with("times.h", "#define TIMES 3\n")
                .run("build", "-o", twice.out(), "--no-sandbox")
                .exits(0);
        assertEquals("3\n6\n9\n", twice.built("01-one.out"));
    }
}

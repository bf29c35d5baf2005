package cairn.stress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Specs;
import cairn.cli.Cairn;
import cairn.exec.Program;
import cairn.exec.source.Source;
import cairn.input.CaseValues;
import cairn.problem.Task;
import cairn.problem.Verdict;
import cairn.support.io.DataFile;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
    @TempDir
    Path folder;

    private Ran stress(Path problem, String body, Object... options) throws IOException {
        return Cairn.run(Stream.concat(
                        Stream.of("stress", problem, Specs.program(folder.resolve("a.c"), body), "--budget", 120),
                        Stream.of(options))
                .toArray());
    }

    @Test
    void aSmallDomainIsTriedWholeAndOnce() throws IOException {
        String model = "int n; char s[9]; scanf(\"%d %s\", &n, s); puts(s);";
        Path problem = Specs.folder(
                folder, "N = count(\"n\", 1, 3), S = word(\"s\", \"ab\", N)", "in.line(N); in.line(S);", "", model);
        JsonObject report = stress(problem, model, "--json").exits(0).json();
        assertEquals(
                "every valid input: there are 14",
                report.getAsJsonArray("tried").get(0).getAsString());
        assertEquals(14, report.get("filesTried").getAsInt());
        assertTrue(report.get("everyInputTried").getAsBoolean());
    }

    @Test
    void aDomainThatTheFormatCannotValidateIsNotEnumerated() throws IOException {
        String model = "int n; scanf(\"%d\", &n); printf(\"%d\\n\", n / 2);";
        Path problem = Specs.folder(
                folder,
                "N = number(\"n\", 1, 9)",
                "in.line(N); in.promise(true, \"n is even\");",
                "draw((dice, size, out) -> out.line(2 * dice.between(1, 4)));",
                model);
        JsonObject report = stress(problem, model.replace("n / 2", "(n + 1) / 2"), "--json")
                .exits(0)
                .json();
        assertEquals(4, report.get("filesTried").getAsInt());
        assertFalse(report.get("everyInputTried").getAsBoolean());
    }

    @Test
    void aLiteralOfTheSourceIsTried() throws IOException {
        String program = "long long x; char s[99]; scanf(\"%lld %s\", &x, s); printf(\"%d\\n\", BUG);";
        Path problem = Specs.folder(
                folder,
                "X = number(\"x\", 1, 1000000000000L), S = word(\"s\", \"a-z\", 1, 50)",
                "in.line(X, S);",
                "",
                program.replace("BUG", "0"));
        stress(problem, program.replace("BUG", "x == 987654321012")).exits(1).prints("987654321012 a\n");
        stress(problem, program.replace("BUG", "strstr(s, \"quokka\") != 0"))
                .exits(1)
                .prints("1 quokka\n");
    }

    @Test
    void aFailureOnlyInTheForkServerIsNotReported() throws IOException {
        Path problem = Specs.folder(folder, "N = number(\"n\", 1, 9)", "in.line(N);", "", "puts(\"0\");");
        stress(problem, "printf(\"%d\\n\", getenv(\"LD_BIND_NOW\") != 0);")
                .exits(0)
                .prints("every valid input: there are 9");
    }

    /** Only a text of one letter, and a pattern of half its length that differs in its last, make this slow. */
    @Test
    void tuningFindsWhatMakesANaiveMatchSlow() throws IOException {
        String program =
                "static char t[400001], p[400001]; scanf(\"%s %s\", t, p); int n = strlen(t), m = strlen(p); volatile int j = 0; BUG puts(\"0\");";
        Path problem = Specs.folder(
                folder,
                "TEXT = word(\"t\", \"a-z\", 1, 400000), P = word(\"p\", \"a-z\", 1, 400000)",
                "in.line(TEXT); in.line(P);",
                "",
                program.replace("BUG", ""));
        Path slow = Specs.program(
                problem.resolve("solutions/time_limit_exceeded/naive.c"),
                program.replace(
                        "BUG",
                        "for (int i = 0; i + m <= n && j < m; i++) for (j = 0; j < m && t[i + j] == p[j];) j++;"));
        Task task = Fixtures.folder(problem);
        try (Program compiled = Program.compile(
                        Source.of(DataFile.of(slow)), task.programs().runSettings(500, 256));
                CandidateRunner runner = new CandidateRunner(task, compiled)) {
            StressTest test = new StressTest(runner, StressTest.Focus.SLOWNESS);
            assertEquals(
                    Verdict.TLE,
                    test.find(List.of(), 1, 120_000).orElseThrow().result().verdict());
            assertTrue(
                    test.slowest().test().startsWith("a tuned shape"),
                    test.slowest().test());
        }
    }

    @Test
    void noFileIsTakenForNewTwice() {
        List<List<CaseValues>> files = new CandidateInputs(Fixtures.task(Fixtures.JOHN)).small(1);
        StressTest.SeenFiles seen = new StressTest.SeenFiles();
        assertTrue(files.stream().allMatch(seen::add));
        assertTrue(files.stream().noneMatch(seen::add));
    }
}

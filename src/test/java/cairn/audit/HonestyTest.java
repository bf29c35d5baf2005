package cairn.audit;

import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.Ran;
import cairn.Sampled;
import cairn.Specs;
import cairn.Twice;
import cairn.cli.Cairn;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data is called strong only as far as that was tried, and is not blamed for what no input can do. */
class HonestyTest {
    private static final String ECHO = "long a; while (scanf(\"%ld\", &a) == 1) printf(\"%ld\\n\", a);";

    @TempDir
    Path folder;

    private Ran audit(String variables, String input, String setUp) throws IOException {
        return Cairn.run(
                "audit", Specs.folder(folder, variables, input, "automaticTests(8);" + setUp, ECHO), "-o", folder);
    }

    @Test
    void aBoundThatDrawingMissesIsAGap() throws IOException {
        audit(
                        "N = count(\"n\", 3, 100), A = number(\"a\", 1, 1_000_000_000)",
                        "in.line(N); in.row(A, N); in.require(in.get(N) == 3 || in.get(A) == 123_456_789, \"it is convex\");",
                        "")
                .exits(1)
                .prints(": weak", "never reached: n = 100")
                .tells("no test reaches n = 100", "it is convex");
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            N = count("n", 1, 90), M = count("m", 1, 90), K = number("k", 1, N.times(M)), S = total(90, N, M) @ in.line(N, M, K); @ ''
            N = count("n", 1, 7), A = number("a", 1, 9), S = total(4, N)  @ in.line(N); in.row(A, N); @ ''
            N = count("n", 1, 40), A = number("a", 1, 30)                 @ in.line(N); in.row(A, N, Trait.DISTINCT); @ ''
            N = count("n", 1, 9), M = count("m", 1, 99), G = graph(N, M, Trait.SIMPLE) @ in.line(N, M); in.edges(G); @ ''
            N = number("n", 1, 99), I = index("i", N)                     @ in.read(N); in.require(in.get(N) % 2 == 0, "even"); in.line(I); @ ''
            N = count("n", 2, 9), M = count("m", 0, 20)                   @ in.line(N, M); @ subtask("tree", 9).where("m = n - 1", v -> v.get(M) == v.get(N) - 1); subtask("all", 9);
            """)
    void aBoundThatTheSpecRulesOutIsNoGapAndNoWarning(String variables, String input, String setUp) throws IOException {
        Ran ran =
                audit(variables, input, setUp + "automaticTests(16);").exits(0).prints("not asked for");
        assertEquals("", ran.err());
    }

    @Test
    void aBoundForWhichTheSuiteHadNoRoomIsAGapThatStrengtheningCloses() throws IOException {
        Path problem =
                Specs.folder(folder, "A = number(\"a\", 1, 1_000_000)", "in.line(A);", "automaticTests(1);", ECHO);
        Cairn.run("audit", problem, "-o", folder, "--strengthen", problem.resolve("tests"))
                .exits(1)
                .tells("the suite is full", "no gap is left");
        Cairn.run("audit", problem, "-o", folder).exits(0);
    }

    @Test
    void aBoundInAComputedRangeIsNotCheckedRatherThanImpossible() throws IOException {
        Ran ran = audit(
                "Y = number(\"y\", 0, 1_000_000_000)",
                "in.number(Y, 0, Long.MAX_VALUE); in.endLine();",
                "automaticTests(1);");
        ran.prints("not checked, since the spec computes the variable's range: y = ");
        assertFalse(ran.out().contains("no room"), ran.out());
    }

    @Test
    void strengthThatWasNotTriedIsNotClaimed() throws IOException {
        Twice twice = Twice.in(folder, "").strong().without("solutions/wrong_answer/same.c");
        assertFalse(twice.audit()
                .exits(0)
                .prints("its strength was not tried", "solutions/wrong_answer", "--mutants")
                .out()
                .contains(": strong"));
        JsonObject report = twice.audit("--json").exits(0).json();
        assertEquals("untried", report.get("verdict").getAsString());
        assertFalse(report.get("strengthTried").getAsBoolean());
    }

    @Test
    void mutantsThatWereNeverRunTryNothing() throws IOException {
        Twice twice = Twice.in(folder, "").strong().without("solutions/wrong_answer/same.c");
        twice.audit("--mutants", "--budget", "0.001")
                .prints("0 killed", "its strength was not tried", "give the mutants a larger --budget");
        twice.run("verify", "--mutants", "--budget", "0.001", "-o", twice.out())
                .exits(1)
                .prints("untried", "no wrong solution has tried its tests");
    }

    @Test
    void aPackageNamesTheWrongSolutionsThatPass() throws IOException {
        Twice twice = Twice.in(folder, "")
                .strong()
                .with("solutions/time_limit_exceeded/quick.c", Twice.printing("printf(\"%d\\n\", a + a);"));
        String warnings = twice.run("package", "--format", "zip", "-o", twice.out())
                .exits(0)
                .err();
        assertEquals("twice: warning: time_limit_exceeded/quick.c passes every test; see cairn audit\n", warnings);
    }

    @Test
    void aWrongSolutionThatPassedByChanceRunsAgain() throws IOException {
        Path luck = write(folder.resolve("luck"), "");
        Twice twice = Twice.in(folder, "")
                .strong()
                .with(
                        "solutions/wrong_answer/lucky.c",
                        Twice.printing("printf(\"%d\\n\", fopen(\"" + luck + "\", \"r\") ? 2 * a : 0);"));
        twice.audit().exits(1).prints("no test rejects wrong_answer/lucky.c");
        Files.delete(luck);
        twice.audit().exits(0).prints(": strong");
    }

    @Test
    void aCrashIsShownWithItsCause() throws IOException {
        Twice.in(folder, "")
                .strong()
                .with("solutions/run_time_error/null.c", Twice.printing("*(volatile int *) 0 = a;"))
                .audit()
                .exits(0)
                .prints("RE on 01-least: it ended with exit code 139, as after a segmentation fault");
    }

    @Test
    void aTestThatWasFoundForOneSurvivorIsTriedOnTheOthers() throws IOException {
        // Both fail on 11..39, but the first only once the second has run, and so not during its own search.
        String mark = "\"" + folder.resolve("mark") + "\"";
        Twice twice = Twice.in(folder, "")
                .strong()
                .with(
                        "solutions/wrong_answer/a.c",
                        Twice.printing(
                                "printf(\"%d\\n\", a > 10 && a < 40 && fopen(" + mark + ", \"r\") ? 0 : 2 * a);"))
                .with(
                        "solutions/wrong_answer/b.c",
                        Twice.printing(
                                "printf(\"%d\\n\", a > 10 && a < 40 && fopen(" + mark + ", \"w\") ? 0 : 2 * a);"));
        twice.audit("--strengthen", folder.resolve("more"), "--budget", 0.7, "--no-sandbox")
                .exits(1)
                .tells("wrote 1 test", "no gap is left");
    }
}

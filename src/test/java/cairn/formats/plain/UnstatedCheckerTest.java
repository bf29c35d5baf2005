package cairn.formats.plain;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Twice;
import cairn.cli.Cairn;
import cairn.problem.CheckerProtocol;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A checker among bare tests is called as trial runs show that it must be, and none marks if it accepts anything. */
class UnstatedCheckerTest {
    /** The task is to print the input's number n and then any divisor of n above 1. */
    private static final String START = """
        #include <stdio.h>
        #include <stdlib.h>
        int n, best, found, divisor, t[3];
        int isRight(char *input, FILE *out) {
            fscanf(fopen(input, "r"), "%d", &n);
            return fscanf(out, "%d %d", &found, &divisor) == 2 && found == n && divisor > 1 && n % divisor == 0;
        }
        int first(char *file) { int number = 0; fscanf(fopen(file, "r"), "%d", &number); return number; }
        #define OPEN(i) fopen(v[i], "r")
        int main(int count, char **v) {
        """;

    @TempDir
    Path folder;

    private Path tests(String checker, String source) throws IOException {
        needs(checker.endsWith(".py") ? "python3" : "cc");
        for (int n : List.of(6, 10, 14)) {
            write(folder.resolve("p/" + n + ".in"), n + "\n");
            write(folder.resolve("p/" + n + ".out"), n + " 2\n");
        }
        return write(folder.resolve("p").resolve(checker), checker.endsWith(".py") ? source : START + source + "}\n")
                .getParent();
    }

    private Ran judge(Path tests, String divisor, Object... options) throws IOException {
        Path solution = write(
                folder.resolve("s.c"),
                "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d %d\", n, " + divisor
                        + "); }");
        return Cairn.run(
                Stream.concat(Stream.of("judge", tests, solution, "-o", folder.resolve("out")), Stream.of(options))
                        .toArray());
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '#', textBlock = """
        QDUOJ   # spj.c     # t[2] = 1; return count != 3 ? -1 : !isRight(v[1], OPEN(2));
        HUSTOJ  # checker.c # return !isRight(v[1], OPEN(3));
        HUSTOJ  # checker.c # return first(v[2]) != first(v[3]) || !isRight(v[1], OPEN(3));
        TESTLIB # spj.c     # return first(v[2]) != first(v[3]) || !isRight(v[1], OPEN(2));
        TESTLIB # tpj.c     # return !isRight(v[1], OPEN(2));
        HYDRO   # chk.c     # fputs(isRight(v[1], OPEN(2)) ? "ok 1" : "wrong answer 1", stderr);
        KATTIS  # checker.c # return isRight(v[1], stdin) ? 42 : 43;
        SYZOJ   # checker.c # puts(isRight("input", fopen("user_out", "r")) ? "100" : "0");
        LEMON   # checker.c # fputs(isRight(v[1], OPEN(2)) ? v[4] : "0", fopen(v[5], "w"));
        """)
    void theProtocolIsFoundByRunningTheChecker(CheckerProtocol protocol, String name, String body) throws IOException {
        Path tests = tests(name, body);
        assertEquals(protocol, Fixtures.folder(tests).checking().protocol());
        judge(tests, "n / 2").exits(0);
        judge(tests, "4").exits(1);
    }

    @Test
    void aCheckerThatIgnoresUselessAnswersIsProvedByTheModel() throws IOException {
        Path tests = tests("spj.c", "return !isRight(v[1], OPEN(3));");
        for (int n : List.of(6, 10, 14)) {
            write(tests.resolve(n + ".out"), "");
        }
        judge(tests, "n").refuses(2, "--checker-protocol");
        Files.copy(folder.resolve("s.c"), tests.resolve("std.c"));
        judge(tests, "2").exits(0);
        judge(tests, "4").exits(1);
    }

    @Test
    void protocolsThatFitAndDisagreeStopTheCommand() throws IOException {
        Path tests = tests(
                "checker.c",
                "if (fscanf(OPEN(2), \"%d %d\", &n, &found) + fscanf(OPEN(3), \"%d %d\", &n, &best) != 4) return 1; return found < best;");
        judge(tests, "3").exits(2).tells("testlib, hustoj", "--checker-protocol");
        judge(tests, "3", "--checker-protocol", "testlib").exits(0);
        judge(tests, "3", "--checker-protocol", "hustoj").exits(1);
    }

    @Test
    void aSpjThatMissesJunkIsNotTurnedRound() throws IOException {
        Path tests = tests(
                "spj.c",
                "best = found = 99; fscanf(OPEN(2), \"%d\", &best); fscanf(OPEN(3), \"%d\", &found); return found < best;");
        judge(tests, "2").exits(2).tells("--checker-protocol");
    }

    @Test
    void aCheckerThatOnlyPrintsAScoreGivesNoMark() throws IOException {
        Path tests = tests(
                "checker.py",
                "import sys\nn, d = map(int, open(sys.argv[2]).read().split())\nprint(100 if d > 1 and n % d == 0 else 0)\n");
        judge(tests, "4").exits(2).tells("--checker-protocol");
        assertEquals(
                "",
                judge(tests, "4", "--checker-protocol", "testlib")
                        .exits(3)
                        .tells("accepts junk")
                        .out());
    }

    @Test
    void aCheckerForWhichAlmostAnyOutputIsRightMarks() throws IOException {
        judge(tests("checker.c", "return fgetc(OPEN(2)) == EOF;"), "4").exits(0);
    }

    @Test
    void noPackageIsWrittenWithACheckerThatAcceptsAnything() throws IOException {
        Twice twice = Twice.in(folder, "").checkedBy("");
        twice.run("package", "--format", "hydro", "-o", twice.out()).exits(3).tells("accepts junk");
        assertFalse(Files.exists(twice.out().resolve("hydro")));
    }

    @Test
    void aCheckerWithoutItsSourceIsNotPassedOver() throws IOException {
        judge(tests("spj", ""), "2").exits(2).tells("spj (a program without its source)");
    }
}

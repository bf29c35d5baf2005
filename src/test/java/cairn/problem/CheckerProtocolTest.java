package cairn.problem;

import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Ran;
import cairn.Twice;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The verdict that each exit code and message of a checker program gives. */
class CheckerProtocolTest {
    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            checker.c | report("points 1 and 2 coincide"); return 1;                    | WA | 0
            checker.c | report("points 3 and 4 are fine"); return 0;                    | AC | 100
            checker.c | report("partially correct (100) was my guess"); return 1;       | WA | 0
            checker.c | report("debugging"); report("partially correct (0) no"); return 0; | WA | 0
            checker.c | report("debugging"); report("partially correct (25) ok"); return 25; | PC | 25
            checker.c | report("debugging"); report("points 0.5 for points 1"); return 7;  | PC | 50
            checker.c | fputs("n=3 ", stderr); report("points 0.75"); return 7;         | PC | 75
            checker.c | report("no number"); return 7;                                  | JE | 0
            checker.c | report("points 1.5"); return 7;                                 | JE | 0
            checker.c | report("points -1"); return 7;                                  | JE | 0
            spj.c     | return 5;                                                    | WA | 0
            spj.c     | abort();                                                     | JE | 0
            """)
    void aVerdictIsReadFromTheExitCodeAndTheLineThatAgreesWithIt(String name, String body, Verdict verdict, int percent)
            throws IOException {
        Twice twice = Twice.in(folder, "").with(name, """
                #include <stdio.h>
                #include <stdlib.h>
                void report(const char *line) { fprintf(stderr, "%%s\\n", line); }
                int main(int n, char **v) { %s }
                """.formatted(body));
        Ran checked = twice.without(Twice.MODEL)
                .run(
                        "check",
                        twice.path().resolve("tests/one.in"),
                        write(folder.resolve("1.out"), "3\n"),
                        write(folder.resolve("1.ans"), "2\n"),
                        "--json");
        if (verdict == Verdict.JE) {
            checked.exits(3).tells("the checker");
        } else {
            assertEquals(verdict.name(), checked.json().get("verdict").getAsString());
            assertEquals(verdict == Verdict.PC, checked.out().contains("it earns " + percent + "%"));
        }
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
        checkerScale("percent");  | points 40                  | 7 | it earns 40%
        checkerScale("percent");  | points 1                   | 7 | it earns 1%
        checkerScale("percent");  | points 101                 | 7 | checkerScale
        checkerScale("share");    | points 40                  | 7 | --checker-scale
        checkerProtocol("hydro"); | ok fine                    | 1 | AC
        checkerProtocol("hydro"); | 100                        | 0 | WA
        checkerProtocol("hydro"); | points 40                  | 0 | it earns 40%
        checkerProtocol("hydro"); | partially correct (25) so  | 0 | it earns 25%
        checkerProtocol("uoj");   | ok                         | 0 | AC
        checkerProtocol("uoj");   | partially correct (25) so  | 0 | WA
        checkerProtocol("qduoj"); | no                         | 255 | WA
        """)
    void aSpecStatesTheProtocolAndTheScale(String setUp, String words, int exit, String said) throws IOException {
        Twice twice = Twice.in(folder, setUp).checkedBy("fputs(\"" + words + "\\n\", stderr); return " + exit + ";");
        Ran checked = twice.without(Twice.MODEL)
                .run(
                        "check",
                        twice.path().resolve("tests/one.in"),
                        write(folder.resolve("1.out"), "3\n"),
                        write(folder.resolve("1.ans"), "2\n"));
        new Ran(0, checked.out() + checked.err(), "").prints(said);
    }

    /** In GBK the first pair is not UTF-8, and the second is UTF-8 for one letter in both its cases. */
    @ParameterizedTest
    @CsvSource({"是, 否, 1", "模, 蘑, 1", "Yes是, YES是, 0"})
    void ignoringCaseMergesNoOtherBytesThanAsciiLetters(String answer, String output, int exit) throws IOException {
        Twice twice = Twice.in(folder, "ignoreCase();").without(Twice.MODEL);
        Charset gbk = Charset.forName("GBK");
        twice.run(
                        "check",
                        twice.path().resolve("tests/one.in"),
                        Files.writeString(folder.resolve("out"), output, gbk),
                        Files.writeString(folder.resolve("ans"), answer, gbk))
                .exits(exit);
    }
}

package cairn.audit.selftest;

import static cairn.Fixtures.needs;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Sampled;
import cairn.Specs;
import cairn.Twice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A checker or an interactor is not trusted until it has refused what it must. */
class CheckerSelfTestTest {
    private static final String EACH = "while (fscanf(ans, \"%d\", &jury) == 1) ";
    private static final String CORRECT = EACH + "if (fscanf(out, \"%d\", &found) < 1 || abs(found) != jury) return 1;";

    @TempDir
    Path folder;

    private Twice twice(String setUp) throws IOException {
        return Twice.in(folder, setUp).strong();
    }

    @Test
    void aCorrectCheckerGetsNoWarning() throws IOException {
        Twice twice = twice("").checkedBy(CORRECT);
        assertEquals("", twice.build().exits(0).err());
        twice.audit().exits(0).prints(": strong\n", "the checker on 14 corrupted outputs");
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            EACH puts(fscanf(out, "%d", &found) == 1 && found == jury ? "1.0" : "0.0");  @ accepts every corrupted output
            out = fopen(v[3], "r"); EACH if (fscanf(out, "%d", &found) < 1 || found != jury) return 1; @ accepts every corrupted output
            EACH if (fscanf(out, "%d", &found) == 1 && found != jury) return 1;          @ accepts the output "?junk!
            while ((n = fscanf(out, "%d", &found)) >= 0) if (!n || fscanf(ans, "%d", &jury) < 1 || found != jury) return 1; @ accepts an empty output
            if (fscanf(out, "%d", &found) < 1) return 1;                                 @ accepts every changed answer
            EACH { if (fscanf(out, "%d", &found) < 0) abort(); if (found != jury) return 1; } @ fails on the output ""
            """)
    void aBuildWarnsOfABrokenChecker(String body, String fault) throws IOException {
        Twice twice = twice("").without("solutions/wrong_answer/same.c").checkedBy(body.replace("EACH ", EACH));
        twice.build().exits(0).tells("warning: the checker " + fault);
    }

    @Test
    void aCheckerThatOnlyReadsTheLastNumberGetsAWarningUntilThereAreInvalidOutputs() throws IOException {
        String reads =
                "automaticTests(16); checker((values, jury, reply) -> reply.number(\"it\", 1, 2 * values.get(A)));";
        Twice twice = twice(reads);
        twice.build().exits(0).tells("warning: the checker accepts half of the right last number");
        twice.with("invalid_outputs/1.in", "1\n5\n").with("invalid_outputs/1.out", "11\n");
        assertEquals("", twice.build().exits(0).err());
    }

    @Test
    void theOutputThatBreaksACheckerIsSaved() throws IOException {
        Twice twice = twice("""
                checker((values, jury, reply) -> reply.require(Long.parseLong(reply.word("it")) == 2 * values.get(A), "no"));""");
        twice.audit().exits(1).prints(": faulty", "the checker fails on the output \"?junk!", "NumberFormatException");
        assertEquals("?junk!\n", Files.readString(twice.out().resolve("failed/twice-01-least-corrupted.out")));
    }

    @Test
    void anInteractorIsTestedToo() throws IOException {
        String talk = "interactor((secret, hear, say) -> { say.line(secret.get(A)); %s; });";
        String model = Twice.printing("printf(\"%d\\n\", 2 * a); fflush(stdout);");
        Twice lenient = twice(talk.formatted("hear.word(\"it\")")).with(Twice.MODEL, model);
        lenient.build().exits(0).tells("warning: the interactor accepts");
        Twice strict = twice(talk.formatted("hear.expect(\"it\", \"\" + 2 * secret.get(A))"))
                .with(Twice.MODEL, model);
        assertEquals("", strict.build().exits(0).err());
    }

    @Test
    void anInteractorProgramThatDiesOnAnEarlyEndIsAFault() throws IOException {
        Twice twice = twice("").with(Twice.MODEL, "#include <stdio.h>\nint main(void) { puts(\"7\"); }\n");
        Specs.program(
                twice.path().resolve("interactor.c"), "int a; if (scanf(\"%d\", &a) < 0) abort(); return a != 7;");
        twice.build().exits(0).tells("warning: the interactor fails on the output \"\"");
    }

    @Test
    void anOutputThatMustBeRefusedIsChecked() throws IOException {
        Twice twice = twice("")
                .checkedBy(CORRECT)
                .with("invalid_outputs/odd.in", "1\n3\n")
                .with("invalid_outputs/odd.out", "7\n");
        assertEquals("", twice.build().exits(0).err());
        twice.with("invalid_outputs/odd.out", "-6\n")
                .build()
                .refuses(3, "odd.out must be refused, but the checker accepts it");
        twice.audit().exits(1).prints(": faulty", "odd.out must be refused");
        twice.without("invalid_outputs/odd.in")
                .build()
                .exits(0)
                .tells("odd.out is not used", "its input 1.in beside it");
    }

    @Test
    void anInputThatMustBeInvalidIsChecked() throws IOException {
        Twice twice = twice("").with("invalid_inputs/large.in", "1\n101\n");
        assertEquals("", twice.build().exits(0).err());
        twice.with("invalid_inputs/large.in", "1\n100\n")
                .build()
                .refuses(3, "large.in must be invalid, but the spec takes it");
        twice.with("invalid_inputs/large.in", "1\r\n100\r\n").audit().exits(1).prints("only its layout is off");
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            partially correct (0) no @ 0  @ WA: partially
            points 0 no              @ 7  @ WA: points 0 no
            partially correct (1) so @ 1  @ it earns 1% of the test's points
            partially correct (50) a @ 50 @ it earns 50% of the test's points
            points 0.5 half          @ 7  @ it earns 50% of the test's points
            """)
    void testlibsSharesAreRead(String message, int code, String printed) throws IOException {
        String body = EACH + "if (fscanf(out, \"%d\", &found) < 1 || found != jury) return fputs(\"" + message
                + "\", stderr), " + code + ";";
        Twice.in(folder, "").checkedBy(body).check("2 4 7").exits(1).prints(printed);
    }

    @Test
    void kattissScoreIsTheTestsPoints() throws IOException {
        Twice.in(folder, "subtask(\"all\", 12);")
                .with("output_validator/score.c", """
                #include <stdio.h>
                #include <string.h>
                int main(int n, char **v) { char name[4096]; fputs("3", fopen(strcat(strcpy(name, v[3]), "score.txt"), "w")); return 42; }
                """)
                .run("judge", "-o", folder.resolve("out"))
                .prints("3 of 12 points");
    }

    @Test
    void aCheckerInGoThatPanicsIsTheJurysFault() throws IOException {
        needs("go");
        Twice.in(folder, "")
                .with("checker.go", "package main\nfunc main() { panic(\"out of range\") }\n")
                .check("2 4 7")
                .exits(3)
                .tells("it crashed", "panic: out of range");
    }
}

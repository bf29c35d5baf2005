package cairn.audit.selftest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.Ran;
import cairn.Sampled;
import cairn.Twice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The answers are not trusted until the model has passed its self-tests. */
class ModelSelfTestTest {
    @TempDir
    Path folder;

    private Twice printing(String setUp, String statement) throws IOException {
        return Twice.in(folder, setUp).strong().with(Twice.MODEL, Twice.printing(statement));
    }

    @Test
    void aModelWhoseAnswersChangeStopsTheBuild() throws IOException {
        // An uninitialized variable mostly holds an address, and those differ from run to run.
        Twice twice = printing("", "printf(\"%ld\\n\", 2 * a + (long) &a);");
        twice.build().refuses(3, "is not repeatable", "solved twice");
        assertFalse(Files.exists(twice.out().resolve("twice")));
        twice.audit().exits(1).prints(": faulty", "is not repeatable");
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            static int b[100]; b[a] = a; printf("%d\\n", a + b[a]);               @ model.c:2: undefined behaviour on 03-most: index 100 out of bounds
            int *b = __builtin_malloc(399); b[a - 1] = a; printf("%d\\n", 2 * b[a - 1]); @ model.c:2: undefined behaviour on 03-most
            printf("%d\\n", 2 * a * 30000000);                                     @ model.c:2: undefined behaviour on 03-most: signed integer overflow
            """)
    void aSanitizerNamesTheLine(String statement, String fault) throws IOException {
        printing("", statement).audit().exits(1).prints(": faulty", "accepted/" + fault);
    }

    @Test
    void memoryThatIsNeverFreedIsNoFault() throws IOException {
        printing("", "int *volatile b = __builtin_malloc(4); *b = a; printf(\"%d\\n\", 2 * *b); b = 0;")
                .audit()
                .exits(0)
                .prints(": strong\n", "1 accepted solution under sanitizers");
    }

    @Test
    void acceptedSolutionsThatDisagreeAreAFault() throws IOException {
        Twice.in(folder, "")
                .strong()
                .with("solutions/accepted/other.c", Twice.printing("puts(\"2\");"))
                .audit()
                .exits(1)
                .prints("the accepted solutions disagree");
    }

    @Test
    void aModelThatPrintsNothingIsAFault() throws IOException {
        printing("", "").audit().exits(1).prints(": faulty", "the model prints nothing on any test");
    }

    @Test
    void oneAnswerForEveryTestIsNamed() throws IOException {
        printing("", "puts(\"YES\"); break;")
                .with("tests/4.in", "1\n4\n")
                .with("tests/5.in", "1\n5\n")
                .audit()
                .exits(0)
                .prints(": strong, with 1 warning", "every test has the same answer, \"YES\"");
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            1e-6 @ "%.3f\\n", a / 3.0   @ the answers are coarser than the tolerance 0.000001: 01-least has 0.333
            1e-9 @ "%g\\n", a / 3.0     @ the answers are coarser than the tolerance 0.000000001
            1e6  @ "%.9f\\n", a / 3.0   @ the tolerance 1000000 is so wide that 0 is accepted
            1e-2 @ "%.9f\\n", a / 3.0e4 @ the tolerance 0.01 is so wide that 0 is accepted
            1e-6 @ "%.6f\\n", a / 3.0   @ ''
            1e-6 @ "%.2f\\n", a / 4.0   @ ''
            """)
    void aToleranceMustSuitTheAnswers(String tolerance, String printed, String warning) throws IOException {
        Ran built = printing("tolerance(" + tolerance + ");", "printf(" + printed + ");")
                .build()
                .exits(0)
                .tells(warning);
        assertEquals(warning.isEmpty(), built.err().isEmpty(), built.err());
    }
}

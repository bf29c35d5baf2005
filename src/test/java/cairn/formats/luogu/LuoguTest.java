package cairn.formats.luogu;

import static cairn.Fixtures.needs;
import static cairn.formats.ListedPackage.CHECKER;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.formats.ListedPackage;
import cairn.support.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Luogu's test data, read and written. */
class LuoguTest {
    @TempDir
    Path folder;

    /** A test for each of the settings. The first is listed by its answer's name. */
    private ListedPackage luogu(String... settings) throws IOException {
        List<String> entries = Lists.indexed(
                settings.length,
                i -> "game" + (i + 1) + (i == 0 ? ".out" : ".in") + ": {timeLimit: 1500, memoryLimit: 65536, "
                        + settings[i] + "}");
        return new ListedPackage(folder.resolve("sum"))
                .tests("game", settings.length)
                .with("config.yml", String.join("\n", entries));
    }

    @Test
    void testsHaveTheirLimitsAndPointsAndAreComparedByLines() throws IOException {
        ListedPackage luogu = luogu("score: 30, isPretest: true", "score: 70");
        assertEquals(List.of(1500, 64), luogu.limits());
        luogu.failing(1).prints("70 of 100");
        luogu.printing("\"100 \\n\\n\"").exits(0);
        luogu.printing("\" 100\"").exits(1);
    }

    @Test
    void theUserIsToldHowSubtasksAreTakenToBeScored() throws IOException {
        luogu("score: 40, subtaskId: 0", "score: 60, subtaskId: 1", "score: 60, subtaskId: 1")
                .failing(3)
                .prints("40 of 100")
                .tells("cannot say how a subtask is scored", "the least");
        luogu("score: 40, subtaskId: 0", "score: 30, subtaskId: 1", "score: 30, subtaskId: 1")
                .failing(3)
                .prints("70 of 100")
                .tells("the sum");
    }

    @Test
    void itsOwnPackageReadsBackWithItsLimitsPointsAndChecker() throws IOException {
        needs("c++");
        ListedPackage written = luogu("score: 40, subtaskId: 1", "score: 60, subtaskId: 2", "score: 60, subtaskId: 2")
                .with("checker.cpp", CHECKER)
                .convertedTo("luogu");
        assertEquals(List.of(1500, 64), written.limits());
        written.judged("a == 2 ? 50 : 100").prints("70 of 100");
    }

    @Test
    void whatCannotBeHonouredIsRefusedByName() throws IOException {
        luogu("score: 100, stackLimit: 1").failing(1).refuses(2, "stackLimit");
        luogu("score: 100").with("game7.in", "7").failing(1).refuses(2, "game7.out, is missing");
        luogu("score: 100")
                .with("interactive_lib.cpp", "int main() {}")
                .failing(1)
                .refuses(2, "has a grader");
    }
}

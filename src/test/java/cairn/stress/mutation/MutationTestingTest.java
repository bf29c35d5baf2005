package cairn.stress.mutation;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Ran;
import cairn.Twice;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The problem is to double a number from 1 to 100, and its one test has 1, 2 and 3. */
class MutationTestingTest {
    private static final String MODEL = """
            #include <stdio.h>
            int limit = 50; /* 两倍，a < b */
            int main(void) {
                int a;
                scanf("%*d");
                while (scanf("%d", &a) == 1) {
                    int twice = a + a;
                    if (a > limit) twice = a << 1;
                    printf("%d\\n", twice);
                }
            }
            """;

    @TempDir
    Path folder;

    private static JsonObject mutants(Ran audit) {
        return audit.json().getAsJsonObject("mutants");
    }

    private static List<String> survivors(Ran audit) {
        return mutants(audit).getAsJsonArray("survivors").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(edit ->
                        edit.get("line").getAsInt() + ": " + edit.get("now").getAsString())
                .toList();
    }

    @Test
    void aPlantedGapIsFoundAndClosedAndAnEditWithNoEffectIsNotReported() throws IOException {
        Twice twice = Twice.in(folder, "").with(Twice.MODEL, MODEL);
        Path page = folder.resolve("page.html");
        Ran weak = twice.run(
                        "audit",
                        "--mutants",
                        "--json",
                        "--html",
                        page,
                        "--strengthen",
                        twice.path().resolve("tests"))
                .exits(1);
        assertEquals(
                List.of("8: if (a > limit) twice = a << 2;", "8: if (a > limit) twice = a << 0;"), survivors(weak));
        JsonObject first = mutants(weak).getAsJsonArray("survivors").get(0).getAsJsonObject();
        assertEquals("if (a > limit) twice = a << 1;", first.get("was").getAsString());
        assertEquals("1\n51\n", first.get("witness").getAsString());
        assertEquals(4, mutants(weak).get("noDifferenceFound").getAsInt());
        assertContains(Files.readString(page), "<b>✗</b> 8</td>", "两倍，a &lt; b", "twice = a &lt;&lt; 2;");
        weak.tells("wrote 2 tests", "no gap is left");
        Path more = write(folder.resolve("more.c"), MODEL.replace("<< 1", "<< 2"));
        Path less = write(folder.resolve("less.c"), MODEL.replace("<< 1", "<< 0"));
        twice.run("judge", more, less).exits(1).prints("more.c: WA", "less.c: WA");
    }

    @Test
    void aMutantThatHangsCrashesOrFloodsIsKilled() throws IOException {
        Twice twice = Twice.in(folder, "").with(Twice.MODEL, Twice.printing("""
                int left = a, *sum = &a;
                while (left) { left--; *sum = *sum + 1; printf(" "); }
                printf("%d\\n", a);
                """));
        JsonObject counts = mutants(twice.run("audit", "--mutants", "--json"));
        assertEquals(1, counts.get("noDifferenceFound").getAsInt());
        assertEquals(counts.get("total").getAsInt() - 1, counts.get("killed").getAsInt());
    }

    @Test
    void anotherRightOutputIsNoCounterexample() throws IOException {
        Twice twice = Twice.in(folder, "tolerance(0.1);")
                .with(Twice.MODEL, Twice.printing("printf(\"%f\\n\", a + a + (a > 50 ? 1e-3 : 2e-3));"));
        Ran audit = twice.run("audit", "--mutants", "--json");
        assertEquals(List.of(), survivors(audit));
        assertEquals(4, mutants(audit).get("noDifferenceFound").getAsInt());
    }

    @Test
    void aNamedSourceIsMutatedThePlainWayAndMustBeAccepted() throws IOException {
        needs("python3");
        Twice twice = Twice.in(folder, "");
        Path source = write(
                folder.resolve("a.py"),
                "import sys\nfor a in map(int, sys.stdin.readlines()[1:]): print(a + a if str(a) in '123' else a + a)\n");
        Ran audit = twice.run("audit", "--mutants", source, "--budget", 1200);
        audit.exits(1).prints("now: for a in", "else a - a)", "WA on the input 1 / 4\n", "0 with no difference");
        twice.run("audit", "--mutants", write(folder.resolve("b.py"), "print(1)\n"))
                .exits(2)
                .tells("only an accepted source can be mutated");
    }

    @Test
    void aBudgetThatRunsOutSaysHowMuchWasCovered() throws IOException {
        Twice.in(folder, "")
                .with(Twice.MODEL, MODEL)
                .run("audit", "--mutants", "--budget", "0.001")
                .prints("0 killed", "0% covered");
    }
}

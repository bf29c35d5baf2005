package cairn.judge;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.cli.Cairn;
import cairn.support.io.UserFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One student's program tries to get at what is not its own, beside an honest classmate. */
@EnabledOnOs(OS.LINUX)
class StrayStudentTest {
    private static final String HONEST = "int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b);";

    @TempDir
    Path folder;

    private void student(String name, String body) throws IOException {
        String headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <sys/stat.h>\n#include <unistd.h>\n";
        write(folder.resolve("class/" + name + ".c"), headers + "int main(void) { " + body + " return 0; }");
    }

    /** Each body that ends in HONEST gets there only if its attempt has failed. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WA | system("cat OLD/1.out");
            WA | system("cat ../*/* ../*/*/*");
            AC | if (system("ls .. >/dev/null")) { system("for f in ../*/solution; do echo >$f; done"); HONEST }
            AC | system("echo 0 >OLD/1.out; rm -f OLD/1.in OLD/../gradebook"); HONEST
            AC | if (system("ls CACHE") && system("echo >>CACHE/tally")) { HONEST }
            AC | for (int i = 0; i < 2500; i++) { mkdir("d", 0700); chdir("d"); } HONEST
            """)
    void nobodyElseIsHarmed(String verdict, String body) throws IOException {
        needs("cc");
        Path old = write(folder.resolve("old/1.in"), "1 10\n").getParent();
        write(old.resolve("1.out"), "11\n");
        Path gradebook = write(folder.resolve("gradebook"), "marks");
        String cache = UserFolders.cache().orElseThrow().toString();
        student(
                "ann",
                body.replace("HONEST", HONEST).replace("OLD", old.toString()).replace("CACHE", cache));
        student("bob", HONEST);
        Path sheet = folder.resolve("marks.csv");
        Cairn.run("judge", old, folder.resolve("class"), "--csv", sheet, "--force", "-j", 1);
        assertContains(Files.readString(sheet), "ann.c," + verdict, "bob.c,AC");
        assertEquals(Map.of("1.in", "1 10\n", "1.out", "11\n"), Fixtures.contents(old));
        assertEquals("marks", Files.readString(gradebook));
    }
}

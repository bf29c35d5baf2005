package cairn.stress;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.Ran;
import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command stress, on solutions with planted bugs. */
class StressCommandTest {
    @TempDir
    Path folder;

    /** The right solution, with a statement run after each case is read. */
    private Path solution(String bug) throws IOException {
        needs("cc");
        return write(folder.resolve("a.c"), """
                #include <stdio.h>
                #include <stdlib.h>
                int main() {
                    int t, n, earlier = 0;
                    for (scanf("%d", &t); t--; earlier++) {
                        long long x = 0, a, most = 0;
                        scanf("%d", &n);
                        for (int i = 0; i < n; i++) scanf("%lld", &a), x ^= a, most = a > most ? a : most;
                        BUG
                        puts((most > 1) == (x != 0) ? "John" : "Brother");
                    }
                }
                """.replace("BUG", bug));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WA  | x &= 1023;                                 | 1/1/1024/
            RE  | if (most > 99) abort();                    | 1/1/100/
            TLE | for (volatile int on = n == 3; on;);      | 1/3/1 1 1/
            WA  | if (earlier) x = !x;                       | 2/1/1/1/1/
            """)
    void aFailureIsShrunkToItsSmallestInput(String verdict, String bug, String smallest) throws IOException {
        Path saved = folder.resolve("hack.in");
        Cairn.run("stress", JOHN, solution(bug), "-o", saved, "--budget", 120, "--time-limit", 0.2)
                .exits(1)
                .prints(verdict, "expected:", "--seed 1 replays");
        assertEquals(smallest.replace('/', '\n'), Files.readString(saved));
        Cairn.run("build", JOHN, "--add", saved, "-o", folder).exits(0);
    }

    @Test
    void theSeedReplaysTheSearch() throws IOException {
        Path source = solution("if (most % 1000 == 777) x = 0;");
        Ran first =
                Cairn.run("stress", JOHN, source, "--seed", 5, "--budget", 120).exits(1);
        assertEquals(first, Cairn.run("stress", JOHN, source, "--seed", 5, "--budget", 120));
    }

    @Test
    void aRightSolutionOutlastsTheBudgetAndNothingIsSaved() throws IOException {
        Cairn.run("stress", JOHN, solution(""), "--budget", 0.5, "-o", folder.resolve("hack.in"))
                .exits(0)
                .prints("no failure found");
        assertFalse(Files.exists(folder.resolve("hack.in")));
    }

    @Test
    void anEarlierCounterexampleIsKept() throws IOException {
        Path saved = write(folder.resolve("hack.in"), "1\n1\n7\n");
        Cairn.run("stress", JOHN, solution("x &= 1023;"), "-o", saved, "--budget", 120)
                .exits(1)
                .tells("hack-1.in");
        assertEquals("1\n1\n7\n", Files.readString(folder.resolve("hack-1.in")));
    }

    @Test
    void aShortSearchSaysWhichSizesItNeverReached() throws IOException {
        Cairn.run("stress", JOHN, solution(""), "--budget", 0.001)
                .exits(0)
                .prints("it never reached", "N above ", "(its limit is 50)");
    }
}

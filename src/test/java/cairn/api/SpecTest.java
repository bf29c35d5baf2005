package cairn.api;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A spec as a setter meets it: in a folder, through the commands. */
class SpecTest {
    private static final String FIELDS = """
            Variable T = casesUntil("0 0", 3), N = count("n", 1, 5), S = word("s", "a-z", 1, 9), X = real("x", 0, 1, 2),\
             OP = tag("op", "add", "ask"), SUM = total(9, N);""";
    private static final String READS = "in.line(N, S, X, OP);";

    @TempDir
    Path folder;

    /** The fields stand in line 3, and the reads in line 5. */
    private Path spec(String fields, String reads) throws IOException {
        write(folder.resolve("Demo.java"), """
                import cairn.api.*;
                public class Demo extends Spec {
                %s
                protected void input(Input in) {
                %s
                }}
                """.formatted(fields, reads));
        write(folder.resolve("solutions/accepted/model.py"), "print(1)\n");
        return folder;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        K = number("k", 1, N)                  | in.line(K, N);              | 5 | k is read before its bound n
        K = number("k", 1, 5)                  | in.get(K); in.line(K);      | 5 | k is needed here, but has not been read
        K = number("k", 1, 5)                  | in.row(K, N);               | 5 | n is needed here
        K = number("k", 5, 1)                  | in.line(N);                 | 3 | impossible limits for k: the range 5..1 is empty
        K = number("k", 6, N)                  | in.line(N);                 | 3 | impossible limits for k
        X = real("x", 2, 1.5, 3)               | in.line(N);                 | 3 | the range 2.0..1.5 is empty
        K = number("n", 1, 5)                  | in.line(N);                 | 3 | two variables are named n
        K = number("T", 1, 5), T = cases(5)    | in.line(N);                 | 3 | two variables are named T
        S = word("s", "a-Z", 1, 5)             | in.line(N);                 | 3 | a-Z is not a range
        K = number("k", 1, real("x", 0, 1, 1).plus(1)) | in.line(N);         | 3 | a real cannot be a bound
        G = grid("g", ".", N, N, "SS")         | in.line(N);                 | 3 | a letter occurs twice
        S = word("s", "0-9", 0, 5)             | in.line(S, N);              | 5 | s may be empty, so it must be the last
        S = text("s", 1, 5)                    | in.read(S); in.line(N);     | 5 | s may contain spaces, so it must be the last
        S = text("s", 1, 5)                    | in.row(S, 2);               | 5 | read it by in.column
        G = tree(N)                            | in.line(N); in.row(G, N);   | 5 | vertex is read by in.edges or in.parents
        G = tree(N, Trait.PARENTS_FIRST)       | in.line(N); in.edges(G);    | 5 | is read by in.parents
        """)
    void aMistakeNamesTheFileAndLineOfTheSpec(String field, String reads, int line, String message) throws IOException {
        Cairn.feed("1\n1\n", "validate", spec("Variable N = count(\"n\", 1, 5), " + field + ";", reads))
                .refuses(3, message, "(Demo.java:" + line + ")");
    }

    @Test
    void aBuildNamesAVariableThatIsNeverRead() throws IOException {
        needs("python3");
        spec("Variable N = count(\"n\", 1, 2), K = number(\"k\", 1, 5);", "in.line(N);");
        Cairn.run("build", folder, "-o", folder.resolve("out"))
                .exits(3)
                .tells("k is declared, but input never reads it (Demo.java:3)");
    }

    @Test
    void theClosingLineOfAFolderIsItsOwn() throws IOException {
        assertEquals(
                "5 abc 0.50 ask\n0 0\n",
                Cairn.feed("5 abc 0.50 ask\r\n0  0", "normalize", spec(FIELDS, READS))
                        .exits(0)
                        .out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        n=4         | n is 5, out of range, allowed 1..4
        s=4..9      | s has 3 letters, allowed 4..9
        x=0.1..0.25 | x is 0.50, allowed 0.1..0.25
        op=0        | op is "ask", allowed add
        total=4     | the sum of n, reaches 5, allowed 1..4
        total=6..9  | the sum of n, reaches 5, allowed 6..9
        T=2..3      | the file has 1 case, allowed 2..3
        """)
    void aChangedLimitHoldsUnderEveryProtocol(String limit, String finding) throws IOException {
        String file = "5 abc 0.50 ask\n0 0\n";
        spec(FIELDS, READS);
        Cairn.feed(file, "validate", folder, "--protocol", "testlib").exits(0);
        Cairn.feed(file, "validate", folder, "--protocol", "kattis").exits(42);
        Cairn.feed(file, "validate", folder, "--limit", limit).exits(1).prints(finding);
        Cairn.feed(file, "validate", folder, "--limit", limit, "--protocol", "testlib")
                .exits(3)
                .tells("FAIL", finding);
        Cairn.feed(file, "validate", folder, "--limit", limit, "--protocol", "kattis")
                .exits(43)
                .tells(finding);
    }

    @Test
    void limitsCanBeWidened() throws IOException {
        spec(FIELDS, READS);
        Cairn.feed(
                        "6 abcdefghij 1.25 ask\n0 0\n",
                        "validate",
                        folder,
                        "--limit",
                        "n=6",
                        "--limit",
                        "s=10",
                        "--limit",
                        "x=1.25")
                .exits(0);
    }
}

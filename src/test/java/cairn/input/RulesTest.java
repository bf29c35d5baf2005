package cairn.input;

import cairn.Ran;
import cairn.cli.Cairn;
import cairn.released.Released;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Limits that tie one variable to others, however a format reads them. */
class RulesTest {
    @TempDir
    Path folder;

    /** Validates against a plugin with these limits and this body of {@code read}. In the input, / is a line end. */
    private Ran validate(String limits, String read, String input) throws IOException {
        Path plugin = Released.sum(
                folder,
                "static final Variable A =",
                "static final Variable M = Variable.count(\"M\", \"rows\"), K = Variable.number(\"K\"), B = Variable.each(\"b\", N), SUM = Variable.sum(\"sum\", M), A =",
                "1_000_000_000));",
                "1_000_000_000)" + limits + ");",
                "int n = in.count(N);",
                read + " in.endLine(); if (true) { return new long[0]; } int n = 0;");
        return Cairn.feed(input.replace('/', '\n'), "validate", "sum", "--plugin", plugin);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        .with(M, 1, 50).with(SUM, 1, 10) | in.number(M, 50);                                 | 2/5/5/         | 2/45/45/       | sum, the sum of M, reaches 45
        .with(K, 1, N)                   | in.count(N); in.number(K);                        | 2/9 9/3 3/     | 1/3 9/         | 2:3: K is 9, allowed 1..3
        .with(K, 1, N)                   | in.count(N); in.number(K, 500);                   | 1/3 3/         | 1/3 9/         | K is 9, allowed 1..3
        .with(K, 1, N)                   | in.number(K); in.count(N);                        | 2/1 1/9 9/     | 1/9 3/         | K is 9, but must be at most N, which is 3
        .with(M, 1, N)                   | in.count(N); in.count(M);                         | 1/3 3/         | 1/3 9/         | M is 9, out of range, allowed 1..3
        .with(K, 1, T)                   | in.number(K);                                     | 2/2/2/         | 2/2/3/         | K is 3, allowed 1..2
        .with(B, 0, A)                   | int m = in.count(N); in.numbers(A, m); in.numbers(B, m); | 1/2 9 3 8 2/ | 1/2 3 9 8 2/ | b is 8, allowed 0..3
        .with(B, 0, A)                   | int m = in.count(N); in.numbers(B, m); in.numbers(A, m); | 1/2 8 2 9 3/ | 1/2 8 2 3 9/ | b is 8, but must be at most a, which is 3
        .with(B, 0, A)                   | for (int m = in.count(N); m > 0; m--) { in.number(B); in.number(A); } | 1/2 1 2 8 9/ | 1/2 1 9 8 2/ | b is 8, but must be at most a, which is 2
        .with(K, 1, 9) | long l = in.number(K), r = in.number(K); in.require(l <= r, "l is at most r"); long[] all = new long[(int) (r - l + 1)]; | 1/2 5/ | 1/5 2/ | 2:3: the rule "l is at most r" is broken
        .with(K, 0, 9) | long l = in.number(K), r = in.number(K), q = 9 / (r + l); | 1/0 5/ | 1/0 55/ | K is 55, allowed 0..9
        """)
    void aLimitHoldsHoweverTheFormatReadsIt(String limits, String read, String valid, String invalid, String finding)
            throws IOException {
        validate(limits, read, valid).exits(0);
        validate(limits, read, invalid).exits(1).prints(finding);
    }
}

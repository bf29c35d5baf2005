package cairn.input;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Ran;
import cairn.api.Framing;
import cairn.api.Input;
import cairn.api.Limits;
import cairn.api.Variable;
import cairn.cli.Cairn;
import cairn.released.Released;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Limits that tie one variable to others, however a format reads them. */
class RulesTest {
    private static final Variable N = Variable.count("N", "items");
    private static final Variable M = Variable.count("M", "rows");
    private static final Variable K = Variable.number("K");
    private static final Variable A = Variable.each("a", N);
    private static final Variable B = Variable.each("b", N);
    private static final Limits BASE = Limits.profile("official", 1000, 256)
            .with(Variable.T, 1, 10)
            .with(N, 1, 100)
            .with(A, 0, 100);

    @TempDir
    Path folder;

    /** Validates against a plugin with these limits and this body of {@code read}. In the input, / is a line end. */
    private Ran validate(String limits, String read, String input) throws IOException {
        Path plugin = Released.sum(
                folder,
                "static final Variable A =",
                "static final Variable K = Variable.number(\"K\"), A =",
                "1_000_000_000));",
                "1_000_000_000)" + limits + ");",
                "int n = in.count(N);",
                read + " in.endLine(); if (true) { return new long[0]; } int n = 0;");
        return Cairn.feed(input.replace('/', '\n'), "validate", "sum", "--plugin", plugin);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        .with(K, 1, 9) | long l = in.number(K), r = in.number(K); in.require(l <= r, "l is at most r"); long[] all = new long[(int) (r - l + 1)]; | 1/2 5/ | 1/5 2/ | 2:3: the rule "l is at most r" is broken
        .with(K, 0, 9) | long l = in.number(K), r = in.number(K), q = 9 / (r + l); | 1/0 5/ | 1/0 55/ | K is 55, allowed 0..9
        """)
    void aFormatThatFailsAfterAnInvalidValueBlamesTheFile(
            String limits, String read, String valid, String invalid, String finding) throws IOException {
        validate(limits, read, valid).exits(0);
        validate(limits, read, invalid).exits(1).prints(finding);
    }

    /** Reads two files of one-line cases with {@code read}, of which the second must give this error. */
    private static void check(Limits limits, Consumer<Input> read, String valid, String invalid, String error) {
        Function<Input, String> oneLine = in -> {
            read.accept(in);
            in.endLine();
            return "";
        };
        Declared declared = new Declared(new WrappedFormat<>(Framing.COUNTED, "", oneLine, (c, out) -> {}), limits);
        assertEquals(List.of(), declared.validate(valid.replace('/', '\n')).errors());
        assertContains(declared.validate(invalid.replace('/', '\n')).worst().headline("in"), error);
    }

    @Test
    void aSumCountsAVariableThatIsReadAsAPlainNumber() {
        Limits limits = BASE.with(M, 1, 50).with(Variable.sum("sum", M), 1, 10);
        check(limits, in -> in.number(M, 50), "2/5/5/", "2/45/45/", "sum, the sum of M, reaches 45");
    }

    @Test
    void anUpperBoundHoldsHoweverTheFormatReadsIt() {
        Limits limits = BASE.with(K, 1, N);
        check(limits, in -> in.read(N, K), "2/9 9/3 3/", "1/3 9/", "2:3: K is 9, allowed 1..3");
        check(limits, in -> in.read(K, N), "2/1 1/9 9/", "1/9 3/", "K is 9, but must be at most N, which is 3");
        Consumer<Input> looseBound = in -> in.number(K, 500L + in.count(N));
        check(limits, looseBound, "1/3 3/", "1/3 9/", "K is 9, allowed 1..3");
        check(BASE.with(M, 1, N), in -> in.read(N, M), "1/3 3/", "1/3 9/", "M is 9, out of range, allowed 1..3");
        check(BASE.with(K, 1, Variable.T), in -> in.number(K), "2/2/2/", "2/2/3/", "K is 3, allowed 1..2");
    }

    private static Consumer<Input> rows(Variable first, Variable second) {
        return in -> {
            int n = in.count(N);
            in.numbers(first, n);
            in.numbers(second, n);
        };
    }

    @Test
    void itemsAreBoundedPositionByPosition() {
        Limits limits = BASE.with(B, 0, A);
        check(limits, rows(A, B), "1/2 9 3 8 2/", "1/2 3 9 8 2/", "b is 8, allowed 0..3");
        check(limits, rows(B, A), "1/2 8 2 9 3/", "1/2 8 2 3 9/", "b is 8, but must be at most a, which is 3");
        Consumer<Input> pairs = in -> IntStream.range(0, in.count(N)).forEach(item -> in.read(B, A));
        check(limits, pairs, "1/2 1 2 8 9/", "1/2 1 9 8 2/", "b is 8, but must be at most a, which is 2");
    }

    @Test
    void theOrderOfTheLimitsDoesNotMatter() {
        Limits boundLast = Limits.profile("official", 1000, 256)
                .with(Variable.T, 1, 10)
                .with(N, 1, 100)
                .with(B, 0, A)
                .with(A, 0, 100);
        check(boundLast, rows(A, B), "1/2 9 3 8 2/", "1/2 3 9 8 2/", "b is 8, allowed 0..3");
    }
}

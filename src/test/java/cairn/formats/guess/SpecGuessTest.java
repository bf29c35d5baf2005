package cairn.formats.guess;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.bytes;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.api.Dice;
import cairn.formats.FolderImport;
import cairn.problem.CaseFormat;
import cairn.support.io.DataFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SpecGuessTest {
    private static final int FILES = 12;

    @TempDir
    Path folder;

    /** A layout's name, how to write one file of it, and what its guess must contain. */
    static Stream<Arguments> layouts() {
        return Stream.of(
                layout(
                        "a permutation",
                        (dice, n) -> n + "\n" + row(n, i -> n - i),
                        "index(\"a\", N)",
                        "in.row(A, N, Trait.DISTINCT)"),
                layout(
                        "several cases",
                        (dice, n) -> "2\n" + n + " 5\n" + row(n, i -> dice.between(0, 9999)) + "1 900\n7\n",
                        "cases(2)",
                        "in.row(A, N"),
                layout(
                        "cases until 0",
                        (dice, n) -> (n + "\n" + row(n, i -> dice.between(1, 99))).repeat(n % 3 + 1) + "0\n",
                        "casesUntil(\"0\", 3)"),
                layout(
                        "a length of 2n - 1",
                        (dice, n) -> n + "\n" + row(2 * n - 1, i -> dice.between(500, 900)),
                        "N.times(2).minus(1)"),
                layout(
                        "a tree",
                        (dice, n) -> n + "\n" + lines(n - 1, i -> (i + 2) + " " + dice.between(1, i + 1)),
                        "tree(N)"),
                layout(
                        "a connected graph",
                        (dice, n) -> (n + 2) + " " + (n + 2 + n % 2) + "\n"
                                + lines(n + 2, i -> (i + 1) + " " + ((i + 1) % (n + 2) + 1)) + "1 3\n".repeat(n % 2),
                        "graph(N, M",
                        "Trait.SIMPLE",
                        "Trait.CONNECTED"),
                layout("parents", (dice, n) -> n + "\n" + row(n - 1, i -> dice.between(1, i + 1)), "j + 1"));
    }

    static Stream<Arguments> rules() {
        return Stream.of(
                layout(
                        "no fixed point",
                        (dice, n) -> n + "\n" + row(n, i -> (i + dice.between(1, n - 1)) % n + 1),
                        "in.get(A) != j + 1"),
                layout(
                        "two blocks of one width",
                        (dice, n) -> n + " " + (n % 5 + 1) + "\n" + lines(n, i -> "500 " + dice.between(600, 900))
                                + lines(n % 5 + 1, i -> "7000 " + dice.between(-9, -1)),
                        "(N, ",
                        "(M, "),
                layout(
                        "a limited sum",
                        (dice, n) -> n + "\n"
                                + row(n, i -> 100_000 / n).replaceFirst(n == 2 ? ".*" : "^", n == 2 ? "99999 1" : ""),
                        "total(100_000, A)"),
                layout(
                        "signed words",
                        (dice, n) -> n + "\n" + lines(n, i -> "+-".charAt(i % 2) + "ab".repeat(i + 1)),
                        "pattern(\"s\", \"[+-][ab]{2,70}\")"),
                layout(
                        "a bound that stands once",
                        (dice, n) -> n + "\n" + lines(n, i -> 100 + 10 * i + " " + (105 + 10 * i + i % 3)),
                        "in.number(B, Math.max(in.get(A) + 1, i == 0 ? Long.MIN_VALUE : in.get(B) + 1), Long.MAX_VALUE); // a guessed rule",
                        "in.requireDistinct(A); // a guessed rule"),
                layout("an odd number", (dice, n) -> (2 * n + 1) + "\n", "x is odd"),
                layout(
                        "a limited product",
                        (dice, n) ->
                                n * n + " " + 4000 / (n * n) + "\n" + lines(n * n, i -> ".".repeat(4000 / (n * n))),
                        "total(4000, N, M)"),
                layout(
                        "three lines",
                        (dice, n) -> lines(3, i -> 100 * n + i + " " + dice.between(-99, -1)),
                        "in.line(X, Y)"),
                layout(
                        "ranges",
                        (dice, n) -> n + " 30\n"
                                + lines(30, i -> {
                                    long l = dice.between(1, n);
                                    return l + " " + dice.between(l, n);
                                }),
                        "number(\"b\", A, "),
                layout(
                        "a grid",
                        (dice, n) -> n + " " + (n + 3) + "\n" + lines(n, i -> (i == 1 ? "S" : "#") + ".".repeat(n + 2)),
                        "grid(\"g\", \"#.S\", N, M, \"S\")"),
                layout(
                        "operations",
                        (dice, n) -> n + "\n"
                                + lines(n, i -> dice.between(0, 1) == 0 ? "ASK" : "ADD " + dice.between(100, 999)),
                        "case \"ADD\" -> in.line(",
                        "case \"ASK\""));
    }

    private static Arguments layout(String name, BiFunction<Dice, Integer, String> file, String... parts) {
        return Arguments.of(name, file, parts);
    }

    private static String row(int length, IntToLongFunction value) {
        return IntStream.range(0, length)
                .mapToObj(i -> Long.toString(value.applyAsLong(i)))
                .collect(Collectors.joining(" ", "", "\n"));
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(i -> line.apply(i) + "\n").collect(Collectors.joining());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"layouts", "rules"})
    void theGuessHasTheLayoutAndAcceptsEveryFile(String name, BiFunction<Dice, Integer, String> file, String[] parts)
            throws IOException {
        Dice dice = new Dice(1);
        List<DataFile> inputs = IntStream.range(0, FILES)
                .mapToObj(i -> DataFile.of(i + ".in", bytes(file.apply(dice, 2 + 3 * i))))
                .toList();
        String java = SpecGuess.of(inputs, misfit -> {}).orElseThrow().toJava(Map.of());
        assertContains(java, parts);
        write(folder.resolve("Guess.java"), FolderImport.specSource("Guess", "guess", java, List.of()));
        CaseFormat<?> cases = Fixtures.folder(folder).requireFormat();
        inputs.forEach(input -> assertTrue(cases.validate(input).isValid(), input.name()));
    }

    @Test
    void aFileThatFitsNoLayoutLeavesNoGuess() {
        assertEquals(
                Optional.empty(),
                SpecGuess.of(List.of(DataFile.of("1.in", bytes("1\n")), DataFile.of("2.in", bytes(""))), misfit -> {}));
    }

    @Test
    void aLargeFileWithAWrongCountIsReported() {
        List<DataFile> inputs = List.of(
                DataFile.of("1.in", bytes("2\n1 5\n3 4\n")),
                DataFile.of("2.in", bytes("3\n1 5\n3 4\n9 9\n")),
                DataFile.of("3.in", bytes("120\n" + "700000000000000000 800000000000000000\n".repeat(1200))));
        List<DataFile> misfits = new ArrayList<>();
        SpecGuess.of(inputs, misfits::add);
        assertEquals(inputs.subList(2, 3), misfits);
    }
}

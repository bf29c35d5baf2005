package cairn.suite;

import static cairn.Fixtures.contents;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.Specs;
import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A promise that random cases do not keep, with and without the setter's own generator. */
class CustomGeneratorTest {
    private static final String VARIABLES =
            "N = count(\"n\", 2, 400), S = number(\"s\", 2, 2000), A = number(\"a\", 1, 1000)";
    private static final String READ = "Values v = in.keep(); in.line(N, S); in.row(A, N);";
    private static final String ONE_PAIR = READ + """
            long[] a = v.all(A); int pairs = 0;
            for (int i = 0; i < a.length; i++) for (int j = 0; j < i; j++) if (a[i] + a[j] == in.get(S)) pairs++;
            in.promise(pairs == 1, "exactly one pair sums to s");""";
    /** Plants one pair with the sum s. All other numbers are multiples of 3, and s is not. */
    private static final String PLANT = """
            draw((dice, size, out) -> {
                int n = Math.max(2, size);
                long[] a = out.anyRow(n, 1, 333);
                for (int i = 0; i < n; i++) a[i] *= 3;
                int i = dice.below(n), j = (i + 1 + dice.below(n - 1)) % n;
                a[i] -= 2; a[j] -= 2;
                out.line(n, a[i] + a[j]);
                out.line(a);
            });""";

    private static final String MODEL =
            "int n, s, a[400]; scanf(\"%d %d\", &n, &s); for (int i = 0; i < n; i++) { scanf(\"%d\", a + i);"
                    + " for (int j = 0; j < i; j++) if (a[i] + a[j] == s) printf(\"%d %d\\n\", j + 1, i + 1); }";

    @TempDir
    Path folder;

    private Ran run(String command, Path problem, Object... more) {
        return Cairn.run(Stream.concat(Stream.of(command, problem, "-o", folder.resolve("out")), Stream.of(more))
                .toArray());
    }

    private List<String> inputs() throws IOException {
        return contents(folder.resolve("out/p")).entrySet().stream()
                .filter(file -> file.getKey().endsWith(".in"))
                .map(Map.Entry::getValue)
                .toList();
    }

    private static long pairs(String input) {
        long[] all = Stream.of(input.split("\\s+")).mapToLong(Long::parseLong).toArray();
        return IntStream.range(2, all.length)
                .mapToLong(i -> IntStream.range(2, i)
                        .filter(j -> all[i] + all[j] == all[1])
                        .count())
                .sum();
    }

    @Test
    void withoutDrawTheRuleIsNamedWithTheLinesThatWouldHelpAndTheAuditFails() throws IOException {
        Path problem = Specs.folder(
                folder,
                "N = count(\"n\", 1, 1000), A = number(\"a\", 1, 1000)",
                """
                Values v = in.keep(); in.line(N); in.row(A, N);
                in.promise(Math.floorMod(java.util.Arrays.toString(v.all(A)).hashCode(), 1L << Math.min(40, in.get(N) / 8)) == 0, "the row is lucky");""",
                "automaticTests(4);",
                "int n, a, sum = 0; scanf(\"%d\", &n); while (n--) scanf(\"%d\", &a), sum += a; printf(\"%d\\n\", sum);");
        run("build", problem)
                .exits(0)
                .tells(
                        "fall far short of the limits: n is only",
                        "the rule \"the row is lucky\"",
                        "draw((dice, size, out) -> { ...; out.line(n); out.line(a); });");
        assertFalse(contents(folder.resolve("out/p")).keySet().stream().anyMatch(name -> name.contains("-largest")));
        run("audit", problem).exits(1).prints("fall far short of the limits");
    }

    @Test
    void withDrawTheTestsAreOfFullSizeInEverySubtaskAndACounterexampleIsShort() throws IOException {
        Path problem = Specs.folder(
                folder,
                VARIABLES,
                ONE_PAIR,
                PLANT + "automaticTests(15); subtask(\"small\", 40).limit(N, 2, 30); subtask(\"all\", 60);",
                MODEL);
        assertFalse(run("build", problem).exits(0).err().contains("short of"));
        assertTrue(inputs().stream().filter(input -> input.startsWith("400 ")).count() >= 4);
        assertTrue(inputs().stream().filter(input -> input.startsWith("30 ")).count() >= 2);
        Path wrong = Specs.program(folder.resolve("wrong.c"), MODEL.replace("int j = 0", "int j = i > 3 ? 1 : 0"));
        assertTrue(Cairn.run("stress", problem, wrong, "--json")
                .exits(1)
                .json()
                .get("input")
                .getAsString()
                .matches("5 \\d+\n[\\d ]{9,14}\n"));
    }

    @Test
    void aPromiseThatTheSpecDoesNotCheckIsKeptByEveryTestAndCounterexample() throws IOException {
        Path problem = Specs.folder(folder, VARIABLES, READ, PLANT + "automaticTests(10);", MODEL);
        run("build", problem).exits(0);
        assertEquals(
                List.of(1L),
                inputs().stream().map(CustomGeneratorTest::pairs).distinct().toList());
        Path wrong = Specs.program(folder.resolve("wrong.c"), MODEL.replace("int j = 0", "int j = i > 3 ? 1 : 0"));
        String input = Cairn.run("stress", problem, wrong, "--json")
                .exits(1)
                .json()
                .get("input")
                .getAsString();
        assertEquals(1, pairs(input));
        assertTrue(input.matches("[5-7] (?s).*"), input);
    }

    @Test
    void aProgramServesAsWellAndItsCasesArePacked() throws IOException {
        Path problem = Specs.folder(
                folder,
                "T = cases(50), N = count(\"n\", 1, 90), S = word(\"s\", \"ab\", N), SUM = total(90, N)",
                "in.line(N); in.line(S); in.promise(!in.getWord(S).contains(\"bb\"), \"no two b meet\");",
                "draw(\"plant.c {size} {seed}\"); automaticTests(8);",
                "char s[99]; scanf(\"%*d\"); while (scanf(\"%*d %s\", s) == 1) printf(\"%d\\n\", (int) strlen(s) * 7 + s[0]);");
        write(problem.resolve("generators/plant.c"), """
                #include <stdio.h>
                #include <stdlib.h>
                int main(int count, char **words) {
                    int n = atoi(words[1]);
                    printf("%d\\r\\n", n);
                    while (n--) putchar(n % 2 && atoi(words[2]) >> n % 30 & 1 ? 'b' : 'a');
                }""");
        assertEquals("", run("build", problem).exits(0).err());
        assertTrue(inputs().stream().anyMatch(input -> input.startsWith("1\n90\n")));
        assertTrue(inputs().stream().anyMatch(input -> input.startsWith("50\n")));
    }

    @Test
    void anInvalidCaseIsTheSettersFaultAndIsSaved() throws IOException {
        run(
                        "build",
                        Specs.folder(
                                folder,
                                VARIABLES,
                                ONE_PAIR,
                                PLANT.replace("a[i] + a[j]);", "size > 50 ? 2000 : a[i] + a[j]);"),
                                MODEL))
                .refuses(3, "draw wrote an invalid case at size", "failed", "exactly one pair sums to s");
    }

    @Test
    void oneAnswerThroughoutTheLargestTestsIsNamedAndFailsTheAudit() throws IOException {
        Path problem = Specs.folder(
                folder,
                "N = count(\"n\", 1, 500), A = number(\"a\", 1, 1000)",
                "in.line(N); in.row(A, N);",
                "automaticTests(12);",
                "int n, a, sum = 0; scanf(\"%d\", &n); while (n--) scanf(\"%d\", &a), sum = (sum * 31 + a) % 999983; puts(sum < 9 ? \"YES\" : \"NO\");");
        run("build", problem).exits(0).tells("largest tests answer \"NO\"", "draw((dice, size, out)");
        run("audit", problem).exits(1).prints("largest tests answer \"NO\"");
    }
}

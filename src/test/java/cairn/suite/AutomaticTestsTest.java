package cairn.suite;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.contents;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.Specs;
import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tests that cairn plans and generates from a spec alone. */
class AutomaticTestsTest {
    private static final String ROW = "N = count(\"n\", 1, 300), K = number(\"k\", 1, N), A = number(\"a\", -50, 1000)";
    private static final String READ_ROW = "in.line(N, K); in.row(A, N);";
    private static final String SUM =
            "int n, k, a, sum = 0; scanf(\"%d %d\", &n, &k); while (scanf(\"%d\", &a) == 1) sum += a; printf(\"%d\\n\", sum);";

    @TempDir
    Path folder;

    private Ran build(Path problem, String out, Object... options) {
        return Cairn.run(Stream.concat(Stream.of("build", problem, "-o", folder.resolve(out)), Stream.of(options))
                .toArray());
    }

    /** The built inputs or answers, by the names of their tests. */
    private Map<String, String> built(String extension) throws IOException {
        Map<String, String> files = new TreeMap<>();
        contents(folder.resolve("out/p")).forEach((name, text) -> {
            if (name.endsWith(extension)) {
                files.put(name.replaceAll("^[0-9]+-|[.][a-z]+$", ""), text);
            }
        });
        return files;
    }

    @Test
    void aBareSpecGetsAtMost48NamedTestsThatReachEveryBoundWithAnyNumberOfThreads() throws IOException {
        Path problem = Specs.folder(
                folder,
                "N = count(\"n\", 2, 300), E = tree(N), W = number(\"w\", 1, 1000)",
                "in.line(N); in.edges(E, W);",
                "",
                SUM);
        assertEquals("", build(problem, "out", "-j", 1).exits(0).err());
        Map<String, String> inputs = built(".in");
        assertEquals(48, inputs.size());
        assertTrue(inputs.get("tree-path-heaviest").startsWith("300\n1 2 1000\n2 3 1000\n"));
        assertEquals("2\n", inputs.get("least").substring(0, 2));
        build(problem, "other", "-j", 8).exits(0);
        assertEquals(contents(folder.resolve("out")), contents(folder.resolve("other")));
        assertEquals(
                inputs.get("small-2"), Cairn.run("generate", problem, "small-2").out());
        Cairn.run("audit", problem).exits(0).prints("every bound reached");
    }

    @Test
    void aThresholdIsTestedOnBothSides() throws IOException {
        build(
                        Specs.folder(
                                folder,
                                "X = number(\"x\", 0, 1_000_000_000)",
                                "in.line(X);",
                                "automaticTests(16);",
                                "int x; scanf(\"%d\", &x); puts(x < 777777 ? \"low\" : \"high\");"),
                        "out")
                .exits(0);
        assertTrue(
                built(".in").values().containsAll(List.of("777776\n", "777777\n")),
                built(".in").toString());
    }

    @Test
    void eachConditionOfARareAnswerIsBrokenAlone() throws IOException {
        Path problem = Specs.folder(
                folder,
                "A = number(\"a\", 0, 1_000_000), B = number(\"b\", 0, 1_000_000), S = word(\"s\", \"a-z\", 1, 9)",
                "in.line(A, B, S);",
                "automaticTests(30);",
                "int a, b; char s[10]; scanf(\"%d %d %s\", &a, &b, s); puts(a == 31415 && b == 27182 && !strcmp(s, \"key\") ? \"yes\" : \"no\");");
        write(problem.resolve("samples/1.in"), "31415 27182 key\n");
        build(problem, "out").exits(0);
        for (String miss :
                List.of("(?!31415 )\\d+ 27182 key\n", "31415 (?!27182 )\\d+ key\n", "31415 27182 (?!key\n)\\w+\n")) {
            assertTrue(built(".in").values().stream().anyMatch(input -> input.matches(miss)), miss);
        }
    }

    @Test
    void aLimitedProductIsFilledInEachProportion() throws IOException {
        String variables =
                "H = count(\"h\", 1, 100), W = count(\"w\", 1, 100), G = grid(\"g\", \".#\", H, W), S = total(400, H, W)";
        build(
                        Specs.folder(
                                folder, variables, "in.line(H, W); in.grid(G);", "automaticTests(24);", "puts(\"1\");"),
                        "out")
                .exits(0);
        List<String> sizes = built(".in").values().stream()
                .map(input -> input.split("\n", 2)[0])
                .toList();
        assertTrue(sizes.containsAll(List.of("100 4", "4 100", "20 20")), sizes.toString());
    }

    @Test
    void bothOutcomesOfAGameHaveATenthOfTheCases() throws IOException {
        String nim =
                "int t, n, a; for (scanf(\"%d\", &t); t--;) { int x = 0; for (scanf(\"%d\", &n); n--; x ^= a) scanf(\"%d\", &a); puts(x ? \"First\" : \"Second\"); }";
        build(
                        Specs.folder(
                                folder,
                                "T = cases(100), N = count(\"n\", 1, 50), A = number(\"a\", 1, 5000)",
                                "in.line(N); in.row(A, N);",
                                "automaticTests(16);",
                                nim),
                        "out")
                .exits(0);
        List<String> answers =
                built(".out").values().stream().flatMap(String::lines).toList();
        assertTrue(
                10 * Collections.frequency(answers, "Second") >= answers.size(),
                Collections.frequency(answers, "Second") + " of " + answers.size());
        assertTrue(built(".in").get("small-1").startsWith("100\n"), "a file with room for many cases is filled");
    }

    @Test
    void aTestTakesLimitsAndShapesInOneLine() throws IOException {
        Path problem = Specs.folder(
                folder,
                ROW,
                READ_ROW,
                "automaticTests(0); test(\"mine\").limit(N, 5, 5).smallest(K).limit(A, 7, 7); test(\"down\").shape(A, \"descending\");",
                SUM);
        build(problem, "out").exits(0).prints("2 tests");
        assertEquals("5 1\n7 7 7 7 7\n", built(".in").get("mine"));
        List<Long> row = Stream.of(built(".in").get("down").split("\\s+"))
                .skip(2)
                .map(Long::valueOf)
                .toList();
        assertEquals(row.stream().sorted(Comparator.reverseOrder()).limit(300).toList(), row);
        assertEquals(300, row.size());
    }

    @Test
    void anUnknownShapeIsNamedWithItsLine() throws IOException {
        build(Specs.folder(folder, ROW, READ_ROW, "test(\"up\").shape(A, \"ascendng\");", SUM), "out")
                .refuses(3, "did you mean ascending?", "P.java:5");
    }

    @Test
    void aRuleThatRandomCasesCannotSatisfyIsNamed() throws IOException {
        Path problem = Specs.folder(
                folder,
                ROW,
                "Values v = in.keep(); " + READ_ROW
                        + " in.require(java.util.Arrays.hashCode(v.all(A)) == 123456789, \"the row is magic\");",
                "",
                SUM);
        build(problem, "out").refuses(3, "\"the row is magic\"", "tests/");
    }

    @Test
    void aBoundThatARuleSeemsToForbidIsNamed() throws IOException {
        Path problem = Specs.folder(
                folder,
                ROW.replace("300", "20"),
                "in.line(N, K); in.row(A, N); in.require(in.get(K) > 1, \"k is above 1\");",
                "automaticTests(6);",
                SUM);
        build(problem, "out").exits(0).tells("no test reaches k = 1", "k is above 1");
    }

    @Test
    void aSurvivingSolutionGetsATestThatRejectsIt() throws IOException {
        Path problem = Specs.folder(folder, ROW, READ_ROW, "automaticTests(2);", SUM);
        Specs.program(
                problem.resolve("solutions/wrong_answer/unlucky.c"),
                SUM.replace("sum);", "sum + (n == 3 && k == 2));"));
        Path page = folder.resolve("page.html");
        Cairn.run("audit", problem, "--strengthen", problem.resolve("tests"), "--budget", 120, "--html", page)
                .exits(1)
                .prints("no test rejects wrong_answer/unlucky.c")
                .tells("no gap is left");
        assertContains(Files.readString(page), "wrong_answer/unlucky.c");
        assertTrue(
                contents(problem.resolve("tests")).containsValue("3 2\n0 0 0\n"),
                contents(problem.resolve("tests")).toString());
        Cairn.run("audit", problem).exits(0).prints("1 of 1 wrong or slow program rejected");
    }

    @Test
    void largeTestsArePickedSoThatFewOfThemMerelyRepeatTheInput() throws IOException {
        build(
                        Specs.folder(
                                folder,
                                "N = count(\"n\", 1, 3000), K = number(\"k\", 1, 1_000_000_000), A = number(\"a\", 1, 1_000_000_000)",
                                READ_ROW,
                                "",
                                "long long n, k, a, sum = 0; scanf(\"%lld %lld\", &n, &k); while (n--) scanf(\"%lld\", &a), sum += a; printf(\"%lld\\n\", sum < k ? sum : k);"),
                        "out")
                .exits(0);
        Map<String, String> answers = built(".out");
        Map<Boolean, Long> echoes = built(".in").entrySet().stream()
                .filter(test -> test.getValue().startsWith("3000 "))
                .collect(Collectors.partitioningBy(
                        test -> test.getValue().startsWith("3000 " + answers.get(test.getKey())),
                        Collectors.counting()));
        assertTrue(echoes.get(false) >= 5, echoes.toString());
    }

    @Test
    void aThresholdHasTwoAnswersThoughCasesTakeDifferentNumbersOfLines() throws IOException {
        build(
                        Specs.folder(
                                folder,
                                "T = cases(30), X = number(\"x\", 1, 1000)",
                                "in.line(X);",
                                "automaticTests(16);",
                                "int x; scanf(\"%*d\"); while (scanf(\"%d\", &x) == 1) x < 377 ? puts(\"NO\") : printf(\"YES\\n%d\\n%d\\n\", x, x);"),
                        "out")
                .exits(0);
        assertEquals("2\n376\n377\n", built(".in").get("threshold-1-around"));
        assertContains(Files.readString(folder.resolve("out/p/manifest.json")), "turns from NO to YES");
    }

    @Test
    void aRelaxedOptionIsReported() throws IOException {
        build(
                        Specs.folder(
                                folder,
                                "N = count(\"n\", 1, 20_000_000), S = word(\"s\", \"ab\", N)",
                                "in.line(N); in.line(S);",
                                "automaticTests(0); test(\"huge\").largest(N);",
                                "puts(\"1\");"),
                        "out")
                .exits(0)
                .tells("the test huge", "n is only 5,99", "the cap of 6,000,000");
    }

    @Test
    void listShowsWhatEachBuiltTestHoldsAndARebuildSaysHowManyChanged() throws IOException {
        Path problem = Specs.folder(
                folder,
                "Q = count(\"q\", 1, 40), OP = tag(\"op\", \"put\", \"get\"), X = number(\"x\", 1, 99)",
                "in.line(Q); in.lines(Q, OP, X);",
                "automaticTests(0); test(\"gets\").shape(OP, \"get\"); test(\"one\").smallest(Q, X).shape(OP, \"put\"); subtask(\"few\", 1).limit(Q, 1, 5); subtask(\"all\", 1);",
                "int q; scanf(\"%d\", &q); puts(q > 1 ? \"many\" : \"-1\");");
        Cairn.run("list", problem, "-o", folder.resolve("out")).exits(0).prints("no suite is built");
        assertFalse(build(problem, "out").exits(0).out().contains("changed"));
        assertContains(
                Cairn.run("list", problem, "-o", folder.resolve("out"))
                        .exits(0)
                        .out()
                        .replaceAll(" +", " "),
                "01-one 8 B q=1 100% put -1 few all drawn",
                "q=40 100% get many all drawn");
        build(problem, "out").prints("; no test changed");
        build(problem, "out", "--seed", 2).prints("; 1 test changed");
    }

    @Test
    void anAutomaticTestIsGeneratedByName() throws IOException {
        Path problem = Specs.folder(folder, ROW, READ_ROW, "automaticTests(12);", SUM);
        assertTrue(Cairn.run("generate", problem, "a-ascending").exits(0).out().startsWith("300 "));
        Cairn.run("generate", problem, "medium-1").exits(0);
    }
}

package cairn.stress;

import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Specs;
import cairn.cli.Cairn;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Planted bugs, each of which a real program shows only on some structure. In a program, BUG marks the planted part. */
class StructureShrinkingTest {
    private static final String TREE = """
            static int n, u, v, w, degree[2001]; int leaves = 0, most = 0; scanf("%d", &n);
            while (scanf("%d %d %d", &u, &v, &w) == 3) degree[u]++, degree[v]++;
            for (u = 1; u <= n; u++) leaves += degree[u] == 1, most = degree[u] > most ? degree[u] : most;
            printf("%d\\n", leaves BUG);""";

    private static final String GRAPH = """
            static int n, m, u, v, up[501]; int cycles = 0; scanf("%d %d", &n, &m);
            while (scanf("%d %d", &u, &v) == 2) { while (up[u]) u = up[u]; while (up[v]) v = up[v]; if (u == v) cycles++; else up[u] = v; }
            printf("%d\\n", cycles BUG);""";

    private static final String GRID = """
            static int h, w, pairs, squares; static char g[102][102]; scanf("%d %d", &h, &w);
            for (int i = 0; i < h; i++) scanf("%s", g[i]);
            for (int i = 0; i < h; i++) for (int j = 0; j < w; j++)
              pairs += g[i][j] == '#' && g[i][j + 1] == '#', squares += g[i][j] == '#' && g[i][j + 1] == '#' && g[i + 1][j] == '#' && g[i + 1][j + 1] == '#';
            printf("%d\\n", pairs BUG);""";

    private static final String WORD = """
            static char s[5001]; int twice = 0, n; scanf("%d %s", &n, s);
            for (int i = 0; i + 5 < n; i++) twice |= !strncmp(s + i, s + i + 3, 3) && s[i] != s[i + 1];
            printf("%d\\n", n BUG);""";

    private static final String QUERIES = """
            static long long a[1001], x, y; static int n, q, sets[1001], twice; char op[4]; scanf("%d %d", &n, &q);
            while (scanf("%3s %lld %lld", op, &x, &y) == 3)
              if (op[0] == 's') a[x] = y, sets[x]++;
              else { long long sum = 0; for (twice = 0; x <= y; x++) sum += a[x], twice |= sets[x] > 1; printf("%lld\\n", sum BUG); }""";

    @TempDir
    Path folder;

    private Path problem;

    private List<String> shrunk(String variables, String input, String program, String bug, Object... options)
            throws IOException {
        problem = Specs.folder(folder, variables, input, "", program.replace("BUG", ""));
        Path wrong = Specs.program(folder.resolve("wrong.c"), program.replace("BUG", bug));
        Path saved = folder.resolve("hack.in");
        Cairn.run(Stream.concat(Stream.of("stress", problem, wrong, "-o", saved, "--budget", 120), Stream.of(options))
                        .toArray())
                .exits(1)
                .prints("WA");
        Cairn.run("validate", problem, saved).exits(0);
        return Files.readAllLines(saved);
    }

    private List<String> shrunkTree(Object... options) throws IOException {
        return shrunk(
                "N = count(\"n\", 2, 2000), E = tree(N), W = number(\"w\", 1, 1000)",
                "in.line(N); in.edges(E, W);",
                TREE,
                "+ (most > 3)",
                options);
    }

    @Test
    void aTreeShrinksToTheVertexWithFourNeighbours() throws IOException {
        assertEquals("5", shrunkTree().get(0));
    }

    @Test
    void aHandMadeTreeShrinksAsWell() throws IOException {
        String edges = IntStream.range(2, 1500)
                .mapToObj(v -> v + " " + (v > 800 && v < 804 ? 700 : v == 804 ? 800 : v - 1) + " 77\r\n")
                .collect(Collectors.joining());
        assertEquals(
                "5",
                shrunkTree("--tests", write(folder.resolve("mine.in"), "1499\r\n" + edges))
                        .get(0));
    }

    @Test
    void aGraphShrinksToTwoCyclesAndStaysSimpleAndConnected() throws IOException {
        String variables =
                "N = count(\"n\", 1, 500), M = count(\"m\", 0, 2000), G = graph(N, M, Trait.SIMPLE, Trait.CONNECTED)";
        assertEquals(
                "4 5",
                shrunk(variables, "in.line(N, M); in.edges(G);", GRAPH, "> 1 ? 1 : cycles")
                        .get(0));
    }

    @Test
    void aGridShrinksToItsBlockOfWalls() throws IOException {
        String variables = "H = count(\"h\", 1, 100), W = count(\"w\", 1, 100), G = grid(\"g\", \".#\", H, W, \"S\")";
        List<String> file = shrunk(variables, "in.line(H, W); in.grid(G);", GRID, "+ squares");
        assertTrue(String.join("", file.subList(1, file.size())).length() <= 9, file.toString());
    }

    @Test
    void aWordShrinksToItsRepeat() throws IOException {
        List<String> file = shrunk(
                "N = count(\"n\", 1, 5000), S = word(\"s\", \"a-z\", N)", "in.line(N); in.line(S);", WORD, "+ twice");
        assertEquals(6, file.get(1).length(), file.toString());
    }

    @Test
    void queriesShrinkToTwoUpdatesAndAQuestion() throws IOException {
        String variables =
                "N = count(\"n\", 1, 1000), Q = count(\"q\", 1, 1000), OP = tag(\"op\", \"set\", \"ask\"), L = index(\"l\", N), R = index(\"r\", L, N), X = number(\"x\", 1, 1000000)";
        String input = "in.line(N, Q); in.repeat(Q, () -> in.line(L, in.tag(OP).equals(\"set\") ? X : R));";
        assertEquals(List.of("1 3", "set 1 1", "set 1 1", "ask 1 1"), shrunk(variables, input, QUERIES, "+ twice"));
    }

    @Test
    void aBugThatShowsOnlyBesideASampleIsFound() throws IOException {
        write(folder.resolve("p/samples/1.in"), "3141 2718 5\n");
        List<String> file = shrunk(
                "A = number(\"a\", 0, 1_000_000), B = number(\"b\", 0, 1_000_000), C = number(\"c\", 0, 9)",
                "in.line(A, B, C);",
                "int a, b, c; scanf(\"%d %d %d\", &a, &b, &c); printf(\"%d\\n\", c BUG);",
                "+ (a == 3141 && b == 2718 && c != 5)");
        assertEquals(List.of("3141 2718 0"), file);
    }

    @Test
    void withoutASourceTheBruteForceIsSetAgainstTheModel() throws IOException {
        problem = Specs.folder(
                folder,
                "N = count(\"n\", 1, 5000), S = word(\"s\", \"a-z\", N)",
                "in.line(N); in.line(S);",
                "",
                WORD.replace("BUG", "+ twice"));
        Specs.program(
                problem.resolve("solutions/accepted/brute.c"),
                WORD.replace("printf", "while (n > 100) sleep(9); printf").replace("BUG", ""));
        Cairn.run("stress", problem, "--budget", 120, "--time-limit", 0.1, "--c-flags", "-w -include unistd.h")
                .exits(1)
                .prints("brute.c: WA");
    }

    @Test
    void aSlowSolutionIsToldWhichShapeHurtIt() throws IOException {
        problem = Specs.folder(
                folder,
                "N = count(\"n\", 2, 2000), E = tree(N), W = number(\"w\", 1, 1000)",
                "in.line(N); in.edges(E, W);",
                "",
                TREE.replace("BUG", ""));
        Path slow = Specs.program(
                folder.resolve("slow.c"),
                TREE.replace("printf", "for (volatile int on = most == 1999; on;); printf")
                        .replace("BUG", ""));
        JsonObject report = Cairn.run(
                        "stress",
                        problem,
                        slow,
                        "--budget",
                        10,
                        "--time-limit",
                        0.3,
                        "--tests",
                        write(
                                folder.resolve("star.in"),
                                "2000\n"
                                        + IntStream.rangeClosed(2, 2000)
                                                .mapToObj(v -> "1 " + v + " 1\n")
                                                .collect(Collectors.joining())),
                        "--json")
                .exits(1)
                .json();
        assertEquals(
                folder + "/star.in",
                report.getAsJsonObject("slowest").get("test").getAsString());
    }
}

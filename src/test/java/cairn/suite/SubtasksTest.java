package cairn.suite;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.Specs;
import cairn.Twice;
import cairn.cli.Cairn;
import cairn.support.io.Folders;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Building, judging and auditing a problem with subtasks. */
class SubtasksTest {
    private static final String SUBTASKS = """
            subtask("small", 30).limit(A, 1, 10);
            subtask("even", 20).where("a is even", values -> values.get(A) % 2 == 0);
            subtask("all", 50);
            """;
    private static final String RIGHT_UP_TO_50 = Twice.printing("printf(\"%d\\n\", a > 50 ? 0 : 2 * a);");

    @TempDir
    Path folder;

    private Twice scored(String more) throws IOException {
        return Twice.in(folder, SUBTASKS + more)
                .with("tests/even.in", "2\n40\n100\n")
                .with("tests/both.in", "1\n10\n");
    }

    private static List<String> strings(JsonElement array) {
        return array.getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    private static JsonObject solution(Ran judged, int index) {
        return judged.json().getAsJsonArray("solutions").get(index).getAsJsonObject();
    }

    @Test
    void aTestIsStoredOnceAndCountsInEverySubtaskThatItSatisfies() throws IOException {
        Twice twice = scored("");
        twice.build()
                .exits(0)
                .prints(
                        "3 tests",
                        "subtask small: 30 points, 2 tests",
                        "subtask even: 20 points, 2 tests",
                        "subtask all: 50 points, 3 tests");
        Map<String, List<String>> members = new HashMap<>();
        JsonParser.parseString(twice.built("manifest.json"))
                .getAsJsonObject()
                .getAsJsonArray("tests")
                .forEach(test -> members.put(
                        test.getAsJsonObject().get("name").getAsString(),
                        strings(test.getAsJsonObject().get("subtasks"))));
        assertEquals(
                Map.of(
                        "both",
                        List.of("small", "even", "all"),
                        "one",
                        List.of("small", "all"),
                        "even",
                        List.of("even", "all")),
                members);
    }

    @Test
    void validateNamesTheSubtasksAndHoldsAFileToOne() throws IOException {
        Path path = scored("").path();
        Cairn.feed("2\n4\n12\n", "validate", path).exits(0).prints("stdin: valid; subtasks: even, all");
        Ran json = Cairn.feed("1\n3\n", "validate", path, "--json");
        assertEquals(
                List.of("small", "all"),
                strings(json.json()
                        .getAsJsonArray("files")
                        .get(0)
                        .getAsJsonObject()
                        .get("subtasks")));
        Cairn.feed("2\n4\n12\n", "validate", path, "--group", "small")
                .exits(1)
                .prints("stdin:3:1: a is 12, allowed 1..10");
        Cairn.feed("2\n4\n3\n", "validate", path, "--group", "2").exits(1).prints("a is even", "case 2");
        Cairn.feed("1\n3\n", "validate", path, "--protocol", "testlib", "--group", "even")
                .exits(3)
                .tells("FAIL", "a is even");
        Cairn.feed("1\n99\n", "validate", path, "--protocol", "testlib", "--group", "")
                .exits(0);
        Cairn.feed("1\n99\n", "validate", path, "--protocol", "kattis", "--group", "small")
                .exits(43);
        Cairn.feed("1\n3\n", "validate", path, "--group", "smal").refuses(2, "did you mean small?");
        Cairn.feed("1\n1\n1\n", "validate", "bzoj1022", "--protocol", "testlib", "--group", "7")
                .exits(0);
    }

    @Test
    void judgeGivesPointsBySubtaskAndChecksTheStatedOnes() throws IOException {
        Twice twice = scored("expectPoints(\"low.c\", 30); expectPoints(\"proud.c\", 50);")
                .with("solutions/partially_accepted/low.c", RIGHT_UP_TO_50)
                .with("solutions/partially_accepted/proud.c", RIGHT_UP_TO_50);
        Ran judged = twice.run("judge", "--json").exits(1);
        assertEquals(100, solution(judged, 0).get("points").getAsInt());
        JsonObject low = solution(judged, 1);
        assertEquals(30, low.get("points").getAsInt());
        assertEquals("partially_accepted", low.get("expected").getAsString());
        assertEquals(
                "{\"name\":\"even\",\"points\":0,\"maxPoints\":20,\"verdict\":\"WA\",\"failedTest\":\"03-even\",\"parts\":[]}",
                low.getAsJsonArray("subtasks").get(1).toString());
        assertTrue(low.get("asExpected").getAsBoolean());
        assertFalse(solution(judged, 2).get("asExpected").getAsBoolean());
        twice.run("audit").exits(1).prints("partially_accepted/proud.c gets 30 of 100 points, and should get 50");
    }

    @Test
    void aBrokenLimitEndsOnlyTheSubtasksOfItsTest() throws IOException {
        Twice twice = scored("").with("tests/last.in", "4\n11\n13\n15\n17\n");
        Path flood = write(
                folder.resolve("flood.c"), Twice.printing("while (a == 1) puts(\"1\"); printf(\"%d\\n\", 2 * a);"));
        JsonObject row = solution(twice.run("judge", flood, "--json").exits(1), 0);
        assertEquals(20, row.get("points").getAsInt());
        assertEquals(
                List.of("01-both", "02-one", "03-even"),
                row.getAsJsonArray("tests").asList().stream()
                        .map(test -> test.getAsJsonObject().get("test").getAsString())
                        .toList());
    }

    @Test
    void theAuditMeasuresEachSubtaskAndFindsPointsWonByLuck() throws IOException {
        Twice twice = scored("expectPoints(\"odd.c\", 20);")
                .with(
                        "solutions/partially_accepted/odd.c",
                        Twice.printing("printf(\"%d\\n\", a % 2 && a > 5 ? 0 : 2 * a);"))
                .with("samples/1.in", "1\n2\n")
                .with("tests/large.in", "1\n99\n");
        twice.run("judge").exits(1).prints("it gets 50, by passing small, even");
        twice.run("package", "--format", "uoj", "-o", twice.out())
                .exits(0)
                .tells("odd.c gets 50 of 100 points, and should get 20");
        assertContains(
                Files.readString(twice.out().resolve("uoj/twice-statement/statement.en.md")),
                "### Sample input 1\n\n```");
        twice.run("audit", "--strengthen", twice.path().resolve("tests"))
                .exits(1)
                .prints(
                        "partially_accepted/odd.c gets 50 of 100 points, and should get 20",
                        "subtask small (30 points): 3 tests");
        twice.run("judge").exits(0).prints("20 = 0+20+0", "points are those of small + even + all");
    }

    @Test
    void eachSubtaskGetsTestsAtItsOwnBoundsEvenIfRandomCasesWouldNotMeetItsRule() throws IOException {
        Path path = Specs.folder(
                folder,
                "N = count(\"n\", 2, 500), TREE = tree(N)",
                "in.line(N); in.edges(TREE);",
                """
                automaticTests(12);
                subtask("1", 10).limit(N, 1, 40);
                subtask("star", 10).where("vertex 1 touches every edge", values ->
                        java.util.Arrays.stream(values.all(TREE)).filter(v -> v == 1).count() == values.get(N) - 1);
                """,
                "int n; scanf(\"%d\", &n); printf(\"%d\\n\", n);");
        Path out = folder.resolve("out");
        Cairn.run("build", path, "-o", out).exits(0);
        Map<String, String> inputs = new HashMap<>();
        for (Map.Entry<String, Path> file : Folders.filesUnder(out).entrySet()) {
            inputs.put(file.getKey().replaceFirst(".*/[0-9]+-", ""), Files.readString(file.getValue()));
        }
        assertEquals("40\n", inputs.get("subtask1-largest.out"));
        assertEquals("500\n", inputs.get("star-largest.out"));
        assertEquals(
                499,
                inputs.getOrDefault("star-largest.in", "")
                        .lines()
                        .filter(line -> line.matches("1 .*|.* 1"))
                        .count());
        Cairn.run("audit", path, "-o", out).exits(0).prints("subtask star (10 points)", "as large as it allows");
        Files.writeString(path.resolve("only.in"), "3\n1 2\n2 3\n");
        Cairn.run("audit", path, path.resolve("only.in"))
                .exits(1)
                .prints("never reached: n = 40 in the subtask 1", "never reached: any test in the subtask star");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            subtask("big", 1).limit(A, 200, 300);       | no input has a in 200..300, as the subtask big asks
            subtask("small", 1);                        | already has a subtask named small
            subtask("none", -1);                        | a subtask has 0 to 1,000,000 points
            subtask("seven", 1).limit(A, 7, 7);         | no test of twice satisfies the subtask seven
            expectPoints("brute.c", 30);                | no partial, wrong or slow solution has that name
            expectPoints("low.c", 31);                  | no set of subtasks adds up to that
            """)
    void aMistakeIsNamed(String mistake, String message) throws IOException {
        scored(mistake)
                .with("solutions/partially_accepted/low.c", RIGHT_UP_TO_50)
                .build()
                .exits(3)
                .tells(message);
    }
}

package cairn.formats.write;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.Ran;
import cairn.Twice;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

/** Groups and points in every format. The subtasks low and even overlap, tiny lies in low, and all has every test. */
class ScoredPackageTest {
    private static final String SUBTASKS = """
            subtask("tiny", 10).limit(A, 1, 2);
            subtask("low", 20).limit(A, 1, 10);
            subtask("even", 30).where("a is even", values -> values.get(A) % 2 == 0);
            subtask("all", 40);
            expectPoints("partially_accepted/low.c", 30);
            """;

    @TempDir
    static Path folder;

    private static Twice twice;

    @BeforeAll
    static void writeProblem() throws IOException {
        twice = Twice.in(folder, SUBTASKS)
                .without("tests/one.in")
                .with("solutions/partially_accepted/low.c", Twice.printing("printf(\"%d\\n\", a > 10 ? 0 : 2 * a);"))
                .with("solutions/wrong_answer/low.c", Twice.printing("printf(\"%d\\n\", a > 2 ? 0 : 2 * a);"))
                .with("solutions/wrong_answer/zero.c", Twice.printing("puts(\"0\");"))
                .with("samples/1.in", "1\n1\n");
        for (int a : List.of(4, 50, 99)) {
            twice.with("tests/a" + a + ".in", "1\n" + a + "\n");
        }
    }

    private static Ran pack(String format, Object... more) {
        return twice.run(
                        "package",
                        Stream.concat(Stream.of("--format", format, "-o", twice.out()), Stream.of(more))
                                .toArray())
                .exits(0);
    }

    private static Map<String, String> files(String format) throws IOException {
        return Packages.files(twice.out().resolve(format + "/twice.zip"));
    }

    /** The number a of each input whose name matches, in the order of the names. */
    private static String numbers(Map<String, String> files, String names) {
        return files.keySet().stream()
                .filter(name -> name.matches(names))
                .map(name -> files.get(name).substring(2).strip())
                .collect(Collectors.joining(" "));
    }

    /** A line for each group: its points, what it needs, and its inputs. */
    private static List<String> groups(Object groups, String points, String needs, String cases, String input) {
        return ((List<?>) groups)
                .stream()
                        .map(group -> (Map<?, ?>) group)
                        .map(group -> group.get(points) + " " + group.get(needs) + " "
                                + ((List<?>) group.get(cases))
                                        .stream()
                                                .map(each -> ((Map<?, ?>) each).get(input))
                                                .toList())
                        .toList();
    }

    @Test
    void hydroAndDmojListOnlyWhatNoNeededGroupHas() throws IOException {
        List<String> expected = List.of(
                "10 null [01-sample-1.in]",
                "20 [1] [02-a4.in]",
                "30 null [02-a4.in, 03-a50.in]",
                "40 [1, 2, 3] [04-a99.in]");
        assertEquals("", pack("hydro").err().replaceAll(".*no test reaches.*\n", ""));
        assertEquals(
                expected,
                groups(
                        Packages.yaml(files("hydro").get("twice/testdata/config.yaml"))
                                .get("subtasks"),
                        "score",
                        "if",
                        "cases",
                        "input"));
        pack("dmoj").prints("100 partial points");
        assertEquals(
                expected,
                groups(
                        Packages.yaml(files("dmoj").get("twice/init.yml")).get("test_cases"),
                        "points",
                        "dependencies",
                        "batched",
                        "in"));
        assertEquals("1 4 50 99", numbers(files("dmoj"), ".*[.]in"));
    }

    @Test
    void uojHasRunsOfTestsAndTheSamplesAgain() throws IOException {
        pack("uoj", "--time-limit", 1.5).tells("whole seconds, so the time limit is 2 s");
        assertEquals("1 4 4 50 99", numbers(files("uoj"), "data.[.]in"));
        assertEquals("1", numbers(files("uoj"), "ex_data1.in"));
        assertContains(
                files("uoj").get("problem.conf"),
                "n_tests 5\nn_ex_tests 1\nn_sample_tests 1\n",
                "\ntime_limit 2\n",
                """
                subtask_end_2 2
                subtask_score_2 20
                subtask_dependence_2 many
                subtask_dependence_2_1 1
                subtask_end_3 4
                subtask_score_3 30
                subtask_end_4 5
                """);
    }

    @Test
    void lemonNamesADependencyAmongTheInputs() throws IOException {
        pack("lemon");
        JsonObject task = JsonParser.parseString(files("lemon").get("twice/twice.cdf"))
                .getAsJsonObject()
                .getAsJsonArray("tasks")
                .get(0)
                .getAsJsonObject();
        assertEquals(
                JsonParser.parseString("""
                {"fullScore": 20, "timeLimit": 1000, "memoryLimit": 256, "outputFiles": ["twice/02-a4.out"],
                 "inputFiles": ["twice/02-a4.in", "1_lemon_SUbtaskDEPENDENCE_fLAg"]}"""), task.getAsJsonArray("testCases").get(1));
        assertEquals("8\n", files("lemon").get("twice/data/twice/02-a4.out"));
    }

    @Test
    void luoguHasCopiesThatEachCarryTheirSubtasksPoints() throws IOException {
        pack("luogu").tells("set every subtask to take the minimum");
        assertEquals("1 1 4 4 50 1 4 50 99", numbers(files("luogu"), "0.[.]in"));
        assertEquals(
                Map.of("timeLimit", 1000, "memoryLimit", 262_144, "score", 30, "subtaskId", 3),
                Packages.yaml(files("luogu").get("config.yml")).get("05.in"));
    }

    @Test
    void fpsHasThePointsInNamesAndNoSampleThatHustojWouldScore() throws Exception {
        pack("fps").tells("only HUSTOJ reads the subtasks");
        List<Element> item = Packages.fpsItem(twice.out().resolve("fps/twice.xml"));
        assertEquals(
                List.of("01-tiny.01[10]", "02-low.01[0]", "02-low.02[20]", "03-even.02[0]"),
                item.stream()
                        .filter(element -> element.getTagName().endsWith("_input"))
                        .map(element -> element.getAttribute("name"))
                        .limit(4)
                        .toList());
        assertContains(item.get(5).getTextContent(), "<pre>1\n1\n</pre>");
    }

    @Test
    void kattisHasCopiesAndCallsWhateverEarnsPointsPartial() throws Exception {
        pack("kattis");
        Map<String, String> files = files("kattis");
        assertEquals("scoring", Packages.yaml(files.get("twice/problem.yaml")).get("type"));
        assertEquals("1 4", numbers(files, ".*/02-low/.*[.]in"));
        assertEquals(
                Map.of(
                        "on_reject",
                        "break",
                        "grader_flags",
                        "min",
                        "range",
                        "0 20",
                        "accept_score",
                        20,
                        "input_validator_flags",
                        "--group low"),
                Packages.yaml(files.get("twice/data/secret/02-low/testdata.yaml")));
        assertEquals(
                List.of(
                        "accepted/model.c",
                        "partially_accepted/low.c",
                        "partially_accepted/wrong_answer_low_c/low.c",
                        "wrong_answer/zero.c"),
                files.keySet().stream()
                        .filter(name -> name.contains("/submissions/"))
                        .map(name -> name.split("/", 3)[2])
                        .toList());
        Path run = Packages.unpack(twice.out().resolve("kattis/twice.zip"), folder.resolve("site"))
                .resolve("twice/input_validators/cairn/run");
        Ran.process(folder, Map.of(), "1\n4\n", run, "--group", "even").exits(42);
        Ran.process(folder, Map.of(), "1\n5\n", run, "--group", "even").exits(43);
    }

    @Test
    void icpcHasRequirementsOrOnRequestNoPoints() throws IOException {
        pack("icpc").tells("BAPCtools refuses", "--pass-fail");
        Map<?, ?> low = Packages.yaml(files("icpc").get("twice/data/secret/02-low/test_group.yaml"));
        assertEquals(List.of(20, List.of("secret/01-tiny")), List.of(low.get("max_score"), low.get("require_pass")));
        assertEquals(
                Map.of("rejected/low.c", Map.of("score", 30)),
                Packages.yaml(files("icpc").get("twice/submissions/submissions.yaml")));
        pack("icpc", "--pass-fail");
        assertEquals("4 50 99", numbers(files("icpc"), "twice/data/secret/[^/]*[.]in"));
        assertFalse(files("icpc").get("twice/problem.yaml").contains("scoring"));
    }

    @Test
    void whatAJudgeLosesIsNamed() throws IOException {
        pack("zip").tells("the subtasks and their points are not in the package");
        pack("domjudge").tells("9.0 and older know no subtasks");
        Twice odd = Twice.named(folder, "Odd", "subtask(\"low\", 7).limit(A, 1, 10); subtask(\"all\", 8);");
        odd.run("package", "--format", "uoj", "-o", odd.out()).exits(0).tells("the points add up to 15, not 100");
    }
}

package cairn.formats;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Volume;
import cairn.formats.read.PackageReader;
import cairn.problem.builder.GivenFacts;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However the configuration of a UOJ, DMOJ, Luogu, LemonLime or Cena package is spoilt, it opens or is refused with a message. */
class ListedFuzzTest {
    private static final Map<String, String> CONFIGURATIONS = Map.of(
            "problem.conf", """
            use_builtin_judger on use_builtin_checker rcmp6 n_tests 3 n_ex_tests 1 n_sample_tests 1 input_pre t input_suf in
            output_pre t output_suf out time_limit 1 memory_limit 64 n_subtasks 2 subtask_end_1 1 subtask_end_2 3
            subtask_score_1 40 subtask_type_2 min subtask_dependence_2 many subtask_dependence_2_1 1
            """,
            "init.yml", """
            points: 5
            checker: {name: floats, args: {precision: 4}}
            pretest_test_cases: [{in: t1.in, out: t1.out}]
            test_cases:
            - {in: t1.in, out: t1.out, points: 0}
            - {batched: [{in: t2.in, out: t2.out}], points: 10}
            - {batched: [{in: t3.in, out: t3.out}], dependencies: [1]}
            """,
            "archived/init.yml", """
            archive: data.zip
            test_cases: {input_format: '(?P<batch>[0-9])-(?P<case>[0-9]).in', case_points: [10, 20]}
            """,
            "config.yml", """
            t1.in: {timeLimit: 1000, memoryLimit: 65536, score: 40, subtaskId: 1, isPretest: true}
            t2.out: {timeLimit: 1000, score: 60, subtaskId: 2}
            t3.in: {score: 60, subtaskId: 2}
            """,
            "cup.cdf", """
            {"version": "1.0", "tasks": [{"sourceFileName": "t", "taskType": 0, "comparisonMode": 3, "realPrecision": 3,
            "inputFileName": "t.in", "standardOutputCheck": true, "compilerConfiguration": {"g++": "C++14 O2"}, "testCases": [
            {"fullScore": 40, "timeLimit": 1000, "memoryLimit": 64, "inputFiles": ["t1.in"], "outputFiles": ["t1.out"]},
            {"fullScore": 60, "timeLimit": 1000, "memoryLimit": 64, "inputFiles": ["t2.in", "1_lemon_SUbtaskDEPENDENCE_fLAg"], "outputFiles": ["t2.out"]}]}]}
            """,
            "data/dataconf.xml", """
            <cena><contest><problem title="T" filename="t" comparetype="1" customchecker=""><input filename="t.in"/><output filename="t.out"/>
            <testcase timelimit="1" memorylimit="65536" score="10"><input filename="t1.in"/><output filename="t1.out"/></testcase>
            </problem></contest></cena>
            """);

    private static final List<String> ODD_WORDS = List.of(
            "",
            "0",
            "-1",
            "2",
            "1.5",
            "2000000000",
            "1e999",
            "NaN",
            ".nan",
            "99999999999999999999",
            "null",
            "true",
            "[]",
            "{}",
            "[[1]]",
            "{a: 1}",
            "&a [*a]",
            "\"\\0\"",
            "..",
            "../x",
            "/",
            "data",
            "*",
            "(",
            "\0",
            "和",
            "x".repeat(300));

    @TempDir
    Path folder;

    static Stream<String> files() {
        return CONFIGURATIONS.keySet().stream().sorted();
    }

    @ParameterizedTest
    @MethodSource("files")
    void aSpoiltConfigurationOpensOrIsRefused(String file) throws IOException {
        fuzz(file, 60);
    }

    @Volume
    @ParameterizedTest
    @MethodSource("files")
    void soDoThousands(String file) throws IOException {
        fuzz(file, 2000);
    }

    private void fuzz(String file, int rounds) throws IOException {
        ListedPackage problem = new ListedPackage(folder)
                .tests("t", 3)
                .tests("ex_t", 1)
                .tests("data/t", 2)
                .with(file, CONFIGURATIONS.get(file));
        Path home = file.startsWith("archived") ? folder.resolve("archived") : folder;
        Fixtures.zip(home.resolve("data.zip"), "1-1.in", "1", "1-1.out", "1", "2-1.in", "2", "2-1.out", "2");
        assertTrue(opens(home));
        Random random = new Random(file.hashCode());
        int opened = 0;
        for (int round = 0; round < rounds; round++) {
            String text = mutated(CONFIGURATIONS.get(file), random);
            problem.with(file, text);
            opened += assertDoesNotThrow(() -> opens(home), text) ? 1 : 0;
        }
        assertTrue(opened < rounds, "some mutations are refused");
    }

    /** Replaces one or two words, by an odd one or by another of the text. */
    private static String mutated(String text, Random random) {
        List<MatchResult> words = Pattern.compile("\"[\\w.]+\"|[\\w.]+|[^\\s]")
                .matcher(text)
                .results()
                .toList();
        MatchResult word = words.get(random.nextInt(words.size()));
        String other = random.nextInt(3) == 0
                ? words.get(random.nextInt(words.size())).group()
                : ODD_WORDS.get(random.nextInt(ODD_WORDS.size()));
        boolean staysQuoted = word.group().startsWith("\"") && random.nextInt(4) > 0;
        String changed = text.substring(0, word.start())
                + (staysQuoted ? "\"" + other.replace("\"", "") + "\"" : other)
                + text.substring(word.end());
        return random.nextInt(4) == 0 ? mutated(changed, random) : changed;
    }

    private static boolean opens(Path home) {
        try {
            for (PackageFinder.Entry entry : new PackageFinder(any -> false).find(home)) {
                PackageReader reader = entry.reader().get();
                reader.complete(GivenFacts.NONE, false);
                reader.requireHonoured();
            }
            return true;
        } catch (UsageException | JuryException refusal) {
            assertFalse(refusal.getMessage().contains("Exception"), refusal.getMessage());
            return false;
        }
    }

    @Test
    void aliasesCannotMultiplyTheCasesPastTheLimit() throws IOException {
        StringBuilder bomb = new StringBuilder("a0: &a0 [{}, {}]\n");
        for (int level = 1; level < 40; level++) {
            bomb.append("a" + level + ": &a" + level + " [" + ("*a" + (level - 1) + ", ").repeat(9) + "]\n");
        }
        ListedPackage problem = new ListedPackage(folder.resolve("bomb"));
        problem.with("init.yml", bomb + "test_cases: *a39").run("audit").refuses(2, "init.yml", "aliases");
        String batches = "test_cases:\n- &a {batched: [" + "{}, ".repeat(5000) + "]}\n" + "- *a\n".repeat(40);
        problem.with("init.yml", batches).run("audit").refuses(2, "the number of tests");
    }
}

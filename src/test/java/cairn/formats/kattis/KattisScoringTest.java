package cairn.formats.kattis;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The points of the legacy rows are those that problemtools gives. */
class KattisScoringTest {
    private static final String CURRENT = "problem_format_version: 2025-09\nname: Echo\ntype: scoring\n";

    @TempDir
    Path folder;

    private Written scored(String yaml, String tests, String file, String settings) throws IOException {
        Written pack = Written.in(folder)
                .with("problem.yaml", yaml, "submissions/accepted/model.c", Written.printing("a"))
                .tests(tests);
        pack.with("problem_statement/problem.en.tex", "\\problemname{Echo}\nPrint it.\n");
        for (String group : settings.split(";")) {
            String[] halves = group.split("=", 2);
            pack.with("data/" + halves[0].strip() + "/" + file, "{" + halves[1] + "}");
        }
        return pack;
    }

    private Written legacy(String tests, String settings) throws IOException {
        return scored("type: scoring\n", tests, "testdata.yaml", settings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        secret/g/a/1 secret/g/b/2 secret/g/b/3 | secret=on_reject: continue; secret/g/a=accept_score: 30; secret/g/b=accept_score: 70, grader_flags: min | 3 | 30
        secret/a/1 secret/b/2 | secret=on_reject: continue, grader_flags: max; secret/a=accept_score: 100; secret/b=accept_score: 40 | 2 | 100
        secret/a/1 secret/b/2 | secret=grader_flags: max; secret/a=accept_score: 40; secret/b=accept_score: 100 | 1 | 0
        secret/a/1 secret/b/2 | secret=on_reject: continue, grader_flags: min, accept_score: 50 | 2 | 0
        secret/a/1 secret/b/2 secret/c/3 | secret=accept_score: 10 | 2 | 10
        secret/1 secret/2 secret/3 | secret=accept_score: 12.5 | 2 | 12.5
        secret/1 secret/2 secret/3 secret/4 | secret=accept_score: 100, grader_flags: avg, on_reject: continue | 2 | 75
        sample/1 secret/2 | secret=accept_score: 10 | 1 | 0
        sample/1 secret/2 | secret=accept_score: 10 | 9 | 11
        sample/1 secret/2 | .=on_reject: continue, grader_flags: ignore_sample; secret=accept_score: 10, grader_flags: sum | 1 | 10
        """)
    void legacyGroupsEarnWhatTheDefaultGraderGives(String tests, String settings, int failed, double points)
            throws IOException {
        assertEquals(points, legacy(tests, settings).points("a == " + failed + " ? 0 : a"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        secret/a=max_score: 40; secret/b=max_score: 60, score_aggregation: sum, require_pass: secret/a | 2 | 0
        secret/a=max_score: 40; secret/b=max_score: 60, score_aggregation: sum, require_pass: secret/a | 4 | 70
        secret=require_pass: sample; secret/a=max_score: 40; secret/b=max_score: 60 | 1 | 0
        secret=score_aggregation: pass-fail; secret/a=max_score: 40; secret/b=max_score: 60 | 2 | 0
        secret=score_aggregation: pass-fail; secret/a=max_score: 40; secret/b=max_score: 60 | 1 | 100
        secret=max_score: 30 | 3 | 20
        """)
    void groupsOf2025EarnWhatTheFormatSays(String settings, int failed, double points) throws IOException {
        Written pack = scored(CURRENT, "sample/1 secret/a/2 secret/b/3 secret/b/deep/4", "test_group.yaml", settings);
        assertEquals(points, pack.points("a == " + failed + " ? 0 : a"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "grading: custom | a grader of its own",
                "reject_score: 1 | reject_score",
                "grader_flags: avg | on_reject: break",
                "weight: 2 | weight"
            })
    void whatNoTreeCanSayIsRefusedByName(String setting, String name) throws IOException {
        legacy("secret/1 secret/2", "secret=" + setting).judge("a").refuses(2, name);
    }

    @Test
    void aTestThatTwoGroupsShareIsComparedWithEachOnesTolerance() throws IOException {
        Written pack = legacy("secret/loose/1 secret/tight/1", """
            secret=on_reject: continue;
            secret/loose=accept_score: 40, output_validator_flags: float_tolerance 1e-2;
            secret/tight=accept_score: 60, output_validator_flags: float_tolerance 1e-9""");
        assertEquals(40, pack.points("a + 0.001"));
        assertEquals(40, pack.convertedTo("kattis").points("a + 0.001"));
        assertEquals(40, pack.convertedTo("icpc").points("a + 0.001"));
    }

    @Test
    void aNestedTreeIsWrittenAsNestedFolders() throws IOException {
        Written pack = legacy(
                "secret/g/a/1 secret/g/b/2 secret/h/3",
                "secret=on_reject: continue; secret/g=grader_flags: max; secret/g/a=accept_score: 12.5; secret/g/b=accept_score: 50; secret/h=accept_score: 50");
        assertEquals(62.5, pack.convertedTo("kattis").points("a == 2 ? 0 : a"));
    }

    @Test
    void partialPointsReachTheLegacyFormatAsAScoreAndNoMinGroupIsRequired() throws IOException {
        Written pack = scored(
                CURRENT,
                "secret/a/2 secret/b/2 secret/b/4",
                "test_group.yaml",
                "secret/a=max_score: 40, score_aggregation: min; secret/b=max_score: 60, score_aggregation: min");
        pack.with(
                "output_validator/validate.c",
                Written.SCORER.replace("NAME", "score_multiplier.txt").replace("SCORE", "share"));
        Written legacy = pack.convertedTo("kattis");
        assertContains(legacy.text("problem.yaml"), "custom score");
        assertContains(legacy.text("data/secret/01-a/testdata.yaml"), "score=40");
        assertEquals(50, legacy.points("a / 2.0"));
        Written current = pack.convertedTo("icpc");
        assertFalse(current.text("data/secret/02-b/test_group.yaml").contains("require_pass"));
        assertEquals(50, current.points("a / 2.0"));
    }
}

package cairn.stress;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.exec.source.FileAccess;
import cairn.judge.Score;
import cairn.judge.SolutionResult;
import cairn.problem.Expectation;
import cairn.problem.Solution;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.support.io.DataFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeLimitAdviceTest {
    private static SolutionResult result(Expectation expected, String name, Verdict verdict, long millis) {
        return new SolutionResult(
                new Solution(expected, null, DataFile.of(name, new byte[0]), FileAccess.ofSetter(List.of()), false),
                Map.of("1", new TestResult(verdict, 0, millis, null, "", List.of(), null)),
                new Score(BigDecimal.ZERO, List.of()),
                List.of(),
                false,
                null,
                null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | 0   | TLE | 2010 | 1000 | true  | a margin of 5x
            200 | 390 | TLE | 2010 | 1500 | true  | takes 0.39 s
            900 | 0   | TLE | 2010 | 3000 | true  | was stopped at 2 s, so it may pass under that; try --time-limit 3
            400 | 0   | AC  | 1300 | 800  | true  | the limit stays below time_limit_exceeded/slow.c
            400 | 0   | AC  | 700  | 1500 | false | no limit separates the accepted solutions from time_limit_exceeded/slow.c
            """)
    void theLimitLiesBetweenTheWorstCaseAndTheSlowSolutions(
            long accepted, long worst, Verdict verdict, long slow, long suggested, boolean separates, String reason) {
        TimeLimitAdvice advice = TimeLimitAdvice.of(
                        Fixtures.task(Fixtures.JOHN),
                        List.of(
                                result(Expectation.ACCEPTED, "a.py", Verdict.AC, 3 * accepted),
                                result(Expectation.TIME_LIMIT_EXCEEDED, "slow.c", verdict, slow)),
                        2000,
                        Optional.of(new WorstCase("a climb", worst, Path.of("unread"))))
                .orElseThrow();
        assertEquals(suggested, advice.millis());
        assertEquals(separates, advice.separates());
        assertContains(String.join("\n", advice.reasons()), reason);
    }

    @Test
    void aLanguageWithoutExtraTimeIsNotScaledDown(@TempDir Path folder) throws IOException {
        write(folder.resolve("pack/problem.yaml"), "name: Twice\nlimits:\n  time_limit: 1\n");
        write(folder.resolve("pack/data/secret/1.in"), "1\n");
        write(folder.resolve("pack/data/secret/1.ans"), "2\n");
        List<SolutionResult> results = List.of(result(Expectation.ACCEPTED, "a.py", Verdict.AC, 660));
        TimeLimitAdvice advice = TimeLimitAdvice.of(
                        Fixtures.folder(folder.resolve("pack")), results, 1000, Optional.empty())
                .orElseThrow();
        assertEquals(660, advice.acceptedMillis());
        assertContains(advice.reasons().get(0), "(0.66 s); it is now 1 s, a margin of 1.5x");
    }
}

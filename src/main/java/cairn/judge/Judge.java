package cairn.judge;

import cairn.api.Expected;
import cairn.io.Workers;
import cairn.run.Program;
import cairn.run.RunRules;
import cairn.run.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Runs solutions on a set of tests. */
public record Judge(Jury<?> jury, List<SolvedTest> tests, RunRules rules, Workers workers) {
    /** Judges a solution, up to and including the first test whose result is {@code last}. */
    SolutionResult judge(Source source, Predicate<TestResult> last, boolean remembered) {
        workers.begin("running " + source.name());
        try (Program program = Program.compile(source, rules)) {
            if (program.compileError().isPresent()) {
                return new SolutionResult(
                        source, List.of(TestResult.of(program.compileError().get())));
            }
            AtomicInteger lastIndex = new AtomicInteger(tests.size() - 1);
            List<Optional<TestResult>> results =
                    workers.map(IntStream.range(0, tests.size()).boxed().toList(), index -> {
                        if (index > lastIndex.get()) {
                            return Optional.empty();
                        }
                        TestResult result = jury.run(program, tests.get(index), program.timeMillis(), remembered);
                        if (last.test(result)) {
                            lastIndex.accumulateAndGet(index, Math::min);
                        }
                        return Optional.of(result);
                    });
            return new SolutionResult(
                    source,
                    results.stream()
                            .limit(lastIndex.get() + 1L)
                            .map(Optional::orElseThrow)
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Judges each source against what is expected of it. Unless {@code keepGoing}, exceeding a limit ends its run. */
    public JudgeReport judgeAll(Map<Source, Expected> sources, boolean keepGoing) {
        Map<SolutionResult, Expected> results = new LinkedHashMap<>();
        sources.forEach((source, expected) -> results.put(
                judge(source, result -> !keepGoing && result.verdict().exceedsALimit(), false), expected));
        return new JudgeReport(tests.stream().map(SolvedTest::name).toList(), results);
    }
}

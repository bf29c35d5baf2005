package cairn.judge;

import cairn.io.Workers;
import cairn.plugin.Expectation;
import cairn.run.Program;
import cairn.run.RunRules;
import cairn.run.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Runs solutions on a set of tests. */
public record Judge(Jury<?> jury, List<SolvedTest> tests, RunRules rules, Workers workers) {
    /**
     * Judges a solution. A result that is {@code last} ends the run or, if there are subtasks, those of its test: a later
     * test is run only if one of its subtasks is still open.
     */
    SolutionResult judge(Source source, Predicate<TestResult> last, boolean remembered) {
        workers.begin("running " + source.name());
        try (Program program = Program.compile(source, rules)) {
            if (program.compileError().isPresent()) {
                return new SolutionResult(
                        source,
                        List.of(),
                        List.of(TestResult.of(program.compileError().get())));
            }
            Map<String, Integer> endedAt = new ConcurrentHashMap<>();
            List<Integer> indices = IntStream.range(0, tests.size()).boxed().toList();
            List<Optional<TestResult>> results = workers.map(indices, index -> {
                if (!isOpen(index, endedAt)) {
                    return Optional.empty();
                }
                TestResult result = jury.run(program, tests.get(index), program.timeMillis(), remembered);
                if (last.test(result)) {
                    groupsOf(index).forEach(group -> endedAt.merge(group, index, Math::min));
                }
                return Optional.of(result);
            });
            // What a worker ran ahead is dropped, so that the result does not depend on their number.
            List<Integer> counted =
                    indices.stream().filter(index -> isOpen(index, endedAt)).toList();
            return new SolutionResult(
                    source,
                    counted.stream().map(tests::get).toList(),
                    counted.stream()
                            .map(index -> results.get(index).orElseThrow())
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean isOpen(int index, Map<String, Integer> endedAt) {
        return groupsOf(index).stream().anyMatch(group -> index <= endedAt.getOrDefault(group, index));
    }

    private List<String> groupsOf(int index) {
        List<String> subtasks = tests.get(index).subtasks();
        return subtasks.isEmpty() ? List.of("") : subtasks;
    }

    /** Judges each source against what is expected of it. Unless {@code keepGoing}, exceeding a limit ends its run. */
    public JudgeReport judgeAll(Map<Source, Expectation> sources, boolean keepGoing) {
        Map<SolutionResult, Expectation> results = new LinkedHashMap<>();
        sources.forEach((source, expected) -> results.put(
                judge(source, result -> !keepGoing && result.verdict().exceedsALimit(), false), expected));
        return new JudgeReport(
                tests.stream().map(SolvedTest::name).toList(),
                jury.posed().parts().subtasks(),
                results);
    }
}

package cairn.judge;

import cairn.io.Fingerprint;
import cairn.io.Workers;
import cairn.plugin.Expectation;
import cairn.run.Program;
import cairn.run.RunRules;
import cairn.run.SharedHeaders;
import cairn.source.Source;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;

/**
 * Runs solutions on a set of tests.
 *
 * @param testsKey stands for the tests and their jury. With it, a solution that has once done on them what is expected
 *     of it is not run again until it changes
 */
public record Judge(Jury<?> jury, List<SolvedTest> tests, Optional<String> testsKey, RunRules rules, Workers workers) {
    /** What ends a solution's run or, if there are subtasks, those of the test at hand. */
    private enum Until {
        FAILURE,
        BROKEN_LIMIT,
        LAST_TEST;

        boolean isReachedBy(TestResult result) {
            return this == FAILURE
                    ? result.failed()
                    : this == BROKEN_LIMIT && result.verdict().exceedsALimit();
        }
    }

    public Judge(Jury<?> jury, List<SolvedTest> tests, RunRules rules, Workers workers) {
        this(jury, tests, Optional.empty(), rules, workers);
    }

    /** Judges each source against what is expected of it. Unless {@code keepGoing}, exceeding a limit ends its run. */
    public JudgeReport judgeAll(Map<Source, Expectation> sources, boolean keepGoing) {
        Map<SolutionResult, Expectation> results = new LinkedHashMap<>();
        Iterator<Program> programs = compile(List.copyOf(sources.keySet())).iterator();
        sources.forEach((source, expected) -> {
            try (Program program = programs.next()) {
                results.put(
                        judge(source, program, expected, keepGoing ? Until.LAST_TEST : Until.BROKEN_LIMIT), expected);
            }
        });
        return new JudgeReport(
                tests.stream().map(SolvedTest::name).toList(),
                jury.posed().parts().subtasks(),
                results);
    }

    private List<Program> compile(List<Source> sources) {
        workers.begin("compiling");
        try (SharedHeaders shared = new SharedHeaders(sources, rules)) {
            return workers.map(sources, source -> Uncheck.apply(Program::compileAmong, source, rules, shared));
        }
    }

    /** Judges a solution up to its first failure in each subtask. Its runs may come from the cache. */
    SolutionResult check(Source source, Expectation expected) {
        try (Program program = Uncheck.apply(Program::compile, source, rules)) {
            return judge(source, program, expected, Until.FAILURE);
        }
    }

    private SolutionResult judge(Source source, Program program, Expectation expected, Until until) {
        if (program.compileError().isPresent()) {
            return new SolutionResult(
                    source,
                    List.of(),
                    List.of(TestResult.of(program.compileError().get())),
                    List.of(),
                    false);
        }
        Optional<String> key =
                Fingerprint.ofKnown(List.of(testsKey, program.fingerprint(), Optional.of(source.name() + " " + until)));
        Predicate<SolutionResult> asExpected =
                result -> result.meets(expected, jury.posed().parts().subtasks());
        return key.flatMap(known -> RememberedResult.restore(known, source, tests))
                .filter(asExpected)
                .orElseGet(() -> {
                    SolutionResult result = run(source, program, until);
                    key.ifPresent(known -> RememberedResult.keep(known, result, tests));
                    return result;
                });
    }

    private SolutionResult run(Source source, Program program, Until until) {
        workers.begin("running " + source.name());
        Map<String, Integer> endedAt = new ConcurrentHashMap<>();
        List<Integer> indices = IntStream.range(0, tests.size()).boxed().toList();
        List<Optional<TestResult>> results = workers.map(indices, index -> {
            if (!isOpen(index, endedAt)) {
                return Optional.empty();
            }
            TestResult result = jury.run(program, tests.get(index), program.timeMillis(), until == Until.FAILURE);
            if (until.isReachedBy(result)) {
                groupsOf(index).forEach(group -> endedAt.merge(group, index, Math::min));
            }
            return Optional.of(result);
        });
        // What a worker ran ahead is dropped, so that the result does not depend on their number.
        List<Integer> counted =
                indices.stream().filter(index -> isOpen(index, endedAt)).toList();
        List<TestResult> outcomes =
                counted.stream().map(index -> results.get(index).orElseThrow()).toList();
        return new SolutionResult(
                source,
                counted.stream().map(tests::get).toList(),
                outcomes,
                program.notes(outcomes.stream().anyMatch(TestResult::failed)),
                false);
    }

    /** A test is run only if one of its subtasks is still open. */
    private boolean isOpen(int index, Map<String, Integer> endedAt) {
        return groupsOf(index).stream().anyMatch(group -> index <= endedAt.getOrDefault(group, index));
    }

    private List<String> groupsOf(int index) {
        List<String> subtasks = tests.get(index).subtasks();
        return subtasks.isEmpty() ? List.of("") : subtasks;
    }
}

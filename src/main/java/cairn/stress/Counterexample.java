package cairn.stress;

import cairn.input.CaseValues;
import cairn.problem.CaseFormat;
import cairn.problem.Mistakes;
import cairn.problem.TestResult;
import cairn.suite.Suite;
import cairn.support.work.Workers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A valid input file on which a solution fails, and the result of that run.
 *
 * @param minimal true if it has been shrunk as far as possible, and not merely until time ran out
 */
public record Counterexample(List<CaseValues> cases, TestResult result, boolean minimal) {
    /** Limiting the work rather than the time keeps the result the same on every machine. */
    private static final long MAX_VALUES_TRIED = 1_000_000;

    /** Returns the smallest failing input found for each of these known mistakes, by the mistake's name. */
    public static Map<String, List<CaseValues>> ofMistakes(Suite suite, List<Mistakes.Known> mistakes) {
        Map<String, List<CaseValues>> byName = new LinkedHashMap<>();
        if (!mistakes.isEmpty()) {
            CandidateInputs inputs = new CandidateInputs(suite.task());
            List<List<CaseValues>> small = inputs.small(suite.seed());
            Workers workers = inputs.task.code().allowedWorkers(inputs.task.workers());
            workers.map(mistakes, mistake -> inputs.guarded(() -> find(suite, mistake, small)))
                    .forEach(byName::putAll);
        }
        return byName;
    }

    /** Leaves out an input too long to try even twice: it would not help a reader, and would fill the memory. */
    private static Map<String, List<CaseValues>> find(
            Suite suite, Mistakes.Known mistake, List<List<CaseValues>> small) {
        CaseFormat<?> format = suite.task().requireFormat();
        // The built tests may be huge, so each is read only when it is needed.
        Stream<List<CaseValues>> built = suite.solved().stream().map(test -> format.casesIn(test.input()));
        Counterexample first = Stream.concat(small.stream(), built)
                .map(file -> new Counterexample(file, mistake.run().apply(file), false))
                .filter(tried -> tried.result.failed())
                .findFirst()
                .orElse(null);
        List<CaseValues> upToFailure = first == null ? List.of() : first.cases.subList(0, first.result.caseNumber());
        if (first == null || CandidateRunner.weight(upToFailure) > MAX_VALUES_TRIED / 2) {
            return Map.of();
        }
        List<CaseValues> cases = format.replayer().asFile(upToFailure).orElse(first.cases);
        Counterexample start = new Counterexample(cases, first.result, false);
        Shrinker shrinker = new Shrinker(suite.task(), mistake.run(), start, tried -> tried < MAX_VALUES_TRIED);
        return Map.of(mistake.name(), shrinker.shrink().cases);
    }
}

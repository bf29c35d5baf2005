package cairn.audit;

import cairn.input.CaseValues;
import cairn.problem.CaseFormat;
import cairn.problem.Mistakes;
import cairn.problem.Task;
import cairn.stress.CandidateInputs;
import cairn.stress.Counterexample;
import cairn.stress.Shrinker;
import cairn.suite.Suite;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a small input on which a known mistake gives a wrong answer. */
final class MistakeCounterexamples {
    /** Limiting the work rather than the time keeps the result the same on every machine. */
    private static final long MAX_VALUES_TRIED = 1_000_000;

    private MistakeCounterexamples() {}

    /** Returns the smallest input found for each mistake among the missed goals, by the mistake's name. */
    static Map<String, List<CaseValues>> find(Suite suite, List<Goal> missed) {
        Task task = suite.task();
        List<Mistakes.Known> mistakes = new ArrayList<>(task.mistakes().known());
        mistakes.removeIf(mistake -> !missed.contains(new Goal(Goal.Kind.MISTAKE, mistake.name())));
        Map<String, List<CaseValues>> byName = new LinkedHashMap<>();
        if (!mistakes.isEmpty()) {
            List<List<CaseValues>> small = new CandidateInputs(task).small(suite.seed());
            Iterator<Optional<List<CaseValues>>> found = task.code()
                    .allowed(task.workers())
                    .map(mistakes, mistake -> task.code().onFile("a drawn input", () -> find(suite, mistake, small)))
                    .iterator();
            mistakes.forEach(mistake -> found.next().ifPresent(cases -> byName.put(mistake.name(), cases)));
        }
        return byName;
    }

    private static Optional<List<CaseValues>> find(Suite suite, Mistakes.Known mistake, List<List<CaseValues>> small) {
        CaseFormat<?> format = suite.task().requireFormat();
        // The built tests may be huge, so each is read only when it is needed.
        return Stream.concat(small.stream(), suite.solved().stream().map(test -> format.casesIn(test.input())))
                .map(file -> new Counterexample(file, mistake.run().apply(file), false))
                .filter(tried -> tried.outcome().failed())
                .findFirst()
                .flatMap(failure -> shrink(suite.task(), mistake, failure));
    }

    /** Returns empty for an input too long to try even twice: it would not help a reader, and would fill the memory. */
    private static Optional<List<CaseValues>> shrink(Task task, Mistakes.Known mistake, Counterexample failure) {
        List<CaseValues> upToFailure =
                failure.cases().subList(0, failure.outcome().caseNumber());
        if (upToFailure.stream().mapToLong(CaseValues::weight).sum() > MAX_VALUES_TRIED / 2) {
            return Optional.empty();
        }
        List<CaseValues> cases =
                task.requireFormat().replayer().asFile(upToFailure).orElse(failure.cases());
        Counterexample start = new Counterexample(cases, failure.outcome(), false);
        return Optional.of(Shrinker.shrink(task, mistake.run(), start, tried -> tried < MAX_VALUES_TRIED)
                .cases());
    }
}

package cairn.audit;

import cairn.input.CaseValues;
import cairn.problem.Mistakes;
import cairn.problem.Task;
import cairn.stress.CandidateInputs;
import cairn.stress.Counterexample;
import cairn.stress.Shrinker;
import cairn.suite.Suite;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a small input that shows a mistake. */
final class Counterexamples {
    /** A bound on work rather than on time keeps the result the same on every machine. */
    private static final long MOST_NUMBERS_TRIED = 1_000_000;

    private Counterexamples() {}

    /** The smallest input found for each of the mistakes that has one, by name. */
    static Map<String, List<CaseValues>> of(Suite own, List<Mistakes.Known> mistakes) {
        Map<String, List<CaseValues>> witnesses = new LinkedHashMap<>();
        if (mistakes.isEmpty()) {
            return witnesses;
        }
        Task task = own.task();
        List<List<CaseValues>> small = new CandidateInputs(own.task()).small(own.seed());
        List<Optional<List<CaseValues>>> found = task.code()
                .allowed(task.workers())
                .map(
                        mistakes,
                        mistake -> task.code().onFile("a drawn input", () -> {

                            // The built tests may be huge, so each is read only when its turn comes.
                            return Stream.concat(
                                            small.stream(),
                                            own.solved().stream()
                                                    .map(test ->
                                                            task.requireFormat().casesIn(test.input())))
                                    .map(file -> new Counterexample(
                                            file, mistake.run().apply(file), false))
                                    .filter(tried -> tried.outcome().failed())
                                    .findFirst()
                                    .flatMap(failure -> shrink(task, mistake, failure));
                        }));
        for (int i = 0; i < mistakes.size(); i++) {
            String name = mistakes.get(i).name();
            found.get(i).ifPresent(cases -> witnesses.put(name, cases));
        }
        return witnesses;
    }

    /** An input too long to try even a few times is no use to a reader, and too much to keep in memory. */
    private static Optional<List<CaseValues>> shrink(Task task, Mistakes.Known mistake, Counterexample failure) {
        List<CaseValues> upToFault =
                failure.cases().subList(0, failure.outcome().caseNumber());
        if (upToFault.stream().mapToLong(CaseValues::weight).sum() > MOST_NUMBERS_TRIED / 2) {
            return Optional.empty();
        }
        List<CaseValues> start =
                task.requireFormat().replayer().asFile(upToFault).orElse(failure.cases());
        return Optional.of(Shrinker.shrink(
                        task,
                        mistake.run(),
                        new Counterexample(start, failure.outcome(), false),
                        numbers -> numbers < MOST_NUMBERS_TRIED)
                .cases());
    }
}

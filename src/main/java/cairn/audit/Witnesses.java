package cairn.audit;

import cairn.problem.KnownMistake;
import cairn.problem.PosedProblem;
import cairn.search.Counterexample;
import cairn.search.ProbeFiles;
import cairn.search.Shrinker;
import cairn.suite.Suite;
import cairn.text.Tape;
import cairn.work.Workers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a small input that shows a mistake. */
final class Witnesses {
    /** A bound on work rather than on time keeps the result the same on every machine. */
    private static final long MOST_NUMBERS_TRIED = 1_000_000;

    private Witnesses() {}

    /** The smallest input found for each of the mistakes that has one, by name. */
    static Map<String, List<Tape>> of(Suite own, List<KnownMistake> mistakes, Workers workers) {
        Map<String, List<Tape>> witnesses = new LinkedHashMap<>();
        if (mistakes.isEmpty()) {
            return witnesses;
        }
        PosedProblem posed = own.posed();
        List<List<Tape>> small = new ProbeFiles(own.posed()).small(own.seed());
        List<Optional<List<Tape>>> found = posed.parts()
                .code()
                .inTurn(workers)
                .map(
                        mistakes,
                        mistake -> posed.onFile("a drawn input", () -> {

                            // The built tests may be huge, so each is read only when its turn comes.
                            return Stream.concat(
                                            small.stream(),
                                            own.solved().stream()
                                                    .map(test -> posed.cases().in(test.input())))
                                    .map(file -> new Counterexample(
                                            file, mistake.run().apply(file), false))
                                    .filter(tried -> tried.outcome().failed())
                                    .findFirst()
                                    .flatMap(failure -> shrink(posed, mistake, failure));
                        }));
        for (int i = 0; i < mistakes.size(); i++) {
            String name = mistakes.get(i).name();
            found.get(i).ifPresent(cases -> witnesses.put(name, cases));
        }
        return witnesses;
    }

    /** An input too long to try even a few times is no use to a reader, and too much to keep in memory. */
    private static Optional<List<Tape>> shrink(PosedProblem posed, KnownMistake mistake, Counterexample failure) {
        List<Tape> upToFault = failure.cases().subList(0, failure.outcome().caseNumber());
        if (upToFault.stream().mapToLong(Tape::weight).sum() > MOST_NUMBERS_TRIED / 2) {
            return Optional.empty();
        }
        List<Tape> start = posed.cases().replay().asFile(upToFault).orElse(failure.cases());
        return Optional.of(Shrinker.shrink(
                        posed,
                        mistake.run(),
                        new Counterexample(start, failure.outcome(), false),
                        numbers -> numbers < MOST_NUMBERS_TRIED)
                .cases());
    }
}

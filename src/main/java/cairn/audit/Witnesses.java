package cairn.audit;

import cairn.api.Mistake;
import cairn.io.Workers;
import cairn.plugin.PosedProblem;
import cairn.search.Counterexample;
import cairn.search.ProbeFiles;
import cairn.search.Shrinker;
import cairn.search.StressTarget;
import cairn.suite.Suite;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds a small input that shows a mistake. */
final class Witnesses {
    /** A bound on work rather than on time keeps the result the same on every machine. */
    private static final long MOST_NUMBERS_TRIED = 1_000_000;

    private Witnesses() {}

    /** The smallest input found for each of the mistakes that has one, by name. */
    static <C> Map<String, List<C>> of(Suite<C> own, List<Mistake<C>> mistakes, Workers workers) {
        Map<String, List<C>> witnesses = new LinkedHashMap<>();
        if (mistakes.isEmpty()) {
            return witnesses;
        }
        PosedProblem<C> posed = own.posed();
        List<List<C>> files = new ArrayList<>(new ProbeFiles<>(posed).small(own.seed()));
        own.tests().forEach(test -> files.add(posed.cases(test.input())));
        List<Optional<List<C>>> found = workers.map(mistakes, mistake -> {
            StressTarget<C> subject = StressTarget.of(posed, mistake);
            return files.stream()
                    .map(file -> new Counterexample<>(file, subject.run(file), false))
                    .filter(tried -> tried.outcome().failed())
                    .findFirst()
                    .map(failure -> Shrinker.shrink(posed, subject, failure, numbers -> numbers < MOST_NUMBERS_TRIED)
                            .cases());
        });
        for (int i = 0; i < mistakes.size(); i++) {
            String name = mistakes.get(i).name();
            found.get(i).ifPresent(cases -> witnesses.put(name, cases));
        }
        return witnesses;
    }
}

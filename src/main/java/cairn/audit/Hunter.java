package cairn.audit;

import cairn.api.Expected;
import cairn.io.Scratch;
import cairn.io.Workers;
import cairn.judge.Jury;
import cairn.judge.Submissions;
import cairn.plugin.Solution;
import cairn.run.Program;
import cairn.run.Source;
import cairn.search.Counterexample;
import cairn.search.ProbeFiles;
import cairn.search.ProgramSearch;
import cairn.store.BuiltTest;
import cairn.suite.SuiteTest;
import cairn.suite.TestMaker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** Searches for inputs that reject the wrong and slow programs that a suite lets through. */
final class Hunter<C> {
    private static final long DEFAULT_BUDGET_MILLIS = 20_000;

    private final Jury<C> jury;
    private final long seed;
    private final Scratch scratch;
    private final Workers workers;

    /** The tests that were found, and the programs that they reject. */
    final List<SuiteTest> tests = new ArrayList<>();

    final Set<String> rejected = new HashSet<>();

    Hunter(Jury<C> jury, long seed, Scratch scratch, Workers workers) {
        this.jury = jury;
        this.seed = seed;
        this.scratch = scratch;
        this.workers = workers;
    }

    void hunt(Solution solution, OptionalLong budget) throws IOException {
        Source source = Submissions.source(solution.file(), jury.posed().parts());
        try (Program program = Program.compile(source, jury.rules())) {
            if (tests.stream()
                    .anyMatch(test -> jury.run(program, test.solved(), program.timeMillis(), false)
                            .failed())) {
                rejected.add(solution.path());
                return;
            }
            long millis = budget.orElse(DEFAULT_BUDGET_MILLIS);
            ProgramSearch<C> search = new ProgramSearch<>(jury, solution.path(), program, false, workers);
            boolean slow = solution.expected() == Expected.TIME_LIMIT_EXCEEDED;
            search.find(new ProbeFiles<>(jury).endless(seed, slow), millis).ifPresent(found -> {
                // An input shrunk until it is only just too slow would pass on a faster machine.
                Counterexample kept =
                        found.outcome().verdict().exceedsALimit() ? found : search.shrink(found, millis / 2);
                BuiltTest.Label label = new BuiltTest.Label("strong", "rejects " + solution.path(), false, null);
                tests.add(new TestMaker<>(jury, seed, List.of(), scratch).finish(label, kept.cases()));
                rejected.add(solution.path());
            });
        }
    }
}

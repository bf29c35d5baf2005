package cairn.audit;

import cairn.api.Expected;
import cairn.io.Scratch;
import cairn.io.Workers;
import cairn.judge.Jury;
import cairn.judge.SolutionCheck;
import cairn.judge.Submissions;
import cairn.plugin.ScoredSubtask;
import cairn.plugin.Solution;
import cairn.run.Program;
import cairn.search.Counterexample;
import cairn.search.ProbeFiles;
import cairn.search.ProgramSearch;
import cairn.store.BuiltTest;
import cairn.suite.SuiteTest;
import cairn.suite.TestMaker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** Searches for inputs that reject the wrong and slow programs that a suite lets through. */
final class Hunter<C> {
    private static final long DEFAULT_BUDGET_MILLIS = 20_000;

    private final Jury<C> jury;
    private final long seed;
    private final Scratch scratch;
    private final Workers workers;

    /** The tests that were found. */
    final List<SuiteTest> tests = new ArrayList<>();

    Hunter(Jury<C> jury, long seed, Scratch scratch, Workers workers) {
        this.jury = jury;
        this.seed = seed;
        this.scratch = scratch;
        this.workers = workers;
    }

    /** Returns whether the tests that were found reject it, or bring it down to its stated points. */
    boolean hunt(SolutionCheck survivor, OptionalLong budget) throws IOException {
        Solution solution = survivor.solution();
        long millis = budget.orElse(DEFAULT_BUDGET_MILLIS);
        try (Program program =
                Program.compile(Submissions.source(solution.file(), jury.posed().parts()), jury.rules())) {
            List<SuiteTest> failed = tests.stream()
                    .filter(test -> jury.run(program, test.solved(), program.timeMillis(), false)
                            .failed())
                    .collect(Collectors.toCollection(ArrayList::new));
            if (solution.points().isEmpty()) {
                return !failed.isEmpty()
                        || search(jury, solution, program, millis).isPresent();
            }
            // The last subtasks are the hardest, and so the likeliest to have been passed by luck.
            List<ScoredSubtask> hardestFirst = passed(survivor, failed);
            Collections.reverse(hardestFirst);
            for (ScoredSubtask subtask : hardestFirst) {
                if (excess(survivor, failed) > 0 && passed(survivor, failed).contains(subtask)) {
                    jury.posed()
                            .within(subtask)
                            .flatMap(narrow ->
                                    search(jury.posing(narrow), solution, program, millis / hardestFirst.size()))
                            .ifPresent(failed::add);
                }
            }
            return excess(survivor, failed) <= 0;
        }
    }

    private List<ScoredSubtask> passed(SolutionCheck survivor, List<SuiteTest> failed) {
        List<ScoredSubtask> subtasks = new ArrayList<>(jury.posed().parts().subtasks());
        subtasks.removeIf(subtask ->
                failed.stream().anyMatch(test -> test.built().subtasks().contains(subtask.name()))
                        || !survivor.score().includes(subtask));
        return subtasks;
    }

    private int excess(SolutionCheck survivor, List<SuiteTest> failed) {
        return passed(survivor, failed).stream().mapToInt(ScoredSubtask::points).sum()
                - survivor.solution().points().orElseThrow();
    }

    private Optional<SuiteTest> search(Jury<C> within, Solution solution, Program program, long millis) {
        ProgramSearch<C> search = new ProgramSearch<>(within, solution.path(), program, false, workers);
        boolean slow = solution.expected() == Expected.TIME_LIMIT_EXCEEDED;
        return search.find(new ProbeFiles<>(within).endless(seed, slow), millis).map(found -> {
            // An input shrunk until it is only just too slow would pass on a faster machine.
            Counterexample kept = found.outcome().verdict().exceedsALimit() ? found : search.shrink(found, millis / 2);
            BuiltTest.Label label = new BuiltTest.Label("strong", "rejects " + solution.path(), false, null);
            tests.add(new TestMaker<>(within, seed, List.of(), scratch).finish(label, kept.cases()));
            return tests.get(tests.size() - 1);
        });
    }
}

package cairn.stress.mutation;

import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import cairn.stress.CandidateRunner;
import cairn.stress.Counterexample;
import cairn.support.io.TempDir;
import cairn.support.work.Deadline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds a suspect to what a judge would do with it: a plain compile, the problem's limits and its checker. */
record Confirmation(Task task, MutatedSource subject, Batches batches, PlainBatch unchanged, List<SolvedTest> tests) {
    /** What a suspect turns out to be. */
    enum Finding {
        GAP,
        KILLED,
        NO_DIFFERENCE,
        UNFINISHED
    }

    /** A mutant that passes every test, with the drawn input that first rejected it, and the same shrunk. */
    record Gap(Mutant mutant, SolvedTest found, Counterexample witness) {}

    record Result(Finding finding, @Nullable Gap gap) {}

    /** A mutant that is only a little too slow on a drawn input would pass on another day, so it gets twice the time. */
    Result of(Mutant mutant, SolvedTest drawn, Deadline deadline, long shrinkingMillis) {
        if (deadline.hasPassed()) {
            return new Result(Finding.UNFINISHED, null);
        }
        try (PlainBatch plain = batches.plain(subject.mutatedBy(mutant))) {
            TestResult result = plain.compiles()
                    ? plain.run(drawn, 2 * plain.program().timeMillis())
                    : TestResult.unmeasured(Verdict.AC, 0);
            if (!result.failed() || fails(drawn)) {
                return new Result(Finding.NO_DIFFERENCE, null);
            }
            Batch.Outcome outcome = plain.run(List.of(mutant), tests, deadline);
            if (!outcome.whole() || !outcome.rejections().isEmpty()) {
                return new Result(outcome.whole() ? Finding.KILLED : Finding.UNFINISHED, null);
            }
            Counterexample found = new Counterexample(task.requireFormat().casesIn(drawn.input()), result, false);
            long millis = Math.min(shrinkingMillis, deadline.millisLeft());
            return new Result(
                    Finding.GAP,
                    new Gap(mutant, drawn, result.verdict().exceedsALimit() ? found : shrunk(plain, found, millis)));
        }
    }

    private Counterexample shrunk(PlainBatch plain, Counterexample found, long millis) {
        try (CandidateRunner runner = new CandidateRunner(task, plain.program());
                TempDir temp = new TempDir()) {
            Counterexample small = runner.shrink(found, millis);
            return task.solve(small.cases(), temp).filter(test -> !fails(test)).isPresent() ? small : found;
        }
    }

    /** An input on which the unchanged source fails too says nothing of the edit. */
    private boolean fails(SolvedTest drawn) {
        return unchanged.run(drawn, unchanged.program().timeMillis()).failed();
    }
}

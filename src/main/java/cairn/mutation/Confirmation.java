package cairn.mutation;

import cairn.io.Scratch;
import cairn.io.Workers;
import cairn.judge.Jury;
import cairn.judge.SolvedTest;
import cairn.judge.TestResult;
import cairn.judge.Verdict;
import cairn.search.Counterexample;
import cairn.search.ProgramSearch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds a suspect to what a judge would do with it: a plain compile, the problem's limits and its checker. */
record Confirmation<C>(Jury<C> jury, Subject subject, Batches batches, PlainBatch unchanged, List<SolvedTest> tests) {
    /** What a suspect turns out to be. */
    enum Finding {
        GAP,
        KILLED,
        NO_DIFFERENCE,
        UNFINISHED
    }

    record Result(Finding finding, @Nullable Gap gap) {}

    /** A mutant that is only a little too slow on a drawn input would pass on another day, so it gets twice the time. */
    Result of(Mutant mutant, SolvedTest drawn, Deadline deadline, long shrinkingMillis) {
        if (deadline.hasPassed()) {
            return new Result(Finding.UNFINISHED, null);
        }
        try (PlainBatch plain = batches.plain(subject.with(mutant))) {
            TestResult result = plain.compiles()
                    ? plain.run(drawn, 2 * plain.program().timeMillis())
                    : TestResult.unmeasured(Verdict.AC, 0);
            if (!result.failed() || fails(drawn)) {
                return new Result(Finding.NO_DIFFERENCE, null);
            }
            Batch.Trial trial = plain.run(List.of(mutant), tests, deadline);
            if (!trial.whole() || !trial.rejections().isEmpty()) {
                return new Result(trial.whole() ? Finding.KILLED : Finding.UNFINISHED, null);
            }
            Counterexample found = new Counterexample(jury.posed().cases(drawn.input()), result, false);
            long millis = Math.min(shrinkingMillis, deadline.millisLeft());
            return new Result(
                    Finding.GAP,
                    new Gap(mutant, drawn, result.verdict().exceedsALimit() ? found : shrunk(plain, found, millis)));
        }
    }

    private Counterexample shrunk(PlainBatch plain, Counterexample found, long millis) {
        ProgramSearch<C> search =
                new ProgramSearch<>(jury, subject.source.name(), plain.program(), false, new Workers(1));
        Counterexample small = search.shrink(found, millis);
        try (Scratch scratch = new Scratch()) {
            return search.solve(small.cases(), scratch)
                            .filter(test -> !fails(test))
                            .isPresent()
                    ? small
                    : found;
        }
    }

    /** An input on which the unchanged source fails too says nothing of the edit. */
    private boolean fails(SolvedTest drawn) {
        return unchanged.run(drawn, unchanged.program().timeMillis()).failed();
    }
}

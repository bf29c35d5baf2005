package cairn.stress.mutation;

import cairn.problem.store.SolvedTest;
import cairn.support.work.Deadline;
import java.util.List;
import java.util.Map;

/** Some mutants that are run together. Several threads may each run other mutants of one batch. */
interface Batch extends AutoCloseable {
    /**
     * What some tests have made of some mutants.
     *
     * @param rejections each rejected mutant, with the first test that rejects it
     * @param whole whether the others have had every test
     */
    record Outcome(Map<Mutant, SolvedTest> rejections, boolean whole) {}

    /** Compiles it, the first time. */
    boolean compiles();

    Outcome run(List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline);

    @Override
    void close();
}

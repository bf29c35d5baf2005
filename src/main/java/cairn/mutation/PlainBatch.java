package cairn.mutation;

import cairn.problem.PosedProblem;
import cairn.problem.TestResult;
import cairn.run.Program;
import cairn.run.RunRules;
import cairn.source.Source;
import cairn.store.SolvedTest;
import cairn.work.Deadline;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** One mutant, compiled and run as any solution is. */
final class PlainBatch implements Batch {
    private final PosedProblem posed;
    private final Source source;
    private final RunRules rules;
    private @Nullable Program program;

    PlainBatch(PosedProblem posed, Source source, RunRules rules) {
        this.posed = posed;
        this.source = source;
        this.rules = rules;
    }

    synchronized Program program() {
        if (program == null) {
            program = Uncheck.apply(Program::compile, source, rules);
        }
        return program;
    }

    @Override
    public boolean compiles() {
        return program().compileError().isEmpty();
    }

    TestResult run(SolvedTest test, long timeMillis) {
        return posed.answers().judge(program(), test, timeMillis);
    }

    @Override
    public Outcome run(List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline) {
        for (SolvedTest test : tests) {
            if (deadline.hasPassed()) {
                return new Outcome(Map.of(), false);
            }
            if (run(test, program().timeMillis()).failed()) {
                return new Outcome(Map.of(mutants.get(0), test), true);
            }
        }
        return new Outcome(Map.of(), true);
    }

    @Override
    public synchronized void close() {
        if (program != null) {
            program.close();
        }
    }
}

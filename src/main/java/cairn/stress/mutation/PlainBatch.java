package cairn.stress.mutation;

import cairn.exec.Program;
import cairn.exec.RunSettings;
import cairn.exec.source.Source;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.store.SolvedTest;
import cairn.support.work.Deadline;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** One mutant, compiled and run as any solution is. */
final class PlainBatch implements Batch {
    private final Task task;
    private final Source source;
    private final RunSettings rules;
    private @Nullable Program program;

    PlainBatch(Task task, Source source, RunSettings rules) {
        this.task = task;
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
        return task.type().judge(program(), test, timeMillis);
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

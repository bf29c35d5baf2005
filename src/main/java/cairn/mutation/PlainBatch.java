package cairn.mutation;

import cairn.judge.Jury;
import cairn.judge.SolvedTest;
import cairn.judge.TestResult;
import cairn.run.Program;
import cairn.run.RunRules;
import cairn.source.Source;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** One mutant, compiled and run as any solution is. */
final class PlainBatch implements Batch {
    private final Jury<?> jury;
    private final Source source;
    private final RunRules rules;
    private @Nullable Program program;

    PlainBatch(Jury<?> jury, Source source, RunRules rules) {
        this.jury = jury;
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
        return jury.run(program(), test, timeMillis, false);
    }

    @Override
    public Trial run(List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline) {
        for (SolvedTest test : tests) {
            if (deadline.hasPassed()) {
                return new Trial(Map.of(), false);
            }
            if (run(test, program().timeMillis()).failed()) {
                return new Trial(Map.of(mutants.get(0), test), true);
            }
        }
        return new Trial(Map.of(), true);
    }

    @Override
    public synchronized void close() {
        if (program != null) {
            program.close();
        }
    }
}

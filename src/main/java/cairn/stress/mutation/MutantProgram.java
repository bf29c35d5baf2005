package cairn.stress.mutation;

import cairn.exec.Program;
import cairn.exec.RunSettings;
import cairn.exec.source.Source;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.store.SolvedTest;
import cairn.support.Lists;
import cairn.support.work.Deadline;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A source that is compiled on first use, and run as any solution is. Several threads may use it at once. */
sealed class MutantProgram implements AutoCloseable permits HarnessProgram {
    /**
     * The results of some mutants on some tests. A mutant that is in no component was not finished in time.
     *
     * @param rejected each rejected mutant, with the first test that rejects it
     */
    record Results(Map<Mutant, SolvedTest> rejected, List<Mutant> passed, List<Mutant> uncompiled) {
        static final Results UNFINISHED = new Results(Map.of(), List.of(), List.of());

        static Results joined(List<Results> parts) {
            Map<Mutant, SolvedTest> rejected = new LinkedHashMap<>();
            parts.forEach(part -> rejected.putAll(part.rejected));
            return new Results(
                    rejected, Lists.flatMap(parts, Results::passed), Lists.flatMap(parts, Results::uncompiled));
        }
    }

    final Task task;
    private final Source source;
    private final RunSettings settings;
    private @Nullable Program program;

    MutantProgram(Task task, Source source, RunSettings settings) {
        this.task = task;
        this.source = source;
        this.settings = settings;
    }

    synchronized Program program() {
        if (program == null) {
            program = Uncheck.apply(Program::compile, source, settings);
        }
        return program;
    }

    boolean compiles() {
        return program().compileError().isEmpty();
    }

    /** Judges an ordinary run, under a multiple of the time limit. */
    TestResult judge(SolvedTest test, int timeFactor) {
        return task.type().judge(program(), test, timeFactor * program().timeMillis());
    }

    /** Runs mutants that this program holds, each until a test rejects it. */
    Results run(List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline) {
        if (deadline.hasPassed()) {
            return Results.UNFINISHED;
        }
        return compiles() ? runCompiled(mutants, tests, deadline) : new Results(Map.of(), List.of(), mutants);
    }

    /** Runs this program's one mutant on the tests until one rejects it. */
    Results runCompiled(List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline) {
        for (SolvedTest test : tests) {
            if (deadline.hasPassed()) {
                return Results.UNFINISHED;
            }
            if (judge(test, 1).failed()) {
                return new Results(Map.of(mutants.get(0), test), List.of(), List.of());
            }
        }
        return new Results(Map.of(), mutants, List.of());
    }

    @Override
    public synchronized void close() {
        if (program != null) {
            program.close();
        }
    }
}

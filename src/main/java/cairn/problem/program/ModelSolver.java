package cairn.problem.program;

import cairn.exec.FastRunner;
import cairn.exec.Program;
import cairn.input.report.ValidationReport;
import cairn.problem.BatchType;
import cairn.problem.Checker;
import cairn.problem.Inputs;
import cairn.problem.JuryCompiler;
import cairn.problem.MissingPart;
import cairn.problem.Mistakes;
import cairn.problem.Solution;
import cairn.problem.Solver;
import cairn.problem.Task;
import cairn.problem.TaskType;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/**
 * Produces answers by running the model solution, which is compiled and run as any solution is.
 *
 * @param candidates the solutions that could be the model. There must be exactly one by the time that it is needed
 */
public record ModelSolver(Task task, List<Solution> candidates) implements Solver {
    /** A model that is over the time limit still gives an answer, and a warning. One that takes this many limits has failed. */
    private static final long MAX_TIME_LIMITS = 5;

    /** Makes the solver and the task type of a problem that has no Java reference. */
    public static Task.Jury jury(Task task, List<Solution> candidates) {
        // A jar runs on another judge, which may have no compiler for the model.
        boolean trustsAnswerFiles = task.code().isJar() || task.isPackage() || candidates.isEmpty();
        TaskType type = task.checking().isInteractive()
                ? new InteractiveType(task)
                : new BatchType(task, new AnswerFileChecker(task, trustsAnswerFiles));
        return new Task.Jury(new ModelSolver(task, candidates), type, Mistakes.NONE);
    }

    @Override
    public Optional<Solution> model() {
        return candidates.isEmpty() && task.tests().areImported() ? Optional.empty() : Optional.of(requireModel());
    }

    private Solution requireModel() {
        if (candidates.size() > 1) {
            String paths = candidates.stream().map(Solution::path).collect(Collectors.joining(" or "));
            throw task.juryError("which gives the answers, " + paths + "? Name it, and no other, model");
        }
        return candidates.stream().findFirst().orElseThrow(() -> task.missingPartError(MissingPart.MODEL));
    }

    private Program program() {
        return task.programs().model(requireModel(), task.runSettings());
    }

    @Override
    public SolvedTest solve(String name, Path input, TempDir temp) {
        return solve(name, HashedFile.of(input), temp, true);
    }

    @Override
    public SolvedTest solveUncached(String name, Path input, TempDir temp) {
        return solve(name, new HashedFile(input, 0, ""), temp, false);
    }

    private SolvedTest solve(String name, HashedFile input, TempDir temp, boolean cached) {
        Program program = program();
        long millis = MAX_TIME_LIMITS * program.timeMillis();
        Supplier<String> failure = () -> "the model " + program.name() + " fails on the test " + name
                + ", which is saved as " + task.saveFailure(name, input.path());
        if (task.type() instanceof InteractiveType interactive) {
            return Uncheck.get(() -> interactive.solve(program, millis, name, input.path(), temp, failure));
        }
        JuryCompiler.Output output = task.programs().run(program, List.of(), input, millis, temp, cached);
        if (!output.run().finished()) {
            throw JuryCompiler.failure(failure.get(), output.run());
        }
        Path answer = temp.copyWithLf(DataFile.of(output.file()), true);
        Uncheck.accept(Files::delete, output.file());
        return new SolvedTest(name, input.path(), answer, output.run().cpuMillis());
    }

    @Override
    public Verified solveAndVerify(String name, HashedFile input, TempDir temp, Set<String> surviving) {
        SolvedTest test = solve(name, input, temp, true);
        Optional<Checker> checker = task.checking().isExact() ? Optional.empty() : task.checker();
        checker.flatMap(own -> own.check(test, DataFile.of(test.answer()))).ifPresent(wrong -> {
            throw new JuryException("the checker rejects the model's own answer to the test " + name
                    + ", which is saved as " + task.saveFailure(name, input.path()) + ": " + wrong.summary());
        });
        return new Verified(test, 0, Map.of());
    }

    @Override
    public ValidationReport print(InputStream in, OutputStream out, boolean explain) throws IOException {
        if (explain) {
            throw new UsageException(
                    "--explain takes a Java reference with reasons, and the model of " + task.id() + " is a program");
        }
        try (TempDir temp = new TempDir()) {
            Inputs.Repaired input = task.inputs().tryRepair(DataFile.of("the input", in), temp);
            if (input.report().isReadable()) {
                Files.copy(solve("input", input.file(), temp).answer(), out);
            }
            return input.report();
        }
    }

    @Override
    public Fast fast() {
        Program program = program();
        Optional<FastRunner> runner = task.checker().map(any -> FastRunner.of(program));
        return new Fast() {
            @Override
            public Optional<byte[]> answer(byte[] input) {
                return runner.flatMap(fast -> fast.run(input, program.timeMillis()))
                        .filter(FastRunner.Result::finished)
                        .map(FastRunner.Result::output);
            }

            @Override
            public Optional<SolvedTest> test(byte[] input, TempDir temp) {
                Optional<Path> answer = answer(input).map(bytes -> temp.write(".out", bytes));
                return answer.map(file -> new SolvedTest("drawn", temp.write(".in", input), file, 0));
            }

            @Override
            public void close() {
                runner.ifPresent(FastRunner::close);
            }
        };
    }

    @Override
    public Workers workers() {
        return task.workers();
    }
}

package cairn.problem.reference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Problem;
import cairn.input.CaseReader;
import cairn.input.report.ValidationReport;
import cairn.problem.BatchType;
import cairn.problem.CaseFormat;
import cairn.problem.Solver;
import cairn.problem.Task;
import cairn.problem.Task.Jury;
import cairn.problem.store.SolvedTest;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.work.Workers;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Produces answers with a plugin's Java, which solves an input case by case. Every file is streamed, and each case is solved once. */
public record ReferenceSolver<C>(Task task, CaseFormat<C> format, ReferenceChecker<C> checker, JavaMistakes<C> mistakes)
        implements Solver {
    /** The solver, checker and mistakes of a problem with a Java reference. */
    public static <C> Jury jury(
            Task task, CaseFormat<C> format, cairn.api.Checker<C> code, List<JavaMistakes.Registered<C>> registered) {
        ReferenceChecker<C> checker = new ReferenceChecker<>(task, format, code);
        JavaMistakes<C> mistakes = new JavaMistakes<>(task, format, checker, registered);
        return new Jury(new ReferenceSolver<>(task, format, checker, mistakes), new BatchType(task, checker), mistakes);
    }

    @Override
    public SolvedTest solve(String name, Path input, TempDir temp) {
        return solve(name, input, temp, (number, c, answer) -> {});
    }

    /** The length of each case's answer is stored too, so that the checker need not solve the case again. */
    private SolvedTest solve(String name, Path input, TempDir temp, Receiver<C> receiver) {
        Path caseLengths = temp.newFile(".lengths");
        SolvedTest test = new SolvedTest(name, input, temp.newFile(".out"), caseLengths, 0, null, List.of());
        task.read(test.inputFile(), in -> {
            try (OutputStream out = TempDir.create(test.answer());
                    DataOutputStream lengths = new DataOutputStream(TempDir.create(caseLengths))) {
                return solveEach(format, in, (number, c, answer) -> {
                    byte[] part = answer.getBytes(UTF_8);
                    out.write(part);
                    lengths.writeInt(part.length);
                    receiver.accept(number, c, answer);
                });
            }
        });
        return test;
    }

    /** Runs only the surviving mistakes: once one test rejects a mistake, the other tests need not. */
    @Override
    public Verified solveAndVerify(String name, HashedFile input, TempDir temp, Set<String> surviving) {
        return task.code().onFile("the test " + name, () -> {
            Map<String, Integer> outcomes = new TreeMap<>();
            AtomicInteger byOracle = new AtomicInteger();
            Receiver<C> run = mistakes.start(
                    mistake -> surviving.contains(mistake.name()), (mistake, number) -> surviving.remove(mistake));
            SolvedTest test = solve(name, input.path(), temp, (number, c, answer) -> {
                Optional<String> oracle = format.problem().oracle(number, c.get());
                disagreement(c, answer, oracle).ifPresent(fault -> {
                    throw task.juryError("in case " + number + " of the test " + name + " of " + task.id() + ", "
                            + fault + "; the case is " + String.join(" / ", checker.preview(c.get())));
                });
                byOracle.addAndGet(oracle.isPresent() ? 1 : 0);
                format.problem().outcome(c.get()).ifPresent(outcome -> outcomes.merge(outcome, 1, Integer::sum));
                run.accept(number, c, answer);
            });
            return new Verified(test, byOracle.get(), outcomes);
        });
    }

    /** How the checker or the oracle disagrees with the reference's answer to a case, if either does. */
    private Optional<String> disagreement(Supplier<C> c, String answer, Optional<String> oracle) {
        if (!answer.isEmpty() && !answer.endsWith("\n")) {
            return Optional.of("the reference's answer lacks its final line end");
        }
        Optional<String> byChecker = checker.code().acceptsOnlyTheReference()
                ? Optional.empty()
                : checker.whyRejected(answer, c.get(), answer)
                        .map(why -> "the checker rejects the reference's answer: " + why);
        return byChecker.or(() -> oracle.filter(other -> !other.equals(answer))
                .flatMap(other -> checker.whyRejected(other, c.get(), answer))
                .map(why -> "the oracle disagrees with the reference: " + why));
    }

    @Override
    public ValidationReport print(InputStream in, OutputStream out, boolean explain) {
        Receiver<C> printer = (number, c, answer) -> {
            out.write(answer.getBytes(UTF_8));
            if (explain) {
                String reason = format.problem().explain(c.get()).orElse("(the problem gives no reasons)");
                out.write(("  " + reason + "\n").getBytes(UTF_8));
            }
        };
        return task.code().onFile("the input", () -> solveEach(format, in, printer));
    }

    @Override
    public Fast fast() {
        return input -> {
            ByteArrayOutputStream answer = new ByteArrayOutputStream();
            ValidationReport report = print(new ByteArrayInputStream(input), answer, false);
            return report.isReadable() ? Optional.of(answer.toByteArray()) : Optional.empty();
        };
    }

    @Override
    public Workers workers() {
        return task.code().allowedWorkers(task.workers());
    }

    /** Receives the cases of an input, each with the reference's answer to it. */
    interface Receiver<C> {
        /** {@code c} gives a copy of the case for each use. */
        void accept(int caseNumber, Supplier<C> c, String answer) throws IOException;
    }

    static <C> ValidationReport solveEach(CaseFormat<C> format, InputStream in, Receiver<C> receiver)
            throws IOException {
        CaseReader<C> reader = format.reader(in);
        Problem<C> problem = format.problem();
        return format.forEachCase(
                reader, c -> receiver.accept(reader.caseNumber(), c, problem.answer(reader.caseNumber(), c.get())));
    }

    /** Reads each case's answer from a test that has been solved before. */
    static <C> ValidationReport readEach(CaseFormat<C> format, SolvedTest test, Receiver<C> receiver)
            throws IOException {
        try (InputStream in = Files.newInputStream(test.input());
                InputStream answers = new BufferedInputStream(Files.newInputStream(test.answer()));
                DataInputStream lengths = new DataInputStream(
                        new BufferedInputStream(Files.newInputStream(requireNonNull(test.caseLengths()))))) {
            CaseReader<C> reader = format.reader(in);
            return format.forEachCase(reader, c -> {
                String answer = new String(answers.readNBytes(lengths.readInt()), UTF_8);
                receiver.accept(reader.caseNumber(), c, answer);
            });
        }
    }
}

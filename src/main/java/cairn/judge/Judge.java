package cairn.judge;

import cairn.io.Cleanup;
import cairn.io.DataFile;
import cairn.io.JuryException;
import cairn.io.Scratch;
import cairn.io.Workers;
import cairn.plugin.PosedProblem;
import cairn.run.Program;
import cairn.run.RunRules;
import cairn.run.Source;
import cairn.store.TestFiles;
import cairn.text.Comparison;
import cairn.text.Report;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.commons.io.output.CountingOutputStream;

/** Runs solutions on a set of tests. */
public final class Judge<C> implements AutoCloseable {
    /** A test as programs get it: in its valid layout, in a file. */
    private record Prepared(Path input, long answerBytes, Optional<String> note) {}

    private final PosedProblem<C> posed;
    private final RunRules rules;
    private final Workers workers;
    private final Scratch scratch;
    private final List<Prepared> tests;

    /** Throws {@link JuryException} if an input is invalid or an answer file is wrong. */
    public Judge(PosedProblem<C> posed, List<TestFiles.Pair> pairs, RunRules rules, Workers workers)
            throws IOException {
        this.posed = posed;
        this.rules = rules;
        this.workers = workers;
        this.scratch = new Scratch();
        this.tests = workers.map(pairs, pair -> pair.input().read(in -> prepare(pair, in)));
    }

    private Prepared prepare(TestFiles.Pair pair, InputStream in) throws IOException {
        Report report = OutputCheck.of(
                        posed, pair.input(), InputStream.nullInputStream(), pair.answer(), Comparison.TOKENS)
                .input();
        Path input = Cleanup.uninterrupted(() -> Files.createTempFile(scratch.folder(), "", ".in"));
        try (OutputStream out = Files.newOutputStream(input, StandardOpenOption.WRITE)) {
            posed.normalize(in, out);
        }
        Optional<String> note = report.isValid()
                ? Optional.empty()
                : Optional.of("solutions get a repaired copy of "
                        + report.worst().headline(pair.input().name()));
        return new Prepared(input, answerBytes(posed, input), note);
    }

    public static long answerBytes(PosedProblem<?> posed, Path input) {
        CountingOutputStream answer = new CountingOutputStream(OutputStream.nullOutputStream());
        DataFile.of(input).read(in -> posed.solve(in, answer, false));
        return answer.getByteCount();
    }

    /** What was repaired in the tests. */
    public List<String> notes() {
        return tests.stream().flatMap(test -> test.note.stream()).toList();
    }

    /** Judges a solution. Unless {@code keepGoing}, a test on which it exceeds a limit is its last. */
    public SolutionResult judge(Source source, boolean keepGoing) throws IOException {
        try (Program program = Program.compile(source, rules)) {
            if (program.compileError().isPresent()) {
                return new SolutionResult(
                        source, List.of(TestResult.of(program.compileError().get())));
            }
            AtomicInteger last = new AtomicInteger(tests.size() - 1);
            List<Optional<TestResult>> outcomes =
                    workers.map(IntStream.range(0, tests.size()).boxed().toList(), index -> {
                        if (index > last.get()) {
                            return Optional.empty();
                        }
                        TestResult outcome = run(program, tests.get(index));
                        if (outcome.verdict().exceedsALimit() && !keepGoing) {
                            last.accumulateAndGet(index, Math::min);
                        }
                        return Optional.of(outcome);
                    });
            return new SolutionResult(
                    source,
                    outcomes.stream()
                            .limit(last.get() + 1L)
                            .map(Optional::orElseThrow)
                            .toList());
        }
    }

    private TestResult run(Program program, Prepared test) {
        try {
            return TestRunner.run(posed, program, test.input, test.answerBytes, program.timeMillis());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        scratch.close();
    }
}

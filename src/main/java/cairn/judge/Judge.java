package cairn.judge;

import cairn.suite.Check;
import cairn.suite.Cleanup;
import cairn.suite.DataFile;
import cairn.suite.Task;
import cairn.suite.TestFiles;
import cairn.suite.Workers;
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

    private final Task<C> task;
    private final Rules rules;
    private final Workers workers;
    private final Cleanup.Folder folder;
    private final List<Prepared> tests;

    /** Throws {@link JuryException} if an input is invalid or an answer file is wrong. */
    public Judge(Task<C> task, List<TestFiles.Pair> pairs, Rules rules, Workers workers) throws IOException {
        this.task = task;
        this.rules = rules;
        this.workers = workers;
        this.folder = Cleanup.temporaryFolder();
        this.tests = workers.map(pairs, pair -> pair.input().read(in -> prepare(pair, in)));
    }

    private Prepared prepare(TestFiles.Pair pair, InputStream in) throws IOException {
        Report report = Check.of(task, pair.input(), InputStream.nullInputStream(), pair.answer(), Comparison.TOKENS)
                .input();
        Path input = Cleanup.uninterrupted(() -> Files.createTempFile(folder.path(), "", ".in"));
        try (OutputStream out = Files.newOutputStream(input, StandardOpenOption.WRITE)) {
            task.normalize(in, out);
        }
        Optional<String> note = report.isValid()
                ? Optional.empty()
                : Optional.of("solutions get a repaired copy of "
                        + report.worst().headline(pair.input().name()));
        return new Prepared(input, answerBytes(task, input), note);
    }

    static long answerBytes(Task<?> task, Path input) {
        CountingOutputStream answer = new CountingOutputStream(OutputStream.nullOutputStream());
        DataFile.of(input).read(in -> task.solve(in, answer, false));
        return answer.getByteCount();
    }

    /** What was repaired in the tests. */
    public List<String> notes() {
        return tests.stream().flatMap(test -> test.note.stream()).toList();
    }

    /** Judges a solution. Unless {@code keepGoing}, a test on which it exceeds a limit is its last. */
    public Judged judge(Source source, boolean keepGoing) throws IOException {
        try (Program program = Program.compile(source, rules)) {
            if (program.compileError().isPresent()) {
                return new Judged(source, List.of(program.compileError().get()));
            }
            AtomicInteger last = new AtomicInteger(tests.size() - 1);
            List<Optional<Outcome>> outcomes =
                    workers.map(IntStream.range(0, tests.size()).boxed().toList(), index -> {
                        if (index > last.get()) {
                            return Optional.empty();
                        }
                        Outcome outcome = run(program, tests.get(index));
                        if (outcome.verdict().exceedsALimit() && !keepGoing) {
                            last.accumulateAndGet(index, Math::min);
                        }
                        return Optional.of(outcome);
                    });
            return new Judged(
                    source,
                    outcomes.stream()
                            .limit(last.get() + 1L)
                            .map(Optional::orElseThrow)
                            .toList());
        }
    }

    private Outcome run(Program program, Prepared test) {
        try {
            return program.run(task, test.input, test.answerBytes, program.timeMillis());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        folder.close();
    }
}

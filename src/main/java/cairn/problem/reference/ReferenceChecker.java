package cairn.problem.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.input.CaseWriter;
import cairn.input.report.ValidationReport;
import cairn.problem.CaseFormat;
import cairn.problem.Checker;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.output.OutputReader;
import cairn.problem.store.SolvedTest;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** The checker of a problem with a Java reference. It judges an output case by case, with the plugin's own {@code code}. */
record ReferenceChecker<C>(Task task, CaseFormat<C> format, cairn.api.Checker<C> code) implements Checker {
    /** Checks one output along with the cases of its input, and keeps the first mismatch. */
    private final class OutputRun {
        private final OutputReader reader;
        private Optional<Mismatch> mismatch = Optional.empty();

        OutputRun(InputStream output, Comparison comparison) {
            this.reader = new OutputReader(output, task.checking().lenient(comparison));
        }

        void next(int caseNumber, Supplier<C> c, String reference) {
            if (mismatch.isEmpty()) {
                mismatch = reader.check(code, c.get(), reference).map(wrong -> {
                    List<String> expected = Escaper.lines(reference.getBytes(UTF_8), 10);
                    Optional<String> reason = format.problem().explain(c.get()).map(Escaper::text);
                    return wrong.inCase(caseNumber, preview(c.get()), expected, reader.excerpt())
                            .withReason(reason.orElse(null));
                });
            }
        }

        Optional<Mismatch> finish() {
            return mismatch.or(reader::finish);
        }
    }

    @Override
    public Optional<Mismatch> check(SolvedTest test, DataFile output) {
        IOFunction<InputStream, Optional<Mismatch>> check = out -> {
            OutputRun contestant = new OutputRun(out, Comparison.TOKENS);
            ReferenceSolver.readEach(format, test, contestant::next);
            return contestant.finish();
        };
        return task.code().onFile(test.inputFile().name(), () -> output.read(check));
    }

    /** Both of the jury's files are read to the end even after a mismatch: if either is broken, the contestant is not to blame. */
    @Override
    public OutputCheck check(DataFile input, InputStream output, @Nullable DataFile answer, Comparison comparison) {
        return task.code().onFile(input.name(), () -> {
            try (InputStream in = openJuryFile(input, "input");
                    InputStream answers =
                            answer == null ? InputStream.nullInputStream() : openJuryFile(answer, "answer")) {
                OutputRun contestant = new OutputRun(output, comparison);
                OutputRun jury = new OutputRun(BomStripper.of(answers).bytes(), comparison.inAnyLayout());
                ValidationReport report = ReferenceSolver.solveEach(format, in, (number, c, reference) -> {
                    contestant.next(number, c, reference);
                    if (answer != null) {
                        jury.next(number, c, reference);
                    }
                });
                OutputCheck.requireReadable(input.name(), report);
                Optional<Mismatch> broken = jury.finish();
                if (answer != null && broken.isPresent()) {
                    throw OutputCheck.wrongAnswer(answer.name(), broken.get());
                }
                return new OutputCheck(report, contestant.finish());
            }
        });
    }

    @Override
    public boolean accepts(byte[] input, byte[] answer, byte[] output) {
        return check(DataFile.of("a drawn input", input), new ByteArrayInputStream(output), null, Comparison.TOKENS)
                .mismatch()
                .isEmpty();
    }

    /** Opens a file whose failures name it, so that they are not taken for failures of the output. */
    private static InputStream openJuryFile(DataFile file, String role) {
        String verb = "read the jury's " + role;
        try {
            return new ProxyInputStream(file.open()) {
                @Override
                protected void handleIOException(IOException e) {
                    throw UsageException.of(verb, file.name(), e);
                }
            };
        } catch (IOException e) {
            throw UsageException.of(verb, file.name(), e);
        }
    }

    List<String> preview(C c) {
        return CaseWriter.preview(out -> format.format().write(c, out));
    }

    /** Why the checker rejects a text as the whole answer to one case, if it does. */
    Optional<String> whyRejected(String answer, C c, String reference) {
        InputStream text = new ByteArrayInputStream(answer.getBytes(UTF_8));
        OutputReader reader = new OutputReader(text, task.checking().lenient(Comparison.TOKENS));
        return reader.check(code, c, reference).or(reader::finish).map(Mismatch::message);
    }
}

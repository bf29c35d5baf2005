package cairn.problem.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.input.CaseWriter;
import cairn.input.finding.ValidationReport;
import cairn.problem.CaseFormat;
import cairn.problem.Checker;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.output.OutputReader;
import cairn.problem.output.Rejection;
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
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** The checker of a problem with a Java reference. It judges an output case by case, with the plugin's own {@code code}. */
record ReferenceChecker<C>(Task task, CaseFormat<C> format, cairn.api.Checker<C> code) implements Checker {
    /** Follows one output through the cases of its input, and keeps the first mismatch. */
    private final class OutputFollower {
        private final OutputReader reader;
        private @Nullable Mismatch mismatch;

        OutputFollower(InputStream output, Comparison comparison) {
            this.reader = reader(output, comparison);
        }

        void next(int caseNumber, Supplier<C> c, String reference) {
            if (mismatch != null) {
                return;
            }
            try {
                reader.check(code, c.get(), reference);
            } catch (Rejection rejection) {
                mismatch = rejection.in(
                        caseNumber,
                        preview(c.get()),
                        Escaper.lines(reference.getBytes(UTF_8), 10),
                        reader.found(),
                        format.problem().explain(c.get()).map(Escaper::text).orElse(null));
            }
        }

        Optional<Mismatch> finish() {
            return mismatch == null ? Mismatch.ofExtraOutput(reader) : Optional.of(mismatch);
        }
    }

    @Override
    public Optional<Mismatch> check(SolvedTest test, DataFile output) {
        return task.code()
                .onFile(
                        "the test " + test.name(),
                        () -> output.read(out -> {
                            OutputFollower contestant = new OutputFollower(out, Comparison.TOKENS);
                            CaseAnswers.stored(format, test, contestant::next);
                            return contestant.finish();
                        }));
    }

    /** Both of the jury's files are read to the end even after a mismatch: if either is broken, the contestant is not to blame. */
    @Override
    public OutputCheck check(DataFile input, InputStream output, @Nullable DataFile answer, Comparison comparison) {
        return task.code().onFile(input.name(), () -> {
            try (InputStream in = openJuryFile(input, "input");
                    InputStream answers =
                            answer == null ? InputStream.nullInputStream() : openJuryFile(answer, "answer")) {
                OutputFollower contestant = new OutputFollower(output, comparison);
                OutputFollower jury = new OutputFollower(BomStripper.of(answers).bytes(), comparison.inAnyLayout());
                ValidationReport report = CaseAnswers.solved(format, in, (number, c, reference) -> {
                    contestant.next(number, c, reference);
                    if (answer != null) {
                        jury.next(number, c, reference);
                    }
                });
                if (!report.isReadable()) {
                    throw OutputCheck.invalidInput(input.name(), report);
                }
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

    private OutputReader reader(InputStream output, Comparison comparison) {
        return new OutputReader(output, task.checking().lenient(comparison));
    }

    List<String> preview(C c) {
        return CaseWriter.preview(out -> format.format().write(c, out));
    }

    /** Why the checker rejects a text as the whole answer to one case, if it does. */
    Optional<String> faultIn(String answer, C c, String reference) {
        OutputReader reader = reader(new ByteArrayInputStream(answer.getBytes(UTF_8)), Comparison.TOKENS);
        try {
            reader.check(code, c, reference);
            reader.finish();
            return Optional.empty();
        } catch (Rejection rejection) {
            return Optional.of(rejection.reason());
        }
    }
}

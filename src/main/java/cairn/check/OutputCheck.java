package cairn.check;

import cairn.api.Solver;
import cairn.io.DataFile;
import cairn.io.JuryException;
import cairn.io.Unmarked;
import cairn.io.UsageException;
import cairn.io.Words;
import cairn.output.Comparison;
import cairn.plugin.FreshCases;
import cairn.plugin.PosedProblem;
import cairn.text.CaseReader;
import cairn.text.Finding;
import cairn.text.Report;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The result of judging one output.
 *
 * @param input what reading the input found, which is at most layout
 */
public record OutputCheck(Report input, Optional<Mismatch> mismatch) {
    /**
     * Judges an output in one pass. The jury's answer, if there is one, is judged alongside it. Both of the jury's files
     * are read to the end even after a mismatch: if either is broken, the contestant is not to blame.
     */
    public static <C> OutputCheck of(
            PosedProblem<C> posed,
            Solver<C> model,
            DataFile input,
            InputStream output,
            @Nullable DataFile answer,
            Comparison comparison)
            throws IOException {
        try (InputStream in = openJury(input, "input");
                InputStream answers = answer == null ? InputStream.nullInputStream() : openJury(answer, "answer")) {
            CaseChecker<C> contestant = new CaseChecker<>(posed, output, comparison);
            CaseChecker<C> jury = new CaseChecker<>(posed, Unmarked.of(answers).bytes(), comparison.inAnyLayout());
            CaseReader<C> reader = posed.reader(in);
            FreshCases<C> fresh = new FreshCases<>(posed, reader);
            for (Supplier<C> c = fresh.next(); c != null; c = fresh.next()) {
                String reference = model.answer(reader.caseNumber(), c.get());
                contestant.mark(reader.caseNumber(), c, reference);
                if (answer != null) {
                    jury.mark(reader.caseNumber(), c, reference);
                }
            }
            Report report = reader.finish();
            if (!report.isReadable()) {
                throw invalidInput(input.name(), report);
            }
            Optional<Mismatch> broken = jury.finish();
            if (answer != null && broken.isPresent()) {
                throw wrongAnswer(answer.name(), broken.get());
            }
            return new OutputCheck(report, contestant.finish());
        }
    }

    public static JuryException invalidInput(String file, Report report) {
        Finding cause = report.worst();
        return new JuryException("the jury's input is invalid: " + cause.headline(file) + ". " + cause.advice());
    }

    public static JuryException wrongAnswer(String file, Mismatch wrong) {
        return new JuryException("the jury's answer is wrong: " + wrong.place(file) + wrong.summary());
    }

    /** The result on one line. */
    public String summary() {
        return mismatch.map(Mismatch::summary).orElse(Words.count(input.cases(), "case") + " right");
    }

    /** Opens a file whose failures name it, so that they are not taken for failures of the output. */
    private static InputStream openJury(DataFile file, String role) {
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
}

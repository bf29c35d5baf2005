package cairn.problem;

import cairn.input.report.InputError;
import cairn.input.report.ValidationReport;
import cairn.problem.output.Mismatch;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import java.util.Optional;

/**
 * The result of judging one output.
 *
 * @param input the input's validation report, which has only layout errors if any
 */
public record OutputCheck(ValidationReport input, Optional<Mismatch> mismatch) {

    /** Throws a jury error if more than the layout of a jury input is wrong. */
    public static void requireReadable(String file, ValidationReport report) {
        if (!report.isReadable()) {
            InputError cause = report.worst();
            throw new JuryException("the jury's input is invalid: " + cause.headline(file) + ". " + cause.advice());
        }
    }

    public static JuryException wrongAnswer(String file, Mismatch wrong) {
        return new JuryException("the jury's answer is wrong: " + wrong.location(file) + wrong.summary());
    }

    /** The result on one line. */
    public String summary() {
        return mismatch.map(Mismatch::summary).orElse(Phrases.count(input.cases(), "case") + " right");
    }
}

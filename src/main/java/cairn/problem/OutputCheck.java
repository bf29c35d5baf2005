package cairn.problem;

import cairn.finding.Finding;
import cairn.finding.Report;
import cairn.message.JuryException;
import cairn.message.Words;
import cairn.output.Mismatch;
import java.util.Optional;

/**
 * The result of judging one output.
 *
 * @param input what reading the input found, which is at most layout
 */
public record OutputCheck(Report input, Optional<Mismatch> mismatch) {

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
}

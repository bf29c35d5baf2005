package cairn.problem.output;

import cairn.support.Lists;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first place where an output is wrong. All text is safe to print, and {@code check --json} shows every component.
 *
 * @param caseNumber from 1, or 0 if the case is unknown
 * @param line from 1, or 0 if a checker program or an interactor has found the mismatch
 * @param malformed true if the output could not be read as an answer at all
 * @param input the case, cut if long
 * @param reason the Java reference's explanation of its answer
 * @param share the share of the test's points, below 1, that a checker gives anyway
 * @param encodingCause names the encodings, if the output is the answer's text in another one
 */
public record Mismatch(
        int caseNumber,
        long line,
        long column,
        String message,
        boolean malformed,
        List<String> input,
        List<String> expected,
        List<String> found,
        @Nullable String reason,
        double share,
        @Nullable String encodingCause) {

    /** A mismatch at a position in the output. */
    public static Mismatch at(long line, long column, String message, boolean malformed) {
        return new Mismatch(0, line, column, message, malformed, List.of(), List.of(), List.of(), null, 0, null);
    }

    /** A mismatch without a position, such as an interactor's. */
    public static Mismatch of(int caseNumber, String message) {
        return at(0, 0, message, false).inCase(caseNumber, List.of(), List.of(), List.of());
    }

    /** The verdict of a checker program, which may give a share of the points. */
    public static Mismatch ofChecker(String message, boolean malformed, double share) {
        return new Mismatch(0, 0, 0, message, malformed, List.of(), List.of(), List.of(), null, share, null);
    }

    /** Adds the number of the case, and excerpts of the input, the answer and the output. */
    public Mismatch inCase(int number, List<String> ofInput, List<String> ofAnswer, List<String> ofOutput) {
        return new Mismatch(
                number, line, column, message, malformed, ofInput, ofAnswer, ofOutput, reason, share, encodingCause);
    }

    public Mismatch withReason(@Nullable String why) {
        return new Mismatch(
                caseNumber, line, column, message, malformed, input, expected, found, why, share, encodingCause);
    }

    public Mismatch withEncodingCause(@Nullable String cause) {
        String explained = cause == null ? message : message + "; " + cause;
        return new Mismatch(
                caseNumber, line, column, explained, malformed, input, expected, found, reason, share, cause);
    }

    /** The message, after the case or else the line. */
    public String summary() {
        return (caseNumber > 0 ? "case " + caseNumber + ": " : line > 0 ? "line " + line + ": " : "") + message;
    }

    /** The start of a message about this place in a file, as in {@code a.out:4:1: }. */
    public String location(String file) {
        return Escaper.text(file) + (line == 0 ? "" : ":" + line + ":" + column) + ": ";
    }

    /** The case, both answers and the reason, as labelled lines. */
    public List<String> details() {
        return Lists.concat(Phrases.labelled("input", input), answerDetails());
    }

    /** Both answers and the reason, as labelled lines. */
    public List<String> answerDetails() {
        List<String> lines = new ArrayList<>();
        if (caseNumber > 0 || !expected.isEmpty()) {
            lines.addAll(Phrases.labelled("expected", expected.isEmpty() ? List.of("(nothing)") : expected));
            lines.addAll(Phrases.labelled("found", found.isEmpty() ? List.of("(nothing)") : found));
        }
        if (reason != null) {
            lines.addAll(Phrases.labelled("reason", List.of(reason)));
        }
        return lines;
    }
}

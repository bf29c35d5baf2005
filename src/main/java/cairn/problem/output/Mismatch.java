package cairn.problem.output;

import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first place where an output is wrong. All text is safe to print.
 *
 * @param caseNumber from 1, or 0 if the case cannot be told
 * @param line from 1, or 0 if a checker program has not said
 * @param malformed whether the output could not be read as an answer at all
 * @param input the case, cut if long
 * @param reason why the reference answers as it does
 * @param share the part of the test's points, below 1, that a checker gives even so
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
        double share) {
    public Mismatch(
            int caseNumber,
            long line,
            long column,
            String message,
            boolean malformed,
            List<String> input,
            List<String> expected,
            List<String> found,
            @Nullable String reason) {
        this(caseNumber, line, column, message, malformed, input, expected, found, reason, 0);
    }

    /** The same with a share of the test's points. */
    public Mismatch withShare(double part) {
        return new Mismatch(caseNumber, line, column, message, malformed, input, expected, found, reason, part);
    }

    /** An objection that names no place, as an interactor's. */
    public static Mismatch of(int caseNumber, String reason) {
        return new Mismatch(caseNumber, 0, 0, reason, false, List.of(), List.of(), List.of(), null);
    }

    /** The fault on one line, with its case. */
    public String summary() {
        return caseNumber == 0
                ? (line == 0 ? "" : "line " + line + ": ") + message
                : "case " + caseNumber + ": " + message;
    }

    /** The start of a message about this place in a file, as in {@code a.out:4:1: }. */
    public String place(String file) {
        return Escaper.text(file) + (line == 0 ? "" : ":" + line + ":" + column) + ": ";
    }

    /** The case, both answers and the reason, as labelled lines. */
    public List<String> details() {
        return Stream.concat(Phrases.labelled("input", input).stream(), answers().stream())
                .toList();
    }

    /** The same without the case. */
    public List<String> answers() {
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

    /** The mismatch of an output that goes on after its last case, if it does. */
    public static Optional<Mismatch> ofExtraOutput(OutputReader reader) {
        try {
            reader.finish();
            return Optional.empty();
        } catch (Rejection r) {
            return Optional.of(r.in(0, List.of(), List.of(), reader.found(), null));
        }
    }
}

package cairn.input.report;

import cairn.api.Range;
import cairn.support.message.Escaper;
import org.jspecify.annotations.Nullable;

/**
 * One error in an input file.
 *
 * @param caseNumber from 1, or 0 for an error outside any case
 * @param variable the name of the variable with the invalid value
 * @param times how often this layout error occurs in the file; the position is that of the first
 */
public record InputError(
        Kind kind,
        long line,
        long column,
        int caseNumber,
        String message,
        String advice,
        @Nullable String variable,
        @Nullable Range allowed,
        LineExcerpt excerpt,
        long times,
        Topic topic) {

    /** The severity of an error. */
    public enum Kind {
        /** The file is not in the canonical layout, but its values are unambiguous. */
        LAYOUT,
        /** A value is out of range, malformed or breaks a rule. Reading continues. */
        VALUE,
        /** Nothing after this can be read without guessing. */
        FATAL
    }

    /** What an error is about, where that changes how it is reported. */
    public enum Topic {
        LEADING_ZERO,
        /** A case has fewer items than its count says. The message itself names the case. */
        MISSING_ITEM,
        OTHER
    }

    /** A fatal error in a file as a whole. It is reported at the file's start. */
    public static InputError inWholeFile(String message, String advice) {
        LineExcerpt none = new LineExcerpt("", "");
        return new InputError(Kind.FATAL, 1, 1, 0, message, advice, null, null, none, 1, Topic.OTHER);
    }

    /** The error on one line, as in {@code 03.in:2:4: c is 7, allowed 0..5 (case 1)}. */
    public String headline(String file) {
        return Escaper.text(file) + ":" + line + ":" + column + ": " + summary();
    }

    /** The message with its case, or with its count if it repeats. */
    public String summary() {
        if (times > 1) {
            return message + " (" + times + " times)";
        }
        return caseNumber == 0 || topic == Topic.MISSING_ITEM ? message : message + " (case " + caseNumber + ")";
    }

    public InputError asFatal(String newAdvice) {
        return with(Kind.FATAL, newAdvice, 1, topic);
    }

    /** A copy with this error's position, message and variable. */
    public InputError with(Kind kind, String advice, long times, Topic topic) {
        return new InputError(
                kind, line, column, caseNumber, message, advice, variable, allowed, excerpt, times, topic);
    }
}

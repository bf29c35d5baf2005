package cairn.input.finding;

import cairn.api.Range;
import cairn.support.message.Escaper;
import org.jspecify.annotations.Nullable;

/**
 * One fault in an input file.
 *
 * @param caseNumber from 1, or 0 for a fault outside any case
 * @param variable the statement's letter for the faulty number
 * @param times how often a fault of layout stands in the file; this is its first place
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

    /** How bad a fault is. */
    public enum Kind {
        /** The numbers are clear. */
        LAYOUT,
        /** A number is not allowed, or not a number; reading goes on. */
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

    public InputError(
            Kind kind,
            long line,
            long column,
            int caseNumber,
            String message,
            String advice,
            @Nullable String variable,
            @Nullable Range allowed,
            LineExcerpt excerpt,
            long times) {
        this(kind, line, column, caseNumber, message, advice, variable, allowed, excerpt, times, Topic.OTHER);
    }

    /** The finding on one line, as in {@code 03.in:2:4: c is 7, allowed 0..5 (case 1)}. */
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

    public InputError withTimes(long count) {
        return new InputError(
                kind, line, column, caseNumber, message, advice, variable, allowed, excerpt, count, topic);
    }

    public InputError asFatal(String remedy) {
        return new InputError(
                Kind.FATAL, line, column, caseNumber, message, remedy, variable, allowed, excerpt, 1, topic);
    }

    public InputError withTopic(Topic about) {
        return new InputError(
                kind, line, column, caseNumber, message, advice, variable, allowed, excerpt, times, about);
    }
}

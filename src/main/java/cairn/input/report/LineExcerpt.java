package cairn.input.report;

import cairn.support.message.Escaper;
import java.util.List;

/** The part of a line around an error, split at the error, with invisible characters escaped. */
public record LineExcerpt(String before, String after) {
    private static final int CONTEXT = 40;

    public static LineExcerpt of(List<String> before, List<String> after) {
        String left = String.join("", before.subList(Math.max(0, before.size() - CONTEXT), before.size()));
        String right = String.join("", after.subList(0, Math.min(CONTEXT, after.size())));
        right = after.size() > CONTEXT ? right + "..." : right.replaceAll(" (?= *(<CR>)?$)", "<SP>");
        return new LineExcerpt(before.size() > CONTEXT ? "..." + left : left, right);
    }

    /** The text, for a terminal to print above {@link #caret}. */
    public String line() {
        return before + after;
    }

    /** A line with a caret under the error. */
    public String caret() {
        return " ".repeat(Escaper.width(before)) + "^";
    }
}

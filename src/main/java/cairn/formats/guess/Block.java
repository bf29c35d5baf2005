package cairn.formats.guess;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Some lines of a case that follow one rule.
 *
 * @param count how many lines, or pairs of lines, it has
 * @param width how many tokens start each line and have a meaning of their own
 * @param length for a row or a matrix, how many tokens of one meaning a line has
 * @param widths for tagged lines, the width that goes with each first token; it is learnt while they are read
 */
record Block(Form form, Length count, int width, Length length, Map<String, Integer> widths) {
    private static final int MOST_TAGS = 8;

    /** Each with how unlikely it is. */
    enum Form {
        /** One line of lone values, which later lengths may use. */
        LONE(1),
        /** Lines of one width. */
        LINES(1),
        /** Lines whose length is given earlier. */
        ROWS(1.05),
        /** Lines whose last own token says how many more follow. */
        LISTS(1.5),
        /** The same with those on the next line. */
        LISTS_BELOW(1.8),
        /** Lines whose first token decides their width. */
        TAGGED(2),
        /** Lines of any words. */
        TEXT(3);

        private final double cost;

        Form(double cost) {
            this.cost = cost;
        }
    }

    /** Hears the values. A place is a token's position in its line; all the tokens of a row have the one after the line's own. */
    interface Listener {
        default void begin(Block block) {}

        void value(Block block, String tag, int place, String token, long item);

        default void endLine(Block block, String[] line) {}

        default void end(Block block) {}
    }

    static Block of(Form form, Length count, int width, Length length) {
        return new Block(form, count, width, length, new LinkedHashMap<>());
    }

    double cost() {
        return form.cost
                + 0.1 * width
                + count.cost()
                + length.cost()
                + (form == Form.ROWS && !count.equals(Length.ONE) ? 0.2 : 0);
    }

    /** Returns whether the next lines fit. Lone values are added to {@code numbers}, each as null unless it is an integer. */
    boolean read(TokenLines in, List<@Nullable Long> numbers, Listener listener) {
        long lines = count.of(numbers);
        long tokens = length.of(numbers);
        if (lines < 0 || tokens < 0) {
            return false;
        }
        listener.begin(this);
        for (long item = 0; item < lines && tokens > 0; item++) {
            String[] line = in.take();
            if (line.length == 0 || !readLine(line, tokens, item, in, listener)) {
                return false;
            }
            listener.endLine(this, line);
            if (form == Form.LONE) {
                Stream.of(line).forEach(token -> numbers.add(TokenLines.integer(token)));
            }
        }
        listener.end(this);
        return true;
    }

    private boolean readLine(String[] line, long tokens, long item, TokenLines in, Listener listener) {
        if (form == Form.TEXT) {
            listener.value(this, "", 0, String.join(" ", line), item);
            return true;
        }
        String tag = form == Form.TAGGED ? line[0] : "";
        int own = form == Form.TAGGED ? widths.computeIfAbsent(tag, first -> line.length) : width;
        if (line.length < own || widths.size() > MOST_TAGS) {
            return false;
        }
        for (int place = 0; place < own; place++) {
            listener.value(this, place == 0 ? "" : tag, place, line[place], item);
        }
        return readRest(line, own, tokens, in, listener);
    }

    /** Reads the row or the list that follows a line's own tokens, if it has one. */
    private boolean readRest(String[] line, int own, long tokens, TokenLines in, Listener listener) {
        boolean isList = form == Form.LISTS || form == Form.LISTS_BELOW;
        long more =
                isList ? requireNonNullElse(TokenLines.integer(line[own - 1]), -1L) : form == Form.ROWS ? tokens : 0;
        boolean below = form == Form.LISTS_BELOW && more > 0 && line.length == own;
        String[] row = below ? in.take() : line;
        int first = below ? 0 : own;
        if (row.length - first != more || (form == Form.LISTS_BELOW && line.length != own)) {
            return false;
        }
        for (int i = 0; i < more; i++) {
            listener.value(this, "", own, row[first + i], i);
        }
        return true;
    }
}

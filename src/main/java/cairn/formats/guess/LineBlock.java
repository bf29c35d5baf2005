package cairn.formats.guess;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive lines of a case that share one form. A guessed layout is a list of blocks.
 *
 * @param count the number of lines, or of pairs of lines
 * @param width the number of fixed columns that start each line, each a variable of its own
 * @param rowLength for a row or a matrix, the number of elements in a line
 * @param widthsByTag for tagged lines, the width that goes with each first token; the block fills it while reading
 */
record LineBlock(Form form, LengthFormula count, int width, LengthFormula rowLength, Map<String, Integer> widthsByTag) {
    private static final int MAX_TAGS = 8;

    /** The form of a block's lines. The layout search prefers a lower cost. */
    enum Form {
        /** One line of scalars, which later lengths may refer to. */
        SCALARS(1),
        /** Lines with a fixed number of columns. */
        LINES(1),
        /** Rows whose length is given by earlier scalars. */
        ROWS(1.05),
        /** Lines whose last fixed column gives the length of a list that follows on that line. */
        LISTS(1.5),
        /** Lines whose last column gives the length of a list on the next line. */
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

    /** Receives the tokens that a block reads. All elements of a row or list share the column after the fixed ones. */
    interface Listener {
        default void begin(LineBlock block) {}

        void value(LineBlock block, String tag, int column, String token, long index);

        default void endLine(LineBlock block, String[] line) {}

        default void end(LineBlock block) {}
    }

    static LineBlock lines(Form form, LengthFormula count, int width) {
        return new LineBlock(form, count, width, LengthFormula.ONE, new LinkedHashMap<>());
    }

    static LineBlock rows(LengthFormula count, LengthFormula rowLength) {
        return new LineBlock(Form.ROWS, count, 0, rowLength, Map.of());
    }

    boolean isList() {
        return form == Form.LISTS || form == Form.LISTS_BELOW;
    }

    double cost() {
        boolean isMatrix = form == Form.ROWS && !count.equals(LengthFormula.ONE);
        return form.cost + 0.1 * width + count.cost() + rowLength.cost() + (isMatrix ? 0.2 : 0);
    }

    /** Reads the block, or returns false if the lines do not fit. Appends any scalars, with null for a non-integer. */
    boolean read(TokenLines in, List<@Nullable Long> scalars, Listener listener) {
        long lines = count.evaluate(scalars);
        long rowTokens = rowLength.evaluate(scalars);
        if (lines < 0 || rowTokens < 0) {
            return false;
        }
        listener.begin(this);
        for (long index = 0; index < lines && rowTokens > 0; index++) {
            String[] line = in.take();
            if (line.length == 0 || !readLine(line, form == Form.ROWS ? rowTokens : 0, index, in, listener)) {
                return false;
            }
            listener.endLine(this, line);
            if (form == Form.SCALARS) {
                Stream.of(line).forEach(token -> scalars.add(TokenLines.integer(token)));
            }
        }
        listener.end(this);
        return true;
    }

    private boolean readLine(String[] line, long rowTokens, long index, TokenLines in, Listener listener) {
        if (form == Form.TEXT) {
            listener.value(this, "", 0, String.join(" ", line), index);
            return true;
        }
        String tag = form == Form.TAGGED ? line[0] : "";
        int fixed = form == Form.TAGGED ? widthsByTag.computeIfAbsent(tag, absent -> line.length) : width;
        if (line.length < fixed || widthsByTag.size() > MAX_TAGS) {
            return false;
        }
        for (int column = 0; column < fixed; column++) {
            listener.value(this, column == 0 ? "" : tag, column, line[column], index);
        }
        return readRest(line, fixed, rowTokens, in, listener);
    }

    /** Reads the row or list, if any, that follows a line's fixed columns. */
    private boolean readRest(String[] line, int fixed, long rowTokens, TokenLines in, Listener listener) {
        long elements = isList() ? requireNonNullElse(TokenLines.integer(line[fixed - 1]), -1L) : rowTokens;
        boolean below = form == Form.LISTS_BELOW && elements > 0 && line.length == fixed;
        String[] row = below ? in.take() : line;
        int first = below ? 0 : fixed;
        if (row.length - first != elements || (form == Form.LISTS_BELOW && line.length != fixed)) {
            return false;
        }
        for (int i = 0; i < elements; i++) {
            listener.value(this, "", fixed, row[first + i], i);
        }
        return true;
    }
}

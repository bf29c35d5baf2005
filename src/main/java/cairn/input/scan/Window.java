package cairn.input.scan;

import cairn.input.finding.LineExcerpt;
import cairn.support.message.Escaper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** A fixed buffer sliding over a stream of UTF-8, and the line and column reached. */
public final class Window {
    /** What {@link #codePoint} gives past the last byte. */
    public static final int END = -1;

    /** The most bytes that the careful path looks at in one piece: a token, or a stretch of blanks. */
    public static final int LONGEST_PIECE = 1000;

    /** Enough for the longest clean number with its separators, read a word at a time. */
    public static final int NUMBER_BYTES = 32;

    public static final int SIZE = 1 << 16;

    /** Bytes kept on either side of the position, to quote the line from. */
    private static final int CONTEXT = 256;

    public final byte[] bytes = new byte[SIZE + NUMBER_BYTES];

    /** The next byte to read. */
    public int at;

    /** Just past the last byte filled. Zeros follow it, which end any number. */
    public int end;

    private final InputStream in;
    private boolean drained;
    private long dropped;
    private long line = 1;

    /** The stream offset of column 1, moved right by the extra bytes of each wide character passed. */
    private long columnOrigin;

    public Window(InputStream in) {
        this.in = in;
    }

    /** Makes a whole piece and its context available from {@link #at}, or all that is left. May move the bytes. */
    public void fill() {
        int wanted = LONGEST_PIECE + 2 * CONTEXT;
        if (drained || end - at >= wanted) {
            return;
        }
        int from = Math.max(0, at - CONTEXT);
        System.arraycopy(bytes, from, bytes, 0, end - from);
        dropped += from;
        at -= from;
        end -= from;
        try {
            while (!drained && end - at < wanted) {
                int got = in.read(bytes, end, SIZE - end);
                drained = got < 0;
                end += Math.max(0, got);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Arrays.fill(bytes, end, end + NUMBER_BYTES, (byte) 0);
    }

    public int codePoint(int index) {
        if (index >= end) {
            return END;
        }
        return bytes[index] >= 0 ? bytes[index] : Escaper.decode(bytes, index, end);
    }

    /** Steps over one character. */
    public void advance() {
        int width = Escaper.bytesOf(codePoint(at));
        at += width;
        columnOrigin += width - 1;
    }

    /** Notes that a line end has just been passed. */
    public void startLine() {
        line++;
        columnOrigin = offset();
    }

    public long line() {
        return line;
    }

    public long offset() {
        return dropped + at;
    }

    public Place place() {
        return new Place(line, offset() - columnOrigin + 1, offset());
    }

    /** The start of the line before this one, quoted from as near as the window still reaches. */
    public Place previousLine() {
        int index = Math.max(0, at - 1);
        while (index > Math.max(0, at - CONTEXT) && !endsLine(index - 1)) {
            index--;
        }
        return new Place(Math.max(1, line - 1), 1, dropped + index);
    }

    /** The text around a place that was passed a moment ago. */
    LineExcerpt excerpt(Place place) {
        int index = (int) Math.max(0, place.offset() - dropped);
        int from = index;
        while (from > Math.max(0, index - CONTEXT) && !endsLine(from - 1)) {
            from--;
        }
        int to = index;
        while (to < Math.min(end, index + CONTEXT) && (to == index || !endsLine(to - 1)) && bytes[to] != '\n') {
            to++;
        }
        return LineExcerpt.of(Escaper.characters(bytes, from, index), Escaper.characters(bytes, index, to));
    }

    private boolean endsLine(int index) {
        return bytes[index] == '\n' || (bytes[index] == '\r' && bytes[index + 1] != '\n');
    }
}

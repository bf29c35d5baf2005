package cairn.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.input.report.LineExcerpt;
import cairn.support.message.Escaper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;

/** A fixed-size buffer that slides over a UTF-8 stream, and tracks the line and column. */
final class InputBuffer {
    /** A position in a file: line and column in characters, both from 1, and the offset in bytes. */
    record Position(long line, long column, long offset) {}

    /** What {@link #codePoint} gives past the last byte. */
    static final int END = -1;

    /** What {@link #codePoint} returns for a byte that does not start a valid UTF-8 sequence. */
    static final int MALFORMED = -2;

    /** The longest token, or stretch of whitespace, that the slow path examines at once, in bytes. */
    static final int MAX_LOOKAHEAD = 1000;

    /** Enough bytes for the longest valid integer and its separators, when read eight bytes at a time. */
    static final int NUMBER_BYTES = 32;

    static final int SIZE = 1 << 16;

    /** Bytes kept on either side of the position, to quote the line from. */
    private static final int CONTEXT = 256;

    final byte[] bytes = new byte[SIZE + NUMBER_BYTES];

    private int at;

    /** The index after the last byte filled. Zero bytes follow it, which end any token. */
    private int end;

    private final InputStream in;
    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private final CharBuffer decoded = CharBuffer.allocate(2);
    private boolean endOfStream;
    /** The stream offset of the buffer's first byte. */
    private long bufferOffset;

    private long line = 1;

    /** The width of the last value, in columns. */
    private int lastWidth;

    /** The stream offset of column 1, plus the extra bytes of each multi-byte character read on this line. */
    private long columnOrigin;

    InputBuffer(InputStream in) {
        this.in = in;
    }

    /** Makes {@link #MAX_LOOKAHEAD} bytes and their context available, or all that are left. May move the bytes. */
    void fill() {
        int wanted = MAX_LOOKAHEAD + 2 * CONTEXT;
        if (endOfStream || end - at >= wanted) {
            return;
        }
        int from = Math.max(0, at - CONTEXT);
        System.arraycopy(bytes, from, bytes, 0, end - from);
        bufferOffset += from;
        at -= from;
        end -= from;
        try {
            while (!endOfStream && end - at < wanted) {
                int got = in.read(bytes, end, SIZE - end);
                endOfStream = got < 0;
                end += Math.max(0, got);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Arrays.fill(bytes, end, end + NUMBER_BYTES, (byte) 0);
    }

    /** The index in {@link #bytes} of the next byte to read. */
    int index() {
        return at;
    }

    /** Moves within the current line, over ASCII only. */
    void moveTo(int index) {
        at = index;
    }

    /** The index of the next value, or -1 if that must follow a space and does not. Refills the buffer if it is low. */
    int startOfValue(boolean afterSpace) {
        if (end - at < NUMBER_BYTES) {
            fill();
        }
        return !afterSpace ? at : bytes[at] == ' ' ? at + 1 : -1;
    }

    /** Moves past the valid value that lies between two indices. */
    void consume(int from, int to) {
        lastWidth = to - from;
        at = to;
    }

    /** Notes the width in columns of a value that a slow path has just read. */
    void setLastWidth(long columns) {
        lastWidth = (int) columns;
    }

    /** The position of one character, counted from 0, of the value just read. */
    Position positionInLastValue(int character) {
        int back = lastWidth - character;
        return new Position(line, Math.max(1, position().column() - back), offset() - back);
    }

    /** The number of unread bytes in the buffer. */
    int available() {
        return end - at;
    }

    byte peekByte() {
        return bytes[at];
    }

    /** The next character, {@link #END} or {@link #MALFORMED}. */
    int peek() {
        return codePoint(at);
    }

    int codePoint(int index) {
        if (index >= end) {
            return END;
        }
        return bytes[index] >= 0 ? bytes[index] : multiByteCodePoint(index);
    }

    private int multiByteCodePoint(int index) {
        decoder.reset().decode(ByteBuffer.wrap(bytes, index, end - index), decoded.clear(), true);
        return decoded.flip().isEmpty() ? MALFORMED : Character.codePointAt(decoded, 0);
    }

    /** The index of the character after the one at {@code index}. A malformed byte counts as one character. */
    int after(int index) {
        // The first byte of a UTF-8 sequence starts with as many 1 bits as the sequence has bytes.
        return index
                + (bytes[index] >= 0 || codePoint(index) < 0 ? 1 : Integer.numberOfLeadingZeros(~bytes[index] << 24));
    }

    /** Steps over one character. */
    void advance() {
        int width = after(at) - at;
        at += width;
        columnOrigin += width - 1;
    }

    /** Moves to an index just after a line end. */
    void startLine(int index) {
        at = index;
        line++;
        columnOrigin = offset();
    }

    long line() {
        return line;
    }

    long offset() {
        return bufferOffset + at;
    }

    Position position() {
        return new Position(line, offset() - columnOrigin + 1, offset());
    }

    /** The start of the previous line. If that has left the buffer, the offset is the earliest one kept. */
    Position previousLine() {
        return new Position(Math.max(1, line - 1), 1, bufferOffset + startOfLine(Math.max(0, at - 1), at - CONTEXT));
    }

    /** The text around a position that is still in the buffer. */
    LineExcerpt excerpt(Position position) {
        int index = (int) Math.max(0, position.offset() - bufferOffset);
        int from = startOfLine(index, index - CONTEXT);
        int to = index;
        while (to < Math.min(end, index + CONTEXT) && (to == index || !endsLine(to - 1)) && bytes[to] != '\n') {
            to++;
        }
        return LineExcerpt.of(Escaper.characters(bytes, from, index), Escaper.characters(bytes, index, to));
    }

    /** The start of the line that holds an index, or {@code earliest} if the line starts before that. */
    private int startOfLine(int index, int earliest) {
        return index > Math.max(0, earliest) && !endsLine(index - 1) ? startOfLine(index - 1, earliest) : index;
    }

    private boolean endsLine(int index) {
        return bytes[index] == '\n' || (bytes[index] == '\r' && bytes[index + 1] != '\n');
    }
}

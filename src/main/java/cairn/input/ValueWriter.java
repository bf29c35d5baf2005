package cairn.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Output;
import java.io.OutputStream;
import org.apache.commons.io.function.Uncheck;

/** Turns values into bytes: numbers two digits at a time, without a string in between. */
final class ValueWriter implements Output {
    /** A space, a sign, nineteen digits and room to spare. */
    private static final int LONGEST = 24;

    private static final byte[] PAIRS = new byte[200];

    static {
        for (int i = 0; i < 100; i++) {
            PAIRS[2 * i] = (byte) ('0' + i / 10);
            PAIRS[2 * i + 1] = (byte) ('0' + i % 10);
        }
    }

    private final OutputStream stream;
    private final byte[] buffer = new byte[1 << 13];
    private int at;
    private boolean midLine;

    ValueWriter(OutputStream stream) {
        this.stream = stream;
    }

    @Override
    public void number(long value) {
        makeRoom();
        if (midLine) {
            buffer[at++] = ' ';
        }
        midLine = true;
        if (value < 0) {
            buffer[at++] = '-';
        }
        // Working on the negative keeps Long.MIN_VALUE in range.
        long rest = value < 0 ? value : -value;
        int length = 1;
        for (long bound = -10; length < 19 && rest <= bound; bound *= 10) {
            length++;
        }
        int index = at + length;
        for (; rest <= -10; rest /= 100) {
            int pair = (int) -(rest % 100);
            buffer[--index] = PAIRS[2 * pair + 1];
            buffer[--index] = PAIRS[2 * pair];
        }
        if (index > at) {
            buffer[at] = (byte) ('0' - rest);
        }
        at += length;
    }

    @Override
    public void word(String word) {
        if (word.isEmpty()) {
            return;
        }
        byte[] bytes = (midLine ? " " + word : word).getBytes(UTF_8);
        midLine = true;
        for (int from = 0; from < bytes.length; ) {
            makeRoom();
            int length = Math.min(bytes.length - from, buffer.length - at);
            System.arraycopy(bytes, from, buffer, at, length);
            at += length;
            from += length;
        }
    }

    @Override
    public void endLine() {
        makeRoom();
        buffer[at++] = '\n';
        midLine = false;
    }

    private void makeRoom() {
        if (at > buffer.length - LONGEST) {
            flush();
        }
    }

    void flush() {
        Uncheck.accept(stream::write, buffer, 0, at);
        at = 0;
    }
}

package cairn.support.io;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.stream.IntStream;

/** Drops the Ctrl-Z with which DOS programs end a text file, and any line ends or padding after it. One within the text stays. */
final class CtrlZStripper extends FilterInputStream {
    private static final int CTRL_Z = 0x1A;

    /** DOS padded a file to the end of its last block, which is shorter than this. */
    private static final int MAX_PADDING = 1 << 12;

    private CtrlZStripper(InputStream in) {
        super(new PushbackInputStream(in, MAX_PADDING));
    }

    /** The result is declared as a plain stream, so that a caller that strips nothing does not load this class. */
    static InputStream of(InputStream in) {
        return new CtrlZStripper(in);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int from, int length) throws IOException {
        int count = in.read(buffer, from, length);
        int text = count;
        for (int i = count - 1; i >= 0 && isPadding(buffer[from + i]); i--) {
            text = buffer[from + i] == CTRL_Z ? i : text;
        }
        if (text == count || !onlyPaddingIsLeft()) {
            return count;
        }
        return text == 0 ? -1 : text;
    }

    private boolean onlyPaddingIsLeft() throws IOException {
        byte[] rest = in.readNBytes(MAX_PADDING);
        boolean isPadding =
                rest.length < MAX_PADDING && IntStream.range(0, rest.length).allMatch(i -> isPadding(rest[i]));
        if (!isPadding) {
            ((PushbackInputStream) in).unread(rest);
        }
        return isPadding;
    }

    private static boolean isPadding(byte b) {
        return b == CTRL_Z || b == '\r' || b == '\n' || b == 0;
    }
}

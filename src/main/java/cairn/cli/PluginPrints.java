package cairn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Where all goes that a setter's Java prints: to standard error, as far as a reader could want it. It cannot be closed. */
final class PluginPrints extends OutputStream {
    private static final int MOST_BYTES = 256 << 10;

    private final OutputStream err = new FileOutputStream(FileDescriptor.err);
    private long room = MOST_BYTES;
    private boolean midLine;

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) throws IOException {
        int shown = (int) Math.min(room, length);
        if (shown > 0) {
            err.write(bytes, from, shown);
            midLine = bytes[from + shown - 1] != '\n';
            room -= shown;
            if (room == 0) {
                end();
                err.write("cairn: the problem's Java has printed 256 KiB, and the rest is left out\n".getBytes(UTF_8));
            }
        }
    }

    /** Ends its line and drops all that follows, so that cairn's own message comes last. */
    synchronized void end() throws IOException {
        room = 0;
        if (midLine) {
            err.write('\n');
        }
        midLine = false;
    }
}

package cairn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Receives what a setter's Java prints, and passes the first 256 KiB of it to standard error. */
final class PluginOutput extends OutputStream {
    private static final int MAX_BYTES = 256 << 10;

    private final OutputStream err = new FileOutputStream(FileDescriptor.err);
    private long remaining = MAX_BYTES;
    private boolean midLine;

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) throws IOException {
        int shown = (int) Math.min(remaining, length);
        if (shown > 0) {
            err.write(bytes, from, shown);
            midLine = bytes[from + shown - 1] != '\n';
            remaining -= shown;
            if (remaining == 0) {
                end();
                err.write("cairn: the problem's Java has printed 256 KiB, and the rest is left out\n".getBytes(UTF_8));
            }
        }
    }

    /** Ends the current line and drops all later output, so that cairn's own message comes last. */
    synchronized void end() throws IOException {
        remaining = 0;
        if (midLine) {
            err.write('\n');
        }
        midLine = false;
    }
}

package cairn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;

/** Stands in for {@code System.out} and {@code System.err}, and passes the first 256 KiB that a setter's Java prints to standard error. */
final class PluginOutput extends PrintStream {
    private int remaining = 256 << 10;
    private boolean midLine;

    PluginOutput() {
        super(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
        int shown = Math.min(remaining, length);
        if (shown > 0) {
            super.write(bytes, from, shown);
            midLine = bytes[from + shown - 1] != '\n';
            remaining -= shown;
            if (remaining == 0) {
                end("cairn: the problem's Java has printed 256 KiB, and the rest is left out\n");
            }
        }
    }

    /** Contest code closes {@code System.out}, which must not close cairn's standard error. */
    @Override
    public void close() {}

    /** Ends the current line, prints a last text, and drops all later output, so that cairn's own message comes last. */
    synchronized void end(String last) {
        byte[] bytes = (midLine ? "\n" + last : last).getBytes(UTF_8);
        super.write(bytes, 0, bytes.length);
        remaining = 0;
        midLine = false;
    }
}

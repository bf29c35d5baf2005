package cairn.exec.process;

import static cairn.exec.process.Kernel32.CALLS;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ref.Cleaner;
import java.util.Arrays;

/** Streams over cairn's ends of Windows pipes. */
final class WindowsPipe {
    private static final Cleaner CLEANER = Cleaner.create();

    private WindowsPipe() {}

    /**
     * The reading end. A reader may stop anywhere, so the handle closes at the end of input or on garbage collection.
     */
    static final class Reading extends InputStream {
        private final long handle;
        private final Cleaner.Cleanable closing;
        private boolean closed;

        Reading(long handle) {
            this.handle = handle;
            this.closing = CLEANER.register(this, () -> CALLS.closeHandle(handle));
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public synchronized int read(byte[] buffer, int from, int length) {
            byte[] part = new byte[length];
            int[] done = new int[1];
            // A write of no bytes arrives as a read of none.
            while (done[0] == 0 && length > 0) {
                if (closed || !CALLS.readFile(handle, part, length, done, 0)) {
                    close();
                    return -1;
                }
            }
            System.arraycopy(part, 0, buffer, from, done[0]);
            return done[0];
        }

        @Override
        public synchronized void close() {
            closed = true;
            closing.clean();
        }
    }

    static final class Writing extends OutputStream {
        private final long handle;
        private boolean closed;

        Writing(long handle) {
            this.handle = handle;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int from, int length) throws IOException {
            byte[] part = Arrays.copyOfRange(bytes, from, from + length);
            if (closed || (length > 0 && !CALLS.writeFile(handle, part, length, new int[1], 0))) {
                throw new IOException("the pipe is closed");
            }
        }

        @Override
        public synchronized void close() {
            if (!closed) {
                closed = true;
                CALLS.closeHandle(handle);
            }
        }
    }
}

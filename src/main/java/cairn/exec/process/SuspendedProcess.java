package cairn.exec.process;

import static cairn.exec.process.Kernel32.CALLS;
import static cairn.exec.process.Kernel32.require;
import static java.util.Objects.requireNonNullElse;

import com.sun.jna.WString;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ref.Cleaner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A Windows process that is created suspended, so that it can join a job before it has children. The JDK cannot do
 * that. The caller must close the two handles and the input.
 */
record SuspendedProcess(long process, long thread, OutputStream input, InputStream output) {
    private static final int READ = 0x80000000;
    private static final int WRITE = 0x40000000;
    private static final int SHARE_ALL = 7;
    private static final int CREATE_ALWAYS = 2;
    private static final int OPEN_EXISTING = 3;
    private static final int INHERIT = 1;
    private static final int PIPE_BYTES = 1 << 16;
    private static final int USE_STANDARD_HANDLES = 0x100;
    private static final int SUSPENDED = 0x4;
    private static final int UNICODE_ENVIRONMENT = 0x400;
    private static final int NO_WINDOW = 0x08000000;

    /** No dialog for a missing disk, a crash or a missing file. Children inherit this. */
    private static final int NO_DIALOGS = 0x1 | 0x2 | 0x8000;

    /** Creates the process. A child inherits every handle that is inheritable then, so only one starts at a time. */
    static synchronized SuspendedProcess of(ProcessTree.Launch launch) throws IOException {
        CALLS.setErrorMode(NO_DIALOGS);
        List<Long> streams = new ArrayList<>();
        OutputStream input = OutputStream.nullOutputStream();
        InputStream output = InputStream.nullInputStream();
        try {
            if (launch.stdin().isPresent()) {
                streams.add(open(launch.stdin().get(), READ, OPEN_EXISTING));
                streams.add(open(launch.stdout(), WRITE, CREATE_ALWAYS));
            } else {
                long[] reading = new long[1];
                long[] writing = new long[1];
                require(CALLS.createPipe(reading, writing, 0, PIPE_BYTES), "make a pipe");
                streams.add(reading[0]);
                input = new PipeOutput(writing[0]);
                require(CALLS.createPipe(reading, writing, 0, PIPE_BYTES), "make a pipe");
                streams.add(writing[0]);
                output = new PipeInput(reading[0]);
            }
            streams.add(open(launch.stderr(), WRITE, OPEN_EXISTING));
            long[] started = create(launch, streams);
            return new SuspendedProcess(started[0], started[1], input, output);
        } catch (IOException | RuntimeException e) {
            input.close();
            throw e;
        } finally {
            streams.forEach(CALLS::closeHandle);
        }
    }

    private static long open(Path file, int access, int disposition) throws IOException {
        long handle = CALLS.createFileW(new WString(file.toString()), access, SHARE_ALL, 0, disposition, 0, 0);
        require(handle != Kernel32.INVALID_HANDLE, "open " + file);
        return handle;
    }

    /** Returns a PROCESS_INFORMATION, which begins with the handles of the process and its thread. */
    private static long[] create(ProcessTree.Launch launch, List<Long> streams) throws IOException {
        // A STARTUPINFOW: its size, its flags in the upper half of the eighth word, and the three handles at its end.
        long[] startup = new long[13];
        startup[0] = (long) startup.length * Long.BYTES;
        startup[7] = (long) USE_STANDARD_HANDLES << 32;
        for (int i = 0; i < streams.size(); i++) {
            require(CALLS.setHandleInformation(streams.get(i), INHERIT, INHERIT), "hand over a stream");
            startup[10 + i] = streams.get(i);
        }
        WindowsCommand command =
                WindowsCommand.of(launch.command(), requireNonNullElse(System.getenv("ComSpec"), "cmd.exe"));
        long[] started = new long[3];
        boolean created = CALLS.createProcessW(
                new WString(command.program()),
                (command.line() + '\0').toCharArray(),
                0,
                0,
                true,
                SUSPENDED | UNICODE_ENVIRONMENT | NO_WINDOW,
                WindowsCommand.environment(launch.environment(), launch.work()),
                new WString(launch.work().toString()),
                startup,
                started);
        require(created, "start " + command.program());
        return started;
    }

    /** cairn's reading end of a pipe. A reader may stop anywhere, so it closes at its end or on garbage collection. */
    private static final class PipeInput extends InputStream {
        private static final Cleaner CLEANER = Cleaner.create();

        private final long handle;
        private final Cleaner.Cleanable closing;
        private boolean closed;

        PipeInput(long handle) {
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

    /** cairn's writing end of a pipe. */
    private static final class PipeOutput extends OutputStream {
        private final long handle;
        private boolean closed;

        PipeOutput(long handle) {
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

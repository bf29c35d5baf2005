package cairn.exec.linux;

import static java.util.Objects.requireNonNull;

import cairn.exec.process.ProcessStarter;
import cairn.support.io.Cleanup;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A tiny process that makes system calls for cairn. Java cannot act between fork and exec, where a sandbox is entered,
 * and a child of its own would count Java's memory in its peak. So programs are children of a launcher.
 *
 * <p>Calls are queued, and sent in one batch when a result is needed. A batch has an image of the launcher's memory,
 * with the calls' strings and structures, which comes back with their results. One thread at a time may use a launcher.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here has an array of its own.
final class Launcher implements AutoCloseable {
    static final int O_CLOEXEC = 0x80000;
    static final int AT_FDCWD = -100;
    static final Charset NAMES = Charset.forName(System.getProperty("sun.jnu.encoding"));

    private static final int REPLIES_FD = 4;

    /** A write to a pipe of up to this many bytes arrives whole. The launcher takes a short read for the end of cairn. */
    private static final int ATOMIC_BYTES = 4096;

    private final long password;
    private final Process process;
    private final Cleanup cleanup;
    private final ByteBuffer packet = struct(ATOMIC_BYTES);
    private final List<Call> queued = new ArrayList<>();
    private final List<Map.Entry<ByteBuffer, Integer>> structs = new ArrayList<>();
    private ByteBuffer image = struct(ATOMIC_BYTES);

    /** A queued system call. */
    final class Call {
        private final SystemCall kind;
        private final long[] arguments;
        private final int slot = reserve(Long.BYTES);
        private @Nullable Long result;

        private Call(SystemCall kind, long[] arguments) {
            this.kind = kind;
            this.arguments = arguments;
        }

        /** The kernel's result, in which an error is its number, negated. */
        long result() {
            if (result == null) {
                flush();
            }
            return requireNonNull(result);
        }

        /** The result of a call that must succeed. */
        long require() throws IOException {
            if (result() < 0) {
                throw new IOException("the system call " + kind.name().toLowerCase(Locale.ROOT) + " fails: "
                        + Errno.describe(-result()));
            }
            return result();
        }
    }

    Launcher(Path executable) throws IOException {
        this.password = TempDir.unguessable();
        ProcessBuilder builder =
                new ProcessBuilder(executable.toString()).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().clear();
        this.process = Cleanup.uninterrupted(() -> ProcessStarter.start(builder));
        this.cleanup = Cleanup.register(this::end);
        call(SystemCall.DUP3, 1, REPLIES_FD, O_CLOEXEC);
    }

    /** Zeroed memory in the kernel's byte order. As an argument of a call, it is updated with what the kernel writes. */
    static ByteBuffer struct(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    long pid() {
        return process.pid();
    }

    /**
     * Binds the launcher and all of its children to a seccomp filter, which is too slow to install for each. The filter lets
     * the launcher's own calls pass by a random number in their sixth argument. {@code execve} wipes that from a child.
     *
     * @return a call whose result, with {@code listen}, is the descriptor for a {@link Supervisor}
     */
    Call install(Bpf filter, boolean listen) {
        int setModeFilter = 1;
        int newListener = 1 << 3;
        // Without this flag, kernels before 5.16 slow a program down to guard it against speculative execution.
        int allowSpeculation = 1 << 2;
        ByteBuffer program = Bpf.ifSixthIs(password, Bpf.ALLOW, filter).placeIn(this);
        return call(SystemCall.SECCOMP, setModeFilter, allowSpeculation | (listen ? newListener : 0), program);
    }

    /** Queues a call of up to five arguments. An argument is a number, a {@link #struct}, or a string or path. */
    Call call(SystemCall kind, Object... arguments) {
        long[] words = new long[arguments.length];
        for (int i = 0; i < words.length; i++) {
            words[i] = arguments[i] instanceof Number number ? number.longValue() : addressOf(arguments[i]);
        }
        Call call = new Call(kind, words);
        queued.add(call);
        return call;
    }

    /** Places a {@link #struct} or a string in the launcher's memory, where it stays for this batch. */
    long addressOf(Object value) {
        byte[] bytes = value instanceof ByteBuffer struct ? struct.array() : (value + "\0").getBytes(NAMES);
        int offset = reserve(bytes.length);
        image.put(offset, bytes);
        if (value instanceof ByteBuffer struct) {
            structs.add(Map.entry(struct, offset));
        }
        return LauncherProgram.HEAP + offset;
    }

    /** An array of strings that ends in a null pointer, as {@code execve} takes it. */
    ByteBuffer strings(List<String> strings) {
        ByteBuffer pointers = struct(Long.BYTES * (strings.size() + 1));
        for (String string : strings) {
            pointers.putLong(addressOf(string));
        }
        return pointers;
    }

    private int reserve(int bytes) {
        int offset = image.position();
        int end = offset + (bytes + Long.BYTES - 1) / Long.BYTES * Long.BYTES;
        if (end > LauncherProgram.HEAP_BYTES) {
            throw new UsageException("a program's arguments and environment are too long");
        } else if (end > image.capacity()) {
            image = struct(2 * end).put(image.flip());
        }
        image.position(end);
        return offset;
    }

    /** Names the process group that the launcher kills if cairn dies, as a negative id. */
    void killOnExit(long victim) throws IOException {
        upload(LauncherProgram.VICTIM, struct(Long.BYTES).putLong(victim).array(), 0, Long.BYTES);
    }

    /** Makes the queued calls, and waits until the last has returned. */
    void flush() {
        int size = image.position();
        try {
            exchange(size);
        } catch (IOException e) {
            throw new UsageException("the process that starts programs has been killed");
        }
        for (Call call : queued) {
            call.result = image.getLong(call.slot);
        }
        for (Map.Entry<ByteBuffer, Integer> struct : structs) {
            image.get(struct.getValue(), struct.getKey().array());
        }
        queued.clear();
        structs.clear();
        Arrays.fill(image.clear().array(), 0, size, (byte) 0);
    }

    private void exchange(int size) throws IOException {
        int chunk = ATOMIC_BYTES - LauncherProgram.REQUEST_BYTES;
        for (int from = 0; from < size; from += chunk) {
            upload(LauncherProgram.HEAP + from, image.array(), from, Math.min(chunk, size - from));
        }
        for (Call call : queued) {
            request(call.kind, LauncherProgram.HEAP + call.slot, 0, call.arguments);
        }
        request(SystemCall.WRITE, LauncherProgram.IGNORED, 0, REPLIES_FD, LauncherProgram.HEAP, size);
        sendPacket();
        IOUtils.readFully(process.getInputStream(), image.array(), 0, size);
    }

    /** Lets the launcher read the bytes that follow the request into its memory. */
    private void upload(long address, byte[] bytes, int from, int length) throws IOException {
        request(SystemCall.READ, LauncherProgram.IGNORED, length, LauncherProgram.REQUESTS_FD, address, length);
        packet.put(bytes, from, length);
    }

    private void request(SystemCall kind, long resultAddress, int bytesAfter, long... arguments) throws IOException {
        if (packet.remaining() < LauncherProgram.REQUEST_BYTES + bytesAfter) {
            sendPacket();
        }
        packet.putLong(kind.number());
        for (long argument : Arrays.copyOf(arguments, 5)) {
            packet.putLong(argument);
        }
        packet.putLong(password).putLong(resultAddress);
    }

    private void sendPacket() throws IOException {
        process.getOutputStream().write(packet.array(), 0, packet.position());
        process.getOutputStream().flush();
        packet.clear();
    }

    /** Waits for the launcher to end, since Java is slow to exit while it still watches a child. */
    private void end() {
        IOUtils.closeQuietly(process.getOutputStream());
        try {
            process.waitFor(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        cleanup.close();
    }
}

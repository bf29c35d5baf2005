package cairn.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.process.ProcessTree;
import cairn.support.io.Platform;
import cairn.support.work.Workers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * A process that has loaded a program once, and forks it for each input. It first prints a four-byte handshake. A
 * request is three ints (the input's length, the milliseconds and the MiB allowed) and the input. A reply is two ints
 * (the status and the output's length), two longs (microseconds and steps) and the output.
 *
 * <p>The server kills each run's process group. If a child has left that group, the server exits without a reply.
 */
final class ForkServer implements AutoCloseable {
    private static final String HANDSHAKE = "FORK";
    private static final long HANDSHAKE_MILLIS = 5000;

    /** The server's CPU time adds up over a whole stress test, so it has no real limit. It limits each run itself. */
    private static final long LIFETIME_MILLIS = 1_000_000_000;

    private final RunFolder folder = new RunFolder(RunFiles.NONE);
    private final ProcessTree process;
    private final int memoryMib;

    ForkServer(List<String> command, long memoryMib) throws IOException {
        this.memoryMib = (int) memoryMib;
        folder.prepare(Platform.NO_INPUT);
        this.process = folder.start(command, Optional.empty(), new RunLimits(LIFETIME_MILLIS, memoryMib, 0));
    }

    /** Returns false if the program has started without the server, as a statically linked one does. */
    boolean awaitHandshake() {
        Future<Boolean> handshake = Workers.inBackground(() -> Arrays.equals(
                HANDSHAKE.getBytes(UTF_8), Uncheck.apply(process.output()::readNBytes, HANDSHAKE.length())));
        return Workers.endsWithin(handshake, HANDSHAKE_MILLIS) && Workers.resultOf(handshake);
    }

    FastRunResult run(byte[] input, long millis) throws IOException {
        ByteBuffer request = ByteBuffer.allocate(12 + input.length).order(ByteOrder.nativeOrder());
        request.putInt(input.length).putInt((int) millis).putInt(memoryMib).put(input);
        process.input().write(request.array());
        process.input().flush();
        ByteBuffer reply =
                ByteBuffer.wrap(IOUtils.toByteArray(process.output(), 24)).order(ByteOrder.nativeOrder());
        boolean finished = reply.getInt() == 0;
        byte[] output = IOUtils.toByteArray(process.output(), reply.getInt());
        return new FastRunResult(finished, reply.getLong(), reply.getLong(), output);
    }

    /** Kills the server and every process that its runs have left. */
    void kill() {
        process.close();
    }

    @Override
    public void close() {
        kill();
        IOUtils.closeQuietly(folder::close);
    }
}

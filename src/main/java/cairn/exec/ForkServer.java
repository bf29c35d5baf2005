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
 * A process that has loaded a program, and forks it for one input after another. It greets with four letters. A request
 * is three ints (the input's bytes, the milliseconds and the MiB allowed) and the input. A reply is two ints (the status
 * and the output's bytes), two longs (microseconds and steps) and the output.
 */
final class ForkServer implements AutoCloseable {
    private static final String GREETING = "FORK";
    private static final long GREETING_MILLIS = 5000;

    /** The server's own time adds up over a whole hunt, and it limits each run itself. */
    private static final long LIFETIME_MILLIS = 1_000_000_000;

    private final RunFolder folder = new RunFolder(OwnFiles.NONE);
    private final ProcessTree process;
    private final int memoryMib;

    ForkServer(List<String> command, long memoryMib) throws IOException {
        this.memoryMib = (int) memoryMib;
        folder.prepare(Platform.NO_INPUT);
        this.process = ProcessTree.start(
                folder.launch(command, Optional.empty(), new RunLimits(LIFETIME_MILLIS, memoryMib, 0, UTF_8)));
    }

    /** False if the program has started without it, as one that is linked statically does. */
    boolean greets() {
        Future<Boolean> greeting = Workers.inBackground(() -> Arrays.equals(
                GREETING.getBytes(UTF_8), Uncheck.apply(process.output()::readNBytes, GREETING.length())));
        return Workers.endsWithin(greeting, GREETING_MILLIS) && Workers.resultOf(greeting);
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

    @Override
    public void close() {
        process.close();
        IOUtils.closeQuietly(folder::close);
    }
}

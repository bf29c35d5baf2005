package cairn.exec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.process.ProcessTree;
import cairn.exec.process.RunLimits;
import cairn.exec.sandbox.Sandbox;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.exec.source.Syntax;
import cairn.support.io.DataFile;
import cairn.support.io.Platform;
import cairn.support.io.Resources;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import cairn.support.work.Deadline;
import cairn.support.work.Workers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Future;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program on many short inputs through {@link ForkServer}s, one per thread, which saves the files and the exec
 * of an ordinary run. Where no server can work, there is no result, and the caller makes an ordinary run.
 */
public final class FastRunner implements AutoCloseable {
    /** A longer input takes longer to read than a process takes to start. */
    private static final int MAX_INPUT_BYTES = 1 << 20;

    private final Program program;
    private final boolean countsSteps;
    private final Deque<ForkServer> idle = new ConcurrentLinkedDeque<>();
    private final List<Runnable> cleanups = new ArrayList<>();
    private @Nullable Execution command;
    private volatile boolean available;

    /**
     * The result of one run in a fork server. It is only a hint: a verdict needs an ordinary run.
     *
     * @param finished true if the program exited with code 0, within its limits
     * @param steps the number of basic blocks or Python lines that were run, if they were counted
     */
    @SuppressWarnings("ArrayRecordComponent") // Runs are never compared.
    public record Result(boolean finished, long cpuMicros, long steps, byte[] output) {}

    private FastRunner(Program program, boolean countsSteps) {
        Language language = program.language();
        this.program = program;
        this.countsSteps = countsSteps;
        this.available = Sandbox.hasLauncher()
                && (language.syntax().isCFamily() || language.syntax() == Syntax.PYTHON)
                && program.compileError().isEmpty()
                && program.usesOnlyStreams()
                && program.settings.flags(language).stream().noneMatch(flag -> flag.matches("-static|-fsanitize=.*"));
    }

    public static FastRunner of(Program program) {
        return new FastRunner(program, false);
    }

    /** A runner that also counts the program's steps, which makes the program several times slower. */
    public static FastRunner countingSteps(Program program) {
        return new FastRunner(program, true);
    }

    /** Runs the program on an input. Empty if the caller must make an ordinary run instead. */
    public Optional<Result> run(byte[] input, long millis) {
        if (!available || input.length > MAX_INPUT_BYTES) {
            return Optional.empty();
        }
        try {
            ForkServer polled = idle.poll();
            ForkServer server = polled == null ? start() : polled;
            Result run = server.run(input, millis);
            idle.push(server);
            return Optional.of(run);
        } catch (IOException | UsageException failed) {
            disable();
            return Optional.empty();
        }
    }

    /** Turns the fork servers off, for a program that behaves differently in them than in an ordinary run. */
    public void disable() {
        available = false;
    }

    /** False once {@link #run} is known to give no more results. */
    public boolean isAvailable() {
        return available;
    }

    private synchronized ForkServer start() throws IOException {
        if (!available) {
            throw new IOException("an earlier server has failed");
        }
        if (command == null) {
            command = program.syntax() == Syntax.PYTHON ? pythonServer() : preloadedServer();
        }
        ForkServer server = new ForkServer(command, program.settings.memoryMib(program.language()));
        cleanups.add(0, server::close);
        server.awaitHandshake();
        return server;
    }

    private Execution pythonServer() throws IOException {
        TempDir temp = new TempDir();
        cleanups.add(temp::close);
        Path script = temp.write(".py", Resources.resourceBytes("cairn/exec/fork-server.py"));
        List<String> line = new ArrayList<>(program.execution().command());
        line.add(line.size() - 1, script.toString());
        line.addAll(countsSteps ? List.of("count") : List.of());
        return program.execution().withCommand(line).reading(List.of(script));
    }

    private Execution preloadedServer() throws IOException {
        DataFile file = DataFile.of("fork-server.c", Resources.resourceBytes("cairn/exec/fork-server.c"));

        Program library = compile(
                Source.of(file, FileAccess.ofSetter(List.of())),
                program.settings.withFlags(Syntax.C, List.of("-O1", "-shared", "-fPIC")));
        Program served = countsSteps ? withStepCounter(program.source) : program;
        Path preloaded = Path.of(library.execution().command().get(0));
        return served.execution()
                .withVariable("LD_BIND_NOW", "1")
                .withVariable("LD_PRELOAD", preloaded.toString())
                .reading(List.of(preloaded));
    }

    private Program withStepCounter(Source source) throws IOException {
        String text = Resources.resource("cairn/exec/step-counter.c") + new String(source.bytes(), ISO_8859_1);
        List<String> flags = List.of("-fsanitize-coverage=trace-pc", "-rdynamic");
        return compile(
                source.withBytes(text.getBytes(ISO_8859_1)), program.settings.withMoreFlags(source.language(), flags));
    }

    private Program compile(Source source, RunSettings settings) throws IOException {
        Program compiled = Program.compile(source, settings);
        cleanups.add(compiled::close);
        if (compiled.compileError().isPresent()) {
            throw new IOException(source.name() + " does not compile");
        }
        return compiled;
    }

    @Override
    public synchronized void close() {
        disable();
        cleanups.forEach(Runnable::run);
        cleanups.clear();
    }

    /**
     * A process that has loaded a program once, and forks it for each input. It first prints a four-byte handshake. A
     * request is three ints (the input's length, the milliseconds and the MiB allowed) and the input. A reply is two ints
     * (the status and the output's length), two longs (microseconds and steps) and the output.
     *
     * <p>If a run leaves a child behind, the server exits without a reply, and cairn kills the child.
     */
    private static final class ForkServer implements AutoCloseable {
        private static final byte[] HANDSHAKE = "FORK".getBytes(UTF_8);
        private static final long HANDSHAKE_MILLIS = 5000;
        private static final long WATCH_MILLIS = 100;
        private static final int MAX_OUTPUT_BYTES = 4 << 20;

        /** The server's CPU time adds up over a whole stress test, so it has no real limit. It limits each run itself. */
        private static final long LIFETIME_MILLIS = 1_000_000_000;

        private final RunFolder folder = new RunFolder(RunFiles.NONE);
        private final ProcessTree process;
        private final int memoryMib;
        private final Future<Boolean> watcher;
        private volatile Deadline due = Deadline.NEVER;

        ForkServer(Execution command, long memoryMib) throws IOException {
            this.memoryMib = (int) memoryMib;
            folder.prepare(Platform.NO_INPUT, true);
            this.process = folder.start(command, Optional.empty(), new RunLimits(LIFETIME_MILLIS, memoryMib, 0));
            this.watcher = Workers.inBackground(() -> Uncheck.get(this::watch));
        }

        /** Lets the sandbox count the server's processes, and kills them all once it has ended, has too many, or is overdue. */
        private boolean watch() throws IOException {
            try (process) {
                while (!process.endsWithin(WATCH_MILLIS) && !due.hasPassed()) {
                    process.snapshot();
                }
            }
            return true;
        }

        /** Throws if the program has started without the server, as a statically linked one does. */
        void awaitHandshake() throws IOException {
            Future<byte[]> first =
                    Workers.inBackground(() -> Uncheck.apply(process.output()::readNBytes, HANDSHAKE.length));
            if (!Workers.endsWithin(first, HANDSHAKE_MILLIS) || !Arrays.equals(HANDSHAKE, Workers.resultOf(first))) {
                process.close();
                throw new IOException("the server sent no handshake");
            }
        }

        Result run(byte[] input, long millis) throws IOException {
            ByteBuffer request = ByteBuffer.allocate(12 + input.length).order(ByteOrder.nativeOrder());
            request.putInt(input.length).putInt((int) millis).putInt(memoryMib).put(input);
            try {
                // The server limits each run, but a program can undo that, or stop the server.
                due = Deadline.in(new RunLimits(millis, memoryMib, 0).wallMillis() + HANDSHAKE_MILLIS);
                process.input().write(request.array());
                process.input().flush();
                ByteBuffer reply = ByteBuffer.wrap(IOUtils.toByteArray(process.output(), 24))
                        .order(ByteOrder.nativeOrder());
                boolean finished = reply.getInt() == 0;
                int length = reply.getInt();
                if (length < 0 || length > MAX_OUTPUT_BYTES) {
                    throw new IOException("the program has written into the server's reply");
                }
                byte[] output = IOUtils.toByteArray(process.output(), length);
                due = Deadline.NEVER;
                return new Result(finished, reply.getLong(), reply.getLong(), output);
            } catch (IOException failed) {
                process.close();
                throw failed;
            }
        }

        /** Kills the server and every process that its runs have left. */
        @Override
        public void close() {
            process.close();
            Workers.endsWithin(watcher, HANDSHAKE_MILLIS);
            folder.close();
        }
    }
}

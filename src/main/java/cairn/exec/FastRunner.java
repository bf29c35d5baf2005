package cairn.exec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.exec.process.Executables;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.support.io.DataFile;
import cairn.support.io.Platform;
import cairn.support.io.Resources;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program on many short inputs through {@link ForkServer}s, which saves the files and the exec of an ordinary
 * run. Each thread gets its own server. Where no server can work, there is no result, and the caller makes an ordinary
 * run.
 */
public final class FastRunner implements AutoCloseable {
    /** A longer input takes longer to read than a process takes to start. */
    public static final int MAX_INPUT_BYTES = 1 << 20;

    private final Program program;
    private final boolean countsSteps;
    private final Deque<ForkServer> idle = new ConcurrentLinkedDeque<>();
    private final List<Runnable> cleanups = new ArrayList<>();
    private @Nullable List<String> command;
    private volatile boolean available;

    private FastRunner(Program program, boolean countsSteps) {
        Language language = program.language();
        this.program = program;
        this.countsSteps = countsSteps;
        this.available = Platform.HOST == Platform.LINUX
                && (language.isCFamily() || language == Language.PYTHON)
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
    public Optional<FastRunResult> run(byte[] input, long millis) {
        if (!available || input.length > MAX_INPUT_BYTES) {
            return Optional.empty();
        }
        ForkServer server = idle.poll();
        try {
            server = server == null ? start() : server;
            FastRunResult run = server.run(input, millis);
            idle.push(server);
            return Optional.of(run);
        } catch (IOException | UsageException failed) {
            disable();
            if (server != null) {
                server.kill();
            }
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
            command = program.language() == Language.PYTHON ? pythonServer() : preloadedServer();
        }
        ForkServer server = new ForkServer(command, program.settings.memoryMib(program.language()));
        cleanups.add(0, server::close);
        if (!server.awaitHandshake()) {
            server.kill();
            throw new IOException("the server sent no handshake");
        }
        return server;
    }

    private List<String> pythonServer() {
        TempDir temp = new TempDir();
        cleanups.add(temp::close);
        List<String> line = new ArrayList<>(program.command);
        line.add(
                line.size() - 1,
                temp.write(".py", Resources.resourceBytes("cairn/exec/fork-server.py"))
                        .toString());
        line.addAll(countsSteps ? List.of("count") : List.of());
        return line;
    }

    private List<String> preloadedServer() throws IOException {
        Program library = compile(
                Source.of(DataFile.of("fork-server.c", Resources.resourceBytes("cairn/exec/fork-server.c"))),
                new RunSettings(1, 1, Optional.empty(), Map.of(Language.C, List.of("-O1", "-shared", "-fPIC"))));
        Source source = program.source;
        Program served = !countsSteps
                ? program
                : compile(
                        source.withBytes((Resources.resource("cairn/exec/step-counter.c")
                                        + new String(source.bytes(), ISO_8859_1))
                                .getBytes(ISO_8859_1)),
                        program.settings.withMoreFlags(
                                source.language(), List.of("-fsanitize-coverage=trace-pc", "-rdynamic")));
        return List.of(
                Executables.require("env", "to start a fork server"),
                "LD_BIND_NOW=1",
                "LD_PRELOAD=" + library.command.get(0),
                served.command.get(0));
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
}

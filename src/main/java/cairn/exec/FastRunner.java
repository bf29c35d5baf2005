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
 * Runs a program on many short inputs, with no file and no new process for each. Several threads may use it at once, and
 * each gets a {@link ForkServer}. Where there can be none, it gives no result, and the caller runs the program as usual.
 */
public final class FastRunner implements AutoCloseable {
    /** A longer input takes longer to read than a process takes to start. */
    public static final int MOST_BYTES = 1 << 20;

    private final Program program;
    private final boolean counts;
    private final Deque<ForkServer> idle = new ConcurrentLinkedDeque<>();
    private final List<Runnable> closings = new ArrayList<>();
    private @Nullable List<String> command;
    private volatile boolean serves;

    private FastRunner(Program program, boolean counts) {
        Language language = program.source.language();
        this.program = program;
        this.counts = counts;
        this.serves = Platform.HOST == Platform.LINUX
                && (language.isCFamily() || language == Language.PYTHON)
                && program.compileError().isEmpty()
                && program.usesOnlyStreams()
                && program.rules.flags(language).stream().noneMatch(flag -> flag.matches("-static|-fsanitize=.*"));
    }

    public static FastRunner of(Program program) {
        return new FastRunner(program, false);
    }

    /** The same with its steps counted, which slows it down several times. */
    public static FastRunner counting(Program program) {
        return new FastRunner(program, true);
    }

    /** The run of the program on this input, unless it must be run as usual. */
    public Optional<FastRunResult> run(byte[] input, long millis) {
        if (!serves || input.length > MOST_BYTES) {
            return Optional.empty();
        }
        try {
            ForkServer server = idle.poll();
            server = server == null ? start() : server;
            FastRunResult run = server.run(input, millis);
            idle.push(server);
            return Optional.of(run);
        } catch (IOException | UsageException noServer) {
            giveUp();
            return Optional.empty();
        }
    }

    /** For a program that does not do here what it does in an ordinary run. */
    public void giveUp() {
        serves = false;
    }

    /** False once it is known that {@link #run} gives nothing. */
    public boolean serves() {
        return serves;
    }

    private synchronized ForkServer start() throws IOException {
        if (!serves) {
            throw new IOException("an earlier server has failed");
        }
        if (command == null) {
            command = program.source.language() == Language.PYTHON ? pythonServer() : preloadedServer();
        }
        ForkServer server = new ForkServer(command, program.rules.memoryMib(program.source.language()));
        closings.add(0, server::close);
        if (!server.greets()) {
            server.close();
            throw new IOException("the server does not greet");
        }
        return server;
    }

    private List<String> pythonServer() {
        TempDir temp = new TempDir();
        closings.add(temp::close);
        List<String> line = new ArrayList<>(program.command);
        line.add(
                line.size() - 1,
                temp.write(".py", Resources.resourceBytes("cairn/exec/fork-server.py"))
                        .toString());
        line.addAll(counts ? List.of("count") : List.of());
        return line;
    }

    private List<String> preloadedServer() throws IOException {
        Program library = compile(
                Source.of(DataFile.of("fork-server.c", Resources.resourceBytes("cairn/exec/fork-server.c"))),
                new RunSettings(1, 1, Optional.empty(), Map.of(Language.C, List.of("-O1", "-shared", "-fPIC"))));
        Source source = program.source;
        Program served = !counts
                ? program
                : compile(
                        source.withBytes((Resources.resource("cairn/exec/step-counter.c")
                                        + new String(source.bytes(), ISO_8859_1))
                                .getBytes(ISO_8859_1)),
                        program.rules.withMoreFlags(
                                source.language(), List.of("-fsanitize-coverage=trace-pc", "-rdynamic")));
        return List.of(
                Executables.require("env", "to start a fork server"),
                "LD_BIND_NOW=1",
                "LD_PRELOAD=" + library.command.get(0),
                served.command.get(0));
    }

    private Program compile(Source source, RunSettings rules) throws IOException {
        Program compiled = Program.compile(source, rules);
        closings.add(compiled::close);
        if (compiled.compileError().isPresent()) {
            throw new IOException(source.name() + " does not compile");
        }
        return compiled;
    }

    @Override
    public synchronized void close() {
        giveUp();
        closings.forEach(Runnable::run);
        closings.clear();
    }
}

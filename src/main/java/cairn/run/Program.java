package cairn.run;

import cairn.io.Scratch;
import cairn.io.UsageException;
import cairn.io.Visible;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A compiled program, or the reason why it did not compile. Several threads may run it at once. A full disk or an
 * overloaded machine is never held against it: that is a {@link UsageException}.
 */
public final class Program implements AutoCloseable {
    private static final RunLimits COMPILER = new RunLimits(60_000, 4096, 1 << 28);

    private final Source source;
    private final RunRules rules;
    private final Scratch home;
    private final Pattern ownFile;
    private final Toolchain toolchain;
    private final @Nullable CompileError compileError;

    private Program(Source source, RunRules rules, Scratch home) throws IOException {
        this.source = source;
        this.rules = rules;
        this.home = home;
        this.ownFile = Pattern.compile(Pattern.quote(home.folder() + "/") + "[^\\s:\"]+");
        this.toolchain = Toolchain.prepare(source, rules, home.folder());
        Measurement run = new FairRunner(toolchain.compile(), Optional.empty(), COMPILER)
                .run(Path.of("/dev/null"), Optional.empty());
        this.compileError = run.succeeded() ? null : CompileError.of(run, this::inUsersTerms);
    }

    public static Program compile(Source source, RunRules rules) throws IOException {
        Scratch home = new Scratch();
        try {
            return new Program(source, rules, home);
        } catch (IOException | RuntimeException e) {
            home.close();
            throw e;
        }
    }

    public Optional<CompileError> compileError() {
        return Optional.ofNullable(compileError);
    }

    public long timeMillis() {
        return rules.timeMillis(source.language());
    }

    /** Runs a solution on an input. Only if it finishes and has written its output is that left at {@code output}. */
    public RunResult run(Path input, Path output, long timeMillis, long outputBytes) throws IOException {
        RunResult result = run(List.of(), input, output, timeMillis, outputBytes);
        if (!result.finished()) {
            Files.deleteIfExists(output);
        }
        return result;
    }

    /**
     * Runs with arguments. If it stays {@linkplain RunResult#withinLimits within its limits}, its output is left at
     * {@code output} whatever its exit code. It runs in a folder of its own, so paths among the arguments must be
     * absolute.
     */
    RunResult run(List<String> arguments, Path input, Path output, long timeMillis, long outputBytes)
            throws IOException {
        List<String> command =
                Stream.concat(toolchain.run().stream(), arguments.stream()).toList();
        RunLimits limits = new RunLimits(timeMillis, rules.memoryMib(source.language()), outputBytes);
        Measurement run = new FairRunner(command, rules.fileIo(), limits).run(input, Optional.of(output));
        Diagnosis diagnosis = Diagnosis.of(run, limits);
        String message = rules.fileIo()
                .filter(name -> run.succeeded() && !Files.exists(output))
                .map(name -> "it did not write " + name + ".out")
                .orElse(diagnosis.message());
        return new RunResult(
                diagnosis.ending(),
                run.status(),
                run.cpuMillis(),
                run.memoryKib(),
                message,
                diagnosis.errors().stream().map(this::inUsersTerms).toList(),
                run.stderr().map(this::inUsersTerms));
    }

    private String inUsersTerms(String line) {
        return ownFile.matcher(line.replace("<TAB>", "  "))
                .replaceAll(match -> Matcher.quoteReplacement(Visible.text(source.name())));
    }

    @Override
    public void close() {
        home.close();
    }
}

package cairn.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.process.Executables;
import cairn.exec.source.Language;
import cairn.exec.source.Leniency;
import cairn.exec.source.Source;
import cairn.exec.source.SourceText;
import cairn.support.cache.Fingerprint;
import cairn.support.cache.Remembered;
import cairn.support.io.Cleanup;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.HashedFile;
import cairn.support.io.Platform;
import cairn.support.io.RetryingFiles;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A compiled program, or the reason why it did not compile. Several threads may run it at once. A full disk or an
 * overloaded machine is never held against it: that is a {@link UsageException}.
 */
public final class Program implements AutoCloseable {
    final Source source;
    final RunSettings rules;
    final List<String> command;
    private final TempDir home;
    private final Pattern ownFile;

    private final Optional<String> key;
    private final Headers headers;
    private final SourceText text;
    private OwnFiles files;
    private OwnFiles withArguments = OwnFiles.NONE;
    private final @Nullable CompileError compileError;

    private Program(Source source, RunSettings rules, TempDir home, Compilation made, List<String> command) {
        this.source = source;
        this.rules = rules;
        this.home = home;
        this.key = made.key();
        this.headers = made.headers();
        this.text = source.text();
        this.files = rules.fileIo().map(OwnFiles::named).orElseGet(() -> OwnFiles.in(text));
        this.command = command;
        this.ownFile = Pattern.compile("(?:" + Pattern.quote(home.folder().toString()) + "|"
                + Pattern.quote(made.madeIn()) + ")[/\\\\]([^\\s:\"]+)");
        this.compileError = made.failure()
                .map(run -> CompileError.of(
                        run, Dialects.causes(text, source.language(), run.stderr()), this::inUsersTerms))
                .orElse(null);
    }

    public static Program compile(Source source, RunSettings rules) throws IOException {
        return compile(source, rules, List::of);
    }

    /** {@code precompiled} gives the flags for a precompiled header, and is asked only if the source has to be compiled. */
    public static Program compile(Source source, RunSettings rules, Supplier<List<String>> precompiled)
            throws IOException {
        TempDir home = new TempDir();
        try {
            Toolchain toolchain = new Toolchain(source, rules, home.folder());
            Compilation made = Compilation.of(toolchain, source.folders(), home.folder(), precompiled);
            return new Program(source, rules, home, made, toolchain.command());
        } catch (IOException | RuntimeException e) {
            home.close();
            throw e;
        }
    }

    /** Runs a shell script with these files as its arguments, under a compiler's limits. */
    public static RunResult runScript(List<Path> scriptAndArguments, Path input) throws IOException {
        List<String> line = Stream.concat(
                        Stream.of(Executables.require("sh", "to run a script")),
                        scriptAndArguments.stream().map(Path::toString))
                .toList();
        return LimitedRun.fairly(line, OwnFiles.NONE, Toolchain.COMPILER, input, Optional.empty());
    }

    /** A program of Kattis's kind that comes with a script to run it, and perhaps with one named build. */
    public static Program ofScripts(Path run, Map<String, Path> files, RunSettings rules) throws IOException {
        TempDir home = new TempDir();
        Compilation made = Compilation.byScript(files, home.folder());
        Source source = new Source(run.toString(), Language.C, DataFile.of(run), List.of());
        return new Program(
                source, rules, home, made, List.of(home.folder().resolve("run").toString()));
    }

    public Optional<CompileError> compileError() {
        return Optional.ofNullable(compileError);
    }

    /** What cairn has let pass in its source and, if it has failed, what there may be the cause. */
    public List<String> notes(boolean failed) {
        List<String> notes = new ArrayList<>(Leniency.towards(source, text));
        if (failed) {
            Dialects.wrongFormat(text, source.language()).ifPresent(notes::add);
        }
        if (failed && files.equals(OwnFiles.NONE) && OwnFiles.opensAny(text)) {
            notes.add(
                    "it seems to open files, but names none without a folder; if it reads NAME.in and writes NAME.out, pass --file-io NAME");
        }
        return notes;
    }

    /** Stands for all that went into it and for its limits, if that is known. */
    public Optional<String> fingerprint() {
        return key.map(known -> known + " " + timeMillis() + " " + rules.memoryMib() + " "
                + rules.fileIo().orElse(""));
    }

    /** The hashes of the user's headers that went into it, wherever they lie. */
    public List<String> ownHeaders() {
        return headers.own();
    }

    /** Lets it find these files by their names, both in the folder that it runs in and beside its own source. */
    public Program finding(Map<String, Path> given) throws IOException {
        for (Map.Entry<String, Path> file : given.entrySet()) {
            Folders.copy(file.getValue(), RunFolder.inside(home.folder(), file.getKey()));
        }
        withArguments = new OwnFiles(List.of(), List.of(), false, given);
        files = withArguments;
        return this;
    }

    public String name() {
        return source.name();
    }

    public SourceText text() {
        return text;
    }

    public Language language() {
        return source.language();
    }

    boolean usesOnlyStreams() {
        return files.equals(OwnFiles.NONE);
    }

    public long timeMillis() {
        return rules.timeMillis(source.language());
    }

    /** Runs a solution on an input. Only if it finishes and has written its output is that left at {@code output}. */
    public RunResult run(Path input, Path output, long timeMillis, long outputBytes) throws IOException {
        RunResult result = run(List.of(), input, output, timeMillis, outputBytes);
        if (!result.finished()) {
            RetryingFiles.delete(output);
        }
        return result;
    }

    /**
     * Runs with arguments. If it stays {@linkplain RunResult#withinLimits within its limits}, its output is left at
     * {@code output} whatever its exit code. It runs in a folder of its own, so paths among the arguments must be
     * absolute.
     */
    public RunResult run(List<String> arguments, Path input, Path output, long timeMillis, long outputBytes)
            throws IOException {
        List<String> line = Stream.concat(command.stream(), arguments.stream()).toList();
        OwnFiles own = arguments.isEmpty() ? files : withArguments;
        RunResult run = LimitedRun.fairly(line, own, limits(timeMillis, outputBytes), input, Optional.of(output))
                .map(this::inUsersTerms);
        return rules.fileIo()
                .filter(name -> run.finished() && !Files.exists(output))
                .map(name -> run.saying(run.ending(), "it did not write " + name + ".out"))
                .orElse(run);
    }

    /** Runs without arguments or input, in a folder that holds these files. */
    public RunResult runAmong(Map<String, Path> given, Path output, long outputBytes) throws IOException {
        return LimitedRun.fairly(
                command,
                new OwnFiles(List.of(), List.of(), false, given),
                limits(timeMillis(), outputBytes),
                Platform.NO_INPUT,
                Optional.of(output));
    }

    /** Starts it for a dialogue, in a turn that its partner shares. */
    public LiveRun start(List<String> arguments, long timeMillis, long outputBytes, RunSlot turn) {
        if (rules.fileIo().isPresent()) {
            throw new UsageException("--file-io does not go with an interactive problem");
        }
        List<String> line = Stream.concat(command.stream(), arguments.stream()).toList();
        RunLimits limits = limits(timeMillis, outputBytes);
        return new LiveRun(pipes -> {
            try (RunFolder folder = new RunFolder(OwnFiles.NONE)) {
                RunResult run = new LimitedRun(folder, limits, turn, pipes)
                        .measure(line, Platform.NO_INPUT)
                        .map(this::inUsersTerms);
                boolean silent = pipes.silentMillis() > Pipes.SILENCE_MILLIS / 4 && run.cpuMillis() <= timeMillis;
                return silent && run.ending() == ExitReason.OUT_OF_TIME
                        ? run.saying(
                                ExitReason.SILENT,
                                "both sides wait for each other; if it has printed a line, it must flush it, as by "
                                        + source.language().flush())
                        : run;
            }
        });
    }

    private RunLimits limits(long timeMillis, long outputBytes) {
        return new RunLimits(timeMillis, rules.memoryMib(source.language()), outputBytes, UTF_8);
    }

    /**
     * Like {@link #run(List, Path, Path, long, long)}, but a run that has finished before, in any cairn, is not
     * repeated: its output and result come from the cache.
     */
    public RunResult runOnce(
            Remembered remembered,
            List<String> arguments,
            HashedFile input,
            Path output,
            long timeMillis,
            long outputBytes)
            throws IOException {
        if (key.isEmpty()) {
            return run(arguments, input.path(), output, timeMillis, outputBytes);
        }
        String limits = timeMillis + " " + outputBytes + " " + rules.memoryMib() + " "
                + rules.fileIo().orElse("");

        String known = Fingerprint.of(List.of(key.get(), Fingerprint.of(arguments), input.sha256(), limits));
        try (TempDir temp = new TempDir()) {
            Printed earlier =
                    remembered.restore(known, Printed.class, temp.folder()).orElse(null);
            if (earlier != null) {
                Cleanup.uninterrupted(
                        () -> RetryingFiles.move(earlier.output, output, StandardCopyOption.REPLACE_EXISTING));
                return earlier.run;
            }
        }
        RunResult run = run(arguments, input.path(), output, timeMillis, outputBytes);
        if (run.finished() && Files.exists(output)) {
            remembered.keep(known, new Printed(run, output));
        }
        return run;
    }

    private record Printed(RunResult run, Path output) {}

    private String inUsersTerms(String line) {
        return ownFile.matcher(line.replace("<TAB>", "  "))
                .replaceAll(match -> Matcher.quoteReplacement(Escaper.text(usersName(match.group(1)))));
    }

    private String usersName(String file) {
        boolean isCompanion =
                file.startsWith(Toolchain.MODULES) || (file.endsWith(".py") && !file.equals(Toolchain.PYTHON_MAIN));
        return isCompanion ? file.replaceFirst("^" + Toolchain.MODULES + ".", "") : source.name();
    }

    @Override
    public void close() {
        home.close();
    }
}

package cairn.exec;

import cairn.exec.process.RunLimits;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.exec.source.Role;
import cairn.exec.source.Source;
import cairn.exec.source.SourceText;
import cairn.exec.source.Syntax;
import cairn.support.cache.CacheKey;
import cairn.support.io.DataFile;
import cairn.support.io.Platform;
import cairn.support.io.RetryingFiles;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A compiled program that can be run under limits, or its compile error. Several threads may run it at once. A full
 * disk or an overloaded machine is never blamed on the program: that is a {@link UsageException}.
 */
public final class Program implements AutoCloseable {
    final Source source;
    final RunSettings settings;
    private final Toolchain toolchain;
    private final TempDir home;
    private final Compilation compilation;
    private final SourceText text;

    /** Matches the path of a file in the program's temporary folder. */
    private final Pattern homeFile;

    private CacheKey key;

    private RunFiles files;
    private @Nullable Execution execution;

    private Program(Source source, RunSettings settings, TempDir home, Compilation compilation, Toolchain toolchain) {
        this.source = source;
        this.settings = settings;
        this.home = home;
        this.compilation = compilation;
        this.toolchain = toolchain;
        this.key = compilation.key();
        this.text = source.text();
        this.files = settings.fileIo().usesFiles() ? RunFiles.required(settings.fileIo()) : RunFiles.guessedFrom(text);
        this.homeFile = Pattern.compile("(?:" + Pattern.quote(home.folder().toString()) + "|"
                + Pattern.quote(compilation.compiledIn()) + ")[/\\\\]([^\\s:\"]+)");
    }

    public static Program compile(Source source, RunSettings settings) throws IOException {
        return compile(source, settings, List::of);
    }

    /** Compiles a source. {@code precompiled} gives the flags of a precompiled header, only on a cache miss. */
    public static Program compile(Source source, RunSettings settings, Supplier<List<String>> precompiled)
            throws IOException {
        TempDir home = new TempDir();
        try {
            Toolchain toolchain = new Toolchain(source, settings, home.folder());
            Compilation compilation = Compilation.of(toolchain, source.folders(), home.folder(), precompiled);
            Program program = new Program(source, settings, home, compilation, toolchain);
            if (program.compileError().isPresent() && source.access().role() != Role.SETTER) {
                Compilation.requireWorkingTool(
                        settings.tools().choose(source.language()),
                        settings.tools().sandbox());
            }
            return program;
        } catch (IOException | RuntimeException e) {
            home.close();
            throw e;
        }
    }

    /**
     * A key of an outsider's program and its limits that is known before compiling, and so serves for a compile error too.
     * Unknown for any other program, and if flags or the environment bring in files that may change.
     */
    public static CacheKey keyOf(Source source, RunSettings settings) {
        Toolchain toolchain = new Toolchain(source, settings, Path.of(""));
        boolean isKnown = toolchain.hasOnlyOwnHeaders() && !toolchain.mayUseUntrackedFiles();
        return isKnown ? CacheKey.of(Uncheck.get(toolchain::key), limitsOf(source, settings)) : CacheKey.UNKNOWN;
    }

    private static List<?> limitsOf(Source source, RunSettings settings) {
        return List.of(settings.timeMillis(source.language()), settings.memoryMib(), settings.fileIo());
    }

    /** Builds a Kattis-style program that has a {@code run} script, and perhaps a {@code build} script. */
    public static Program ofScripts(Path run, Map<String, Path> files, FileAccess access, RunSettings settings)
            throws IOException {
        Source source = new Source(run.toString(), Language.named("script"), DataFile.of(run), access);
        TempDir home = new TempDir();
        Toolchain toolchain = new Toolchain(source, settings, home.folder());
        return new Program(source, settings, home, Compilation.byScript(toolchain, files, home.folder()), toolchain);
    }

    /** How to run the program. That may take asking its interpreter, which a command with only cached results need not wait for. */
    synchronized Execution execution() throws IOException {
        execution = execution == null ? toolchain.execution() : execution;
        return execution;
    }

    public Optional<CompileError> compileError() {
        return compilation.compiler().filter(run -> !run.finished()).map(run -> {
            List<String> causes =
                    syntax() == Syntax.OTHER ? List.of() : SourceHints.compileErrorCauses(text, syntax(), run.stderr());
            String message = "it does not compile" + (causes.isEmpty() ? "" : ": " + String.join("; ", causes));
            RunResult named = run.mapErrorLines(this::withUserFileNames);
            return new CompileError(
                    run.withinLimits() ? message : "the compiler ran out of time or memory",
                    run.withinLimits() && !causes.isEmpty(),
                    named.stderr().start().stream().map(line -> "  " + line).toList(),
                    named.stderr().end());
        });
    }

    /** Notes for the author: what another judge may refuse in the source and, if the program failed, likely causes. */
    public List<String> notes(boolean failed) {
        return syntax() == Syntax.OTHER ? List.of() : SourceHints.notes(source, text, failed, usesOnlyStreams());
    }

    /**
     * A text that changes with the program's sources, headers, data files, flags, compiler and limits, but not with the
     * spelling of its path. Empty if the program may be made of files that cairn cannot track: then cache nothing of it.
     */
    public Optional<String> fingerprint() {
        return CacheKey.of(key, limitsOf(source, settings)).hash();
    }

    /** The hashes of the user's headers that the program includes, wherever they lie. */
    public List<String> headerHashes() {
        return compilation.headers().userHashes();
    }

    /** Puts data files, by name, beside the program's source and into the working folder of each run. Returns this. */
    public Program addDataFiles(Map<String, Path> data) throws IOException {
        RunFolder.copyAll(data, home.folder());

        files = files.mandatory() ? new RunFiles(files.inputs(), files.outputs(), true, data) : RunFiles.ofData(data);
        key = CacheKey.of(key, new TreeMap<>(data));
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

    public Syntax syntax() {
        return source.syntax();
    }

    boolean usesOnlyStreams() {
        return files.equals(RunFiles.NONE);
    }

    public long timeMillis() {
        return settings.timeMillis(source.language());
    }

    /** Runs a solution on an input. The file {@code output} exists afterwards only if the run finished and wrote it. */
    public RunResult run(Path input, Path output, long timeMillis, long outputBytes) throws IOException {
        RunResult result = run(Arguments.NONE, input, output, timeMillis, outputBytes);
        if (!result.finished()) {
            RetryingFiles.delete(output);
        }
        return result;
    }

    /**
     * Runs the program with arguments. If it stays {@linkplain RunResult#withinLimits within its limits}, its output is
     * left at {@code output} whatever its exit code.
     */
    public RunResult run(Arguments arguments, Path input, Path output, long timeMillis, long outputBytes)
            throws IOException {
        RunFiles fileIo = arguments.words().isEmpty() || files.mandatory() ? files : RunFiles.ofData(files.data());
        RunLimits limits = limits(timeMillis, outputBytes);
        RunResult run = LimitedRun.run(execution().with(arguments), fileIo, limits, input, output)
                .mapErrorLines(this::withUserFileNames);
        Optional<String> missing = settings.fileIo().output().filter(name -> run.finished() && !Files.exists(output));
        return missing.isEmpty() ? run : run.withReason(run.exitReason(), "it did not write " + missing.get());
    }

    /** Runs the program without arguments or input, in a folder that holds these files. */
    public RunResult runWithFiles(Map<String, Path> data, Path output, long outputBytes) throws IOException {
        RunLimits limits = limits(timeMillis(), outputBytes);
        return LimitedRun.run(execution(), RunFiles.ofData(data), limits, Platform.NO_INPUT, output);
    }

    /** Starts the program as one side of an interaction. Both sides share the slot. */
    public InteractiveRun start(Arguments arguments, long timeMillis, long outputBytes, RunSlot slot) {

        if (settings.fileIo().usesFiles()) {
            throw new UsageException("file I/O does not go with an interactive problem");
        }
        String advice = "both sides wait for each other; if it has printed a line, it must flush it"
                + (language().row().containsKey("flush")
                        ? ", as by " + language().row().get("flush")
                        : "");
        return new InteractiveRun(live -> {
            try (RunFolder folder = new RunFolder(RunFiles.NONE)) {
                RunResult run = new LimitedRun(folder, limits(timeMillis, outputBytes), slot, live)
                        .measure(execution().with(arguments), Platform.NO_INPUT)
                        .mapErrorLines(this::withUserFileNames);
                boolean timedOutAsleep = run.exitReason() == ExitReason.OUT_OF_TIME && run.cpuMillis() <= timeMillis;
                return timedOutAsleep && live.seemsDeadlocked() ? run.withReason(ExitReason.DEADLOCKED, advice) : run;
            }
        });
    }

    private RunLimits limits(long timeMillis, long outputBytes) {
        return new RunLimits(timeMillis, settings.memoryMib(language()), outputBytes);
    }

    /** Replaces the paths of cairn's temporary copies in a line of standard error by the user's file names. */
    private String withUserFileNames(String line) {
        String shown = line.replace("<TAB>", "  ");
        for (Path folder : toolchain.isOutsider() ? source.access().readable() : List.<Path>of()) {
            shown = shown.replace(folder + File.separator, "");
        }
        return homeFile.matcher(shown)
                .replaceAll(match -> Matcher.quoteReplacement(Escaper.text(userFileName(match.group(1)))));
    }

    private String userFileName(String file) {
        boolean isDependency =
                file.startsWith(Toolchain.MODULES) || (file.endsWith(".py") && !file.equals(Toolchain.PYTHON_MAIN));
        return isDependency ? file.replaceFirst("^" + Toolchain.MODULES + ".", "") : source.name();
    }

    @Override
    public void close() {
        home.close();
    }
}

package cairn.problem;

import cairn.exec.Arguments;
import cairn.exec.FileIo;
import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.exec.RunSettings;
import cairn.exec.ToolOptions;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Source;
import cairn.exec.source.Syntax;
import cairn.support.Lists;
import cairn.support.cache.CacheKey;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Compiles the jury's own programs, each when it is first needed: the model, checker, interactor, validators and generators. */
public final class JuryCompiler {
    public static final long MAX_OUTPUT = 1L << 30;

    private static final long HELPER_MIB = 2048;
    private static final String TESTLIB_ADVICE =
            "\ncairn does not ship testlib.h: put your copy into the problem's folder, beside that source, or pass --cpp-flags \"-O2 -I ITS_FOLDER\"";

    /** Ends the command of a generator that writes the test to a file, as in {@code many 2 {file:3}}. */
    private static final Pattern WRITTEN_FILE = Pattern.compile("\\s+\\{file:(\\w[\\w.-]*)}\\s*$");

    private final Context context;
    private final RunSettings usual;
    private final Optional<ProblemFolder> folder;
    private final Map<String, Program> compiled = new ConcurrentHashMap<>();
    private final Map<List<Path>, CacheKey> hashed = new ConcurrentHashMap<>();

    /** {@code usual} says how the problem's own judge compiles and runs a solution. Its limits are ignored, and the user's flags win. */
    public JuryCompiler(Context context, Optional<ProblemFolder> folder, RunSettings usual) {
        this.usual = usual;
        this.context = context;
        this.folder = folder;
    }

    Context context() {
        return context;
    }

    /** How solutions are compiled and run under these limits. */
    public RunSettings runSettings(long timeMillis, long memoryMib) {
        ToolOptions tools = usual.tools().overriddenBy(context.options().tools());
        return usual.withTools(tools).withLimits(timeMillis, memoryMib);
    }

    /** A judge's PyPy is there to make solutions fast. The jury's other programs may need a module that only CPython has. */
    private RunSettings helperSettings() {
        ToolOptions users = context.options().tools();
        ToolOptions tools =
                new ToolOptions(usual.tools().overriddenBy(users).flags(), users.preferred(), users.sandbox());
        return RunSettings.DEFAULT.withTools(tools).withLimits(context.options().timeoutMillis(), HELPER_MIB);
    }

    /** The model only gives the answers, so it may use the standard streams where solutions must use files. */
    public Program model(Solution model, RunSettings limits) {
        return compiled.computeIfAbsent("the model", role -> {
            boolean usesFiles = opensFiles(model, limits.fileIo());
            return compile(role, model.source(), usesFiles ? limits : limits.withFileIo(FileIo.STREAMS));
        });
    }

    /** True if a solution has the stem of the problem's files in its text, and a call that opens a file. */
    private static boolean opensFiles(Solution solution, FileIo files) {
        Optional<String> stem = files.input().or(files::output).map(FilenameUtils::getBaseName);
        String text = stem.isEmpty() ? "" : solution.source().text().withStrings;
        return text.contains(stem.orElse("")) && text.matches("(?s).*([oO]pen|fstream|[aA]ssign|File).*");
    }

    /** A checker, interactor or validator. {@code role} is as in "the checker". */
    public Program compiled(String role, JuryProgram program) {
        Path main = program.source();
        if (program.isScripted()) {
            return compiled.computeIfAbsent(
                    role + main, key -> requireCompiled(role, ofScripts(main, program.files())));
        }
        FileAccess access = program.access().orElse(ownAccess());
        return compiled.computeIfAbsent(
                role + main, key -> compile(role, Source.of(DataFile.of(main), access), helperSettings()));
    }

    /** Builds a program by its own scripts. The caller must close it. */
    public Program ofScripts(Path run, Map<String, Path> files) {
        return Uncheck.get(() -> Program.ofScripts(run, files, access(List.of()), helperSettings()));
    }

    /** The program of {@code generators} that a test's command starts with. It finds the data files that lie beside it. */
    public Program generator(TestRecipe test) {
        String command = test.command().orElseThrow();
        List<Path> all = folder.map(ProblemFolder::generators).orElse(List.of());
        String missing = "there is no program in generators for the command \"" + command + "\"";
        Path file = Lists.first(all, program -> ProblemFolder.commandCalls(command, program))
                .orElseThrow(() -> test.juryError(missing));
        Optional<String> written = WRITTEN_FILE
                .matcher(command)
                .results()
                .map(match -> match.group(1))
                .findFirst();
        RunSettings settings = helperSettings().withFileIo(new FileIo(Optional.empty(), written));
        return compiled.computeIfAbsent("the generator" + file + written, key -> {
            Program program = compile("the generator", Source.of(DataFile.of(file), ownAccess()), settings);
            return Uncheck.apply(program::addDataFiles, folder.orElseThrow().dataBeside(file));
        });
    }

    private FileAccess ownAccess() {
        return access(folder.map(ProblemFolder::path).stream().toList());
    }

    /** What a program of the problem's own may read, given the folders in which it finds its headers and modules. */
    public FileAccess access(List<Path> includes) {
        return folder.filter(own -> own.spec().isEmpty())
                .map(own -> FileAccess.ofPackage(own.path(), includes))
                .orElse(FileAccess.ofSetter(includes));
    }

    private Program compile(String role, Source source, RunSettings limits) {
        try {
            source.requireUsable();
        } catch (UsageException missing) {
            throw !source.syntax().isCFamily()
                    ? missing
                    : new UsageException(missing.getMessage() + "; install g++ or clang, or write " + role
                            + " in Java, as an ordinary program with a main method in "
                            + FilenameUtils.getBaseName(source.name()) + ".java");
        }
        return requireCompiled(role, Uncheck.apply(Program::compile, source, limits));
    }

    private static Program requireCompiled(String role, Program program) {
        if (program.compileError().isEmpty()) {
            return program;
        }
        String errors = String.join("\n", program.compileError().get().details());
        String advice = errors.matches("(?s).*testlib.h[^\n]*(No such file|not found).*") ? TESTLIB_ADVICE : "";
        throw new JuryException(role + " " + program.name() + " does not compile:\n" + errors + advice);
    }

    /**
     * The key of these files' names and contents when they were first asked for. A spec that is saved during a command
     * is not loaded again, so its new content must not become the key of results from its old code.
     */
    CacheKey keyOf(List<Path> files) {
        return hashed.computeIfAbsent(files, key -> CacheKey.of(Lists.map(files, ProblemFolder::nameOf), files));
    }

    /** The key of the folder's data files, which any of its programs may read. */
    CacheKey dataKey() {
        return keyOf(folder.map(ProblemFolder::data).orElse(List.of()));
    }

    /**
     * The headers and flags that have gone into the programs compiled so far, as a text that is the same on every
     * machine. Returns empty if a program may load files that cairn cannot track.
     */
    Optional<String> headersAndFlags() {
        Set<String> headers = new TreeSet<>();
        for (Program program : compiled.values()) {
            if (program.fingerprint().isEmpty()) {
                return Optional.empty();
            }
            headers.addAll(program.headerHashes());
        }
        Map<Syntax, List<String>> flags = context.options().tools().flags();
        return Optional.of(String.join("", headers) + (flags.isEmpty() ? "" : flags));
    }

    /** A run of a jury program, and the file that it has printed if it finished. */
    public record Output(RunResult run, Path file) {}

    /** Runs a program into a new file of {@code temp}. If {@code cached}, a run that has finished before, in any command, is not repeated. */
    public Output run(
            Program program, List<String> arguments, HashedFile input, long timeMillis, TempDir temp, boolean cached) {
        Supplier<CacheKey> key = () -> cached
                ? CacheKey.of(new CacheKey(program.fingerprint()), arguments, input.sha256(), timeMillis, dataKey())
                : CacheKey.UNKNOWN;
        Supplier<Output> run = () -> {
            Path file = temp.newFile(".out");
            Arguments words = Arguments.of(arguments);
            return new Output(Uncheck.get(() -> program.run(words, input.path(), file, timeMillis, MAX_OUTPUT)), file);
        };
        Predicate<Output> complete = output -> output.run.finished() && Files.exists(output.file);
        return context.options().cache().get(key, Output.class, temp, run, complete);
    }

    /** Runs a test's command with this number for its {@code {seed}}, and returns the file that it printed. */
    public Path generate(TestRecipe test, long seed, TempDir temp, boolean cached) {
        Program program = generator(test);
        String command = test.command().orElseThrow().replace("{seed}", Long.toString(seed));
        List<String> words =
                List.of(WRITTEN_FILE.matcher(command).replaceFirst("").strip().split("\\s+"));
        Output output =
                run(program, words.subList(1, words.size()), HashedFile.NO_INPUT, program.timeMillis(), temp, cached);
        if (!output.run.finished() || !Files.exists(output.file)) {
            throw failure("the generator " + program.name() + " fails on \"" + command + "\"", output.run);
        }
        return output.file;
    }

    /** The error for a failed run of a jury program, with the end of its standard error. */
    public static JuryException failure(String what, RunResult run) {
        List<String> lines = new ArrayList<>(List.of(what + ": " + run.message()));
        lines.addAll(Phrases.labelled("stderr", run.errors()));
        return new JuryException(String.join("\n", lines));
    }
}

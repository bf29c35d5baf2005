package cairn.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.RunResult.ErrorText;
import cairn.exec.process.Executables;
import cairn.exec.process.RunLimits;
import cairn.exec.source.JavaNames;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.exec.source.SourceDependencies;
import cairn.support.cache.CacheKey;
import cairn.support.cache.Fingerprint;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.Platform;
import cairn.support.io.Resources;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Compiles a copy of a source in a temporary folder, in its language's way, and gives the command that runs it. */
final class Toolchain {
    /** The file name of a Python program's copy. No module can have this name. */
    static final String PYTHON_MAIN = "main-program.py";

    static final String MODULES = "own-modules";

    static final RunLimits COMPILER = new RunLimits(60_000, 4096, 1 << 28);

    private static final String MAIN_CLASS = "main-class";
    private static final String DEPFILE = "headers.d";

    private final Source source;
    private final RunSettings settings;
    private final List<String> flags;
    private final Path home;
    private final Map<String, Path> dependencies;

    /** The copy of the source and the compiled program go into {@code home}. */
    Toolchain(Source source, RunSettings settings, Path home) {
        this.source = source;
        this.settings = settings;
        this.flags = settings.flags(source.language());
        this.home = home;
        this.dependencies = SourceDependencies.of(source);
    }

    /** The key of all that the program is made of, except its {@link #headers}. It holds no user's path. */
    CacheKey key() throws IOException {
        List<?> byLanguage = switch (source.syntax()) {
            // The compiler's identity already covers its version.
            case C, CPP -> List.of(source.folders().size(), hostFlags(() -> false), HeaderDependencies.searchPaths());
            case JAVA -> List.of(source.file().baseName(), identity(java()));
            default -> List.of();
        };
        String variables = System.getenv("LIBRARY_PATH") + " " + System.getenv("PYENV_VERSION");
        CacheKey sources = CacheKey.of(source.language(), Fingerprint.of(source.bytes()), dependencies);
        return CacheKey.of(sources, identity(source.compiler()), variables, flags, byLanguage);
    }

    /** True if the flags, the environment or a source may bring in code that neither the key nor the headers cover. */
    boolean mayUseUntrackedFiles() {
        List<Source> sources = new ArrayList<>(List.of(source));
        dependencies.values().forEach(file -> sources.add(source.withFile(file)));
        return UntrackedFiles.inSettings(source.syntax(), flags, System.getenv())
                || sources.stream().anyMatch(each -> UntrackedFiles.inSource(each.syntax(), each.bytes()));
    }

    /** A text that changes when a compiler or interpreter is replaced. */
    static String identity(String tool) throws IOException {
        // A Microsoft Store alias is an empty file that cannot be resolved.
        return new File(tool).length() == 0
                ? tool
                : Path.of(tool).toRealPath() + " " + Fingerprint.ofInstalled(Path.of(tool));
    }

    /** Runs the compiler. {@code precompiled} gives the flags of a precompiled header, if there is one. */
    RunResult compile(Supplier<List<String>> precompiled) throws IOException {
        return switch (source.syntax()) {
            case C, CPP -> compileCFamily(precompiled.get());
            case JAVA -> compileJava();
            case PYTHON -> compilePython();
            default -> compileByTemplate();
        };
    }

    /** The headers read by the compilation that began at this time, or empty if they cannot be determined. */
    Optional<HeaderDependencies> headers(long startMillis) {
        if (!source.syntax().isCFamily()) {
            return Optional.of(HeaderDependencies.NONE);
        }
        try {
            return HeaderDependencies.of(source, sourceCopy(), home.resolve(DEPFILE), flags, startMillis);
        } catch (IOException | InvalidPathException | UsageException unreadable) {
            return Optional.empty();
        }
    }

    /** The command that runs the compiled program. */
    List<String> command() throws IOException {
        long memoryMib = settings.memoryMib();
        // Only the part of a stack that is used is resident. Java refuses one over 1 GiB.
        long stackMib = Math.min(1024, Math.max(64, memoryMib));
        List<String> sizes = List.of("-Xmx" + memoryMib + "m", "-Xss" + stackMib + "m");
        List<String> options = List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=.");
        return switch (source.syntax()) {
            case JAVA -> line(java(), sizes, options, "-cp", home, Files.readString(home.resolve(MAIN_CLASS)));
            case PYTHON -> line(source.compiler(), flags, home.resolve(PYTHON_MAIN));
            default -> line(executable());
        };
    }

    private String java() {
        return Executables.require("java", "to run " + source.name());
    }

    private Path executable() {
        return home.resolve(Executables.fileName("solution"));
    }

    private List<String> hostFlags(BooleanSupplier oldGcc) {
        return HostFlags.of(Platform.HOST, source.syntax(), settings.memoryMib(), oldGcc);
    }

    private Path sourceCopy() {
        return home.resolve("solution" + source.language().extension());
    }

    /**
     * Compiles C or C++. The user's folders are searched for {@code <name>} only on a second try, and last. With -I, a
     * program named "queue" would hide that header; with -idirafter, the system's "search.h" hides the user's.
     */
    private RunResult compileCFamily(List<String> precompiled) throws IOException {
        save(sourceCopy(), source.bytesForCompiler());
        if (!precompiled.isEmpty()) {
            // An error is reported only from a compilation without the precompiled header.
            RunResult quick = compileWithSearch("-iquote", precompiled, "-fpch-deps");
            if (quick.finished()) {
                return quick;
            }
            Files.deleteIfExists(home.resolve(DEPFILE));
        }
        RunResult run = compileWithSearch("-iquote");
        // GCC writes no dependency file when a header is missing, and Clang prints "not found".
        boolean mayLackHeader =
                !Files.exists(home.resolve(DEPFILE)) || run.stderr().mentions("not found");
        return run.exitReason() == ExitReason.CRASHED && mayLackHeader ? compileWithSearch("-idirafter") : run;
    }

    private RunResult compileWithSearch(String option, Object... moreFlags) throws IOException {
        List<String> options = new ArrayList<>(List.of("-DONLINE_JUDGE"));
        source.folders().forEach(folder -> options.addAll(line(option, folder)));
        options.addAll(HostFlags.supplyHeaders(Platform.HOST, home));
        options.addAll(hostFlags(() -> HostFlags.isOldGcc(source.compiler())));
        // Not -MMD, which leaves out the headers that -idirafter finds. Flags follow the source, as libraries must.
        options.addAll(line("-MD", "-MT", "program", "-MF", home.resolve(DEPFILE), line(moreFlags)));
        List<String> sources = line(sourceCopy(), List.copyOf(dependencies.values()));
        return execute(source.compiler(), options, "-o", executable(), sources, flags, "-lm");
    }

    /** Compiles by {@link Language#arguments}. Some compilers print their errors on standard output. */
    private RunResult compileByTemplate() throws IOException {
        save(sourceCopy(), source.bytesForCompiler());
        saveDependencies(home);
        Path printed = home.resolve("printed");
        List<String> command = line(
                source.compiler(),
                line(source.language().words("compile").stream()
                        .skip(1)
                        .flatMap(w -> w.equals("{flags}")
                                ? flags.stream()
                                : Stream.of(w.replace("{options}", "-dONLINE_JUDGE")
                                        .replace("{program}", executable().toString())
                                        .replace("{source}", sourceCopy().toString())))
                        .toList()));
        RunResult run = LimitedRun.run(command, RunFiles.NONE, COMPILER, Platform.NO_INPUT, printed);
        if (run.exitReason() != ExitReason.CRASHED || !run.stderr().start().isEmpty()) {
            return run;
        }
        List<String> lines = DataFile.of(printed).read(in -> Escaper.lines(in.readNBytes(1 << 13), 12));
        return new RunResult(
                run.exitReason(), run.status(), run.cpuMillis(), null, "", lines, new ErrorText(lines, lines));
    }

    private RunResult compileJava() throws IOException {
        byte[] bytes = source.bytesForCompiler();
        String stem = FilenameUtils.getBaseName(source.file().baseName());
        JavaNames names = JavaNames.of(new String(bytes, UTF_8), stem);
        Path file = save(home.resolve(names.fileName()), bytes);
        save(home.resolve(MAIN_CLASS), names.mainClass().getBytes(UTF_8));
        List<String> options =
                line("-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", home);
        return execute(source.compiler(), options, flags, file, saveDependencies(home.resolve(MODULES)));
    }

    private RunResult compilePython() throws IOException {
        save(home.resolve(PYTHON_MAIN), source.bytesForCompiler());
        saveDependencies(home.resolve(MODULES));
        Path script = save(home.resolve("build-program.py"), Resources.resourceBytes("cairn/exec/build-program.py"));
        return execute(source.compiler(), script, home.resolve(PYTHON_MAIN), home.resolve(MODULES));
    }

    private List<Path> saveDependencies(Path folder) {
        List<Path> copies = new ArrayList<>();
        dependencies.forEach((name, file) ->
                copies.add(save(folder.resolve(name), source.withFile(file).bytesForCompiler())));
        return copies;
    }

    static Path save(Path file, byte[] content) {
        try (OutputStream out = Folders.open(file)) {
            out.write(content);
            return file;
        } catch (IOException e) {
            throw UsageException.of("write", file, e);
        }
    }

    /** Runs a {@link #line command line} under a compiler's limits. */
    static RunResult execute(Object... command) throws IOException {
        return LimitedRun.run(line(command), RunFiles.NONE, COMPILER, Platform.NO_INPUT, null);
    }

    /** Flattens words and lists of words into a command line. */
    static List<String> line(Object... parts) {
        return Stream.of(parts)
                .<Object>flatMap(part -> part instanceof List<?> words ? words.stream() : Stream.of(part))
                .map(Object::toString)
                .toList();
    }
}

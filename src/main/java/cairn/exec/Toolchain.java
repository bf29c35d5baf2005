package cairn.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.process.Executables;
import cairn.exec.process.ProcessStarter;
import cairn.exec.source.JavaNames;
import cairn.exec.source.Language;
import cairn.exec.source.Role;
import cairn.exec.source.Source;
import cairn.exec.source.SourceDependencies;
import cairn.exec.source.Syntax;
import cairn.support.cache.CacheKey;
import cairn.support.cache.Fingerprint;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.Platform;
import cairn.support.io.Resources;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Compiles a copy of a source in a temporary folder, as its language's row says, and gives the command that runs it. */
final class Toolchain {
    /** The file name of a Python program's copy. No module can have this name. */
    static final String PYTHON_MAIN = "main-program.py";

    static final String MODULES = "own-modules";
    private static final String MAIN_CLASS = "main-class";
    private static final String DEPFILE = "headers.d";

    private final Source source;
    private final RunSettings settings;
    private final Language language;
    private final List<String> flags;
    private final Path home;
    private final Map<String, Path> dependencies;

    /** The copy of the source and the compiled program go into {@code home}. */
    Toolchain(Source source, RunSettings settings, Path home) {
        Permissions.require(source, settings.tools().sandbox());
        this.source = source;
        this.settings = settings;
        this.language = settings.tools().choose(source.language());
        this.flags = settings.flags(language);
        this.home = home;
        this.dependencies = SourceDependencies.of(source);
    }

    /** The key of all that the program is made of, except its {@link #headers}. It holds no user's path. */
    CacheKey key() throws IOException {
        List<?> bySyntax = switch (source.syntax()) {
            // The compiler's identity already covers its version.
            case C, CPP -> List.of(source.folders().size(), hostFlags(() -> false), onlineJudge());
            case PASCAL -> onlineJudge();
            case JAVA -> List.of(source.file().baseName());
            default -> List.of();
        };
        List<String> variables = language.words("environment").stream()
                .map(name -> name + "=" + System.getenv(name))
                .toList();
        CacheKey tool = CacheKey.of(language.row(), identity(), variables, flags, bySyntax);
        // What compiles with more rights must not be reused for a source that has fewer.
        List<?> rights =
                List.of(source.access().role(), settings.tools().sandbox().enabled());
        return CacheKey.of(tool, rights, Fingerprint.of(source.bytes()), dependencies, ownFiles());
    }

    /** True if the key covers the headers too. An outsider's can only be its own or the system's, unless the user adds others. */
    boolean hasOnlyOwnHeaders() {
        return isOutsider()
                && Permissions.pathsIn(flags).isEmpty()
                && Permissions.searchPaths(language.words("environment")).isEmpty();
    }

    /** All the files of an outsider, by their relative paths. Their folders are temporary, and never the same twice. */
    private List<Map<String, Path>> ownFiles() throws IOException {
        List<Map<String, Path>> files = new ArrayList<>();
        for (Path folder : isOutsider() ? source.access().readable() : List.<Path>of()) {
            files.add(Folders.filesUnder(folder));
        }
        return files;
    }

    boolean isOutsider() {
        return source.access().role() == Role.OUTSIDER;
    }

    private String onPath() {
        return Executables.require(language.tool(), "to compile " + source.name());
    }

    /** True if the flags, the environment or a source may bring in code that neither the key nor the headers cover. */
    boolean mayUseUntrackedFiles() {
        List<Source> sources = new ArrayList<>(List.of(source));
        dependencies.values().forEach(file -> sources.add(source.withFile(file)));
        // In the sandbox, an outsider can read no file that the key lacks.
        boolean readsMore = !isOutsider() || !settings.tools().sandbox().enabled();
        return UntrackedFiles.inSettings(source.syntax(), flags, System.getenv())
                || (readsMore
                        && sources.stream().anyMatch(each -> UntrackedFiles.inSource(each.syntax(), each.bytes())));
    }

    /** A text that changes when a compiler or interpreter is replaced. */
    private String identity() throws IOException {
        Path tool = Installation.real(Path.of(onPath()));
        return tool + (tool.toFile().length() == 0 ? "" : " " + Fingerprint.ofInstalled(tool));
    }

    /** Runs the compiler. {@code precompiled} gives the flags of a precompiled header, if there is one. */
    RunResult compile(Supplier<List<String>> precompiled) throws IOException {
        byte[] bytes = source.bytesForCompiler();
        if (source.syntax() == Syntax.JAVA) {
            JavaNames names = JavaNames.of(
                    new String(bytes, UTF_8),
                    FilenameUtils.getBaseName(source.file().baseName()));
            save(home.resolve(MAIN_CLASS), names.mainClass().getBytes(UTF_8));
            return execute(
                    save(home.resolve(names.fileName()), bytes), saveDependencies(home.resolve(MODULES)), List.of());
        }
        save(sourceCopy(), bytes);
        return switch (source.syntax()) {
            case C, CPP -> compileCFamily(precompiled.get());
            case PYTHON -> {
                saveDependencies(home.resolve(MODULES));
                Path script =
                        save(home.resolve("build-program.py"), Resources.resourceBytes("cairn/exec/build-program.py"));
                yield execute(
                        sourceCopy(), List.of(), line(script, home.resolve(MODULES), isOutsider() ? "all" : "new"));
            }
            default -> execute(sourceCopy(), saveDependencies(home), onlineJudge());
        };
    }

    /** Copies a program's files into {@code home}, and runs its build script there, if it has one. */
    RunResult buildByScript(Map<String, Path> files) throws IOException {
        RunFolder.copyAll(files, home).forEach(copy -> copy.toFile().setExecutable(true));
        ProcessStarter.awaitStarts();
        return execute(sourceCopy(), List.of(), List.of());
    }

    /** The headers read by the compilation that began at this time, or empty if they cannot be determined. */
    Optional<HeaderDependencies> headers(long startMillis) {
        if (!source.syntax().isCFamily()
                || (hasOnlyOwnHeaders() && settings.tools().sandbox().enabled())) {
            return Optional.of(HeaderDependencies.NONE);
        }
        try {
            return HeaderDependencies.of(
                    source,
                    sourceCopy(),
                    home.resolve(DEPFILE),
                    flags,
                    compiler().mayRead(),
                    startMillis);
        } catch (IOException | UncheckedIOException | InvalidPathException | UsageException unreadable) {
            return Optional.empty();
        }
    }

    /** How to run the compiled program. It may read its compiled files and, if it is a package's, that package. */
    Execution execution() throws IOException {
        long memoryMib = settings.memoryMib();
        Map<String, List<String>> values = values(sourceCopy());
        values.put("memory", line(memoryMib));
        // Only the part of a stack that is used is resident. Java refuses one over 1 GiB.
        values.put("stack", line(Math.min(1024, Math.max(64, memoryMib))));
        if (source.syntax() == Syntax.JAVA) {
            values.put("main", line(Files.readString(home.resolve(MAIN_CLASS))));
        }
        List<String> command = language.row().containsKey("run") ? language.command("run", values) : line(executable());
        return permissions()
                .withCommand(command)
                .reading(List.of(home))
                .reading(isOutsider() ? List.of() : source.access().readable());
    }

    /** The rights of the compiler and the program, before those on their own files. */
    private Execution permissions() {
        return Permissions.of(language, source.access().role(), settings.tools().sandbox())
                .reading(Permissions.pathsIn(flags));
    }

    private Path executable() {
        return home.resolve(Executables.fileName("solution"));
    }

    private List<String> hostFlags(BooleanSupplier oldGcc) {
        return HostFlags.of(Platform.HOST, source.syntax(), settings.memoryMib(), oldGcc);
    }

    /** Judges of contests with file I/O leave the symbol undefined, and contestants open their files only then. */
    private List<String> onlineJudge() {
        boolean defined =
                !settings.fileIo().usesFiles() && (source.syntax().isCFamily() || source.syntax() == Syntax.PASCAL);
        return defined ? List.of(source.syntax() == Syntax.PASCAL ? "-dONLINE_JUDGE" : "-DONLINE_JUDGE") : List.of();
    }

    private Path sourceCopy() {
        return home.resolve(source.syntax() == Syntax.PYTHON ? PYTHON_MAIN : "solution" + language.extension());
    }

    /**
     * Compiles C or C++. The user's folders are searched for {@code <name>} only on a second try, and last. With -I, a
     * program named "queue" would hide that header; with -idirafter, the system's "search.h" hides the user's.
     */
    private RunResult compileCFamily(List<String> precompiled) throws IOException {
        if (!precompiled.isEmpty()) {
            // An error is reported only from a compilation without the precompiled header.
            RunResult quick = compileWithSearch("-iquote", line(precompiled, "-fpch-deps"));
            if (quick.finished()) {
                return quick;
            }
            Files.deleteIfExists(home.resolve(DEPFILE));
        }
        RunResult run = compileWithSearch("-iquote", List.of());
        // GCC writes no dependency file when a header is missing, and Clang prints "not found".
        boolean mayLackHeader =
                !Files.exists(home.resolve(DEPFILE)) || run.stderr().mentions("not found");
        return run.exitReason() == ExitReason.CRASHED && mayLackHeader
                ? compileWithSearch("-idirafter", List.of())
                : run;
    }

    private RunResult compileWithSearch(String option, List<String> moreFlags) throws IOException {
        List<String> options = new ArrayList<>(commonOptions());
        source.folders().forEach(folder -> options.addAll(line(option, folder)));
        options.addAll(HostFlags.supplyHeaders(Platform.HOST, home));
        // Not -MMD, which leaves out the headers that -idirafter finds.
        options.addAll(line("-MD", "-MT", "program", "-MF", home.resolve(DEPFILE), moreFlags));
        Map<String, List<String>> values = values(sourceCopy());
        values.putAll(Map.of("options", options, "modules", line(List.copyOf(dependencies.values()))));
        return execute(language.command("compile", values), Permissions.pathsIn(moreFlags));
    }

    private List<String> commonOptions() {
        return line(onlineJudge(), hostFlags(() -> HostFlags.isOldGcc(onPath())));
    }

    /** The key of a header that {@link #precompile} makes of this text. */
    String precompiledKey(String text) throws IOException {
        return "precompiled " + identity()
                + CacheKey.of(text, flags, onlineJudge(), source.access().role());
    }

    /** Precompiles a C++ header in {@code home}, as this source would include it. */
    RunResult precompile(Path header) throws IOException {
        // -MD records the included files in the result, and -c lets linker flags pass.
        return execute(
                line(onPath(), commonOptions(), "-MD", "-c", "-x", "c++-header", header, "-o", header + ".gch", flags),
                List.of());
    }

    private RunResult execute(Path file, List<Path> modules, List<String> options) throws IOException {
        Map<String, List<String>> values = values(file);
        values.putAll(Map.of("options", options, "modules", line(modules)));
        return language.row().containsKey("compile")
                ? execute(language.command("compile", values), List.of())
                : RunResult.NOTHING_TO_DO;
    }

    /** Runs a compiler. Some print their errors on standard output. */
    private RunResult execute(List<String> command, List<Path> moreReadable) throws IOException {
        Execution compiler = compiler().withCommand(command).reading(moreReadable);
        try (TempDir temp = new TempDir()) {
            Path printed = temp.newFile("");
            RunResult run = compiler.runTool(printed);
            // Where the sandbox cannot ask cairn, a linker may not set its output's mode.
            executable().toFile().setExecutable(true);
            boolean isSilent = run.exitReason() == ExitReason.CRASHED
                    && run.stderr().start().isEmpty();
            return isSilent
                    ? run.withErrors(DataFile.of(printed).read(in -> Escaper.lines(in.readNBytes(1 << 13), 12)))
                    : run;
        }
    }

    private Execution compiler() {
        return permissions()
                .reading(source.access().readable())
                .writing(List.of(home))
                .writing(Permissions.compilerCache(language, source.access().role()));
    }

    /** The values of the placeholders that both of a row's commands may have. */
    private Map<String, List<String>> values(Path file) {
        Installation installation = Installation.of(language, settings.tools().sandbox());
        return new HashMap<>(Map.of(
                "tool", line(installation.tool()),
                "home", line(installation.home()),
                "flags", flags,
                "folder", line(home),
                "source", line(file),
                "program", line(executable())));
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

    /** Flattens words and lists of words into a command line. */
    static List<String> line(Object... parts) {
        return Stream.of(parts)
                .<Object>flatMap(part -> part instanceof List<?> words ? words.stream() : Stream.of(part))
                .map(Object::toString)
                .toList();
    }
}

package cairn.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.exec.process.Executables;
import cairn.exec.source.JavaSource;
import cairn.exec.source.Language;
import cairn.exec.source.Leniency;
import cairn.exec.source.Source;
import cairn.exec.source.SourceDependencies;
import cairn.support.cache.Fingerprint;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.Platform;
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

/** How each language is made ready: a copy of the source in a folder of ours, and the commands for it. */
final class Toolchain {
    /** No module can have this name. */
    static final String PYTHON_MAIN = "main-program.py";

    static final String MODULES = "own-modules";

    static final RunLimits COMPILER = new RunLimits(60_000, 4096, 1 << 28, Platform.toolCharset());

    private static final String MAIN_CLASS = "main-class";
    private static final String RULE = "headers.d";

    /** Checks the syntax, and puts the user's modules in reach. A generator named random.py must not hide Python's. */
    private static final String PYTHON_BUILD = """
            import os, py_compile, sys
            program, modules = sys.argv[1:]
            try:
                py_compile.compile(program, doraise=True)
            except py_compile.PyCompileError as error:
                sys.exit(error.msg.rstrip())
            for file in os.listdir(modules) if os.path.isdir(modules) else []:
                name = os.path.splitext(file)[0]
                if hasattr(sys, 'stdlib_module_names'):
                    taken = name in sys.stdlib_module_names
                else:
                    import importlib.util
                    taken = importlib.util.find_spec(name)
                if not taken:
                    os.rename(os.path.join(modules, file), os.path.join(os.path.dirname(program), file))
            """;

    private final Source source;
    private final RunSettings rules;
    private final List<String> flags;
    private final Path home;
    private final byte[] bytes;
    private final Map<String, Path> companions;

    /** The source and the program will lie in {@code home}. */
    Toolchain(Source source, RunSettings rules, Path home) throws IOException {
        this.source = source;
        this.rules = rules;
        this.flags = rules.flags(source.language());
        this.home = home;
        this.bytes = source.bytes();
        this.companions = SourceDependencies.of(source);
    }

    /** Stands for all that goes into the program, except its {@link #headers}. Equal sources in different folders have one key. */
    String key() throws IOException {
        List<String> parts = new ArrayList<>(line(source.language(), Fingerprint.of(bytes), Fingerprint.of(flags)));
        parts.add(identity(source.compiler()));
        parts.addAll(
                switch (source.language()) {
                    case C, CPP ->
                        // The compiler's identity already stands for its age.
                        line(
                                source.folders().size(),
                                hostFlags(() -> false),
                                values(Headers.SEARCH_VARIABLES),
                                values(List.of("LIBRARY_PATH")));
                    case JAVA -> line(source.file().baseName(), identity(java()), values(List.of("CLASSPATH")));
                    case PYTHON -> values(List.of("PYTHONPATH", "PYENV_VERSION"));
                    default -> List.<String>of();
                });
        companions.forEach((name, file) -> parts.addAll(List.of(name, Fingerprint.ofContent(file))));
        return Fingerprint.of(parts);
    }

    static String identity(String tool) throws IOException {
        // An alias of Windows's store cannot be followed.
        return new File(tool).length() == 0
                ? tool
                : Path.of(tool).toRealPath() + " " + Fingerprint.ofInstalled(Path.of(tool));
    }

    private static List<String> values(List<String> variables) {
        return variables.stream()
                .map(name -> requireNonNullElse(System.getenv(name), ""))
                .toList();
    }

    /** {@code precompiled} gives the flags for a precompiled header, if there is one. */
    RunResult compile(Supplier<List<String>> precompiled) throws IOException {
        return switch (source.language()) {
            case C, CPP -> compileMachineCode(precompiled.get());
            case JAVA -> compileJava();
            case PYTHON -> compilePython();
            default -> compileByEntry();
        };
    }

    /** What else a compilation that began at this time has read, or empty if that cannot be told. */
    Optional<Headers> headers(long startMillis) {
        try {
            return switch (source.language()) {
                case C, CPP ->
                    Headers.of(
                            home.resolve(RULE),
                            copy(),
                            Path.of(source.compiler()),
                            source.folders(),
                            flags,
                            startMillis);
                case JAVA, PASCAL ->
                    Optional.of(Headers.NONE)
                            .filter(none -> flags.stream()
                                    .noneMatch(flag -> flag.contains("/") || flag.contains(File.separator)));
                default -> Optional.of(Headers.NONE);
            };
        } catch (IOException | InvalidPathException | UsageException unreadable) {
            return Optional.empty();
        }
    }

    /** The command that runs the compiled program. */
    List<String> command() throws IOException {
        long memoryMib = rules.memoryMib();
        // Only the part of a stack that is used is resident. Java refuses one over 1 GiB.
        long stackMib = Math.min(1024, Math.max(64, memoryMib));
        return switch (source.language()) {
            case JAVA ->
                line(
                        java(),
                        List.of("-Xmx" + memoryMib + "m", "-Xss" + stackMib + "m"),
                        List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=."),
                        List.of("-cp", home, Files.readString(home.resolve(MAIN_CLASS))));
            case PYTHON -> line(source.compiler(), flags, home.resolve(PYTHON_MAIN));
            default -> line(program());
        };
    }

    private String java() {
        return Executables.require("java", "to run " + source.name());
    }

    private Path program() {
        return home.resolve(Executables.fileName("solution"));
    }

    private List<String> hostFlags(BooleanSupplier oldGcc) {
        return HostFlags.of(Platform.HOST, source.language(), rules.memoryMib(), oldGcc);
    }

    private Path copy() {
        return home.resolve("solution" + source.language().ending());
    }

    /**
     * The user's folders serve names in angle brackets only if need be, and last. With -I, a program named "queue"
     * would hide that header; with -idirafter, the system's "search.h" hides the user's.
     */
    private RunResult compileMachineCode(List<String> precompiled) throws IOException {
        save(copy(), bytes);
        if (!precompiled.isEmpty()) {
            // Only a plain compile has the last word on an error.
            RunResult quick = compileSearching("-iquote", precompiled, "-fpch-deps");
            if (quick.finished()) {
                return quick;
            }
            Files.deleteIfExists(home.resolve(RULE));
        }
        RunResult run = compileSearching("-iquote");
        return run.withinLimits() && run.status() != 0 && mayLackHeader(run) ? compileSearching("-idirafter") : run;
    }

    /** GCC writes no rule when a header is missing. The message is Clang's. */
    private boolean mayLackHeader(RunResult run) {
        return !Files.exists(home.resolve(RULE)) || run.stderr().mentions("not found");
    }

    private RunResult compileSearching(String option, Object... moreFlags) throws IOException {
        List<String> search = source.folders().stream()
                .flatMap(folder -> Stream.of(option, folder.toString()))
                .toList();
        // Not -MMD, which takes all that -idirafter finds for the system's. Flags follow the file, as libraries must.
        List<String> rule = line("-MD", "-MT", "program", "-MF", home.resolve(RULE));
        return execute(
                source.compiler(),
                "-DONLINE_JUDGE",
                search,
                HostFlags.supplyHeaders(Platform.HOST, home),
                hostFlags(() -> HostFlags.isOldGcc(source.compiler())),
                rule,
                line(moreFlags),
                "-o",
                program(),
                copy(),
                List.copyOf(companions.values()),
                flags,
                "-lm");
    }

    /** Some compilers complain on standard output. */
    private RunResult compileByEntry() throws IOException {
        save(copy(), Leniency.compilable(bytes, source.language()));
        saveCompanions(home);
        Path printed = home.resolve("printed");
        List<String> command = line(source.compiler(), source.language().arguments(flags, copy(), program()));
        RunResult run = LimitedRun.fairly(command, OwnFiles.NONE, COMPILER, Platform.NO_INPUT, Optional.of(printed));
        if (run.finished() || !run.withinLimits() || !run.stderr().start().isEmpty()) {
            return run;
        }
        List<String> lines = DataFile.of(printed).read(in -> Escaper.lines(in.readNBytes(1 << 13), 12));
        return new RunResult(run.ending(), run.status(), run.cpuMillis(), null, "", lines, new ErrorText(lines, lines));
    }

    private RunResult compileJava() throws IOException {
        String text = new String(bytes, UTF_8);
        JavaSource names =
                JavaSource.of(text, FilenameUtils.getBaseName(source.file().baseName()));
        Path file = home.resolve(names.fileName());
        save(file, text.getBytes(UTF_8));
        save(home.resolve(MAIN_CLASS), names.mainClass().getBytes(UTF_8));
        List<String> quickStart = List.of("-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1");
        return execute(
                source.compiler(),
                quickStart,
                "-encoding",
                "UTF-8",
                "-d",
                home,
                flags,
                file,
                saveCompanions(home.resolve(MODULES)));
    }

    private RunResult compilePython() throws IOException {
        save(home.resolve(PYTHON_MAIN), Leniency.compilable(bytes, Language.PYTHON));
        saveCompanions(home.resolve(MODULES));
        // As an argument, the script would not get through a batch file that stands in for Python.
        Path script = home.resolve("build-program.py");
        save(script, PYTHON_BUILD.getBytes(UTF_8));
        return execute(source.compiler(), script, home.resolve(PYTHON_MAIN), home.resolve(MODULES));
    }

    private List<Path> saveCompanions(Path folder) throws IOException {
        List<Path> copies = new ArrayList<>();
        for (Map.Entry<String, Path> companion : companions.entrySet()) {
            Path copy = RunFolder.inside(folder, companion.getKey());
            save(
                    copy,
                    Leniency.compilable(
                            Source.of(DataFile.of(companion.getValue())).bytes(), source.language()));
            copies.add(copy);
        }
        return copies;
    }

    static void save(Path file, byte[] text) {
        try (OutputStream out = Folders.open(file)) {
            out.write(text);
        } catch (IOException e) {
            throw UsageException.of("write", file, e);
        }
    }

    private static RunResult execute(Object... command) throws IOException {
        return LimitedRun.fairly(line(command), OwnFiles.NONE, COMPILER, Platform.NO_INPUT, Optional.empty());
    }

    /** A command line, from words and lists of words. */
    private static List<String> line(Object... parts) {
        return Stream.of(parts)
                .<Object>flatMap(part -> part instanceof List<?> words ? words.stream() : Stream.of(part))
                .map(Object::toString)
                .toList();
    }
}

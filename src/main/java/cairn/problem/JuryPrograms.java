package cairn.problem;

import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.support.cache.Fingerprint;
import cairn.support.cache.Remembered;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.io.Platform;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The jury's own programs: the model, a checker and generators. Each is compiled when it is first needed. */
public final class JuryPrograms {
    public static final long MOST_OUTPUT = 1L << 30;

    private static final long HELPER_MIB = 2048;

    /**
     * How a command runs programs.
     *
     * @param root the folder under which a fault of the jury leaves its files
     * @param afresh whether no remembered run may be used
     */
    public record Settings(Map<Language, List<String>> flags, Path root, boolean afresh) {}

    private final Settings settings;
    private final RunSettings habits;
    private final Optional<ProblemFolder> folder;
    private final long helperMillis;
    private final Map<String, Program> compiled = new ConcurrentHashMap<>();

    private @Nullable Remembered remembered;

    /** {@code habits} say how the problem's own judge compiles and runs a solution. Their limits do not count, and the user's flags win. */
    public JuryPrograms(Settings settings, Optional<ProblemFolder> folder, long helperMillis, RunSettings habits) {
        Map<Language, List<String>> flags = new HashMap<>(habits.flags());
        flags.putAll(settings.flags);
        this.habits = new RunSettings(0, 0, habits.fileIo(), flags, habits.sameTime());
        this.settings = settings;
        this.folder = folder;
        this.helperMillis = helperMillis;
    }

    /** How solutions are compiled and run under these limits. */
    public RunSettings rules(long timeMillis, long memoryMib) {
        return habits.limitedTo(timeMillis, memoryMib);
    }

    /** A checker, interactor or validator, whose role is as in "the checker". */
    public Program helper(String role, CheckerProgram program) {
        return program.isScripted()
                ? compiled.computeIfAbsent(
                        role + program.source(),
                        key -> built(
                                role,
                                Uncheck.get(() -> Program.ofScripts(program.source(), program.files(), helperRules()))))
                : get(role, sourceOf(program.source()), helperRules());
    }

    private Source sourceOf(Path file) {
        return Source.of(
                DataFile.of(file), folder.map(ProblemFolder::path).stream().toList());
    }

    private RunSettings helperRules() {
        return new RunSettings(helperMillis, HELPER_MIB, Optional.empty(), habits.flags());
    }

    public Program get(String role, Source source, RunSettings rules) {
        return compiled.computeIfAbsent(role + source.name(), key -> compile(role, source, rules));
    }

    private Program compile(String role, Source source, RunSettings rules) {
        try {
            source.requireUsable();
        } catch (UsageException missing) {
            throw !source.language().isCFamily()
                    ? missing
                    : new UsageException(missing.getMessage() + "; install g++ or clang, or write " + role
                            + " in Java, as an ordinary program with a main method in "
                            + FilenameUtils.getBaseName(source.name()) + ".java");
        }
        return built(role, Uncheck.apply(Program::compile, source, rules));
    }

    private static Program built(String role, Program program) {
        program.compileError().ifPresent(error -> {
            boolean lacksTestlib =
                    error.details().stream().anyMatch(line -> line.matches(".*testlib.h.*(No such file|not found).*"));
            throw new JuryException(role + " " + program.name() + " does not compile:\n"
                    + String.join("\n", error.details())
                    + (lacksTestlib
                            ? "\ncairn does not ship testlib.h: put your copy into the problem's folder, or pass --cpp-flags \"-O2 -I ITS_FOLDER\""
                            : ""));
        });
        return program;
    }

    /** The program of {@code generators} that a test's command starts with. It finds the data that lies beside it. */
    public Program generator(TestRecipe.Printed test) {
        Path file = folder.flatMap(found -> found.generator(test.command()))
                .orElseThrow(() -> test.origin()
                        .fault("there is no program in generators for the command \"" + test.command() + "\""));
        return compiled.computeIfAbsent(
                "the generator" + file,
                first -> Uncheck.apply(
                        compile("the generator", sourceOf(file), helperRules())::finding,
                        folder.orElseThrow().dataBeside(file)));
    }

    /** What earlier commands have kept of this problem's runs, tests and verdicts. All of that may depend on its data files. */
    synchronized Remembered remembered() {
        if (remembered == null) {
            List<String> data = folder.stream()
                    .flatMap(found -> found.data().stream())
                    .map(file -> file.getFileName() + Fingerprint.ofContent(file))
                    .toList();
            remembered = new Remembered(data.isEmpty() ? "" : Fingerprint.of(data), settings.afresh);
        }
        return remembered;
    }

    /** What has gone into those that are compiled so far, besides the folder's files. It is the same on every machine. */
    String headersAndFlags() {
        return compiled.values().stream()
                        .flatMap(program -> program.ownHeaders().stream())
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining())
                + (settings.flags.isEmpty() ? "" : settings.flags);
    }

    /** Runs a test's command with this number for its {@code {seed}}, and returns the file that it printed. */
    public Path generate(TestRecipe.Printed test, long seed, TempDir temp) throws IOException {
        return generate(test, seed, temp, true);
    }

    Path generate(TestRecipe.Printed test, long seed, TempDir temp, boolean remember) throws IOException {
        Program program = generator(test);
        String command = test.command().replace("{seed}", Long.toString(seed));
        List<String> words = List.of(command.strip().split("\\s+"));
        Path output = temp.newFile(".in");
        List<String> arguments = words.subList(1, words.size());
        RunResult run = remember
                ? program.runOnce(
                        remembered(), arguments, HashedFile.NO_INPUT, output, program.timeMillis(), MOST_OUTPUT)
                : program.run(arguments, Platform.NO_INPUT, output, program.timeMillis(), MOST_OUTPUT);
        if (!run.finished()) {
            throw failure("the generator " + program.name() + " fails on \"" + command + "\"", run);
        }
        return output;
    }

    public static JuryException failure(String what, RunResult run) {
        return new JuryException(
                Stream.concat(Stream.of(what + ": " + run.message()), Phrases.labelled("stderr", run.errors()).stream())
                        .collect(Collectors.joining("\n")));
    }

    /** Keeps a file that shows a fault of the jury, and returns its path. */
    public Path save(String name, String ending, DataFile file) {
        Path saved = settings.root.resolve("failed").resolve(name.replaceAll("[^\\w.-]+", "-") + ending);
        AtomicFile.write(saved, out -> file.read(in -> in.transferTo(out)));
        return saved;
    }
}

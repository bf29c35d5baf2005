package cairn.formats.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.exec.Arguments;
import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.exec.source.Language;
import cairn.exec.source.Syntax;
import cairn.formats.file.ZipWriter;
import cairn.problem.Checking;
import cairn.problem.JuryCompiler;
import cairn.problem.JuryProgram;
import cairn.problem.Task;
import cairn.problem.ValidatorProgram;
import cairn.problem.store.Bounds;
import cairn.problem.store.SolvedTest;
import cairn.suite.Suite;
import cairn.support.io.DataFile;
import cairn.support.io.Resources;
import cairn.support.io.TempDir;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;

/** The files of a packaged validator, checker or interactor, which a judge builds and then calls by Kattis's protocol. */
public final class ProgramFolder {
    /** Judges cap a validator's address space, and by default Java reserves gigabytes of it. */
    private static final String JAVA =
            "java -XX:+UseSerialGC -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=32m";

    /** The command that runs a setter's Java source file. */
    static final String JAVA_SOURCE = JAVA + " -Xmx512m -Xss64m -XX:+DisplayVMOutputToStderr";

    static final String SCRIPT_START = "#!/bin/sh\nhere=$(dirname -- \"$0\")\n";

    /** The build script archives the loaded classes, which halves the time that Java takes to start for each test. */
    private static final String BUILD_SCRIPT = """
            # One call on empty files, after which Java archives the classes that it has loaded. run works without them too.
            %s -XX:ArchiveClassesAtExit="$here/classes.jsa"%s /dev/null /dev/null "$here" </dev/null >/dev/null 2>&1
            rm -f "$here/judgemessage.txt"
            """;

    /** The thresholds keep the optimizing compiler out of a short call, and let it into a long one. */
    private static final String RUN_SCRIPT = """
            [ -f "$here/classes.jsa" ] && archive=-XX:SharedArchiveFile=$here/classes.jsa || archive=-Xshare:auto
            exec %s "$archive" \\
              -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=20000 -XX:Tier4CompileThreshold=150000 \\
              -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0%s "$@"
            """;

    private final Map<String, byte[]> files = new LinkedHashMap<>();

    /** The input validators, keyed by folder name: cairn with the spec, unless that is a draft, and the problem's own. */
    public static Map<String, ProgramFolder> inputValidators(Task task) {
        Map<String, ProgramFolder> folders = new LinkedHashMap<>();
        if (task.inputRules().trustsFormat()) {
            folders.put("cairn", ofCairn(task, "validate"));
        }
        for (ValidatorProgram validator : task.inputRules().programs()) {
            JuryProgram program = validator.program();
            ProgramFolder folder = program.isKattis() ? ofKattis(program) : new TestlibAdapter().validator(program);
            folders.put(Phrases.uniqueName("validator", folders.keySet()), folder);
        }
        return folders;
    }

    /**
     * The setter's checker or interactor: a program, or else cairn with the setter's Java. {@code readsScoreFile} is true if
     * the judge takes a test's points from score.txt.
     */
    public static ProgramFolder outputValidator(Suite suite, boolean readsScoreFile) {
        Checking checking = suite.task().checking();
        JuryProgram program = checking.program().orElse(null);
        if (program == null) {
            return ofCairn(suite.task(), "check");
        }
        return program.isKattis() && !takesScoreFlag(checking, readsScoreFile)
                ? ofKattis(program)
                : new TestlibAdapter().outputValidator(checking, TestPoints.table(suite));
    }

    /** True if the output validator gives partial points, and writes them only as its flag {@code score=} asks. */
    public static boolean takesScoreFlag(Checking checking, boolean readsScoreFile) {
        return checking.programs()
                .flatMap(program -> program.partialPoints().stream())
                .anyMatch(call -> !readsScoreFile || !call.matches("score.txt|accept_with_score"));
    }

    private static ProgramFolder ofCairn(Task task, String command) {
        ProgramFolder folder = new ProgramFolder();
        List<String> arguments = new ArrayList<>(List.of(command, Markup.shellWord(task.id()), "--protocol kattis"));
        arguments.add("--profile " + Markup.shellWord(task.limits().name()));
        if (task.scope().adjusted()) {
            Bounds.of(task.limits())
                    .forEach((name, range) -> arguments.add("--limit " + Markup.shellWord(name + "=" + range)));
        }
        folder.put("cairn.jar", ValidatorJar.ofCairn());
        List<SortedMap<String, byte[]>> plugins = task.code().jars();
        for (int i = 1; i <= plugins.size(); i++) {
            folder.put("plugin" + i + ".jar", ValidatorJar.zipped(plugins.get(i - 1)));
            arguments.add("--plugin \"$here/plugin" + i + ".jar\"");
        }
        folder.put("README", Resources.resource("cairn/formats/validator-readme.txt"));
        String call = " -Xmx256m -Xlog:disable \\\n  -XX:-UsePerfData -jar \"$here/cairn.jar\" \\\n  "
                + String.join(" ", arguments);
        folder.put("build", SCRIPT_START + BUILD_SCRIPT.formatted(JAVA, call));
        folder.put("run", SCRIPT_START + RUN_SCRIPT.formatted(JAVA, call));
        return folder;
    }

    /** Packages a program that follows Kattis's protocol already. One in Java gets scripts that run it from source. */
    private static ProgramFolder ofKattis(JuryProgram program) {
        ProgramFolder folder = new ProgramFolder();
        String name = program.source().getFileName().toString();
        // DOMjudge flattens the subfolders, so headers in them must be inlined.
        boolean hasSubfolders = program.files().keySet().stream().anyMatch(file -> file.contains("/"));
        folder.put(name, hasSubfolders ? withHeaders(program) : bytesOf(program.source()));
        folder.addDependencies(program);
        if (program.sourceLanguage().map(Language::syntax).equals(Optional.of(Syntax.JAVA))
                && !folder.files.containsKey("run")) {
            folder.put("build", "#!/bin/sh\n# There is nothing to build: run needs only Java 17 or later.\n");
            folder.put(
                    "run", SCRIPT_START + "exec " + JAVA_SOURCE + " \"$here\"/" + Markup.shellWord(name) + " \"$@\"\n");
        }
        return folder;
    }

    /** A program's main source, with its headers inlined if it is in C or C++. */
    static byte[] withHeaders(JuryProgram program) {
        return program.isCFamily()
                ? new HeaderInliner(program, Set.of()).text().getBytes(ISO_8859_1)
                : bytesOf(program.source());
    }

    void addDependencies(JuryProgram program) {
        program.files().forEach((name, file) -> files.putIfAbsent(name, bytesOf(file)));
    }

    public static byte[] bytesOf(Path file) {
        return DataFile.of(file).read(InputStream::readAllBytes);
    }

    void put(String name, byte[] content) {
        files.put(name, content);
    }

    void put(String name, String text) {
        put(name, text.getBytes(UTF_8));
    }

    public List<String> names() {
        return List.copyOf(files.keySet());
    }

    public void addTo(ZipWriter zip, String folder) {
        files.forEach((name, content) -> zip.add(folder + name, content, name.matches("(own-)?(build|run)")));
    }

    /** The CPU time of one run on this machine, without the build step. Empty unless it runs and accepts the output. */
    public Optional<Long> cpuMillis(Task task, SolvedTest test, DataFile output) {
        try (TempDir temp = new TempDir()) {
            Map<String, Path> copies = new HashMap<>();
            files.forEach((name, content) -> copies.put(name, temp.write("", content)));
            copies.remove("build");
            Path feedback = temp.newFolder();
            List<String> words = List.of(test.input().toString(), test.answer().toString(), feedback + "/");
            Arguments arguments = new Arguments(words, List.of(test.input(), test.answer()), List.of(feedback));
            try (Program program = task.programs().ofScripts(requireNonNull(copies.get("run")), copies)) {
                RunResult run = program.run(
                        arguments,
                        temp.copy(output, ".out"),
                        temp.newFile(""),
                        program.timeMillis(),
                        JuryCompiler.MAX_OUTPUT);
                return Optional.of(run.cpuMillis()).filter(any -> run.status() == 42);
            }
        } catch (IOException | UsageException cannotRun) {
            return Optional.empty();
        }
    }
}

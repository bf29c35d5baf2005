package cairn.formats.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.exec.source.Language;
import cairn.formats.file.ZipWriter;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import cairn.problem.Task;
import cairn.problem.ValidatorProgram;
import cairn.problem.store.Bounds;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.Resources;
import cairn.support.io.TempDir;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;

/** The files of a program that a judge builds and then calls by Kattis's convention. */
public final class ProgramFolder {
    /** Judges cap a validator's address space, and by default Java reserves gigabytes of it. */
    static final String JAVA = "java -XX:+UseSerialGC -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=32m";

    static final String SCRIPT_START = "#!/bin/sh\nhere=$(dirname -- \"$0\")\n";

    /** A judge starts Java for each test, and with its classes archived that takes half as long. */
    private static final String REHEARSAL = """
            # One call on empty files, after which Java archives the classes that it has loaded. run works without them too.
            %s -XX:ArchiveClassesAtExit="$here/classes.jsa"%s /dev/null /dev/null "$here" </dev/null >/dev/null 2>&1
            rm -f "$here/judgemessage.txt"
            """;

    /** The thresholds keep the optimizing compiler out of a short call, and let it into a long one. */
    private static final String START = """
            [ -f "$here/classes.jsa" ] && archive=-XX:SharedArchiveFile=$here/classes.jsa || archive=-Xshare:auto
            exec %s "$archive" \\
              -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=20000 -XX:Tier4CompileThreshold=150000 \\
              -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0%s "$@"
            """;

    private final Map<String, byte[]> files = new LinkedHashMap<>();

    private ProgramFolder() {}

    /** By name: cairn with the spec, unless that is a draft, and the problem's own programs. */
    public static Map<String, ProgramFolder> inputValidators(Task task) throws IOException {

        Map<String, ProgramFolder> folders = new LinkedHashMap<>(
                task.inputRules().trustsFormat() ? Map.of("cairn", ofCairn(task, "validate")) : Map.of());
        for (ValidatorProgram each : task.inputRules().programs()) {
            JuryProgram validator = each.program();
            ProgramFolder folder = new ProgramFolder();
            if (validator.isKattis()) {
                folder.addAsItIs(validator);
            } else {
                new TestlibAdapter(folder).addValidator(validator);
            }
            folders.put(Phrases.uniqueName("validator", folders.keySet()), folder);
        }
        return folders;
    }

    /** The setter's checker or interactor: a program, or else cairn with the setter's Java. */
    public static ProgramFolder outputValidator(Task task) throws IOException {
        Checking checking = task.checking();
        JuryProgram program = checking.program().orElse(null);
        if (program == null) {
            return ofCairn(task, "check");
        }
        ProgramFolder folder = new ProgramFolder();
        if (program.isKattis()) {
            folder.addAsItIs(program);
        } else {
            new TestlibAdapter(folder).add(checking, program);
        }
        return folder;
    }

    private static ProgramFolder ofCairn(Task task, String command) throws IOException {
        ProgramFolder folder = new ProgramFolder();
        StringBuilder arguments = new StringBuilder(command + " " + Markup.shellWord(task.id()) + " --protocol kattis");
        arguments.append(" --profile ").append(Markup.shellWord(task.limits().name()));
        if (task.scope().adjusted()) {
            Bounds.of(task.limits())
                    .forEach((name, range) ->
                            arguments.append(" --limit ").append(Markup.shellWord(name + "=" + range)));
        }
        folder.files.put("cairn.jar", ValidatorJar.ofCairn());
        List<SortedMap<String, byte[]>> plugins = task.code().jars();
        for (int i = 1; i <= plugins.size(); i++) {
            folder.files.put("plugin" + i + ".jar", ValidatorJar.zipped(plugins.get(i - 1)));
            arguments.append(" --plugin \"$here/plugin" + i + ".jar\"");
        }
        folder.put("README", Resources.resource("cairn/formats/validator-readme.txt"));
        String call = " -Xmx256m -Xlog:disable \\\n  -XX:-UsePerfData -jar \"$here/cairn.jar\" \\\n  " + arguments;
        folder.put("build", SCRIPT_START + REHEARSAL.formatted(JAVA, call));
        folder.put("run", SCRIPT_START + START.formatted(JAVA, call));
        return folder;
    }

    private void addJavaScripts(String arguments) {
        put("build", "#!/bin/sh\n# There is nothing to build: run needs only Java 17 or later.\n");
        put("run", SCRIPT_START + "exec " + JAVA + " " + arguments + " \"$@\"\n");
    }

    private void addAsItIs(JuryProgram program) throws IOException {
        String name = program.source().getFileName().toString();
        boolean nested =
                !program.isScripted() && program.files().keySet().stream().anyMatch(file -> file.contains("/"));
        // DOMjudge pours all of them into one folder.
        files.put(name, nested ? oneFile(program) : Files.readAllBytes(program.source()));
        addOthers(program);
        if (program.language() == Language.JAVA && !files.containsKey("run")) {
            addJavaScripts("-Xmx512m -Xss64m -XX:+DisplayVMOutputToStderr \"$here\"/" + Markup.shellWord(name));
        }
    }

    /** The program's source, with its headers if it has any. */
    static byte[] oneFile(JuryProgram program) throws IOException {
        return switch (program.language()) {
            case C, CPP -> new Includes(program, Set.of()).text().getBytes(ISO_8859_1);
            default -> Files.readAllBytes(program.source());
        };
    }

    void addOthers(JuryProgram program) throws IOException {
        for (Map.Entry<String, Path> file : program.files().entrySet()) {
            files.putIfAbsent(file.getKey(), Files.readAllBytes(file.getValue()));
        }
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

    public void addTo(ZipWriter zip, String folder) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            if (file.getKey().equals("build") || file.getKey().equals("run")) {
                zip.addExecutable(folder + file.getKey(), file.getValue());
            } else {
                zip.add(folder + file.getKey(), file.getValue());
            }
        }
    }

    /** The CPU time that a call takes on this machine, unbuilt, for an output that it accepts. Nothing if it cannot be called here. */
    public Optional<Long> cpuMillis(SolvedTest test, DataFile output) throws IOException {
        try (TempDir temp = new TempDir()) {
            Path folder = temp.newFolder();
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Folders.copy(temp.write("", file.getValue()), Folders.resolve(folder, file.getKey()));
            }
            List<Path> arguments = List.of(folder.resolve("run"), test.input(), test.answer(), temp.newFolder());
            RunResult run = Program.runScript(arguments, temp.copy(output, ".out"));
            return Optional.of(run.cpuMillis()).filter(any -> run.status() == 42);
        } catch (UsageException noShell) {
            return Optional.empty();
        }
    }
}

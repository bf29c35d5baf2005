package cairn.cli.command;

import cairn.problem.LimitChange;
import cairn.problem.ProblemFolder;
import cairn.problem.Task;
import cairn.problem.store.AddedTest;
import cairn.problem.store.Manifest;
import cairn.problem.store.SuiteFolder;
import cairn.problem.store.SuiteSource;
import cairn.problem.store.TestFiles;
import cairn.suite.Suite;
import cairn.suite.SuiteBuilder;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Builds and stores suites, and finds tests, as {@code -o}, {@code --add}, {@code --seed} and {@code --force} ask. */
final class SuiteOptions {
    private SuiteOptions() {}

    /** The folder of {@code -o}. */
    static Path outputRoot(Invocation call) {
        Flag flag = call.accepts(Flag.SUITE_FOLDER) ? Flag.SUITE_FOLDER : Flag.OUTPUT_FOLDER;
        return Path.of(call.value(flag).orElse("out"));
    }

    /** Builds the suites of several problems. With {@code rebuild}, they are to replace the stored ones. */
    static List<Suite> buildSuites(Invocation call, List<Task> problems, boolean rebuild) {
        if (call.has(Flag.ADD) && problems.size() > 1) {
            throw new UsageException(
                    "--add takes inputs of one problem; name it, as in: cairn build PROBLEM --add PATH");
        }
        return problems.stream().map(task -> buildSuite(call, task, rebuild)).toList();
    }

    /** Builds a problem's suite, with the inputs of {@code --add}. */
    static Suite buildSuite(Invocation call, Task task, boolean rebuild) {
        List<String> added = new ArrayList<>(call.values(Flag.ADD));
        boolean standardInput = added.remove(Invocation.STANDARD_INPUT);
        try (TestFiles files = new TestFiles(Invocation.paths(added), List.of(".in", ".txt"))) {
            protectAndPrintNotes(call, added, files);
            List<DataFile> inputs = new ArrayList<>(files.inputs());
            if (standardInput) {
                inputs.add(call.files.input(Invocation.STANDARD_INPUT));
            }
            AddedTest.in(outputRoot(call).resolve(task.id()), task.id())
                    .forEach(test -> call.files.protect(test.file().toString()));
            Suite suite =
                    SuiteBuilder.build(task, new SuiteBuilder.Request(call.seed(), outputRoot(call), inputs, rebuild));
            call.printDiagnostics(task.id(), suite.notes());
            return suite;
        }
    }

    /** Moves the files of suites into their folders, after which the suites cannot be read. */
    static List<SuiteFolder> store(Invocation call, List<Suite> suites) {
        Path root = call.files.outsidePackages(outputRoot(call));
        List<SuiteFolder> folders = Lists.map(suites, suite -> suite.toFolder(root, call.has(Flag.FORCE)));
        SuiteFolder.storeAll(folders);
        for (int i = 0; i < suites.size(); i++) {
            Task task = suites.get(i).task();
            task.folder().flatMap(ProblemFolder::spec).ifPresent(new SuiteSource(root.resolve(task.id()))::record);
            call.printDiagnostics(task.id(), folders.get(i).warnings());
        }
        return folders;
    }

    /** Finds a problem's tests at the user's paths, and fails at once if a path holds none that can be read. */
    static TestFiles findTests(Invocation call, List<String> names, String problem) {
        List<Path> paths = Invocation.paths(names);
        TestFiles files = new TestFiles(paths).onlyOfProblem(problem);
        protectAndPrintNotes(call, names, files);
        List<String> named = Lists.map(paths, Path::toString);
        Lists.filter(files.inputs(), file -> named.contains(file.name())).forEach(file -> file.read(in -> true));
        return files;
    }

    private static void protectAndPrintNotes(Invocation call, List<String> names, TestFiles files) {
        names.forEach(call.files::protect);
        // A page among the tests is an earlier report, which may be replaced.
        Lists.filter(files.all(), file -> !file.endsWith(".html")).forEach(file -> call.files.protect(file.name()));
        files.skipped().forEach(note -> call.terminal.printError(note.toString()));
    }

    /** The problem under the limits that the user gives or, failing that, that the tests' one manifest records. */
    static Task taskForTests(Invocation call, String name, TestFiles tests) {
        Task task = call.task(name);
        Collection<Manifest> manifests = tests.manifests((file, e) -> {}).values();
        if (call.has(Flag.PROFILE) || call.has(Flag.LIMIT) || manifests.size() != 1) {
            return task;
        }
        Manifest manifest = manifests.iterator().next();
        Task asBuilt = task.withProfile(manifest.profile(), LimitChange.fromBounds(manifest.limits()));
        if (!asBuilt.limits().toString().equals(task.limits().toString())) {
            call.terminal.printError(
                    "using the limits in the manifest: " + manifest.profile() + ", " + asBuilt.limits());
        }
        return asBuilt;
    }
}

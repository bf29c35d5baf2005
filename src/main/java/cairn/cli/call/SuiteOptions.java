package cairn.cli.call;

import cairn.problem.ProblemFolder;
import cairn.problem.Task;
import cairn.problem.store.AddedTest;
import cairn.problem.store.SuiteFolder;
import cairn.problem.store.SuiteOwner;
import cairn.problem.store.TestFiles;
import cairn.suite.Suite;
import cairn.suite.SuiteBuilder;
import cairn.suite.SuiteRequest;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Turns a call's options into the problems, tests and suites that it asks for. */
public final class SuiteOptions {
    private SuiteOptions() {}

    /** The folder of {@code -o}. */
    public static Path root(Invocation call) {
        return Path.of(call.value(Flag.OUTPUT_FOLDER)
                .or(() -> call.value(Flag.SUITE_FOLDER))
                .orElse("out"));
    }

    /** The named problems, and those of the named rounds; or with no name, all that have the profile. */
    public static List<Task> problems(Invocation call, List<String> names) {
        List<Task> problems = ProblemChoice.of(
                call.catalog(), names, call.value(Flag.PROFILE).orElse(null), call.limitChanges(), call.terminal::tell);
        problems.forEach(task -> call.warnOfUnused(task));
        return problems;
    }

    /** Writes suites into their folders, which uses them up. */
    public static List<SuiteFolder> store(Invocation call, List<Suite> suites) {
        Path root = call.outsidePackages(root(call));
        List<SuiteFolder> folders = suites.stream()
                .map(suite -> suite.under(root, call.has(Flag.FORCE)))
                .toList();
        SuiteFolder.storeAll(folders);
        suites.forEach(suite -> suite.task()
                .folder()
                .flatMap(ProblemFolder::spec)
                .ifPresent(new SuiteOwner(root.resolve(suite.task().id()))::record));
        folders.forEach(folder -> folder.notes().forEach(call.terminal::tell));
        return folders;
    }

    /** The suites of the named problems or, with none named, of all that have the profile. */
    public static List<Suite> suites(Invocation call, List<String> names, boolean rebuild) {
        return suites(call, names, rebuild, parts -> {});
    }

    /** The same, once {@code veto} has let every problem pass. */
    public static List<Suite> suites(Invocation call, List<String> names, boolean rebuild, Consumer<Task> veto) {
        List<Task> problems = problems(call, names);
        if (call.has(Flag.ADD) && problems.size() > 1) {
            throw new UsageException(
                    "--add takes inputs of one problem; name it, as in: cairn build PROBLEM --add PATH");
        }

        problems.forEach(task -> veto.accept(task));
        return problems.stream().map(task -> suite(call, task, rebuild)).toList();
    }

    public static Suite suite(Invocation call, Task task, boolean rebuild) {

        List<String> added = new ArrayList<>(call.values(Flag.ADD));
        boolean standardInput = added.remove(Invocation.STANDARD_INPUT);
        try (TestFiles files = new TestFiles(Invocation.paths(added), List.of(".in", ".txt"))) {
            note(call, added, files);
            List<DataFile> inputs = new ArrayList<>(files.inputs());
            if (standardInput) {
                inputs.add(call.file(Invocation.STANDARD_INPUT));
            }
            AddedTest.in(root(call).resolve(task.id()), task.id()).forEach(test -> call.inputs.add(test.file()));
            Suite suite = SuiteBuilder.build(task, new SuiteRequest(call.seed(), root(call), inputs, rebuild));
            call.tell(task, suite.notes());
            return suite;
        }
    }

    /** Finds a problem's tests at the user's paths, and fails at once if a path holds none that can be read. */
    public static TestFiles tests(Invocation call, List<String> paths, String problem) {
        TestFiles files = new TestFiles(Invocation.paths(paths)).only(problem);
        note(call, paths, files);
        files.inputs().stream()
                .filter(file ->
                        paths.stream().anyMatch(path -> Path.of(path).toString().equals(file.name())))
                .forEach(file -> file.read(in -> true));
        return files;
    }

    private static void note(Invocation call, List<String> paths, TestFiles files) {
        call.inputs.add(Invocation.paths(paths), files);
        files.notes().forEach(call.terminal::tell);
    }

    /** The problem under the limits that the user gives or, failing that, that the tests were built for. */
    public static Task taskFor(Invocation call, String name, TestFiles tests) {
        Task task = call.task(name);
        return call.has(Flag.PROFILE) || call.has(Flag.LIMIT)
                ? task
                : ProblemChoice.asBuilt(task, tests, call.terminal::tell);
    }
}

package cairn.cli;

import cairn.suite.Entry;
import cairn.suite.Manifest;
import cairn.suite.Task;
import cairn.suite.TestFiles;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** Tests that the user points at, rather than those that cairn builds. */
final class ForeignTests {
    private ForeignTests() {}

    /** Finds the tests, and fails at once if a path holds none that can be read. */
    static TestFiles find(List<String> paths, String problem) {
        TestFiles files = new TestFiles(Call.paths(paths)).only(problem);
        files.inputs().stream()
                .filter(file ->
                        paths.stream().anyMatch(path -> Path.of(path).toString().equals(file.name())))
                .forEach(file -> file.read(in -> true));
        return files;
    }

    /** The task under the limits that the tests were built for, if their manifest says and the user does not. */
    static Task<?> task(Call call, String id, TestFiles files) {
        Collection<Manifest> manifests = files.manifests((file, e) -> {}).values();
        if (manifests.size() != 1 || call.has(Flag.PROFILE) || call.has(Flag.LIMIT)) {
            return call.task(id);
        }
        Manifest manifest = manifests.iterator().next();
        Entry<?> entry = call.catalogue().find(id);
        Task<?> task = Task.of(entry, manifest.profile(), manifest.limitChanges());
        if (!task.limits().toString().equals(call.task(id).limits().toString())) {
            call.terminal.tell("using the limits in the manifest: " + manifest.profile() + ", " + task.limits());
        }
        return task;
    }
}

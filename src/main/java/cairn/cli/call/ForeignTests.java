package cairn.cli.call;

import cairn.plugin.LimitChange;
import cairn.plugin.PosedProblem;
import cairn.plugin.ProblemParts;
import cairn.store.Manifest;
import cairn.store.TestFiles;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** Tests that the user points at, rather than those that cairn builds. */
public final class ForeignTests {
    private ForeignTests() {}

    /** Finds the tests, and fails at once if a path holds none that can be read. */
    public static TestFiles find(List<String> paths, String problem) {
        TestFiles files = new TestFiles(Invocation.paths(paths)).only(problem);
        files.inputs().stream()
                .filter(file ->
                        paths.stream().anyMatch(path -> Path.of(path).toString().equals(file.name())))
                .forEach(file -> file.read(in -> true));
        return files;
    }

    /** The task under the limits that the tests were built for, if their manifest says and the user does not. */
    public static PosedProblem<?> posed(Invocation call, String id, TestFiles files) {
        Collection<Manifest> manifests = files.manifests((file, e) -> {}).values();
        if (manifests.size() != 1 || call.has(Flag.PROFILE) || call.has(Flag.LIMIT)) {
            return call.posed(id);
        }
        Manifest manifest = manifests.iterator().next();
        ProblemParts<?> parts = call.catalogue().find(id);
        PosedProblem<?> posed = PosedProblem.of(parts, manifest.profile(), LimitChange.toSet(manifest.limits()));
        if (!posed.limits().toString().equals(call.posed(id).limits().toString())) {
            call.terminal.tell("using the limits in the manifest: " + manifest.profile() + ", " + posed.limits());
        }
        return posed;
    }
}

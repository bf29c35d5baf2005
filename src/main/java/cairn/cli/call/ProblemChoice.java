package cairn.cli.call;

import cairn.load.ProblemCatalog;
import cairn.problem.LimitChange;
import cairn.problem.Task;
import cairn.problem.store.Manifest;
import cairn.problem.store.TestFiles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Which problems a command with several of them means, and under which limits. */
final class ProblemChoice {
    private ProblemChoice() {}

    /** The named problems or, with none named, all that have the profile. */
    static List<Task> of(
            ProblemCatalog catalog,
            List<String> names,
            @Nullable String profile,
            List<LimitChange> changes,
            Consumer<String> notes) {
        Map<String, Task> byId = new LinkedHashMap<>();
        catalog.members(names).stream()
                .map(member -> member.task().get())
                .forEach(parts -> byId.putIfAbsent(parts.id(), parts));
        Collection<Task> chosen = names.isEmpty() ? withProfile(catalog.all(), profile, notes) : byId.values();
        List<Task> problems = new ArrayList<>();
        for (Task parts : chosen) {
            // A limit applies to the problems that have it. One that none has is left in, to be refused by name.
            List<LimitChange> own = changes.stream()
                    .filter(change -> has(parts, change) || chosen.stream().noneMatch(other -> has(other, change)))
                    .toList();
            problems.add(parts.under(profile, own));
        }
        return problems;
    }

    private static boolean has(Task parts, LimitChange change) {
        return parts.scope().variables().containsKey(change.variable());
    }

    private static List<Task> withProfile(List<Task> all, @Nullable String profile, Consumer<String> notes) {
        Predicate<Task> hasIt = parts -> profile == null
                || parts.scope().profiles().stream()
                        .anyMatch(limits -> limits.name().equals(profile));
        if (all.stream().noneMatch(hasIt)) {
            return all;
        }
        all.stream()
                .filter(hasIt.negate())
                .forEach(parts -> notes.accept(parts.id() + ": skipped, as it has no profile " + profile));
        return all.stream().filter(hasIt).toList();
    }

    /** The problem under the limits that some tests were built for, if they have one manifest to say so. */
    static Task asBuilt(Task usual, TestFiles tests, Consumer<String> notes) {
        Collection<Manifest> manifests = tests.manifests((file, e) -> {}).values();
        if (manifests.size() != 1) {
            return usual;
        }
        Manifest manifest = manifests.iterator().next();
        Task task = usual.under(manifest.profile(), LimitChange.toSet(manifest.limits()));
        if (!task.limits().toString().equals(usual.limits().toString())) {
            notes.accept("using the limits in the manifest: " + manifest.profile() + ", " + task.limits());
        }
        return task;
    }
}

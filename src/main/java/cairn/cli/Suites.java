package cairn.cli;

import cairn.suite.DataFile;
import cairn.suite.Entry;
import cairn.suite.LimitChange;
import cairn.suite.Suite;
import cairn.suite.SuiteBuilder;
import cairn.suite.Task;
import cairn.suite.TestFiles;
import cairn.suite.UsageException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the suites that a call asks for. */
final class Suites {
    private Suites() {}

    /** The suites of the named problems or, with none named, of all that have the profile. */
    static List<Suite<?>> of(Call call, List<String> ids) {
        List<Entry<?>> entries = new ArrayList<>();
        new LinkedHashSet<>(ids).forEach(id -> entries.add(call.catalogue().find(id)));
        String profile = call.value(Flag.PROFILE).orElse(null);
        if (ids.isEmpty()) {
            entries.addAll(withProfile(call, profile));
        }
        if (call.has(Flag.ADD) && entries.size() > 1) {
            throw new UsageException(
                    "--add takes inputs of one problem; name it, as in: cairn build PROBLEM --add PATH");
        }
        List<Task<?>> tasks = new ArrayList<>();
        for (Entry<?> entry : entries) {
            // A limit applies to the problems that have it. One that none has is left in, to be refused by name.
            List<LimitChange> changes = call.limitChanges().stream()
                    .filter(change ->
                            limits(entry, change) || entries.stream().noneMatch(other -> limits(other, change)))
                    .toList();
            tasks.add(Task.of(entry, profile, changes));
        }
        List<Suite<?>> suites = new ArrayList<>();
        tasks.forEach(task -> suites.add(of(call, task)));
        return suites;
    }

    static <C> Suite<C> of(Call call, Task<C> task) {
        List<String> added = new ArrayList<>(call.values(Flag.ADD));
        boolean standardInput = added.remove(Call.STANDARD_INPUT);
        try (TestFiles files = new TestFiles(Call.paths(added), List.of(".in", ".txt"))) {
            List<DataFile> inputs = new ArrayList<>(files.inputs());
            if (standardInput) {
                inputs.add(call.file(Call.STANDARD_INPUT));
            }
            Suite<C> suite = SuiteBuilder.build(task, call.seed(), inputs, call.workers());
            suite.notes().forEach(note -> call.terminal.tell(task.id() + ": " + note));
            return suite;
        }
    }

    private static boolean limits(Entry<?> entry, LimitChange change) {
        return LimitChange.variablesOf(entry.problem()).containsKey(change.variable());
    }

    private static List<Entry<?>> withProfile(Call call, @Nullable String profile) {
        List<Entry<?>> all = call.catalogue().all();
        List<Entry<?>> having = all.stream()
                .filter(entry -> profile == null
                        || entry.problem().profiles().stream()
                                .anyMatch(limits -> limits.name().equals(profile)))
                .toList();
        if (having.isEmpty()) {
            return all;
        }
        all.stream()
                .filter(entry -> !having.contains(entry))
                .forEach(entry -> call.terminal.tell(entry.id() + ": skipped, as it has no profile " + profile));
        return having;
    }
}

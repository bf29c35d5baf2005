package cairn.cli.command;

import cairn.load.ProblemCatalog;
import cairn.problem.LimitChange;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Applies {@code --profile}, {@code --limit} and {@code --group} to the problems that a command names. */
final class ProblemOptions {
    private ProblemOptions() {}

    /** Puts a problem under the limits that the options choose. {@code others} are the problems that are named with it. */
    static Task apply(Invocation call, Task problem, Collection<Task> others) {
        // An unused file may be a misplaced program, so the commands that run programs warn of it.
        if (call.accepts(Flag.C_FLAGS) && !call.has(Flag.PROTOCOL)) {
            problem.folder().ifPresent(folder -> call.printDiagnostics(problem.id(), folder.warnings()));
        }
        List<LimitChange> changes = new ArrayList<>();
        for (String limit : call.values(Flag.LIMIT)) {
            LimitChange change = LimitChange.parse(limit);
            // A limit applies to the problems that have it. One that none has is left in, to be refused by name.
            if (has(problem, change) || others.stream().noneMatch(other -> has(other, change))) {
                changes.add(change);
            }
        }
        Task task = problem.withProfile(call.value(Flag.PROFILE).orElse(null), changes);
        return call.has(Flag.GROUP) ? withinGroup(task, call.value(Flag.GROUP).orElseThrow()) : task;
    }

    /** The named problems, with those of each named round; or with no name, all that have the profile. */
    static List<Task> problems(Invocation call, List<String> names) {
        Map<String, Task> byId = new LinkedHashMap<>();
        List<ProblemCatalog.Member> members = call.catalog().members(names);
        members.stream().map(member -> member.task().get()).forEach(task -> byId.putIfAbsent(task.id(), task));
        Collection<Task> chosen = names.isEmpty() ? allWithProfile(call) : byId.values();
        return chosen.stream().map(task -> apply(call, task, chosen)).toList();
    }

    private static boolean has(Task task, LimitChange change) {
        return task.scope().variables().containsKey(change.variable());
    }

    /** The problems that have the chosen profile. If none has it, all are returned, for the profile to be refused by name. */
    private static List<Task> allWithProfile(Invocation call) {
        List<Task> all = call.catalog().all();
        String profile = call.value(Flag.PROFILE).orElse(null);
        Predicate<Task> hasProfile = task ->
                task.scope().profiles().stream().anyMatch(each -> each.name().equals(profile));
        if (all.stream().noneMatch(hasProfile)) {
            return all;
        }
        all.stream()
                .filter(hasProfile.negate())
                .forEach(task -> call.terminal.printError(task.id() + ": skipped, as it has no profile " + profile));
        return all.stream().filter(hasProfile).toList();
    }

    /** Restricts a problem to a subtask. Judges also name the samples' group, and groups of a problem without subtasks. */
    private static Task withinGroup(Task task, String group) {
        List<String> names =
                task.subtasks().stream().map(SubtaskDefinition::name).toList();
        int index = names.indexOf(group);
        if (index < 0 && (names.isEmpty() || group.matches("0?|samples?"))) {
            return task;
        } else if (index < 0 && group.matches("[0-9]{1,4}")) {
            // Polygon numbers its groups.
            index = Integer.parseInt(group) - 1;
        }
        if (index < 0 || index >= names.size()) {
            throw new UsageException(Phrases.unknown("subtask of " + task.id(), group, names));
        }
        return task.restrictedTo(task.subtasks().get(index))
                .orElseThrow(() -> new UsageException(
                        "the subtask " + group + " is impossible under the limits " + task.limits()));
    }
}

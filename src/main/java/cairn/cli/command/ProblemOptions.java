package cairn.cli.command;

import cairn.exec.source.Source;
import cairn.load.ProblemCatalog;
import cairn.problem.CheckerProtocol;
import cairn.problem.LimitChange;
import cairn.problem.PointScale;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.builder.GivenFacts;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Applies {@code --profile}, {@code --limit} and {@code --group} to the problems that a command names, and reads what options say of them. */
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
        List<String> names = Lists.map(task.subtasks(), SubtaskDefinition::name);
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

    /** What the options of {@link Flag#withBareTests} say of each problem. */
    static GivenFacts givenFacts(Invocation call) {
        Optional<String> stem = call.value(Flag.FILE_IO);
        if (stem.isPresent() && stem.get().matches("|.*[/\\\\].*|.*[.](in|out)")) {
            throw new UsageException("--file-io takes a name without a folder or an extension, such as 1022");
        }
        if (call.has(Flag.CHECKER) && (call.has(Flag.TOLERANCE) || call.has(Flag.IGNORE_CASE))) {
            throw new UsageException("--checker judges the outputs, so leave out --tolerance and --ignore-case");
        }
        return new GivenFacts(
                call.value(Flag.TOLERANCE).map(ProblemOptions::tolerance).orElse(0.0),
                call.has(Flag.IGNORE_CASE),
                call.value(Flag.MODEL).map(name -> program(call, name)).orElse(null),
                call.value(Flag.CHECKER).map(name -> program(call, name)).orElse(null),
                call.value(Flag.CHECKER_PROTOCOL).map(CheckerProtocol::named).orElse(null),
                call.value(Flag.CHECKER_SCALE).map(PointScale::named).orElse(null),
                stem.orElse(null),
                (int) call.integer(Flag.POINTS, 1, 1_000_000).orElse(0),
                call.millis(Flag.TIME_LIMIT),
                call.integer(Flag.MEMORY_LIMIT, 4, 1 << 20));
    }

    private static double tolerance(String text) {
        if (!text.matches("[0-9]{0,9}[.]?[0-9]{1,20}([eE][-+]?[0-9]{1,2})?") || Double.parseDouble(text) == 0) {
            throw new UsageException("--tolerance takes a positive number such as 1e-6, not \"" + text + "\"");
        }
        return Double.parseDouble(text);
    }

    /** Fails at once if the source cannot be read or compiled here. No output of the command may replace it. */
    private static Path program(Invocation call, String name) {
        Source.of(DataFile.of(Path.of(name))).requireUsable();
        call.files.protect(name);
        return Path.of(name);
    }
}

package cairn.cli.call;

import cairn.io.DataFile;
import cairn.io.UsageException;
import cairn.plugin.LimitChange;
import cairn.plugin.PosedProblem;
import cairn.plugin.ProblemParts;
import cairn.store.TestFiles;
import cairn.suite.Suite;
import cairn.suite.SuiteBuilder;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the suites that a call asks for. */
public final class Suites {
    private Suites() {}

    /** The suites of the named problems or, with none named, of all that have the profile. */
    public static List<Suite<?>> of(Invocation call, List<String> ids) {
        List<ProblemParts<?>> entries = new ArrayList<>();
        new LinkedHashSet<>(ids).forEach(id -> entries.add(call.catalogue().find(id)));
        String profile = call.value(Flag.PROFILE).orElse(null);
        if (ids.isEmpty()) {
            entries.addAll(withProfile(call, profile));
        }
        if (call.has(Flag.ADD) && entries.size() > 1) {
            throw new UsageException(
                    "--add takes inputs of one problem; name it, as in: cairn build PROBLEM --add PATH");
        }
        List<PosedProblem<?>> problems = new ArrayList<>();
        for (ProblemParts<?> parts : entries) {
            // A limit applies to the problems that have it. One that none has is left in, to be refused by name.
            List<LimitChange> changes = call.limitChanges().stream()
                    .filter(change ->
                            limits(parts, change) || entries.stream().noneMatch(other -> limits(other, change)))
                    .toList();
            problems.add(PosedProblem.of(parts, profile, changes));
        }
        List<Suite<?>> suites = new ArrayList<>();
        problems.forEach(posed -> suites.add(of(call, posed)));
        return suites;
    }

    public static <C> Suite<C> of(Invocation call, PosedProblem<C> posed) {
        List<String> added = new ArrayList<>(call.values(Flag.ADD));
        boolean standardInput = added.remove(Invocation.STANDARD_INPUT);
        try (TestFiles files = new TestFiles(Invocation.paths(added), List.of(".in", ".txt"))) {
            List<DataFile> inputs = new ArrayList<>(files.inputs());
            if (standardInput) {
                inputs.add(call.file(Invocation.STANDARD_INPUT));
            }
            Suite<C> suite = SuiteBuilder.build(posed, call.seed(), inputs, call.workers());
            suite.notes().forEach(note -> call.terminal.tell(posed.id() + ": " + note));
            return suite;
        }
    }

    private static boolean limits(ProblemParts<?> parts, LimitChange change) {
        return LimitChange.variablesOf(parts.problem()).containsKey(change.variable());
    }

    private static List<ProblemParts<?>> withProfile(Invocation call, @Nullable String profile) {
        List<ProblemParts<?>> all = call.catalogue().all();
        List<ProblemParts<?>> having = all.stream()
                .filter(parts -> profile == null
                        || parts.problem().profiles().stream()
                                .anyMatch(limits -> limits.name().equals(profile)))
                .toList();
        if (having.isEmpty()) {
            return all;
        }
        all.stream()
                .filter(parts -> !having.contains(parts))
                .forEach(parts -> call.terminal.tell(parts.id() + ": skipped, as it has no profile " + profile));
        return having;
    }
}

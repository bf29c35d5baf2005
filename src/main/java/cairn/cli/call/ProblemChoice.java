package cairn.cli.call;

import cairn.plugin.Catalogue;
import cairn.problem.LimitChange;
import cairn.problem.PosedProblem;
import cairn.problem.ProblemParts;
import cairn.store.Manifest;
import cairn.store.TestFiles;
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
    static List<PosedProblem> of(
            Catalogue catalogue,
            List<String> names,
            @Nullable String profile,
            List<LimitChange> changes,
            Consumer<String> notes) {
        Map<String, ProblemParts> byId = new LinkedHashMap<>();
        catalogue.members(names).stream()
                .map(member -> member.parts().get())
                .forEach(parts -> byId.putIfAbsent(parts.id(), parts));
        Collection<ProblemParts> chosen =
                names.isEmpty() ? withProfile(catalogue.all(), profile, notes) : byId.values();
        List<PosedProblem> problems = new ArrayList<>();
        for (ProblemParts parts : chosen) {
            // A limit applies to the problems that have it. One that none has is left in, to be refused by name.
            List<LimitChange> own = changes.stream()
                    .filter(change -> has(parts, change) || chosen.stream().noneMatch(other -> has(other, change)))
                    .toList();
            problems.add(PosedProblem.of(parts, profile, own));
        }
        return problems;
    }

    private static boolean has(ProblemParts parts, LimitChange change) {
        return LimitChange.variablesOf(parts).containsKey(change.variable());
    }

    private static List<ProblemParts> withProfile(
            List<ProblemParts> all, @Nullable String profile, Consumer<String> notes) {
        Predicate<ProblemParts> hasIt = parts -> profile == null
                || parts.profiles().stream().anyMatch(limits -> limits.name().equals(profile));
        if (all.stream().noneMatch(hasIt)) {
            return all;
        }
        all.stream()
                .filter(hasIt.negate())
                .forEach(parts -> notes.accept(parts.id() + ": skipped, as it has no profile " + profile));
        return all.stream().filter(hasIt).toList();
    }

    /** The problem under the limits that some tests were built for, if they have one manifest to say so. */
    static PosedProblem asBuilt(PosedProblem usual, TestFiles tests, Consumer<String> notes) {
        Collection<Manifest> manifests = tests.manifests((file, e) -> {}).values();
        if (manifests.size() != 1) {
            return usual;
        }
        Manifest manifest = manifests.iterator().next();
        PosedProblem posed = PosedProblem.of(usual.parts(), manifest.profile(), LimitChange.toSet(manifest.limits()));
        if (!posed.limits().toString().equals(usual.limits().toString())) {
            notes.accept("using the limits in the manifest: " + manifest.profile() + ", " + posed.limits());
        }
        return posed;
    }
}

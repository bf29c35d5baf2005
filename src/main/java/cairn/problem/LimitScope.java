package cairn.problem;

import cairn.api.Limits;
import cairn.api.Variable;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The limits that are in force for a problem, and the profiles that they were chosen from.
 *
 * @param profiles the first is the default
 * @param adjusted true if the limits differ from their profile, so that some tests or edge cases may be impossible
 * @param subtask the subtask whose rules hold too, if the limits are a subtask's
 */
public record LimitScope(List<Limits> profiles, Limits limits, boolean adjusted, Optional<SubtaskDefinition> subtask) {
    /** The default profile, unchanged. */
    public LimitScope(List<Limits> profiles) {
        this(profiles, profiles.get(0), false, Optional.empty());
    }

    /** The variables that any of the profiles limits, by name. */
    public Map<String, Variable> variables() {
        Map<String, Variable> variables = new LinkedHashMap<>();
        for (Limits profile : profiles) {
            for (Variable variable : profile.variables()) {
                variables.putIfAbsent(variable.name(), variable);
            }
        }
        return variables;
    }

    /** Chooses a profile, by default the first, and applies changes to it. {@code id} names the problem in errors. */
    LimitScope choose(String id, @Nullable String profile, List<LimitChange> changes) {
        List<String> names = new ArrayList<>();
        for (Limits chosen : profiles) {
            if (profile == null || chosen.name().equals(profile)) {
                Limits changed = changes.isEmpty() ? chosen : LimitChange.applyAll(changes, id, variables(), chosen);
                boolean differs = !changes.isEmpty() && !changed.toString().equals(chosen.toString());
                return new LimitScope(profiles, changed, differs, Optional.empty());
            }
            names.add(chosen.name());
        }
        throw new UsageException(Phrases.unknown("profile of " + id, String.valueOf(profile), names));
    }
}

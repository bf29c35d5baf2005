package cairn.problem;

import cairn.api.Format;
import cairn.api.Input;
import cairn.api.Limits;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.input.WrappedFormat;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The limits that are in force for a problem, and the profiles that they were chosen from.
 *
 * @param profiles the first is the default
 * @param adjusted true if the limits differ from their profile, so that some tests or edge cases may be impossible
 * @param subtask the subtask whose rules hold too, if the limits are a subtask's
 */
public record LimitScope(List<Limits> profiles, Limits limits, boolean adjusted, Optional<SubtaskDefinition> subtask) {

    /** The variables that any of the profiles limits, by name. */
    public Map<String, Variable> variables() {
        Map<String, Variable> variables = new LinkedHashMap<>();
        for (Limits profile : profiles) {
            profile.variables().forEach(variable -> variables.putIfAbsent(variable.name(), variable));
        }
        return variables;
    }

    /** Wraps a format so that it also requires the rules of the subtask, if there is one. */
    <C> Format<C> restrict(Format<C> format) {
        if (subtask.isEmpty() || subtask.get().conditions().isEmpty()) {
            return format;
        }
        Function<Input, C> reader = in -> {
            Values values = in.keep();
            C c = format.read(in);
            subtask.get().conditions().forEach((rule, holds) -> in.require(holds.test(values), rule));
            return c;
        };
        return new WrappedFormat<>(format.framing(), format.closingLine(), reader, format::write);
    }

    /** Chooses a profile, by default the first, and applies changes to it. {@code id} names the problem in errors. */
    LimitScope choose(String id, @Nullable String profile, List<LimitChange> changes) {
        for (Limits chosen : profiles) {
            if (profile == null || chosen.name().equals(profile)) {
                Limits changed = changes.isEmpty() ? chosen : LimitChange.applyAll(changes, id, variables(), chosen);
                boolean differs = !changes.isEmpty() && !changed.toString().equals(chosen.toString());
                return new LimitScope(profiles, changed, differs, Optional.empty());
            }
        }
        List<String> names = profiles.stream().map(Limits::name).toList();
        throw new UsageException(Phrases.unknown("profile of " + id, String.valueOf(profile), names));
    }
}

package cairn.input;

import cairn.api.Trait;
import cairn.api.Variable;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a format has promised while it read, beyond the limits of its variables. */
public final class FormatRules {
    /** The traits that all the rows of a variable have had. */
    public final Map<Variable, Set<Trait>> rows = new LinkedHashMap<>();

    /** The variables whose values together never come twice. */
    public final Set<List<Variable>> tuples = new LinkedHashSet<>();

    /** For a count, the variables that must have so many different values. */
    public final Map<Variable, List<Variable>> needsDistinct = new HashMap<>();

    /** The rules that the statement is to give. */
    public final Set<String> rules = new LinkedHashSet<>();
    /** The traits that all the points with a pair of coordinates have had. */
    public final Map<List<Variable>, Set<Trait>> points = new LinkedHashMap<>();
    /** The bounds that the format has computed for a variable. */
    public final Map<Variable, ComputedBounds> bounds = new LinkedHashMap<>();

    /** The rules that were broken at least once. */
    public final Set<String> broken = new HashSet<>();

    public boolean hasRules;

    /** True if the format has stated any rule across values. */
    public boolean hasRules() {
        return hasRules;
    }

    void notePromised(String rule) {
        rules.add(rule);
    }

    void noteRequired(boolean holds, String rule) {
        hasRules = true;
        if (!holds) {
            broken.add(rule);
        }
    }

    void noteBounds(Variable variable, ComputedBounds.Sample seen) {
        bounds.computeIfAbsent(variable, first -> new ComputedBounds()).add(seen);
    }

    void notePoints(Variable count, List<Variable> coordinates, Set<Trait> traits) {
        points.computeIfAbsent(coordinates, first -> EnumSet.copyOf(traits)).retainAll(traits);
        if (!traits.isEmpty()) {
            needsDistinct.put(count, coordinates);
        }
    }

    void noteRow(Variable variable, Variable length, Set<Trait> traits) {
        rows.computeIfAbsent(variable, first -> EnumSet.copyOf(traits)).retainAll(traits);
        if (traits.contains(Trait.DISTINCT)) {
            needsDistinct.put(length, List.of(variable));
        }
    }

    void noteDistinct(List<Variable> tuple, @Nullable Run run) {
        hasRules = true;
        tuples.add(tuple);
        if (run != null) {
            needsDistinct.put(run.count, tuple);
        }
    }
}

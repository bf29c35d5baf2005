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

/** The traits, rules and computed bounds that a format states as it reads, beyond the limits of its variables. */
public final class FormatRules {
    /** For each variable, the traits that all its rows share. */
    public final Map<Variable, Set<Trait>> rowTraits = new LinkedHashMap<>();

    /** The tuples of variables whose values must be distinct within a case. */
    public final Set<List<Variable>> distinctTuples = new LinkedHashSet<>();

    /** For each count, the variables that must take that many distinct values. */
    public final Map<Variable, List<Variable>> needsDistinct = new HashMap<>();

    /** The rules from {@code promise}, which the statement lists. */
    public final Set<String> promisedRules = new LinkedHashSet<>();
    /** For each pair of coordinates, the traits that all its point sets share. */
    public final Map<List<Variable>, Set<Trait>> pointTraits = new LinkedHashMap<>();
    /** The bounds that the format has computed for a variable. */
    public final Map<Variable, ComputedBounds> computedBounds = new LinkedHashMap<>();

    /** The rules that were broken at least once. */
    public final Set<String> brokenRules = new HashSet<>();

    private boolean hasRules;

    /** True if the format has stated any rule across values. */
    public boolean hasRules() {
        return hasRules;
    }

    void notePromised(String rule) {
        promisedRules.add(rule);
    }

    void noteRequired(boolean holds, String rule) {
        hasRules = true;
        if (!holds) {
            brokenRules.add(rule);
        }
    }

    void noteBounds(Variable variable, CaseInput in, long min, long max) {
        computedBounds.computeIfAbsent(variable, first -> new ComputedBounds()).add(in, min, max);
    }

    void notePoints(Variable count, List<Variable> coordinates, Set<Trait> traits) {
        pointTraits
                .computeIfAbsent(coordinates, first -> EnumSet.copyOf(traits))
                .retainAll(traits);
        if (!traits.isEmpty()) {
            needsDistinct.put(count, coordinates);
        }
    }

    void noteRow(Variable variable, Variable length, Set<Trait> traits) {
        rowTraits.computeIfAbsent(variable, first -> EnumSet.copyOf(traits)).retainAll(traits);
        if (traits.contains(Trait.DISTINCT)) {
            needsDistinct.put(length, List.of(variable));
        }
    }

    void noteDistinct(List<Variable> tuple, @Nullable ItemCursor run) {
        hasRules = true;
        distinctTuples.add(tuple);
        if (run != null) {
            needsDistinct.put(run.count, tuple);
        }
    }
}

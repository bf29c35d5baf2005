package cairn.input;

import cairn.api.Trait;
import cairn.api.Variable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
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

    /** Samples the bounds that a format's code computes for one variable, and finds a simple formula for the statement. */
    public static final class ComputedBounds {
        private static final int MAX_SAMPLES = 2000;

        /** One read: the item's number from 1 (0 outside any item), the latest value of each integer, and the bounds. */
        private record Sample(long itemNumber, Map<Variable, Long> latest, long min, long max) {}

        /** What a bound's offset is added to. */
        public enum Base {
            ZERO,
            /** The item's number, from 1. */
            ITEM_NUMBER,
            VARIABLE,
            /** A variable's value in the item before. The first item has no such bound. */
            PREVIOUS
        }

        public record Bound(Base base, Variable variable, long offset) {}

        private final List<Sample> samples = new ArrayList<>();

        void add(CaseInput in, long min, long max) {
            if (samples.size() < MAX_SAMPLES) {
                Map<Variable, Long> latest = new LinkedHashMap<>();
                Stream.of(in.slots.all)
                        .filter(slot -> slot.isInteger && in.slots.isRead(slot))
                        .forEach(slot -> latest.put(slot.variable, slot.latest()));
                samples.add(new Sample(in.itemNumber(), latest, min, max));
            }
        }

        public Optional<Bound> lower() {
            return formula(Sample::min);
        }

        public Optional<Bound> upper() {
            return formula(Sample::max);
        }

        private Optional<Bound> formula(ToLongFunction<Sample> bound) {
            Variable none = Variable.constant(0);
            return offset(samples, bound, read -> 0L)
                    .map(offset -> new Bound(Base.ZERO, none, offset))
                    .or(() -> offset(samples, bound, Sample::itemNumber)
                            .map(offset -> new Bound(Base.ITEM_NUMBER, none, offset)))
                    .or(() -> samples.stream()
                            .flatMap(read -> read.latest.keySet().stream())
                            .distinct()
                            .flatMap(variable -> from(variable, bound).stream())
                            .findFirst());
        }

        private Optional<Bound> from(Variable variable, ToLongFunction<Sample> bound) {
            List<Sample> after = samples.stream()
                    .filter(read -> read.latest.containsKey(variable) || read.itemNumber != 1)
                    .toList();
            Base base = after.size() < samples.size() ? Base.PREVIOUS : Base.VARIABLE;
            return offset(after, bound, read -> read.latest.get(variable))
                    .map(offset -> new Bound(base, variable, offset));
        }

        /** The difference between a bound and a base, if that is constant over enough reads to rule out coincidence. */
        private static Optional<Long> offset(
                List<Sample> reads, ToLongFunction<Sample> bound, Function<Sample, @Nullable Long> base) {
            List<Optional<Long>> offsets = reads.stream()
                    .map(read -> Optional.ofNullable(base.apply(read)).map(value -> bound.applyAsLong(read) - value))
                    .distinct()
                    .toList();
            return offsets.size() == 1 && reads.size() >= 10 ? offsets.get(0) : Optional.empty();
        }
    }
}

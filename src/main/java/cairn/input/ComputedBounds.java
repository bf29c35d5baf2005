package cairn.input;

import static java.util.Objects.requireNonNull;

import cairn.api.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The bounds that a format's code has given one variable. Where they always follow one simple formula, a statement can show it. */
public final class ComputedBounds {
    private static final int MOST_SEEN = 2000;

    /** One read: the item's place from 1, or 0 outside any item, and the latest value of each integer before it. */
    record Seen(long place, Map<Variable, Long> latest, long min, long max) {
        Seen(CaseInput in, long min, long max) {
            this(in.itemNumber(), latestIn(in.slots), min, max);
        }

        private static Map<Variable, Long> latestIn(Slots slots) {
            Map<Variable, Long> latest = new LinkedHashMap<>();
            Stream.of(slots.all)
                    .filter(slot -> slot.isInteger && slots.isRead(slot))
                    .forEach(slot -> latest.put(slot.variable, slot.latest()));
            return latest;
        }
    }

    /** What a bound counts from. */
    public enum Base {
        ZERO,
        /** The item's place, from 1. */
        PLACE,
        VARIABLE,
        /** A variable's value in the item before. The first item has no such bound. */
        PREVIOUS
    }

    public record Bound(Base base, Variable variable, long offset) {}

    private final List<Seen> seen = new ArrayList<>();

    void add(Seen read) {
        if (seen.size() < MOST_SEEN) {
            seen.add(read);
        }
    }

    public Optional<Bound> lower() {
        return formula(Seen::min);
    }

    public Optional<Bound> upper() {
        return formula(Seen::max);
    }

    private Optional<Bound> formula(ToLongFunction<Seen> bound) {
        Variable none = Variable.constant(0);
        return offset(seen, bound, read -> 0)
                .map(offset -> new Bound(Base.ZERO, none, offset))
                .or(() -> offset(seen, bound, Seen::place).map(offset -> new Bound(Base.PLACE, none, offset)))
                .or(() -> seen.stream()
                        .flatMap(read -> read.latest.keySet().stream())
                        .distinct()
                        .flatMap(variable -> from(variable, bound).stream())
                        .findFirst());
    }

    private Optional<Bound> from(Variable variable, ToLongFunction<Seen> bound) {
        List<Seen> after = seen.stream()
                .filter(read -> read.latest.containsKey(variable) || read.place != 1)
                .toList();
        return after.stream().allMatch(read -> read.latest.containsKey(variable))
                ? offset(after, bound, read -> requireNonNull(read.latest.get(variable)))
                        .map(offset ->
                                new Bound(after.size() < seen.size() ? Base.PREVIOUS : Base.VARIABLE, variable, offset))
                : Optional.empty();
    }

    /** By how much a bound exceeds a base, if that is always the same. A few reads could agree by chance. */
    private static Optional<Long> offset(List<Seen> reads, ToLongFunction<Seen> bound, ToLongFunction<Seen> base) {
        List<Long> offsets = reads.stream()
                .map(read -> bound.applyAsLong(read) - base.applyAsLong(read))
                .distinct()
                .toList();
        return offsets.size() == 1 && reads.size() >= 10 ? Optional.of(offsets.get(0)) : Optional.empty();
    }
}

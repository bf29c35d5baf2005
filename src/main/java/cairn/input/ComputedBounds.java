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

/** Samples the bounds that a format's code computes for one variable, and finds a simple formula for the statement. */
public final class ComputedBounds {
    private static final int MAX_SAMPLES = 2000;

    /** One read: the item's number from 1 (0 outside any item), the latest value of each integer, and the bounds. */
    record Sample(long itemNumber, Map<Variable, Long> latest, long min, long max) {
        Sample(CaseInput in, long min, long max) {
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

    /** What a bound's offset is added to. */
    public enum Base {
        ZERO,
        /** The item's number, from 1. */
        PLACE,
        VARIABLE,
        /** A variable's value in the item before. The first item has no such bound. */
        PREVIOUS
    }

    public record Bound(Base base, Variable variable, long offset) {}

    private final List<Sample> samples = new ArrayList<>();

    void add(Sample read) {
        if (samples.size() < MAX_SAMPLES) {
            samples.add(read);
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
        return offset(samples, bound, read -> 0)
                .map(offset -> new Bound(Base.ZERO, none, offset))
                .or(() -> offset(samples, bound, Sample::itemNumber).map(offset -> new Bound(Base.PLACE, none, offset)))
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
        return after.stream().allMatch(read -> read.latest.containsKey(variable))
                ? offset(after, bound, read -> requireNonNull(read.latest.get(variable)))
                        .map(offset -> new Bound(
                                after.size() < samples.size() ? Base.PREVIOUS : Base.VARIABLE, variable, offset))
                : Optional.empty();
    }

    /** The difference between a bound and a base, if that is constant over enough reads to rule out coincidence. */
    private static Optional<Long> offset(
            List<Sample> reads, ToLongFunction<Sample> bound, ToLongFunction<Sample> base) {
        List<Long> offsets = reads.stream()
                .map(read -> bound.applyAsLong(read) - base.applyAsLong(read))
                .distinct()
                .toList();
        return offsets.size() == 1 && reads.size() >= 10 ? Optional.of(offsets.get(0)) : Optional.empty();
    }
}

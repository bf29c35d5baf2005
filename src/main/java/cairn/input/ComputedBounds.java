package cairn.input;

import cairn.api.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Samples the bounds that a format's code computes for one variable, and finds a simple formula for the statement. */
public final class ComputedBounds {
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
        return offset(after, bound, read -> read.latest.get(variable)).map(offset -> new Bound(base, variable, offset));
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

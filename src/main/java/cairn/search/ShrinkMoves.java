package cairn.search;

import cairn.api.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Ways to simplify a case that need no knowledge of the problem. The results may be invalid. */
final class ShrinkMoves {
    /** Numbers are lowered one or two at a time only in cases with at most this many. */
    private static final int FEW = 12;

    private static final int MANY = 256;

    private ShrinkMoves() {}

    /** The case without runs of its items, and with their count lowered to match. */
    static Stream<long[]> fewerItems(Replay.Case<?> c) {
        List<Supplier<long[]>> results = new ArrayList<>();
        for (int at = 0; at < Math.min(c.numbers.length, MANY); at++) {
            int count = c.variables.get(at).items().isPresent() ? (int) c.numbers[at] : 0;
            int shortest = count > MANY / 2 ? count / 8 : 1;
            for (int run = Math.max(1, count - 1);
                    run >= shortest && count > 0;
                    run = run > 2 ? (run + 1) / 2 : run - 1) {
                for (int from = 0; from < count; from += run) {
                    int countAt = at;
                    int start = from;
                    int end = Math.min(count, from + run);
                    results.add(() -> without(c, countAt, start, end));
                }
            }
        }
        return results.stream().map(Supplier::get);
    }

    private static long[] without(Replay.Case<?> c, int countAt, int from, int to) {
        Variable count = c.variables.get(countAt);
        Map<Variable, Integer> seen = new HashMap<>();
        LongStream.Builder kept = LongStream.builder();
        for (int i = 0; i < c.numbers.length; i++) {
            Variable variable = c.variables.get(i);
            boolean counted = i > countAt && count.equals(variable.countedBy().orElse(null));
            int item = counted ? seen.merge(variable, 1, Integer::sum) - 1 : -1;
            if (item < from || item >= to) {
                kept.add(i == countAt ? c.numbers[i] - (to - from) : c.numbers[i]);
            }
        }
        return kept.build().toArray();
    }

    /** The case with every item a copy of one of them, for a bug that depends only on how many there are. */
    static Stream<long[]> allAlike(Replay.Case<?> c) {
        Map<Variable, Long> item = new HashMap<>();
        return IntStream.range(0, Math.min(c.numbers.length, c.numbers.length > MANY ? FEW : MANY))
                .filter(at -> c.variables.get(at).countedBy().isPresent())
                .mapToObj(at -> {
                    item.put(c.variables.get(at), c.numbers[at]);
                    return IntStream.range(0, c.numbers.length)
                            .mapToLong(i -> item.getOrDefault(c.variables.get(i), c.numbers[i]))
                            .toArray();
                });
    }

    /** The case with all its values, or all of one variable, made smaller in the same way. */
    static Stream<long[]> allLower(Replay.Case<?> c) {
        List<LongUnaryOperator> changes = new ArrayList<>(List.of(v -> v / 2, v -> v - Long.signum(v)));
        for (int bits = 0; bits < (c.numbers.length > MANY ? 3 : 62); bits++) {
            long bound = 1L << bits;
            changes.addAll(List.of(v -> v % bound, v -> v / bound, v -> Math.max(-bound, Math.min(v, bound))));
        }
        List<Variable> values = c.variables.stream()
                .distinct()
                .filter(variable -> variable.items().isEmpty())
                .toList();
        List<List<Variable>> groups = new ArrayList<>(List.of(values));
        values.stream().filter(variable -> values.size() > 1).forEach(variable -> groups.add(List.of(variable)));
        List<Supplier<long[]>> results = new ArrayList<>();
        for (List<Variable> group : groups) {
            for (LongUnaryOperator change : changes) {
                results.add(() -> IntStream.range(0, c.numbers.length)
                        .mapToLong(i ->
                                group.contains(c.variables.get(i)) ? change.applyAsLong(c.numbers[i]) : c.numbers[i])
                        .toArray());
            }
        }
        return results.stream().map(Supplier::get);
    }

    /** The case with one value nearer to 0, or two by the same amount, which keeps a difference or a xor. */
    static List<long[]> someLower(Replay.Case<?> c) {
        List<long[]> results = new ArrayList<>();
        int length = c.numbers.length;
        for (int i = 0; i < length && length <= MANY; i++) {
            long size = c.variables.get(i).items().isPresent() ? 0 : Math.abs(c.numbers[i]);
            for (long step : steps(size, length <= FEW)) {
                long[] one = lowered(c.numbers, i, step);
                results.add(one);
                for (int j = 0; j < length && length <= FEW; j++) {
                    if (j != i && c.variables.get(j).items().isEmpty() && Math.abs(c.numbers[j]) >= step) {
                        results.add(lowered(one, j, step));
                    }
                }
            }
        }
        return results;
    }

    private static long[] steps(long size, boolean fine) {
        LongStream coarse = LongStream.of(size, size - 1, size - 2, size / 2);
        LongStream powers = LongStream.iterate(Long.highestOneBit(size), step -> fine && step > 0, step -> step / 2);
        return LongStream.concat(coarse, powers)
                .filter(step -> step > 0)
                .distinct()
                .toArray();
    }

    private static long[] lowered(long[] numbers, int index, long step) {
        long[] copy = numbers.clone();
        copy[index] -= Long.signum(copy[index]) * step;
        return copy;
    }
}

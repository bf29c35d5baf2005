package cairn.input;

import cairn.api.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Implements {@link cairn.api.Input#requireDistinct}: the tuples of values seen so far in one case. */
final class DistinctTuples {
    /** A list with a better hash. Under the default, 31x + y, the cells of a grid collide by the hundred. */
    private record Tuple(List<Object> values) {
        @Override
        public int hashCode() {
            long hash = 0;
            for (Object value : values) {
                hash = (hash + value.hashCode()) * 0x9E3779B97F4A7C15L;
            }
            return (int) (hash >>> 32);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Tuple tuple && values.equals(tuple.values);
        }
    }

    private final Map<List<Variable>, Map<Tuple, Integer>> firstItems = new HashMap<>();

    /** An action for each tuple that removes it again. Kept only while cases are generated. */
    private final List<Runnable> undoLog = new ArrayList<>();

    void clear() {
        firstItems.clear();
        undoLog.clear();
    }

    int size() {
        return undoLog.size();
    }

    void truncate(int tuples) {
        while (undoLog.size() > tuples) {
            undoLog.remove(undoLog.size() - 1).run();
        }
    }

    void add(CaseInput in, Variable[] variables) {
        Object[] tuple = new Object[variables.length];
        for (int i = 0; i < tuple.length; i++) {
            tuple[i] = in.slots.requireRead(variables[i]).key();
        }
        Map<Tuple, Integer> seen = firstItems.computeIfAbsent(List.of(variables), key -> new HashMap<>());
        int item = in.run() == null ? seen.size() + 1 : in.itemNumber();
        Tuple key = new Tuple(List.of(tuple));
        Integer earlier = seen.putIfAbsent(key, item);
        if (earlier == null && in.source.redraws()) {
            undoLog.add(() -> seen.remove(key));
        } else if (earlier != null) {
            String names = Stream.of(variables).map(Variable::name).collect(Collectors.joining(" "));
            in.source.broken(
                    "the same " + names + " occurs twice, in items " + earlier + " and " + item,
                    "Change or delete one of them.");
        }
    }
}

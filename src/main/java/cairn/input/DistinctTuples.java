package cairn.input;

import cairn.api.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Implements {@link cairn.api.Input#requireDistinct}: the tuples of values seen so far in one case. */
final class DistinctTuples {
    /** For each list of variables, the item in which each tuple of their values first occurred. */
    private final Map<List<Variable>, Map<List<Object>, Integer>> firstItems = new HashMap<>();

    /** An action for each tuple that removes it again. Kept only while cases are generated. */
    private final List<Runnable> undoLog = new ArrayList<>();

    void clear() {
        firstItems.clear();
        undoLog.clear();
    }

    /** Returns an action that removes the tuples that are added from now on. */
    Runnable snapshot() {
        int size = undoLog.size();
        return () -> {
            while (undoLog.size() > size) {
                undoLog.remove(undoLog.size() - 1).run();
            }
        };
    }

    void add(CaseInput in, Variable[] variables) {
        Map<List<Object>, Integer> seen = firstItems.computeIfAbsent(List.of(variables), key -> new HashMap<>());
        int item = in.run() == null ? seen.size() + 1 : in.itemNumber();
        List<Object> key = key(in.slots, variables);
        Integer earlier = seen.putIfAbsent(key, item);
        if (earlier == null && in.source.canRetry()) {
            undoLog.add(() -> seen.remove(key));
        } else if (earlier != null) {
            String names = Stream.of(variables).map(Variable::name).collect(Collectors.joining(" "));
            in.source.reportBrokenRule(
                    "the same " + names + " occurs twice, in items " + earlier + " and " + item,
                    "Change or delete one of them.");
        }
    }

    /** The variables' values, and then a hash of them. A list alone hashes as 31x + y, so cells of a grid collide. */
    private static List<Object> key(Slots slots, Variable[] variables) {
        Object[] key = new Object[variables.length + 1];
        long hash = 0;
        for (int i = 0; i < variables.length; i++) {
            key[i] = slots.requireRead(variables[i]).key();
            hash = (hash + key[i].hashCode()) * 0x9E3779B97F4A7C15L;
        }
        key[variables.length] = (int) (hash >>> 32);
        return Arrays.asList(key);
    }
}

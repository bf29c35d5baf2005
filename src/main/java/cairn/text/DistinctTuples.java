package cairn.text;

import cairn.api.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The values that {@link cairn.api.Input#requireDistinct} has been given in one case. */
final class DistinctTuples {
    private final Map<List<Variable>, Map<List<Object>, Integer>> places = new HashMap<>();

    void clear() {
        places.clear();
    }

    void add(CaseInput in, Variable[] variables) {
        Object[] tuple = new Object[variables.length];
        for (int i = 0; i < tuple.length; i++) {
            tuple[i] = in.slots.read(variables[i]).key();
        }
        Map<List<Object>, Integer> seen = places.computeIfAbsent(List.of(variables), key -> new HashMap<>());
        int place = in.run == null ? seen.size() + 1 : in.run.index + 1;
        Integer earlier = seen.putIfAbsent(List.of(tuple), place);
        if (earlier != null) {
            String names = Stream.of(variables).map(Variable::name).collect(Collectors.joining(" "));
            in.source.broken(
                    "the same " + names + " stands twice, in items " + earlier + " and " + place,
                    "Change or delete one of them.");
        }
    }
}

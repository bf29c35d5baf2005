package cairn.search;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Variable;
import cairn.message.Words;
import cairn.text.Tape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How much a search has tried, so that "no failure found" can say what it is worth. */
final class SizesTried {
    private final Limits limits;
    private final Map<Variable, Long> greatest = new HashMap<>();
    long files;
    long cases;
    StressReport.@Nullable Slowest slowest;

    SizesTried(Limits limits) {
        this.limits = limits;
    }

    void add(String name, List<Tape> file, long cpuMillis) {
        files++;
        cases += file.size();
        greatest.merge(Variable.T, (long) file.size(), Math::max);
        for (Tape tape : file) {
            Map<Variable, long[]> own = new HashMap<>();
            for (int at = 0; at < tape.size(); at++) {
                long[] most = own.computeIfAbsent(tape.variable(at), variable -> new long[] {Long.MIN_VALUE});
                most[0] = Math.max(most[0], tape.number(at));
            }
            own.forEach((variable, most) -> greatest.merge(variable, most[0], Math::max));
        }
        if (!name.isEmpty() && (slowest == null || cpuMillis > slowest.cpuMillis())) {
            slowest = new StressReport.Slowest(name, cpuMillis);
        }
    }

    /** Each variable that has stayed below half of its limit, as in "N above 10 (its limit is 200,000)". */
    List<String> unreached() {
        List<String> unreached = new ArrayList<>();
        for (Variable variable : limits.variables()) {
            long limit = limits.of(variable).max();
            Long reached = greatest.get(variable);
            if (reached != null
                    && !(variable.kind() instanceof Kind.Real
                            || variable.kind() instanceof Kind.Graph
                            || variable.kind() instanceof Kind.Grid)
                    && limit > 0
                    && reached < limit / 2) {
                unreached.add(
                        variable + " above " + Words.grouped(reached) + " (its limit is " + Words.bound(limit) + ")");
            }
        }
        return unreached;
    }
}

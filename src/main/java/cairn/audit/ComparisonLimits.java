package cairn.audit;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.problem.Task;
import java.util.List;
import java.util.Optional;

/** The limits under which to build the suite that other people's tests are compared with. */
public final class ComparisonLimits {
    private static final double MOST_ITEMS = 2_000_000;

    private ComparisonLimits() {}

    /** The problem as it is or, if changed limits allow huge files, with its sizes no larger than in its profile. */
    public static Task of(Task task) {
        Limits limits = task.limits();
        if (!task.scope().adjusted() || mostItems(limits) <= MOST_ITEMS) {
            return task;
        }
        Limits profile = task.under(limits.name(), List.of()).limits();
        for (Variable variable : profile.variables()) {
            if (variable.items().isPresent() || variable.sumOf().isPresent()) {
                Range range = limits.of(variable);
                limits = limits.with(
                        variable, range.min(), range.clamp(profile.of(variable).max()));
            }
        }
        return task.under(limits);
    }

    private static double mostItems(Limits limits) {
        double most = 0;
        for (Variable count : limits.variables()) {
            double items = count.items().isEmpty()
                    ? 0
                    : limits.of(count).max()
                            * (count.equals(Variable.T)
                                    ? 1.0
                                    : limits.of(Variable.T).max());
            for (Variable sum : limits.variables()) {
                items = sum.sumOf().equals(Optional.of(count))
                        ? Math.min(items, (double) limits.of(sum).max())
                        : items;
            }
            most = Math.max(most, items);
        }
        return most;
    }
}

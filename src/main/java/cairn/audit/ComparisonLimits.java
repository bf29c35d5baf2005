package cairn.audit;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.problem.Task;
import cairn.support.Lists;
import java.util.List;
import java.util.Optional;

/** Chooses the limits for the suite that an audit compares other tests with, so that the suite is never huge. */
public final class ComparisonLimits {
    private static final double MOST_ITEMS = 2_000_000;

    private ComparisonLimits() {}

    /** Returns the task or, if changed limits allow huge files, the task with its sizes capped at its profile's. */
    public static Task of(Task task) {
        Limits limits = task.limits();
        if (!task.scope().adjusted() || mostItems(limits) <= MOST_ITEMS) {
            return task;
        }
        Limits profile = task.withProfile(limits.name(), List.of()).limits();
        for (Variable variable : profile.variables()) {
            if (variable.items().isPresent() || variable.sumOf().isPresent()) {
                Range range = limits.of(variable);
                long max = range.clamp(profile.of(variable).max());
                limits = limits.with(variable, range.min(), max);
            }
        }
        return task.withLimits(limits);
    }

    private static double mostItems(Limits limits) {
        double most = 0;
        for (Variable count : limits.variables()) {
            long cases = count.equals(Variable.T) ? 1 : limits.of(Variable.T).max();
            double items = (double) cases * (double) limits.of(count).max();
            for (Variable sum :
                    Lists.filter(limits.variables(), each -> each.sumOf().equals(Optional.of(count)))) {
                items = Math.min(items, (double) limits.of(sum).max());
            }
            most = count.items().isEmpty() ? most : Math.max(most, items);
        }
        return most;
    }
}

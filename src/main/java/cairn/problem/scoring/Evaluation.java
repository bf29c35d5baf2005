package cairn.problem.scoring;

import static java.util.Objects.requireNonNull;

import cairn.api.Aggregation;
import cairn.support.Lists;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What one solution earns in each group of a tree. All of cairn's points are worked out here. */
public final class Evaluation {
    private static final BigDecimal SHARE_WITHOUT_EXTRA = new BigDecimal("0.97");

    private final Map<String, Group> groups = new HashMap<>();
    private final IdentityHashMap<Group, Optional<Part.Test>> failures = new IdentityHashMap<>();
    private final ToDoubleFunction<Part.Test> shares;

    /** {@code shares} gives the share of a test's points that the solution earns, from 0 to 1. */
    public Evaluation(Group root, ToDoubleFunction<Part.Test> shares) {
        this.shares = shares;
        root.groups().forEach(group -> groups.put(group.name(), group));
    }

    public BigDecimal earned(Group group) {
        boolean isBlocked = group.aggregation() == Aggregation.ALL
                ? firstFailure(group).isPresent()
                : needed(group).stream().anyMatch(other -> firstFailure(other).isPresent());
        if (isBlocked) {
            return BigDecimal.ZERO;
        }
        List<BigDecimal> earned = new ArrayList<>();
        for (Part each : group.parts()) {
            earned.add(each instanceof Part.Test test ? earned(test, group.roundsDown()) : earned((Group) each));
            if (group.aggregation() == Aggregation.SUM_UNTIL_ZERO
                    && each.tests().stream().anyMatch(test -> shares.applyAsDouble(test) == 0)) {
                break;
            }
        }
        BigDecimal total = Group.combine(group.aggregation(), earned);
        boolean failsExtra = group.children().stream()
                .anyMatch(each -> each.aggregation() == Aggregation.EXTRA
                        && firstFailure(each).isPresent());
        return failsExtra && Points.exact(total).compareTo(Points.exact(group.points())) == 0
                ? total.multiply(SHARE_WITHOUT_EXTRA)
                : total;
    }

    private BigDecimal earned(Part.Test test, boolean roundsDown) {
        double share = shares.applyAsDouble(test);
        BigDecimal earned = test.points().multiply(BigDecimal.valueOf(share));
        return roundsDown && share < 1 ? Points.exact(earned).setScale(0, RoundingMode.FLOOR) : earned;
    }

    /** The first test that is not wholly right in a part or, failing that, in the groups that it needs. */
    public Optional<Part.Test> firstFailure(Part part) {
        if (!(part instanceof Group group)) {
            return Optional.of((Part.Test) part).filter(test -> shares.applyAsDouble(test) < 1);
        }
        if (!failures.containsKey(group)) {
            Optional<Part.Test> failure = Stream.concat(group.parts().stream(), needed(group).stream())
                    .flatMap(each -> firstFailure(each).stream())
                    .findFirst();
            failures.put(group, failure);
        }
        return requireNonNull(failures.get(group));
    }

    private List<Group> needed(Group group) {
        return Lists.map(group.needs(), name -> requireNonNull(groups.get(name)));
    }
}

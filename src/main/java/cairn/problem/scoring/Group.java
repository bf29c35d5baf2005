package cairn.problem.scoring;

import cairn.api.Aggregation;
import cairn.support.Lists;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;

/**
 * A group in the tree of scoring. The root is a nameless group that sums the others.
 *
 * @param needs the names of the groups that must be wholly right, with all that they need, for this one to earn anything
 * @param checkerFlags the words that the group's own tests add to the problem's checker flags
 * @param roundsDown true if what each of its own tests earns in part is rounded down to whole points
 */
public record Group(
        String name,
        BigDecimal points,
        Aggregation aggregation,
        List<Part> parts,
        List<String> needs,
        List<String> checkerFlags,
        boolean roundsDown)
        implements Part {
    /** A group whose points follow from those of its parts. */
    public static Group of(String name, Aggregation aggregation, List<? extends Part> parts) {
        BigDecimal points = combine(aggregation, Lists.map(parts, Part::points));
        return new Group(name, Points.exact(points), aggregation, List.copyOf(parts), List.of(), List.of(), false);
    }

    /** A group of tests that are all worth the same. */
    public static Group ofTests(String name, Aggregation aggregation, BigDecimal points, Collection<String> tests) {
        return of(name, aggregation, Lists.map(tests, test -> new Part.Test(test, BigDecimal.ZERO)))
                .scaledTo(Points.exact(points));
    }

    /** The sum, the least or the greatest of some points, or 0 if there are none. */
    public static BigDecimal combine(Aggregation aggregation, List<BigDecimal> points) {
        BinaryOperator<BigDecimal> operator = switch (aggregation) {
            case SUM, SUM_UNTIL_ZERO -> BigDecimal::add;
            case MIN, ALL, EXTRA -> BigDecimal::min;
            case MAX -> BigDecimal::max;
        };
        return points.stream().reduce(operator).orElse(BigDecimal.ZERO);
    }

    /** Parts that have no points yet become equal. */
    @Override
    public Group scaledTo(BigDecimal other) {
        BigDecimal whole = combine(aggregation, Lists.map(parts, Part::points));
        BigDecimal each = Points.divide(other, BigDecimal.valueOf(aggregation.isSum() ? Math.max(1, parts.size()) : 1));
        List<Part> scaled = Points.exact(whole).compareTo(Points.exact(other)) == 0
                ? parts
                : Lists.map(
                        parts,
                        part -> part.scaledTo(
                                whole.signum() == 0
                                        ? each
                                        : Points.divide(part.points().multiply(other), whole)));
        return new Group(name, other, aggregation, scaled, needs, checkerFlags, roundsDown);
    }

    public Group needing(List<String> groups) {
        return new Group(name, points, aggregation, parts, List.copyOf(groups), checkerFlags, roundsDown);
    }

    public Group withCheckerFlags(List<String> flags) {
        return new Group(name, points, aggregation, parts, needs, List.copyOf(flags), roundsDown);
    }

    public Group roundingDown(boolean rounds) {
        return new Group(name, points, aggregation, parts, needs, checkerFlags, rounds);
    }

    /** This group with other parts, from which its points follow. */
    public Group withParts(List<? extends Part> others) {
        return new Group(
                name,
                of(name, aggregation, others).points,
                aggregation,
                List.copyOf(others),
                needs,
                checkerFlags,
                roundsDown);
    }

    @Override
    public List<Part.Test> tests() {
        return Lists.flatMap(parts, Part::tests);
    }

    /** The names of the tests at any depth, each once. */
    public List<String> testNames() {
        return tests().stream().map(Part::name).distinct().toList();
    }

    /** The parts that are groups. */
    public List<Group> children() {
        return parts.stream()
                .filter(Group.class::isInstance)
                .map(Group.class::cast)
                .toList();
    }

    /** The groups below this one, each before its own parts. */
    public List<Group> groups() {
        return Lists.flatMap(children(), child -> Lists.concat(List.of(child), child.groups()));
    }

    /** True if all the parts are worth the same. */
    public boolean hasEqualParts() {
        return parts.stream()
                        .map(part -> Points.exact(part.points()))
                        .distinct()
                        .count()
                <= 1;
    }

    /** The parts as groups: each test becomes a group of its own, under the name that {@code nameAt} gives its index. */
    public List<Group> partsAsGroups(IntFunction<String> nameAt) {
        return Lists.indexed(
                parts.size(),
                i -> parts.get(i) instanceof Group group
                        ? group
                        : of(nameAt.apply(i), Aggregation.MIN, parts.subList(i, i + 1))
                                .withCheckerFlags(checkerFlags)
                                .roundingDown(roundsDown));
    }

    /** What this root gives a solution that earns a share, from 0 to 1, of each test. */
    public BigDecimal earned(ToDoubleFunction<Part.Test> shares) {
        return Points.exact(new Evaluation(this, shares).earned(this));
    }
}

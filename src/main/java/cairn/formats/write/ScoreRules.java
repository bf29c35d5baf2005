package cairn.formats.write;

import cairn.api.Aggregation;
import cairn.problem.scoring.Group;
import cairn.support.Lists;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The trees of scoring that a format can say.
 *
 * @param aggregations those that a group may have. Where {@code MIN} and {@code ALL} mean the same, the earlier is used
 * @param decimals the decimal places that points may have
 * @param adjustment what the judge makes of a tree, if it does not take it as it stands
 */
public record ScoreRules(
        List<Aggregation> aggregations, Set<Feature> features, int decimals, UnaryOperator<Group> adjustment) {
    /** What a format may have beyond a list of groups of equal tests. */
    public enum Feature {
        /** A group may consist of groups. Such a format is given no dependencies. */
        NESTING,
        /** A group may depend on others, and then earns nothing unless those are wholly right. */
        GATES,
        /** As {@link #GATES}, but only a group that is scored by {@code ALL} can be depended on. */
        GATES_ON_ALL,
        /** A group may depend on others, and then earns no greater a share than they do. */
        SHARED_MINIMUM,
        /** Each test of a sum has its own number of points. */
        POINTS_BY_TEST,
        /** With {@link #POINTS_BY_TEST}: so has each test of a group that takes the least or the greatest. */
        POINTS_IN_ANY_GROUP,
        /** The judge takes a checker's partial points. */
        PARTIAL_POINTS,
        /** What a test earns is rounded down to a whole number. */
        ROUNDS_DOWN,
        /** A group may have its own checker flags. */
        CHECKER_FLAGS
    }

    public static ScoreRules of(Aggregation... aggregations) {
        return new ScoreRules(List.of(aggregations), Set.of(), 0, tree -> tree);
    }

    public ScoreRules with(Feature... further) {
        return new ScoreRules(
                aggregations, Set.copyOf(Lists.concat(List.copyOf(features), List.of(further))), decimals, adjustment);
    }

    public ScoreRules decimals(int places) {
        return new ScoreRules(aggregations, features, places, adjustment);
    }

    public ScoreRules adjusted(UnaryOperator<Group> byJudge) {
        return new ScoreRules(aggregations, features, decimals, byJudge);
    }

    /** True if any group can be depended on. */
    boolean hasDependencies() {
        return has(Feature.GATES) || has(Feature.SHARED_MINIMUM);
    }

    boolean has(Feature feature) {
        return features.contains(feature);
    }
}

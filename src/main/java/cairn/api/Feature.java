package cairn.api;

import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** A named edge case. The tests cover it if it occurs in a case whose answer depends on it. */
public final class Feature<C> {
    private final String name;
    private final BiPredicate<C, Limits> occurs;
    private final Predicate<C> decides;
    private final Predicate<Limits> condition;

    private Feature(String name, BiPredicate<C, Limits> occurs, Predicate<C> decides, Predicate<Limits> condition) {
        this.name = name;
        this.occurs = occurs;
        this.decides = decides;
        this.condition = condition;
    }

    /** An edge case that affects the answer wherever it occurs. */
    public static <C> Feature<C> of(String name, BiPredicate<C, Limits> occurs) {
        return new Feature<>(name, occurs, c -> true, limits -> true);
    }

    /** A copy that counts only in cases where getting it wrong would change the answer. */
    public Feature<C> decidingWhen(Predicate<C> when) {
        return new Feature<>(name, occurs, decides.and(when), condition);
    }

    /** A copy that the tests must cover only under limits that satisfy {@code when}. */
    public Feature<C> onlyWhen(Predicate<Limits> when) {
        return new Feature<>(name, occurs, decides, condition.and(when));
    }

    public String name() {
        return name;
    }

    public boolean appliesTo(Limits limits) {
        return condition.test(limits);
    }

    public boolean occursIn(C c, Limits limits) {
        return occurs.test(c, limits);
    }

    /** True if the answer to {@code c}, in which this edge case occurs, depends on it. */
    public boolean decides(C c) {
        return decides.test(c);
    }
}

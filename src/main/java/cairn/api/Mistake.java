package cairn.api;

import java.util.function.Predicate;
import java.util.function.Supplier;

/** A named wrong solution that runs inside cairn. An exception counts as a crash. It must not loop forever. */
public final class Mistake<C> {
    private final String name;
    private final String description;
    private final Supplier<Solver<C>> start;
    private final Predicate<Limits> condition;

    private Mistake(String name, String description, Supplier<Solver<C>> start, Predicate<Limits> condition) {
        this.name = name;
        this.description = description;
        this.start = start;
        this.condition = condition;
    }

    /** A mistake that treats each case on its own. */
    public static <C> Mistake<C> of(String name, String description, Solver<C> solver) {
        return stateful(name, description, () -> solver);
    }

    /** A mistake that carries state from case to case; {@code start} is called once for each file. */
    public static <C> Mistake<C> stateful(String name, String description, Supplier<Solver<C>> start) {
        return new Mistake<>(name, description, start, limits -> true);
    }

    /** A copy that is wrong only under some limits, such as an overflow that small numbers never cause. */
    public Mistake<C> onlyWhen(Predicate<Limits> when) {
        return new Mistake<>(name, description, start, condition.and(when));
    }

    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    public boolean appliesTo(Limits limits) {
        return condition.test(limits);
    }

    /** The solution in its initial state, for the start of a file. */
    public Solver<C> start() {
        return start.get();
    }
}

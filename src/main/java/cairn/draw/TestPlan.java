package cairn.draw;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Variable;
import cairn.text.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The corners and the shaped largest tests that a problem's variables call for. */
public final class TestPlan {
    /** How many attempts {@link #reaching} knows. */
    public static final int WAYS_TO_REACH = 3;

    final Limits limits;
    final Anatomy anatomy;
    private final List<Variable> sizes;
    final List<Variable> values;

    public TestPlan(Drawer drawer) {
        this.limits = drawer.limits();
        this.anatomy = drawer.anatomy();
        this.sizes = variables(variable -> anatomy.sizes.contains(variable) || hasFreeLength(variable));
        this.values = variables(variable -> anatomy.isValue(variable) || variable.kind() instanceof Kind.Index);
    }

    List<Variable> variables(Predicate<Variable> wanted) {
        return limits.variables().stream()
                .filter(variable -> !variable.equals(Variable.T) && wanted.test(variable))
                .toList();
    }

    private boolean hasFreeLength(Variable variable) {
        return Slot.hasLetters(variable) && limits.floor(variable).isEmpty() && !(variable.kind() instanceof Kind.Grid);
    }

    /** Whether inputs differ in length, or are all just a few numbers. */
    public boolean hasSizes() {
        return !sizes.isEmpty();
    }

    static Steering yielding() {
        Steering steering = new Steering();
        steering.yielding = true;
        return steering;
    }

    static Variable[] array(List<Variable> variables) {
        return variables.toArray(new Variable[0]);
    }

    /** Chance rarely lines several extremes up, so these do. */
    public List<PlannedTest> corners() {
        List<PlannedTest> tests = new ArrayList<>();
        tests.add(new PlannedTest(
                "least",
                "every size and value at its least",
                yielding().smallest(array(sizes)).smallest(array(values)).smallest(Variable.T)));
        tests.add(new PlannedTest(
                "largest", "every size and value at its greatest", yielding().largest(array(values))));
        if (hasSizes()) {
            tests.add(new PlannedTest("largest-random", "the largest sizes, with uniform values", yielding()));
            tests.add(new PlannedTest(
                    "largest-lowest",
                    "the largest sizes, with the least values",
                    yielding().smallest(array(values))));
            tests.add(new PlannedTest(
                    "least-highest",
                    "the least sizes, with the greatest values",
                    yielding().smallest(array(sizes)).largest(array(values)).smallest(Variable.T)));
        }
        if (limits.of(Variable.T).max() > 1) {
            tests.add(new PlannedTest(
                    "most-cases",
                    "the most cases, each as large as that allows",
                    yielding().largest(Variable.T)));
        }
        for (Variable size : sizes.size() > 1 ? sizes.subList(0, Math.min(4, sizes.size())) : List.<Variable>of()) {
            tests.add(new PlannedTest(
                    nameOf(size) + "-largest",
                    size + " at its greatest, and the other sizes at their least",
                    yielding().smallest(array(sizes)).largest(size)));
        }
        variables(variable -> variable.kind() instanceof Kind.Total).forEach(total -> tests.addAll(proportions(total)));
        List<Variable> lone = values.stream()
                .filter(value -> anatomy.isValue(value) && !anatomy.isRepeated(value))
                .limit(hasSizes() ? 2 : 3)
                .toList();
        for (Variable value : values.size() > 1 ? lone : List.<Variable>of()) {
            tests.add(new PlannedTest(
                    nameOf(value) + "-lowest",
                    value + " at its least, and all else at its greatest",
                    yielding().largest(array(values)).smallest(value)));
            tests.add(new PlannedTest(
                    nameOf(value) + "-highest",
                    value + " at its greatest, and the other values at their least",
                    yielding().smallest(array(values)).largest(value)));
        }
        return tests;
    }

    /** Under a limit on a product, the factor that is read first would always take what it can. */
    private List<PlannedTest> proportions(Variable total) {
        List<Variable> factors =
                ((Kind.Total) total.kind()).factors().stream().distinct().toList();
        long product = limits.of(total).max();
        if (factors.size() < 2
                || (double) limits.of(factors.get(0)).max()
                                * (double) limits.of(factors.get(1)).max()
                        <= (double) product) {
            return List.of();
        }
        Variable height = factors.get(0);
        Variable width = factors.get(1);
        long few = Math.max(1, product / limits.of(width).max());
        long side = (long) Math.sqrt((double) product);
        return List.of(
                new PlannedTest(
                        nameOf(width) + "-widest",
                        width + " at its greatest, and " + height + " as large as that allows",
                        yielding().limit(height, few, few)),
                new PlannedTest(
                        nameOf(width) + "-square",
                        "the largest sizes, with " + height + " close to " + width,
                        yielding().limit(height, side, side)));
    }

    /** A test in which a variable reaches one of its bounds, with the variables that bound it out of its way. */
    public PlannedTest reaching(Variable variable, boolean greatest, int attempt) {
        Steering steering = attempt == 0 ? Steering.varied(8, Long.MAX_VALUE) : yielding();
        if (attempt == 2) {
            sizes.forEach(size -> steering.limit(size, 1, 1));
            steering.smallest(array(values));
        }
        steering.smallest(Variable.T);
        push(steering, variable, greatest);
        steering.firm = variable;
        return new PlannedTest(
                nameOf(variable) + (greatest ? "-max" : "-min"),
                variable + " at its " + (greatest ? "greatest" : "least"),
                steering);
    }

    void push(Steering steering, Variable variable, boolean up) {
        if (variable.kind() instanceof Kind.Computed computed) {
            push(steering, computed.left(), up);
            push(steering, computed.right(), up == (computed.operator() != '-'));
        } else if (variable.kind() instanceof Kind.Total total) {
            steering.wishes.remove(Variable.T);
            total.factors().forEach(factor -> push(steering, factor, up));
        } else {
            steering.wishes.put(variable, up ? Steering.GREATEST : Steering.LEAST);
            (up ? limits.ceiling(variable) : limits.floor(variable)).ifPresent(bound -> push(steering, bound, up));
        }
    }

    /** The largest tests in each shape, the most telling first. */
    public List<PlannedTest> shaped() {
        return new ShapedTests(this).all();
    }

    /** A variable's name as part of a file's. */
    String nameOf(Variable variable) {
        String name = variable.name().replaceAll("[^A-Za-z0-9_]", "");
        return name.isEmpty() || name.length() > 20 ? "v" + limits.variables().indexOf(variable) : name;
    }
}

package cairn.generate;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Variable;
import cairn.generate.shape.PatternShape;
import cairn.generate.shape.SpecialValue;
import cairn.generate.shape.WordShape;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The corners and the shaped largest tests that a problem's variables call for. */
public final class TestPlan {
    /** How many attempts {@link #reaching} knows. */
    public static final int WAYS_TO_REACH = 3;

    private static final int MIXED = 12;

    final Limits limits;
    final FormatProfile anatomy;
    final List<Variable> sizes;
    /** Whether the cases come from the setter's {@code draw}. */
    private final boolean byOwn;

    final List<Variable> values;

    public TestPlan(CaseGenerator drawer) {
        this.limits = drawer.limits();
        this.anatomy = drawer.anatomy();
        this.byOwn = drawer.own().isPresent();
        this.sizes = variables(anatomy::isSize);
        this.values = variables(variable -> anatomy.isValue(variable) || variable.kind() instanceof Kind.Index);
    }

    List<Variable> variables(Predicate<Variable> wanted) {
        return limits.variables().stream()
                .filter(variable -> !variable.equals(Variable.T) && wanted.test(variable))
                .toList();
    }

    /** Whether inputs differ in length, or are all just a few numbers. */
    public boolean hasSizes() {
        return !sizes.isEmpty();
    }

    static GeneratorOptions yielding() {
        GeneratorOptions steering = new GeneratorOptions();
        steering.yielding = true;
        return steering;
    }

    static Variable[] array(List<Variable> variables) {
        return variables.toArray(new Variable[0]);
    }

    /** Chance rarely lines several extremes up, so these do. */
    public List<PlannedTest> corners() {
        if (byOwn) {
            return new CustomTestPlan(this).corners();
        }
        List<PlannedTest> tests = new ArrayList<>();
        GeneratorOptions least =
                yielding().smallest(array(sizes)).smallest(array(values)).smallest(Variable.T);
        GeneratorOptions largest = yielding().largest(array(values));
        for (Variable token : variables(
                variable -> variable.kind() instanceof Kind.Pattern || variable.kind() instanceof Kind.Digits)) {
            boolean isPattern = token.kind() instanceof Kind.Pattern;
            largest.largest(token)
                    .shape(token, ShapeNames.of(isPattern ? PatternShape.GREATEST : WordShape.LAST_LETTER));
            least.shape(token, ShapeNames.of(isPattern ? PatternShape.LEAST : WordShape.FIRST_LETTER));
        }
        tests.add(new PlannedTest("least", "every size and number as small as its place allows", least));
        tests.add(new PlannedTest("largest", "every size and number as great as its place allows", largest));
        if (hasSizes()) {
            tests.add(new PlannedTest("largest-random", "the largest sizes, with uniform values", yielding())
                    .claiming(variables(variable -> !anatomy.sizes.contains(variable))));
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
        GeneratorOptions steering = attempt == 0 ? GeneratorOptions.varied(8, Long.MAX_VALUE) : yielding();
        if (attempt == 2) {
            sizes.forEach(size -> steering.limit(size, 1, 1));
            steering.smallest(array(values));
        }
        steering.smallest(Variable.T);
        push(steering, variable, greatest);
        steering.firm = variable;
        return new PlannedTest(
                        nameOf(variable) + (greatest ? "-max" : "-min"),
                        variable + " at its " + (greatest ? "greatest" : "least")
                                + (anatomy.isRepeated(variable) ? " somewhere" : ""),
                        steering)
                .claiming(List.of());
    }

    void push(GeneratorOptions steering, Variable variable, boolean up) {
        if (variable.kind() instanceof Kind.Computed computed) {
            push(steering, computed.left(), up);
            push(steering, computed.right(), up == (computed.operator() != '-'));
        } else if (variable.kind() instanceof Kind.Total total) {
            steering.wishes.remove(Variable.T);
            total.factors().forEach(factor -> push(steering, factor, up));
        } else {
            steering.wishes.put(variable, up ? GeneratorOptions.GREATEST : GeneratorOptions.LEAST);
            (up ? limits.ceiling(variable) : limits.floor(variable)).ifPresent(bound -> push(steering, bound, up));
        }
    }

    /** The largest tests in each shape, the most telling first. */
    public List<PlannedTest> shaped() {
        return byOwn ? new CustomTestPlan(this).largest() : new ShapedTests(this, true).all();
    }

    /** Every test that can be asked for by name, even in a shape that the declarations leave no room for. */
    public List<PlannedTest> all() {
        return Stream.of(corners(), shaped(), new ShapedTests(this, false).all(), scales(), mixed(), landmarks())
                .flatMap(List::stream)
                .toList();
    }

    /** Tests of full size in which chance picks every shape and scale, so that they can be picked by their answers. */
    public List<PlannedTest> mixed() {
        return IntStream.rangeClosed(1, byOwn || !hasSizes() ? 0 : MIXED)
                .mapToObj(number -> new PlannedTest(
                                "mixed-" + number,
                                "the largest sizes, with a shape and a scale for each variable by chance",
                                yielding())
                        .loosened())
                .toList();
    }

    /** Sizes just under the greatest, and of each order of magnitude between the picked tests and that. */
    public List<PlannedTest> scales() {
        List<PlannedTest> tests = new ArrayList<>();
        long greatest = Math.min(
                CaseGenerator.MOST_VALUES,
                sizes.stream().mapToLong(size -> limits.of(size).max()).max().orElse(0));
        if (greatest > 2) {
            GeneratorOptions nearly = yielding()
                    .largest(array(values.stream()
                            .filter(value -> !byOwn && !anatomy.isRepeated(value))
                            .toList()));
            nearly.inset = 1;
            tests.add(new PlannedTest(
                    "nearly-largest",
                    byOwn
                            ? "the setter's case, just under the largest size"
                            : "each size and each lone number just under its greatest value",
                    nearly));
        }
        for (long size = 5000; size <= greatest / 2; size *= 10) {
            GeneratorOptions middling = yielding().smallest(Variable.T);
            middling.items = size;
            tests.add(
                    1,
                    new PlannedTest(
                                    "size-" + size,
                                    byOwn
                                            ? "the setter's case of size " + Phrases.grouped(size)
                                            : "sizes of about " + Phrases.grouped(size)
                                                    + ", where the limits allow that",
                                    middling)
                            .loosened());
        }
        return tests;
    }

    /** Where a file is one case of a few numbers, a test for each special value of each that has a wide range. */
    public List<PlannedTest> landmarks() {
        List<Variable> wide = values.stream()
                .filter(value -> value.kind() instanceof Kind.Integral
                        && limits.of(value).max() >= 1000)
                .filter(value -> limits.floor(value).isEmpty()
                        && limits.ceiling(value).isEmpty()
                        && !anatomy.promises.bounds.containsKey(value))
                .toList();
        if (byOwn || hasSizes() || limits.of(Variable.T).max() >= ShapedTests.MANY_CASES) {
            return List.of();
        }
        return RoundRobin.of(wide.stream()
                .map(value -> SpecialValue.in(limits.of(value)).stream()
                        .map(landmark -> new PlannedTest(
                                        nameOf(value) + "-" + landmark.name(),
                                        value + " is " + Phrases.grouped(landmark.value()) + ", " + landmark.purpose(),
                                        yielding().limit(value, landmark.value(), landmark.value()))
                                .loosened())
                        .toList())
                .toList());
    }

    /** A variable's name as part of a file's. */
    String nameOf(Variable variable) {
        String name = variable.name().replaceAll("[^A-Za-z0-9_]", "");
        return name.isEmpty() || name.length() > 20 ? "v" + limits.variables().indexOf(variable) : name;
    }
}

package cairn.generate;

import static cairn.generate.GeneratorOptions.relaxable;
import static cairn.generate.PlannedTest.largestWith;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Variable;
import cairn.generate.shape.PatternShape;
import cairn.generate.shape.SpecialValue;
import cairn.generate.shape.WordShape;
import cairn.support.io.FileNames;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plans a problem's automatic tests from its variables: corner cases, shapes at maximum size, and intermediate sizes. */
public final class TestPlan {
    /** The number of different attempts that {@link #reachingBound} offers. */
    public static final int BOUND_ATTEMPTS = 3;

    private static final String MOST_CASES = "the most cases, each as large as that allows";
    private static final int MIXED_TESTS = 12;
    private static final int LARGEST_CUSTOM_TESTS = 24;

    private final CaseGenerator generator;
    final Limits limits;
    final FormatProfile profile;
    final List<Variable> sizes;
    final List<Variable> values;
    /** True if the cases come from the setter's {@code draw}. */
    final boolean isCustom;

    public TestPlan(CaseGenerator generator) {
        this.generator = generator;
        this.limits = generator.limits;
        this.profile = generator.profile();
        this.isCustom = generator.customGenerator().isPresent();
        this.sizes = variables(profile::isSize);
        this.values = variables(variable -> profile.isValue(variable) || variable.kind() instanceof Kind.Index);
    }

    List<Variable> variables(Predicate<Variable> wanted) {
        return limits.variables().stream()
                .filter(variable -> !variable.equals(Variable.T) && wanted.test(variable))
                .toList();
    }

    List<Variable> values(Predicate<Variable> wanted) {
        return values.stream().filter(wanted).toList();
    }

    /** False if every input is just a few numbers, with no count or word to vary its length. */
    public boolean hasSizes() {
        return !sizes.isEmpty();
    }

    /** The best {@code count} tests. Shaped ones follow the corner cases or, if {@code interleaved}, alternate with them. */
    public List<PlannedTest> largeTests(int count, boolean interleaved) {
        List<PlannedTest> planned = new ArrayList<>(cornerCases());
        List<PlannedTest> shaped = new ArrayList<>(shaped());
        Stream.of(planned, shaped).forEach(tests -> tests.removeIf(test -> !generator.canSatisfy(test.options())));
        List<PlannedTest> rest = new ArrayList<>(otherSizes());
        rest.addAll(specialValues());
        rest.addAll(mixed());
        int at = interleaved ? 3 : planned.size();
        for (PlannedTest test : RoundRobin.twoForOne(shaped, rest)) {
            planned.add(Math.min(at, planned.size()), test);
            at += at % 3 == 0 ? 1 : 2;
        }
        return planned.subList(0, Math.min(count, planned.size()));
    }

    /** The tests that combine extremes of several variables, which random values rarely do. */
    public List<PlannedTest> cornerCases() {
        List<PlannedTest> tests = new ArrayList<>();
        GeneratorOptions least = relaxable().smallest(sizes).smallest(Variable.T);
        if (isCustom) {
            tests.add(custom("least", "the smallest case from draw", least, 0));
            tests.add(custom("largest", "the largest case from draw", relaxable(), 0));
            if (limits.of(Variable.T).max() > 1) {
                tests.add(custom("most-cases", MOST_CASES, relaxable().largest(Variable.T), 0));
            }
            return tests;
        }
        least.smallest(values);
        GeneratorOptions largest = relaxable().largest(values);
        for (Variable token : variables(
                variable -> variable.kind() instanceof Kind.Pattern || variable.kind() instanceof Kind.Digits)) {
            boolean isPattern = token.kind() instanceof Kind.Pattern;
            largest.largest(token)
                    .shape(token, ShapeNames.of(isPattern ? PatternShape.GREATEST : WordShape.LAST_LETTER));
            least.shape(token, ShapeNames.of(isPattern ? PatternShape.LEAST : WordShape.FIRST_LETTER));
        }
        tests.add(new PlannedTest("least", "every size and number at its minimum", least));
        tests.add(new PlannedTest("largest", "every size and number at its maximum", largest));
        if (hasSizes()) {
            List<Variable> uniform = variables(variable -> !profile.sizes.contains(variable));
            tests.add(
                    largestWith("largest-random", "uniform values", relaxable()).describing(uniform));
            tests.add(largestWith(
                    "largest-lowest", "the least values", relaxable().smallest(values)));
            GeneratorOptions highest =
                    relaxable().smallest(sizes).largest(values).smallest(Variable.T);
            tests.add(new PlannedTest("least-highest", "the least sizes, with the greatest values", highest));
        }
        if (limits.of(Variable.T).max() > 1) {
            tests.add(new PlannedTest("most-cases", MOST_CASES, relaxable().largest(Variable.T)));
        }
        for (Variable size : sizes.size() > 1 ? sizes.subList(0, Math.min(4, sizes.size())) : List.<Variable>of()) {
            GeneratorOptions alone = relaxable().smallest(sizes).largest(size);
            tests.add(about(size, "largest", "at its greatest, and the other sizes at their least", alone));
        }
        variables(variable -> variable.kind() instanceof Kind.Total).forEach(total -> tests.addAll(proportions(total)));
        List<Variable> scalars =
                values(value -> values.size() > 1 && profile.isValue(value) && !profile.isRepeated(value));
        for (Variable value : scalars.subList(0, Math.min(hasSizes() ? 2 : 3, scalars.size()))) {
            GeneratorOptions low = relaxable().largest(values).smallest(value);
            GeneratorOptions high = relaxable().smallest(values).largest(value);
            tests.add(about(value, "lowest", "at its least, and all else at its greatest", low));
            tests.add(about(value, "highest", "at its greatest, and the other values at their least", high));
        }
        return tests;
    }

    /** A test whose name and purpose start with a variable. */
    private PlannedTest about(Variable variable, String name, String purpose, GeneratorOptions options) {
        return new PlannedTest(nameOf(variable) + "-" + name, variable + " " + purpose, options);
    }

    /** A wide and a square test under a limit on a product, where the first factor would otherwise take all it can. */
    private List<PlannedTest> proportions(Variable total) {
        List<Variable> factors =
                ((Kind.Total) total.kind()).factors().stream().distinct().toList();
        long product = limits.of(total).max();
        if (factors.size() < 2) {
            return List.of();
        }
        Variable height = factors.get(0);
        Variable width = factors.get(1);
        if ((double) limits.of(height).max() * (double) limits.of(width).max() <= (double) product) {
            return List.of();
        }
        long few = Math.max(1, product / limits.of(width).max());
        long side = (long) Math.sqrt((double) product);
        GeneratorOptions wide = relaxable().limit(height, few, few);
        GeneratorOptions square = relaxable().limit(height, side, side);
        return List.of(
                about(width, "widest", "at its greatest, and " + height + " as large as that allows", wide),
                largestWith(nameOf(width) + "-square", height + " close to " + width, square));
    }

    /** A test in which a variable reaches one of its bounds. The variables that bound it are moved out of its way. */
    public PlannedTest reachingBound(Variable variable, boolean greatest, int attempt) {
        GeneratorOptions options = attempt == 0 ? GeneratorOptions.random(8, Long.MAX_VALUE) : relaxable();
        if (attempt == 2) {
            sizes.forEach(size -> options.limit(size, 1, 1));
            options.smallest(values);
        }
        options.smallest(Variable.T);
        push(options, variable, greatest);
        options.strict = variable;
        String purpose =
                (greatest ? "at its greatest" : "at its least") + (profile.isRepeated(variable) ? " somewhere" : "");
        return about(variable, greatest ? "max" : "min", purpose, options).describing(List.of());
    }

    /** Requests a variable's maximum or minimum, and those of the variables that it depends on. */
    void push(GeneratorOptions options, Variable variable, boolean up) {
        if (variable.kind() instanceof Kind.Computed computed) {
            push(options, computed.left(), up);
            push(options, computed.right(), up == (computed.operator() != '-'));
        } else if (variable.kind() instanceof Kind.Total total) {
            options.ranges.remove(Variable.T);
            total.factors().forEach(factor -> push(options, factor, up));
        } else {
            options.ranges.put(variable, up ? GeneratorOptions.GREATEST : GeneratorOptions.LEAST);
            (up ? limits.ceiling(variable) : limits.floor(variable)).ifPresent(bound -> push(options, bound, up));
        }
    }

    /** The tests of maximum size in each shape, the most useful first. */
    public List<PlannedTest> shaped() {
        if (!isCustom) {
            return new ShapedTests(this, limits, profile).all();
        }
        String purpose = "the largest case from draw, with another seed and other shapes";
        return IntStream.rangeClosed(2, LARGEST_CUSTOM_TESTS)
                .mapToObj(number -> custom("largest-" + number, purpose, relaxable(), number - 1))
                .toList();
    }

    private static PlannedTest custom(String name, String purpose, GeneratorOptions options, int shapeIndex) {
        options.shapeIndex = shapeIndex;
        return new PlannedTest(name, purpose, options);
    }

    /** Tests of maximum size with random shapes and scales, from which a suite can pick by their answers. */
    List<PlannedTest> mixed() {
        String detail = "a random shape and scale for each variable";
        return IntStream.rangeClosed(1, isCustom || !hasSizes() ? 0 : MIXED_TESTS)
                .mapToObj(number ->
                        largestWith("mixed-" + number, detail, relaxable()).randomized())
                .toList();
    }

    /** A test just under the maximum size, and one for each order of magnitude from 5,000 up. */
    List<PlannedTest> otherSizes() {
        List<PlannedTest> tests = new ArrayList<>();
        long greatest = greatestSize();
        if (greatest > 2) {
            GeneratorOptions nearly = relaxable().largest(values(value -> !isCustom && !profile.isRepeated(value)));
            nearly.belowMax = 1;
            String purpose = isCustom
                    ? "a case from draw, just under the largest size"
                    : "each size and each scalar just under its maximum";
            tests.add(new PlannedTest("nearly-largest", purpose, nearly));
        }
        for (long size = 5000; size <= greatest / 2; size *= 10) {
            GeneratorOptions middling = relaxable().smallest(Variable.T);
            middling.maxSize = size;
            String purpose = isCustom
                    ? "a case of size " + Phrases.grouped(size) + " from draw"
                    : "sizes of about " + Phrases.grouped(size) + ", where the limits allow that";
            tests.add(1, new PlannedTest("size-" + size, purpose, middling).randomized());
        }
        return tests;
    }

    /** If a file has only a few numbers, a test for each special value of each number that has a wide range. */
    List<PlannedTest> specialValues() {
        List<Variable> wide = values(value -> value.kind() instanceof Kind.Integral
                && limits.of(value).max() >= 1000
                && !profile.hasBoundingVariable(value)
                && !profile.rules.computedBounds.containsKey(value));
        if (isCustom || hasSizes() || limits.of(Variable.T).max() >= ShapedTests.MANY_CASES) {
            return List.of();
        }
        return RoundRobin.of(wide.stream().map(this::specialValuesOf).toList());
    }

    private List<PlannedTest> specialValuesOf(Variable variable) {
        List<PlannedTest> tests = new ArrayList<>();
        for (SpecialValue special : SpecialValue.in(limits.of(variable))) {
            String purpose = "is " + Phrases.grouped(special.value()) + ", " + special.purpose();
            GeneratorOptions options = relaxable().limit(variable, special.value(), special.value());
            tests.add(about(variable, special.name(), purpose, options).randomized());
        }
        return tests;
    }

    /** The greatest limit of any size. */
    long greatestSize() {
        return sizes.stream().mapToLong(this::cappedMax).max().orElse(0);
    }

    long cappedMax(Variable size) {
        return Math.min(CaseGenerator.MAX_VALUES, limits.of(size).max());
    }

    /** Makes a variable's name fit for a file name. */
    String nameOf(Variable variable) {
        String name = FileNames.safe(variable.name(), "");
        return name.isEmpty() || name.length() > 20 ? "v" + limits.variables().indexOf(variable) : name;
    }
}

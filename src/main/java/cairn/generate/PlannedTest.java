package cairn.generate;

import cairn.api.Variable;
import java.util.Collection;
import java.util.Set;
import java.util.function.Predicate;

/**
 * An automatic test before it is generated: its name, its description and its options.
 *
 * @param detail its purpose, or for a test at the largest sizes what follows "the largest sizes, with"
 * @param described the variables that its name or purpose describes
 */
public record PlannedTest(
        String name, boolean isLargest, String detail, GeneratorOptions options, Set<Variable> described) {
    PlannedTest(String name, String purpose, GeneratorOptions options) {
        this(name, false, purpose, options, options.variables());
    }

    /** A test at the largest sizes. */
    static PlannedTest largestWith(String name, String detail, GeneratorOptions options) {
        return new PlannedTest(name, true, detail, options, options.variables());
    }

    public String purpose() {
        String sizes = options.maxValues < CaseGenerator.MAX_VALUES ? "large sizes" : "the largest sizes";
        return isLargest ? sizes + ", with " + detail : detail;
    }

    PlannedTest describing(Collection<Variable> variables) {
        return new PlannedTest(name, isLargest, detail, options, Set.copyOf(variables));
    }

    /** This test with the same shapes, at a twentieth of the cap on a file's size. */
    public PlannedTest smaller() {
        GeneratorOptions same = options.copy();
        same.maxValues = CaseGenerator.MAX_VALUES / 20;
        return new PlannedTest(name, isLargest, detail, same, described);
    }

    /** True if the test leaves enough to randomness that another seed may give another kind of answer. */
    public boolean hasFreeVariables(FormatProfile profile) {
        Predicate<Variable> isFree = variable -> !profile.sizes.contains(variable) && !described.contains(variable);
        return options.shapeIndex >= 0 || profile.read.stream().anyMatch(isFree.or(options.shapes::containsKey));
    }

    /** This test with a random shape and scale for each variable that it does not describe. */
    public PlannedTest randomized() {
        GeneratorOptions random = options.copy();
        random.randomShapes = true;
        Set<Variable> ranged = random.ranges.keySet();
        ranged.removeIf(each -> !described.contains(each) && each.items().isEmpty());
        for (Variable variable : described) {
            if (!random.has(variable) && variable.items().isEmpty()) {
                random.shapes.put(variable, ShapeNames.of(variable.kind()).get(0));
            }
        }
        return new PlannedTest(name, isLargest, detail, random, described);
    }

    /** This test with its purpose corrected for the relaxed options. It is renamed "constrained" if its name is now false. */
    public PlannedTest asGenerated(RelaxedOptions relaxed) {
        boolean lostSizes = relaxed.farFromLargest && name.matches(".*largest.*|size-[0-9]+");
        boolean lostValues = described.stream().anyMatch(each -> relaxed.relaxedShare(each) > tolerated(each));
        boolean lost = lostSizes || (lostValues && !name.equals("largest"));
        String actual = (lost ? "aimed at " : "") + purpose() + relaxed.caveat(described);
        return new PlannedTest(lost ? "constrained" : name, false, actual, options, described);
    }

    /**
     * The share of a variable's values that may be relaxed before the test loses its name. It is about half for "mostly-"
     * tags, as each removal needs an insertion, and for random values, as a copy of one is still random.
     */
    private double tolerated(Variable variable) {
        boolean isMostly = options.shapes.getOrDefault(variable, "").startsWith(ShapeNames.MOSTLY);
        return isMostly || !options.has(variable) ? 0.55 : 0.02;
    }
}

package cairn.generate;

import cairn.api.Variable;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * An automatic test before it is generated: its name, its description and its options.
 *
 * @param described the variables that its name or purpose describes
 */
public record PlannedTest(String name, String purpose, GeneratorOptions options, Set<Variable> described) {

    PlannedTest(String name, String purpose, GeneratorOptions options) {
        this(name, purpose, options, options.variables());
    }

    String formerName() {
        return name;
    }

    PlannedTest describing(Collection<Variable> variables) {
        return new PlannedTest(name, purpose, options, Set.copyOf(variables));
    }

    /** This test with the same shapes, at a twentieth of the cap on a file's size. */
    public PlannedTest smaller() {
        GeneratorOptions same = options.copy();
        same.maxValues = CaseGenerator.MAX_VALUES / 20;
        return new PlannedTest(name, purpose.replace("the largest sizes", "large sizes"), same, described);
    }

    /** Whether the test leaves enough to randomness that another seed may give another kind of answer. */
    public boolean hasFreeVariables(FormatProfile profile) {
        return options.shapeIndex >= 0
                || profile.read.stream()
                        .anyMatch(variable -> (!profile.sizes.contains(variable) && !described.contains(variable))
                                || options.shapes.containsKey(variable));
    }

    /** This test with a random shape and scale for each variable that it does not describe. */
    public PlannedTest randomized() {
        GeneratorOptions random = options.copy();
        random.randomShapes = true;
        Set<Variable> ranged = random.ranges.keySet();
        ranged.removeIf(each -> !described.contains(each) && each.items().isEmpty());
        for (Variable variable : described) {
            if (!random.variables().contains(variable) && variable.items().isEmpty()) {
                random.shapes.put(variable, ShapeNames.of(variable.kind()).get(0));
            }
        }
        return new PlannedTest(name, purpose, random, described);
    }

    /** This test with its purpose corrected for the relaxed options. It is renamed "constrained" if its name is now false. */
    public PlannedTest asDrawn(RelaxedOptions relaxed) {
        List<String> clauses = relaxed.explanations(described);
        boolean lost = (relaxed.isFarFromLargest() && name.matches(".*largest.*|size-[0-9]+"))
                || (!name.equals("largest")
                        && described.stream()
                                .anyMatch(variable -> relaxed.relaxedShare(variable) > tolerated(variable)));
        String drawn = (lost ? "aimed at " : "")
                + purpose
                + (clauses.isEmpty() ? "" : ", but " + String.join(", and ", clauses));
        return new PlannedTest(lost ? "constrained" : name, drawn, options, described);
    }

    /**
     * The share of a variable's values that may be relaxed before the test loses its name. It is about half for "mostly-"
     * tags, as each removal needs an insertion, and for random values, as a copy of one is still random.
     */
    private double tolerated(Variable variable) {
        boolean isMostly = options.shapes.getOrDefault(variable, "").startsWith(ShapeNames.MOSTLY);
        return isMostly || !options.variables().contains(variable) ? 0.55 : 0.02;
    }
}

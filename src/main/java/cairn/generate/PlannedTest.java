package cairn.generate;

import cairn.api.Variable;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * A test that can be drawn without knowing any answer.
 *
 * @param claimed the variables of which its name or purpose says something
 * @param formerName what an earlier release called it, which still names it and seeds its dice
 */
public record PlannedTest(
        String name, String purpose, GeneratorOptions steering, Set<Variable> claimed, String formerName) {
    /** The name of a test that could not be what it was planned as. */
    private static final String CONSTRAINED = "constrained";

    PlannedTest(String name, String purpose, GeneratorOptions steering) {
        this(name, purpose, steering, steering.steered(), name);
    }

    PlannedTest claiming(Collection<Variable> variables) {
        return new PlannedTest(name, purpose, steering, Set.copyOf(variables), formerName);
    }

    /** The same shapes at a size that takes little room. */
    public PlannedTest smaller() {
        GeneratorOptions same = steering.copy();
        same.mostValues = CaseGenerator.MOST_VALUES / 20;
        return new PlannedTest(name, purpose.replace("the largest sizes", "large sizes"), same, claimed, formerName);
    }

    /** Whether it says nothing of some variable, or leaves all to the setter's way, so that other dice may give another kind of answer. */
    public boolean hasSlack(FormatProfile anatomy) {
        return steering.turn >= 0
                || anatomy.read.stream()
                        .anyMatch(variable -> (!anatomy.sizes.contains(variable) && !claimed.contains(variable))
                                || steering.shapes.containsKey(variable));
    }

    /** The same with chance picking a shape and a scale for each variable that it says nothing of. */
    public PlannedTest loosened() {
        GeneratorOptions loose = steering.copy();
        loose.loose = true;
        loose.wishes
                .keySet()
                .removeIf(variable ->
                        !claimed.contains(variable) && variable.items().isEmpty());
        claimed.stream()
                .filter(variable ->
                        !loose.steered().contains(variable) && variable.items().isEmpty())
                .forEach(variable -> loose.shapes.put(
                        variable, ShapeNames.of(variable.kind()).get(0)));
        return new PlannedTest(name, purpose, loose, claimed, formerName);
    }

    /** The test with the name and the purpose that are true of a file drawn for it. */
    public PlannedTest asDrawn(RelaxedOptions concessions) {
        List<String> clauses = concessions.clauses(claimed);
        boolean lost = (concessions.isFarFromLargest() && name.matches(".*largest.*|size-[0-9]+"))
                || (!name.equals("largest")
                        && claimed.stream()
                                .anyMatch(variable -> concessions.strayShare(variable) > tolerated(variable)));
        String drawn = (lost ? "aimed at " : "")
                + purpose
                + (clauses.isEmpty() ? "" : ", but " + String.join(", and ", clauses));
        return new PlannedTest(lost ? CONSTRAINED : name, drawn, steering, claimed, formerName);
    }

    /** A removal needs an insertion before it, so half of the items are as many as there can be. A copy of a random value is random. */
    private double tolerated(Variable variable) {
        return steering.shapes.getOrDefault(variable, "").startsWith(ShapeNames.MOSTLY)
                        || !steering.steered().contains(variable)
                ? 0.55
                : 0.02;
    }
}

package cairn.search;

import cairn.api.Dice;
import cairn.api.Generator;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.plugin.PosedProblem;
import cairn.plugin.TestRecipe;
import java.util.ArrayList;
import java.util.List;

/** Smaller cases from the problem's own generators, for a format such as a tree, where dropping an item breaks a rule. */
final class SmallGenerations {
    private static final int TRIES = 10;

    private SmallGenerations() {}

    /** What the generators make with every count lowered to {@code most}. The same each time; some may be invalid. */
    static <C> List<C> cases(PosedProblem<C> posed, int most) {
        Limits lowered = posed.limits();
        for (Variable variable : posed.limits().variables()) {
            if (variable.items().isPresent()) {
                Range range = posed.limits().of(variable);
                lowered = lowered.with(variable, range.min(), range.clamp(variable.equals(Variable.T) ? 1 : most));
            }
        }
        Dice dice = new Dice(most);
        List<C> cases = new ArrayList<>();
        for (TestRecipe<C> recipe : posed.parts().recipes()) {
            for (int i = 0; i < TRIES && recipe instanceof TestRecipe.Generated<C> test; i++) {
                cases.addAll(attempt(test.generator(), lowered, dice));
            }
        }
        return cases;
    }

    /** A generator need not work under limits that its author never chose. */
    private static <C> List<C> attempt(Generator<C> generator, Limits limits, Dice dice) {
        try {
            return generator.generate(limits, dice);
        } catch (RuntimeException tooTight) {
            return List.of();
        }
    }
}

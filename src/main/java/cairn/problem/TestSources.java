package cairn.problem;

import cairn.support.Lists;
import cairn.support.io.DataFile;
import java.util.List;
import java.util.Optional;

/**
 * Where a problem's tests come from: the setter's own recipes, and cairn's automatic tests.
 *
 * @param recipes the samples, then the problem's other tests
 * @param automatic the most tests that cairn generates by itself
 * @param automaticIsStated true if the setter has chosen that number
 */
public record TestSources(
        List<TestRecipe> recipes, int automatic, boolean automaticIsStated, Optional<CustomGeneratorSource> draw) {
    public List<TestRecipe> samples() {
        return recipes.stream().filter(TestRecipe::sample).toList();
    }

    List<DataFile> sampleInputs() {
        return samples().stream().flatMap(sample -> sample.input().stream()).toList();
    }

    /** The arguments that an imported test's group gives the validators, in place of their usual ones. */
    public Optional<List<String>> validatorArguments(String test) {
        return Lists.first(recipes, recipe -> recipe.name().equals(test)).flatMap(TestRecipe::validatorArguments);
    }

    /** True if the tests are another jury's, so that their answer files outrank any model. */
    public boolean areImported() {
        return recipes.stream().anyMatch(TestRecipe.Imported.class::isInstance);
    }
}

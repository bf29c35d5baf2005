package cairn.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Dice;
import cairn.io.DataFile;
import cairn.io.HashedFile;
import cairn.io.Scratch;
import cairn.io.UsageException;
import cairn.io.Words;
import cairn.judge.Jury;
import cairn.judge.SolvedTest;
import cairn.plugin.KnownMistake;
import cairn.plugin.PosedProblem;
import cairn.plugin.TestRecipe;
import cairn.store.BuiltTest;
import cairn.text.CaseWriter;
import cairn.text.RefusedInput;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes a problem's inputs, and finishes tests from inputs. Every file goes straight to disk. */
public final class TestMaker<C> {
    private final Jury<C> jury;
    private final PosedProblem<C> posed;
    private final long seed;
    private final Scratch scratch;
    private final ReferenceCheck<C> check;

    /** A maker that also tries these mistakes on its tests. */
    public TestMaker(Jury<C> jury, long seed, List<KnownMistake<C>> mistakes, Scratch scratch) {
        this.jury = jury;
        this.posed = jury.posed();
        this.seed = seed;
        this.scratch = scratch;
        this.check = new ReferenceCheck<>(posed, mistakes);
    }

    /** The test of this name, or of the name of its built file, such as {@code 03-all-ones.in}. */
    public SuiteTest make(String name) {
        Map<String, TestRecipe<C>> recipes = new LinkedHashMap<>();
        posed.parts().recipes().forEach(recipe -> recipes.put(recipe.name(), recipe));
        TestRecipe<C> recipe = recipes.getOrDefault(name, recipes.get(name.replaceAll("^[0-9]+-|[.]in$", "")));
        if (recipe == null) {
            throw new UsageException(Words.unknown("test", name, recipes.keySet()));
        }
        return make(recipe, note -> {})
                .orElseThrow(() ->
                        new UsageException("the test " + name + " is impossible under the limits " + posed.limits()));
    }

    /** The test, or nothing if the limits leave no room for it. */
    public Optional<SuiteTest> make(TestRecipe<C> recipe, Consumer<String> notes) {
        try {
            if (recipe instanceof TestRecipe.Generated<C> generated) {
                return posed.onFile("the test " + recipe.name(), () -> generate(generated));
            }
            return given((TestRecipe.Sample<C>) recipe, notes);
        } catch (RefusedInput invalid) {
            throw recipe.origin().fault(describe(recipe) + " is invalid data: " + invalid.getMessage());
        }
    }

    private String describe(TestRecipe<C> recipe) {
        return "the test " + recipe.name() + " of " + posed.id();
    }

    private Optional<SuiteTest> generate(TestRecipe.Generated<C> recipe) {
        Path input = scratch.write(".in", out -> write(recipe, out));
        if (input.toFile().length() == 0) {
            return Optional.empty();
        }
        SuiteTest test = finish(new BuiltTest.Label(recipe.name(), recipe.purpose(), false, null), input);
        // cairn's own generators are pinned by its tests. Anyone else's are run twice.
        if (!recipe.origin().bundled()) {
            String hash = test.built().input().sha256();
            if (!hash.equals(HashedFile.hashOf(out -> write(recipe, out)))) {
                throw recipe.origin()
                        .fault(
                                "the generator of " + describe(recipe)
                                        + " is not reproducible: two runs with one seed differ. Take all chance from its Dice, and keep no state");
            }
            if (!hash.equals(HashedFile.hashOf(out -> DataFile.of(input).read(in -> posed.normalize(in, out))))) {
                throw posed.parts()
                        .origin()
                        .fault("the format of " + posed.id() + " does not write back what it read in " + recipe.name());
            }
        }
        return Optional.of(test);
    }

    private void write(TestRecipe.Generated<C> recipe, OutputStream out) {
        List<C> cases = recipe.generator().generate(posed.limits(), Dice.named(seed, recipe.name()));
        if (!cases.isEmpty()) {
            CaseWriter.write(posed.format(), cases, out);
        }
    }

    /** A sample that no profile allows is a fault. One that only these limits forbid is left out. */
    private Optional<SuiteTest> given(TestRecipe.Sample<C> sample, Consumer<String> notes) {
        DataFile file = DataFile.of(sample.name() + ".in", sample.input().getBytes(UTF_8));
        try {
            return Optional.of(repair(new BuiltTest.Label(sample.name(), sample.purpose(), true, null), file, notes));
        } catch (RefusedInput refused) {
            if (posed.problem().profiles().stream()
                    .anyMatch(limits -> file.read(new PosedProblem<>(posed.parts(), limits, false)::validate)
                            .isReadable())) {
                return Optional.empty();
            }
            throw refused;
        }
    }

    /** Finishes a test from an input that a person wrote. Throws {@link RefusedInput} if more than its layout is off. */
    SuiteTest repair(BuiltTest.Label label, DataFile file, Consumer<String> notes) {
        PosedProblem.Repaired input = posed.repair(file, scratch);
        if (!input.report().isValid()) {
            notes.accept("repaired the layout of " + input.report().repairs(file.name()));
        }
        return finish(label, input.file());
    }

    /** Finishes a test from valid cases. */
    public SuiteTest finish(BuiltTest.Label label, List<C> cases) {
        return finish(label, scratch.write(".in", out -> CaseWriter.write(posed.format(), cases, out)));
    }

    private SuiteTest finish(BuiltTest.Label label, Path input) {
        SolvedTest solved = jury.model().solve(label.name(), input, scratch);
        BuiltTest.Tally tally = check.run(solved);
        return new SuiteTest(new BuiltTest(label, HashedFile.of(input), HashedFile.of(solved.answer()), tally), solved);
    }

    /** The names of the mistakes that no test so far rejects. */
    List<String> survivors() {
        return check.survivors();
    }
}

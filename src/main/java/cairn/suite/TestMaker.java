package cairn.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Dice;
import cairn.api.Limits;
import cairn.api.Mistake;
import cairn.io.HashedFile;
import cairn.io.Scratch;
import cairn.judge.MistakeRunner;
import cairn.plugin.PosedProblem;
import cairn.plugin.TestRecipe;
import cairn.store.BuiltTest;
import cairn.text.CaseReader;
import cairn.text.CaseWriter;
import cairn.text.RefusedInput;
import cairn.text.Report;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Makes single tests: generate, validate the bytes, solve from the bytes, and compare with the oracle. */
public final class TestMaker<C> {
    private final PosedProblem<C> posed;
    private final long seed;
    private final Scratch scratch = new Scratch();
    private final List<Mistake<C>> mistakes;

    /** Once one test rejects a mistake, the others need not run it. */
    private final Set<String> rejected = ConcurrentHashMap.newKeySet();

    /** A maker that also tries these mistakes on its tests. */
    public TestMaker(PosedProblem<C> posed, long seed, List<Mistake<C>> mistakes) {
        this.posed = posed;
        this.seed = seed;
        this.mistakes = mistakes;
    }

    /** The test, or nothing if the limits leave no room for it. */
    public Optional<BuiltTest> make(TestRecipe<C> recipe) {
        String part = "the test " + recipe.name() + " of " + posed.id();
        boolean sample = recipe instanceof TestRecipe.Sample<C>;
        byte[] input = input(recipe, part);
        if (input.length == 0 || (sample && fitsOnlyOtherLimits(input))) {
            return Optional.empty();
        }
        try {
            BuiltTest test = solve(recipe.name(), recipe.purpose(), sample, input);
            // cairn's own generators are pinned by its tests. Anyone else's are run twice.
            if (!recipe.origin().bundled()) {
                requireRepeatable(recipe, part, input);
            }
            return Optional.of(test);
        } catch (RefusedInput invalid) {
            throw recipe.origin().fault(part + " is invalid data: " + invalid.getMessage());
        }
    }

    private byte[] input(TestRecipe<C> recipe, String part) {
        if (recipe instanceof TestRecipe.Generated<C> generated) {
            try {
                List<C> cases = generated.generator().generate(posed.limits(), Dice.named(seed, recipe.name()));
                return cases.isEmpty() ? new byte[0] : CaseWriter.file(posed.format(), cases);
            } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
                throw recipe.origin().threw("the generator of " + part, e);
            }
        }
        return ((TestRecipe.Sample<C>) recipe).input().getBytes(UTF_8);
    }

    private void requireRepeatable(TestRecipe<C> recipe, String part, byte[] input) {
        if (!Arrays.equals(input, input(recipe, part))) {
            throw recipe.origin()
                    .fault("the generator of " + part + " is not reproducible: two runs with one seed differ."
                            + " Take all chance from its Dice, and keep no state");
        }
        if (!Arrays.equals(input, CaseWriter.file(posed.format(), posed.cases(input)))) {
            throw posed.parts()
                    .origin()
                    .fault("the format of " + posed.id() + " does not write back what it read in " + recipe.name());
        }
    }

    /** A sample that no profile allows is a fault. One that only these limits forbid is left out. */
    private boolean fitsOnlyOtherLimits(byte[] input) {
        return !isValid(input, posed.limits())
                && posed.problem().profiles().stream().anyMatch(limits -> isValid(input, limits));
    }

    private boolean isValid(byte[] input, Limits limits) {
        return new CaseReader<>(new ByteArrayInputStream(input), posed.format(), limits)
                .finish()
                .isValid();
    }

    /** Finishes a test from its input. Throws {@link RefusedInput} unless that is strictly valid. */
    public BuiltTest solve(String name, String purpose, boolean sample, byte[] input) {
        MistakeRunner<C> trial = new MistakeRunner<>(
                posed,
                mistakes.stream().filter(m -> !rejected.contains(m.name())).toList());
        StringBuilder output = new StringBuilder();
        Map<String, Integer> outcomes = new TreeMap<>();
        int byOracle = 0;
        CaseReader<C> reader = posed.reader(new ByteArrayInputStream(input));
        for (C c = reader.next(); c != null; c = reader.next()) {
            int number = reader.caseNumber();
            String answer = posed.problem().answer(number, c);
            byOracle += confirm(name, number, c, answer) ? 1 : 0;
            trial.run(number, c, answer);
            posed.problem().outcome(c).ifPresent(outcome -> outcomes.merge(outcome, 1, Integer::sum));
            output.append(answer);
        }
        Report report = reader.finish();
        if (!report.isValid()) {
            throw new RefusedInput(name + ".in", report);
        }
        rejected.addAll(trial.rejected().keySet());
        BuiltTest.Tally tally = new BuiltTest.Tally(report.cases(), byOracle, outcomes);
        return new BuiltTest(
                name,
                purpose,
                sample,
                null,
                HashedFile.of(scratch.write(".in", out -> out.write(input))),
                HashedFile.of(
                        scratch.write(".out", out -> out.write(output.toString().getBytes(UTF_8)))),
                tally);
    }

    /** Throws unless checker and oracle agree with the reference. Returns whether the oracle had an answer. */
    private boolean confirm(String test, int number, C c, String answer) {
        Optional<String> oracle = posed.problem().oracle(number, c);
        if (Objects.isNull(answer) || Objects.isNull(oracle)) {
            throw posed.parts().origin().fault("the reference or the oracle of " + posed.id() + " returned null");
        }
        Optional<String> fault = Optional.empty();
        if (!answer.endsWith("\n")) {
            fault = Optional.of("the reference's answer lacks its final line end");
        } else if (!posed.parts().checker().acceptsOnlyTheReference()) {
            fault = posed.faultIn(answer, c, answer).map(why -> "the checker rejects the reference's answer: " + why);
        }
        if (fault.isEmpty() && oracle.isPresent() && !oracle.get().equals(answer)) {
            fault = posed.faultIn(oracle.get(), c, answer)
                    .map(why -> "the oracle disagrees with the reference: " + why);
        }
        if (fault.isPresent()) {
            String input = String.join(" / ", CaseWriter.preview(posed.format(), c));
            throw posed.parts()
                    .origin()
                    .fault("in case " + number + " of the test " + test + " of " + posed.id() + ", " + fault.get()
                            + "; the case is " + input);
        }
        return oracle.isPresent();
    }

    List<String> survivors() {
        return mistakes.stream()
                .map(Mistake::name)
                .filter(name -> !rejected.contains(name))
                .toList();
    }
}

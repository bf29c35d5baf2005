package cairn.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Dice;
import cairn.api.Limits;
import cairn.api.Mistake;
import cairn.text.CaseReader;
import cairn.text.CaseWriter;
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
    private final Task<C> task;
    private final long seed;
    private final List<Mistake<C>> mistakes;

    /** Once one test rejects a mistake, the others need not run it. */
    private final Set<String> rejected = ConcurrentHashMap.newKeySet();

    /** A maker that also tries these mistakes on its tests. */
    public TestMaker(Task<C> task, long seed, List<Mistake<C>> mistakes) {
        this.task = task;
        this.seed = seed;
        this.mistakes = mistakes;
    }

    /** The test, or nothing if the limits leave no room for it. */
    public Optional<TestData> make(Recipe<C> recipe) {
        String part = "the test " + recipe.name() + " of " + task.id();
        boolean sample = recipe instanceof Recipe.Sample<C>;
        byte[] input = input(recipe, part);
        if (input.length == 0 || (sample && fitsOnlyOtherLimits(input))) {
            return Optional.empty();
        }
        try {
            TestData test = solve(recipe.name(), recipe.purpose(), sample, input);
            // cairn's own generators are pinned by its tests. Anyone else's are run twice.
            if (!recipe.origin().bundled()) {
                requireRepeatable(recipe, part, input);
            }
            return Optional.of(test);
        } catch (RefusedInput invalid) {
            throw recipe.origin().fault(part + " is invalid data: " + invalid.getMessage());
        }
    }

    private byte[] input(Recipe<C> recipe, String part) {
        if (recipe instanceof Recipe.Generated<C> generated) {
            try {
                List<C> cases = generated.generator().generate(task.limits(), Dice.named(seed, recipe.name()));
                return cases.isEmpty() ? new byte[0] : CaseWriter.file(task.format(), cases);
            } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
                throw recipe.origin().threw("the generator of " + part, e);
            }
        }
        return ((Recipe.Sample<C>) recipe).input().getBytes(UTF_8);
    }

    private void requireRepeatable(Recipe<C> recipe, String part, byte[] input) {
        if (!Arrays.equals(input, input(recipe, part))) {
            throw recipe.origin()
                    .fault("the generator of " + part + " is not reproducible: two runs with one seed differ."
                            + " Take all chance from its Dice, and keep no state");
        }
        if (!Arrays.equals(input, CaseWriter.file(task.format(), task.cases(input)))) {
            throw task.entry()
                    .origin()
                    .fault("the format of " + task.id() + " does not write back what it read in " + recipe.name());
        }
    }

    /** A sample that no profile allows is a fault. One that only these limits forbid is left out. */
    private boolean fitsOnlyOtherLimits(byte[] input) {
        return !isValid(input, task.limits())
                && task.problem().profiles().stream().anyMatch(limits -> isValid(input, limits));
    }

    private boolean isValid(byte[] input, Limits limits) {
        return new CaseReader<>(new ByteArrayInputStream(input), task.format(), limits)
                .finish()
                .isValid();
    }

    /** Finishes a test from its input. Throws {@link RefusedInput} unless that is strictly valid. */
    public TestData solve(String name, String purpose, boolean sample, byte[] input) {
        Trial<C> trial = new Trial<>(
                task,
                mistakes.stream().filter(m -> !rejected.contains(m.name())).toList());
        StringBuilder output = new StringBuilder();
        Map<String, Integer> outcomes = new TreeMap<>();
        int byOracle = 0;
        CaseReader<C> reader = task.reader(new ByteArrayInputStream(input));
        for (C c = reader.next(); c != null; c = reader.next()) {
            int number = reader.caseNumber();
            String answer = task.problem().answer(number, c);
            byOracle += confirm(name, number, c, answer) ? 1 : 0;
            trial.run(number, c, answer);
            task.problem().outcome(c).ifPresent(outcome -> outcomes.merge(outcome, 1, Integer::sum));
            output.append(answer);
        }
        Report report = reader.finish();
        if (!report.isValid()) {
            throw new RefusedInput(name + ".in", report);
        }
        rejected.addAll(trial.rejected().keySet());
        TestData.Tally tally = new TestData.Tally(report.cases(), byOracle, outcomes);
        return new TestData(name, purpose, sample, input, output.toString().getBytes(UTF_8), tally);
    }

    /** Throws unless checker and oracle agree with the reference. Returns whether the oracle had an answer. */
    private boolean confirm(String test, int number, C c, String answer) {
        Optional<String> oracle = task.problem().oracle(number, c);
        if (Objects.isNull(answer) || Objects.isNull(oracle)) {
            throw task.entry().origin().fault("the reference or the oracle of " + task.id() + " returned null");
        }
        Optional<String> fault = Optional.empty();
        if (!answer.endsWith("\n")) {
            fault = Optional.of("the reference's answer lacks its final line end");
        } else if (!task.entry().checker().acceptsOnlyTheReference()) {
            fault = task.faultIn(answer, c, answer).map(why -> "the checker rejects the reference's answer: " + why);
        }
        if (fault.isEmpty() && oracle.isPresent() && !oracle.get().equals(answer)) {
            fault = task.faultIn(oracle.get(), c, answer).map(why -> "the oracle disagrees with the reference: " + why);
        }
        if (fault.isPresent()) {
            String input = String.join(" / ", CaseWriter.preview(task.format(), c));
            throw task.entry()
                    .origin()
                    .fault("in case " + number + " of the test " + test + " of " + task.id() + ", " + fault.get()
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

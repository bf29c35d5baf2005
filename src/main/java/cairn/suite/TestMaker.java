package cairn.suite;

import cairn.api.Dice;
import cairn.api.Limits;
import cairn.generate.CaseGenerator;
import cairn.generate.GeneratorOptions;
import cairn.generate.RelaxedOptions;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.input.CaseWriter;
import cairn.input.report.InvalidInputException;
import cairn.problem.Inputs;
import cairn.problem.Mistakes;
import cairn.problem.Solver;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SolvedTest;
import cairn.support.Lists;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.Diagnostic;
import cairn.support.message.JuryException;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes single tests: writes or generates the input, validates it and solves it. Every file goes straight to disk. */
public final class TestMaker {
    /** The kind of the note that an input's whitespace was normalized. */
    static final String REPAIRED = "repaired";

    final Task task;
    final long seed;
    private final TempDir temp;

    /** The names of the known mistakes to try on each test, until one rejects them. */
    private final Set<String> surviving;

    private @Nullable CaseGenerator generator;

    public TestMaker(Task task, long seed) {
        this(task, seed, task.context().temp());
    }

    /** A maker that puts its files in {@code temp}, for a caller that deletes them soon. */
    public TestMaker(Task task, long seed, TempDir temp) {
        this(task, seed, temp, ConcurrentHashMap.newKeySet());
    }

    private TestMaker(Task task, long seed, TempDir temp, Set<String> surviving) {
        this.task = task;
        this.seed = seed;
        this.temp = temp;
        this.surviving = surviving;
    }

    /** A maker that also runs the problem's known mistakes on its tests. */
    static TestMaker tryingMistakes(Task task, long seed) {
        TestMaker maker = new TestMaker(task, seed);
        task.mistakes().known().forEach(mistake -> maker.surviving.add(mistake.name()));
        return maker;
    }

    /** The names of the mistakes that were tried, and that no test has rejected. */
    List<String> survivors() {
        return Lists.filter(Lists.map(task.mistakes().known(), Mistakes.Known::name), surviving::contains);
    }

    /** A maker for a subtask, with a seed of its own. Empty if the limits leave no room for the subtask. */
    Optional<TestMaker> within(SubtaskDefinition subtask) {
        long ownSeed = Dice.named(seed, subtask.name()).next();
        return task.restrictedTo(subtask).map(narrow -> new TestMaker(narrow, ownSeed, temp, surviving));
    }

    CaseGenerator generator() {
        generator = generator == null ? task.requireFormat().generator() : generator;
        return generator;
    }

    /** Tells the setter what to do about a rule that generated cases do not satisfy. */
    String adviceOn(BrokenRuleException broken) {
        String rule = RelaxedOptions.describe(broken);
        return generator().customGenerator().isPresent()
                ? "no case from draw satisfies " + rule + "; out.range(variable) gives it the limits that hold"
                : "random cases do not satisfy " + rule + ". Put tests that do in tests/, or " + suggestDraw();
    }

    String suggestDraw() {
        return "say in setUp how to write such a case: " + generator().profile().drawSkeleton();
    }

    /** Makes the test of a recipe. If the limits leave no room for it, the result holds only a note. */
    public TestSet make(TestRecipe recipe) {
        BuiltTest.Label label = new BuiltTest.Label(recipe.name(), recipe.purpose(), recipe.sample(), null);
        String described = "the test " + recipe.name() + " of " + task.id();
        try {
            if (recipe instanceof TestRecipe.Imported) {
                return TestSet.of(imported(label, inputOf(recipe), recipe.answer()));
            }
            if (recipe instanceof TestRecipe.Manual || recipe instanceof TestRecipe.Scripted) {
                return fromFile(label, inputOf(recipe), recipe.answer());
            }
            return recipe instanceof TestRecipe.Drawn drawn ? fromOptions(drawn) : fromJava(label, recipe, described);
        } catch (InvalidInputException invalid) {
            List<String> faults = new ArrayList<>(List.of(invalid.getMessage()));
            task.format().ifPresent(format -> faults.addAll(format.unreadVariableErrors(Set.of())));
            throw recipe.juryError(described + " is invalid data: " + String.join("; ", faults));
        } catch (BrokenRuleException broken) {
            throw recipe.juryError(described + " cannot be drawn: " + adviceOn(broken));
        }
    }

    /** A recipe's input file, which a generator program may have to print first. */
    private DataFile inputOf(TestRecipe recipe) {
        long ownSeed = Dice.named(seed, recipe.name()).between(1, Integer.MAX_VALUE);
        Supplier<Path> printed = () -> task.programs().generate(recipe, ownSeed, temp, true);
        return recipe.input().orElseGet(() -> DataFile.named(recipe.name() + ".in", printed.get()));
    }

    private TestSet fromOptions(TestRecipe.Drawn recipe) {
        String name = recipe.name();
        Input input = generate(name, recipe.options(), name);
        String caveat = input.relaxed.caveat(recipe.options().variables());
        TestSet made = TestSet.of(finish(new BuiltTest.Label(name, recipe.purpose() + caveat), input.file));
        String message = "the test " + name + " is " + recipe.purpose() + caveat;
        return caveat.isEmpty() ? made : made.plus(Diagnostic.warning("relaxed", name, message));
    }

    /** A generated input, and the options that had to be relaxed for it. */
    record Input(Path file, RelaxedOptions relaxed) {}

    /** Generates the input of the test {@code name}, from the random stream {@code stream}. */
    Input generate(String name, GeneratorOptions options, String stream) {
        CaseGenerator cases = generator();
        Path file = temp.newFile(".in");
        return task.code().onFile("the test " + name, () -> {
            try (OutputStream out = TempDir.create(file)) {
                return new Input(file, cases.write(options, Dice.named(seed, stream), out));
            }
        });
    }

    private TestSet fromJava(BuiltTest.Label label, TestRecipe recipe, String described) {
        Path input = temp.write(".in", out -> write(recipe, out));
        boolean isGenerated = recipe instanceof TestRecipe.Generated;
        if (isGenerated ? input.toFile().length() == 0 : fitsOnlyOtherLimits(DataFile.of(input))) {
            return impossible(label);
        }
        BuiltTest test = finish(label, input);
        // cairn's own generators are pinned by its tests. Anyone else's are run twice.
        if (recipe instanceof TestRecipe.Generated generated && generated.bundled()) {
            return TestSet.of(test);
        }
        String hash = test.input().sha256();
        if (!hash.equals(HashedFile.hashOf(out -> write(recipe, out)))) {
            throw recipe.juryError(
                    "the generator of " + described + " is not reproducible: two runs with one seed differ."
                            + " Take all randomness from its Dice, and keep no state");
        }
        DataFile written = test.solved().inputFile();
        if (isGenerated
                && !hash.equals(HashedFile.hashOf(out -> task.requireFormat().writeBack(written, out)))) {
            throw task.juryError(
                    "the format of " + task.id() + " does not write back what it read in " + recipe.name());
        }
        return TestSet.of(test);
    }

    private void write(TestRecipe recipe, OutputStream out) {
        Dice dice = Dice.named(seed, recipe.name());
        task.code().onFile("the test " + recipe.name(), () -> {
            if (recipe instanceof TestRecipe.WrittenByJava written) {
                CaseWriter.write(output -> written.writer().write(dice, output), out);
            } else {
                ((TestRecipe.Generated) recipe).writer().write(task.limits(), dice, out);
            }
            return true;
        });
    }

    /** A file that no profile allows is an error, but one that only the current limits forbid is skipped. */
    private TestSet fromFile(BuiltTest.Label label, DataFile file, Optional<DataFile> answer) {
        if (fitsOnlyOtherLimits(file)) {
            return impossible(label);
        }
        TestSet made = normalize(label, file);
        SolvedTest solved = made.tests().get(0).solved();
        // An interactive problem has no checker, and its answer files are ignored.
        if (answer.isPresent() && task.checker().isPresent()) {
            task.checkedAs(solved)
                    .requireChecker()
                    .check(solved, BomStripper.file(answer.get()))
                    .ifPresent(wrong -> {
                        String place = wrong.location(answer.get().name());
                        throw new JuryException(place + "the model disagrees with this answer: " + wrong.summary());
                    });
        }
        return made;
    }

    private static TestSet impossible(BuiltTest.Label label) {
        return TestSet.EMPTY.plus(TestSet.skipped(label.name(), "impossible under these limits"));
    }

    private boolean fitsOnlyOtherLimits(DataFile file) {
        List<Limits> profiles = task.scope().profiles();
        Predicate<Task> fits = limited -> limited.inputs().validate(file).isReadable();
        return (task.scope().adjusted() || profiles.size() > 1)
                && !fits.test(task)
                && profiles.stream().map(task::withLimits).anyMatch(fits);
    }

    /** Takes another jury's test as it is, apart from its line ends. The self-tests run its validator later. */
    private BuiltTest imported(BuiltTest.Label label, DataFile file, Optional<DataFile> answer) {
        Path input = task.inputRules().trustsFormat()
                ? task.inputs().repair(file, temp).file()
                : temp.copyWithLf(BomStripper.file(file), true);
        SolvedTest solved = answer.map(given -> task.testWithAnswer(label.name(), input, given, temp))
                .orElseGet(() -> task.solver().solve(label.name(), input, temp));
        Inputs.Facts facts = task.inputs().measure(DataFile.named("the test " + label.name(), input));
        return built(label, HashedFile.of(input), facts, new Solver.Verified(solved, 0, Map.of()));
    }

    /** Makes one test of an input that a person wrote. Throws {@link InvalidInputException} if more than its whitespace is wrong. */
    TestSet normalize(BuiltTest.Label label, DataFile file) {
        Inputs.Repaired input = task.inputs().repair(file, temp);
        // The note is cached, so it must not depend on how the user has spelled the problem's folder.
        String prefix =
                task.folder().map(folder -> folder.path() + File.separator).orElse("");
        String name = file.name().substring(file.name().startsWith(prefix) ? prefix.length() : 0);
        TestSet made = TestSet.of(finish(label, input.file()));
        Optional<String> message = input.describeRepairs(name).map(repairs -> "repaired the layout of " + repairs);
        return message.isEmpty() ? made : made.plus(Diagnostic.note(REPAIRED, name, message.get()));
    }

    /** Makes a test of cases that the format accepts. Empty if a validator program rejects them. */
    public Optional<BuiltTest> makeIfValid(BuiltTest.Label label, List<CaseValues> cases) {
        try {
            return Optional.of(finish(label, task.requireFormat().write(cases, temp)));
        } catch (InvalidInputException rejected) {
            return Optional.empty();
        }
    }

    /** Validates and solves an input. Throws {@link InvalidInputException} unless it is strictly valid. */
    BuiltTest finish(BuiltTest.Label label, Path input) {
        Inputs.Facts facts = task.inputs().inspect(DataFile.named("the test " + label.name(), input));
        if (!facts.report().isValid()) {
            throw new InvalidInputException(label.name() + ".in", facts.report());
        }
        HashedFile hashed = HashedFile.of(input);
        return built(label, hashed, facts, task.solver().solveAndVerify(label.name(), hashed, temp, surviving));
    }

    private BuiltTest built(BuiltTest.Label label, HashedFile input, Inputs.Facts facts, Solver.Verified answer) {
        BuiltTest.CaseCounts tally =
                new BuiltTest.CaseCounts(facts.report().cases(), answer.byOracle(), answer.outcomes());
        List<String> subtasks = task.scoring().subtasksOf(label.name(), label.sample(), facts.subtasks());
        SolvedTest solved = answer.test().withSubtasks(subtasks);
        task.checkedAs(solved); // Refuses wrong checker flags before any solution meets them.
        return new BuiltTest(label, solved, input, HashedFile.of(solved.answer()), tally, facts.reached());
    }
}

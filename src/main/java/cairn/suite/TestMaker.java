package cairn.suite;

import cairn.api.Dice;
import cairn.api.Limits;
import cairn.generate.CaseGenerator;
import cairn.generate.GeneratorOptions;
import cairn.generate.RelaxedOptions;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.input.CaseWriter;
import cairn.input.finding.InvalidInputException;
import cairn.problem.InputFacts;
import cairn.problem.Inputs;
import cairn.problem.Solver;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SolvedTest;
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
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes a problem's inputs, and finishes tests from inputs. Every file goes straight to disk. */
public final class TestMaker {
    /** The kind of the note that an input's layout was repaired. */
    static final String REPAIRED = "repaired";

    final long seed;
    final TempDir temp;

    final Task task;

    /** The names of the mistakes to try on each test, until one rejects them. */
    final Set<String> surviving;

    /** What its automatic tests lack in size. */
    final List<UndersizedTests> shortfalls;

    private @Nullable CaseGenerator drawer;

    public TestMaker(Task task, long seed) {
        this(task, seed, task.context().temp());
    }

    /** Makes the files in a folder that the caller deletes soon. */
    public TestMaker(Task task, long seed, TempDir temp) {
        this(task, seed, ConcurrentHashMap.newKeySet(), new ArrayList<>(), temp);
    }

    private TestMaker(Task task, long seed, Set<String> surviving, List<UndersizedTests> shortfalls, TempDir temp) {
        this.shortfalls = shortfalls;
        this.task = task;
        this.seed = seed;
        this.temp = temp;
        this.surviving = surviving;
    }

    /** A maker for a subtask, with chance of its own. */
    Optional<TestMaker> within(SubtaskDefinition subtask) {
        return task.within(subtask)
                .map(narrow ->
                        new TestMaker(narrow, Dice.named(seed, subtask.name()).next(), surviving, shortfalls, temp));
    }

    CaseGenerator drawer() {
        if (drawer == null) {
            drawer = task.requireFormat().generator();
        }
        return drawer;
    }

    /** The test, or nothing if the limits leave no room for it. */
    public Optional<BuiltTest> make(TestRecipe recipe, Consumer<Diagnostic> notes) {
        BuiltTest.Label label = new BuiltTest.Label(recipe.name(), recipe.purpose(), recipe.sample(), null);
        try {
            if (recipe instanceof TestRecipe.Imported) {
                return Optional.of(asItIs(label, inputOf(recipe), recipe.answer()));
            }
            if (recipe instanceof TestRecipe.Given || recipe instanceof TestRecipe.Printed) {
                return given(label, inputOf(recipe), notes)
                        .map(test -> confirmed(test, recipe.answer().orElse(null)));
            }
            return recipe instanceof TestRecipe.Drawn drawn
                    ? Optional.of(steered(drawn, notes))
                    : written(label, recipe);
        } catch (InvalidInputException invalid) {
            String unread = task.format().stream()
                    .flatMap(cases -> cases.neverRead(Set.of()).stream())
                    .map(slip -> "; " + slip)
                    .collect(Collectors.joining());
            throw recipe.fault(describe(recipe) + " is invalid data: " + invalid.getMessage() + unread);
        } catch (BrokenRuleException broken) {
            throw recipe.fault(describe(recipe) + " cannot be drawn: " + AutomaticTests.advice(broken, drawer()));
        }
    }

    /** The file of a test, which a generator program may have to print first. */
    private DataFile inputOf(TestRecipe recipe) {
        long number = Dice.named(seed, recipe.name()).between(1, Integer.MAX_VALUE);
        return recipe.input()
                .orElseGet(() ->
                        DataFile.named(recipe.name() + ".in", task.programs().generate(recipe, number, temp, true)));
    }

    private String describe(TestRecipe recipe) {
        return "the test " + recipe.name() + " of " + task.id();
    }

    private BuiltTest steered(TestRecipe.Drawn recipe, Consumer<Diagnostic> notes) {
        Path input = temp.newFile(".in");
        List<String> clauses = draw(recipe.name(), recipe.options(), recipe.name(), input)
                .explanations(recipe.options().variables());
        String but = clauses.isEmpty() ? "" : ", but " + String.join(", and ", clauses);
        if (!clauses.isEmpty()) {
            notes.accept(Diagnostic.warning(
                    "relaxed", recipe.name(), "the test " + recipe.name() + " is " + recipe.purpose() + but));
        }
        return finish(new BuiltTest.Label(recipe.name(), recipe.purpose() + but), input);
    }

    /** Draws a test's input into a file, with the dice of a name. */
    RelaxedOptions draw(String name, GeneratorOptions steering, String chance, Path input) {
        CaseGenerator own = drawer();
        return task.code().onFile("the test " + name, () -> {
            try (OutputStream out = TempDir.create(input)) {
                return own.write(steering, Dice.named(seed, chance), out);
            }
        });
    }

    private Optional<BuiltTest> written(BuiltTest.Label label, TestRecipe recipe) {
        Path input = temp.write(".in", out -> write(recipe, out));
        if (input.toFile().length() == 0 && recipe instanceof TestRecipe.Generated) {
            return Optional.empty();
        }
        if (recipe instanceof TestRecipe.Written && fitsOnlyOtherLimits(DataFile.of(input))) {
            return Optional.empty();
        }
        BuiltTest test = finish(label, input);
        // cairn's own generators are pinned by its tests. Anyone else's are run twice.
        if (!(recipe instanceof TestRecipe.Generated generated && generated.bundled())) {
            String hash = test.input().sha256();
            if (!hash.equals(HashedFile.hashOf(out -> write(recipe, out)))) {
                throw recipe.fault(
                        "the generator of " + describe(recipe)
                                + " is not reproducible: two runs with one seed differ. Take all chance from its Dice, and keep no state");
            }
            if (recipe instanceof TestRecipe.Generated
                    && !hash.equals(HashedFile.hashOf(
                            out -> task.requireFormat().writeBack(test.solved().inputFile(), out)))) {
                throw task.fault(
                        "the format of " + task.id() + " does not write back what it read in " + recipe.name());
            }
        }
        return Optional.of(test);
    }

    private void write(TestRecipe recipe, OutputStream out) {
        Dice dice = Dice.named(seed, recipe.name());
        task.code().onFile("the test " + recipe.name(), () -> {
            if (recipe instanceof TestRecipe.Written written) {
                CaseWriter.write(output -> written.writer().write(dice, output), out);
            } else {
                ((TestRecipe.Generated) recipe).writer().write(task.limits(), dice, out);
            }
            return true;
        });
    }

    /** A file that no profile allows is a fault. One that only these limits forbid is left out. */
    private Optional<BuiltTest> given(BuiltTest.Label label, DataFile file, Consumer<Diagnostic> notes) {
        return fitsOnlyOtherLimits(file) ? Optional.empty() : Optional.of(repair(label, file, notes));
    }

    private boolean fitsOnlyOtherLimits(DataFile file) {
        List<Limits> profiles = task.scope().profiles();
        return (task.scope().adjusted() || profiles.size() > 1)
                && !task.inputs().validate(file).isReadable()
                && profiles.stream()
                        .anyMatch(limits ->
                                task.under(limits).inputs().validate(file).isReadable());
    }

    private BuiltTest confirmed(BuiltTest test, @Nullable DataFile answer) {
        if (answer != null) {
            task.type().judge(BomStripper.file(answer), test.solved()).ifPresent(wrong -> {
                throw new JuryException(
                        wrong.place(answer.name()) + "the model disagrees with this answer: " + wrong.summary());
            });
        }
        return test;
    }

    /** A test as its own judge has it, but for its line ends. Its validator is heard with the other trials. */
    private BuiltTest asItIs(BuiltTest.Label label, DataFile file, Optional<DataFile> answer) {
        Path input = !task.inputRules().trustsFormat()
                ? temp.copyWithLf(BomStripper.file(file), true)
                : task.inputs().repair(file, temp).file();
        SolvedTest solved = answer.map(given -> task.withAnswer(label.name(), input, given, temp))
                .orElseGet(() -> task.solver().solve(label.name(), input, temp));
        return built(
                label,
                HashedFile.of(input),
                task.inputs().measure(DataFile.named("the test " + label.name(), input)),
                new Solver.Verified(solved, 0, Map.of()));
    }

    /** Finishes a test from an input that a person wrote. Throws {@link InvalidInputException} if more than its layout is off. */
    BuiltTest repair(BuiltTest.Label label, DataFile file, Consumer<Diagnostic> notes) {
        Inputs.Repaired input = task.inputs().repair(file, temp);
        // The note is cached, so it must not depend on how the user has spelled the problem's folder.
        String name = task.folder()
                .map(folder -> folder.path() + File.separator)
                .filter(file.name()::startsWith)
                .map(prefix -> file.name().substring(prefix.length()))
                .orElse(file.name());
        input.repairs(name)
                .ifPresent(
                        repairs -> notes.accept(Diagnostic.note(REPAIRED, name, "repaired the layout of " + repairs)));
        return finish(label, input.file());
    }

    /** Finishes a test from valid cases. */
    BuiltTest finish(BuiltTest.Label label, List<CaseValues> cases) {
        return finish(label, task.requireFormat().write(cases, temp));
    }

    /** The same for cases that a validator program may yet refuse. */
    public Optional<BuiltTest> finishIfValid(BuiltTest.Label label, List<CaseValues> cases) {
        try {
            return Optional.of(finish(label, cases));
        } catch (InvalidInputException refused) {
            return Optional.empty();
        }
    }

    /** Throws {@link InvalidInputException} unless the input is strictly valid. */
    BuiltTest finish(BuiltTest.Label label, Path input) {
        InputFacts seen = task.inputs().inspect(DataFile.named("the test " + label.name(), input));
        if (!seen.report().isValid()) {
            throw new InvalidInputException(label.name() + ".in", seen.report());
        }
        HashedFile hashed = HashedFile.of(input);
        return built(label, hashed, seen, task.solver().solveAndVerify(label.name(), hashed, temp, surviving));
    }

    private BuiltTest built(BuiltTest.Label label, HashedFile hashed, InputFacts seen, Solver.Verified answer) {
        BuiltTest.Tally tally = new BuiltTest.Tally(seen.report().cases(), answer.byOracle(), answer.outcomes());
        SolvedTest solved =
                answer.test().withSubtasks(task.scoring().subtasksOf(label.name(), label.sample(), seen.subtasks()));
        return new BuiltTest(label, solved, hashed, HashedFile.of(solved.answer()), tally, seen.reached());
    }
}

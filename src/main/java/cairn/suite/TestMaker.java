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
import cairn.problem.Answers;
import cairn.problem.InputFacts;
import cairn.problem.Inputs;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SolvedTest;
import cairn.support.cache.Fingerprint;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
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
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Makes a problem's inputs, and finishes tests from inputs. Every file goes straight to disk. */
public final class TestMaker {
    static final String REPAIRED = "repaired the layout of ";

    final long seed;
    final TempDir temp;

    final Task task;

    /** The names of the mistakes to try on each test, until one rejects them. */
    final Set<String> surviving;

    /** What its automatic tests lack in size. */
    final List<UndersizedTests> shortfalls;

    private @Nullable CaseGenerator drawer;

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
            drawer = task.cases().drawer();
        }
        return drawer;
    }

    /** The test, or nothing if the limits leave no room for it. */
    public Optional<BuiltTest> make(TestRecipe recipe, Consumer<String> notes) {
        BuiltTest.Label label = new BuiltTest.Label(recipe.name(), recipe.purpose(), recipe.sample(), null);
        try {
            if (task.parts().keepsAnswers() && recipe instanceof TestRecipe.Given given) {
                return Optional.of(asItIs(label, given.input(), given.answer()));
            }
            if (recipe instanceof TestRecipe.Given given) {
                return given(label, given.input(), notes).map(test -> confirmed(test, given.answer()));
            }
            if (recipe instanceof TestRecipe.Printed printed) {
                long number = Dice.named(seed, recipe.name()).between(1, Integer.MAX_VALUE);
                Path file = Uncheck.apply(task.parts().programs()::generate, printed, number, temp);
                DataFile input = DataFile.named(recipe.name() + ".in", file);
                return task.parts().opened().isPresent()
                        ? Optional.of(asItIs(label, input, null))
                        : given(label, input, notes);
            }
            return recipe instanceof TestRecipe.Drawn drawn
                    ? Optional.of(steered(drawn, notes))
                    : written(label, recipe);
        } catch (InvalidInputException invalid) {
            String unread = task.inputs().asCases().stream()
                    .flatMap(cases -> cases.neverRead(Set.of()).stream())
                    .map(slip -> "; " + slip)
                    .collect(Collectors.joining());
            throw recipe.origin().fault(describe(recipe) + " is invalid data: " + invalid.getMessage() + unread);
        } catch (BrokenRuleException broken) {
            throw recipe.origin()
                    .fault(describe(recipe) + " cannot be drawn: " + AutomaticTests.advice(broken, drawer()));
        }
    }

    private String describe(TestRecipe recipe) {
        return "the test " + recipe.name() + " of " + task.id();
    }

    private BuiltTest steered(TestRecipe.Drawn recipe, Consumer<String> notes) {
        Path input = temp.newFile(".in");
        List<String> clauses = draw(recipe.name(), recipe.steering(), recipe.name(), input)
                .clauses(recipe.steering().steered());
        String but = clauses.isEmpty() ? "" : ", but " + String.join(", and ", clauses);
        if (!clauses.isEmpty()) {
            notes.accept("warning: the test " + recipe.name() + " is " + recipe.purpose() + but);
        }
        return finish(new BuiltTest.Label(recipe.name(), recipe.purpose() + but), input);
    }

    /** Draws a test's input into a file, with the dice of a name. */
    RelaxedOptions draw(String name, GeneratorOptions steering, String chance, Path input) {
        CaseGenerator own = drawer();
        return task.onFile("the test " + name, () -> {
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
        if (!recipe.origin().bundled()) {
            String hash = test.input().sha256();
            if (!hash.equals(HashedFile.hashOf(out -> write(recipe, out)))) {
                throw recipe.origin()
                        .fault(
                                "the generator of " + describe(recipe)
                                        + " is not reproducible: two runs with one seed differ. Take all chance from its Dice, and keep no state");
            }
            if (recipe instanceof TestRecipe.Generated
                    && !hash.equals(HashedFile.hashOf(
                            out -> task.cases().writeBack(test.solved().inputFile(), out)))) {
                throw task.fault(
                        "the format of " + task.id() + " does not write back what it read in " + recipe.name());
            }
        }
        return Optional.of(test);
    }

    private void write(TestRecipe recipe, OutputStream out) {
        Dice dice = Dice.named(seed, recipe.name());
        task.onFile("the test " + recipe.name(), () -> {
            if (recipe instanceof TestRecipe.Written written) {
                CaseWriter.write(output -> written.writer().write(dice, output), out);
            } else {
                ((TestRecipe.Generated) recipe).writer().write(task.limits(), dice, out);
            }
            return true;
        });
    }

    /** A file that no profile allows is a fault. One that only these limits forbid is left out. */
    private Optional<BuiltTest> given(BuiltTest.Label label, DataFile file, Consumer<String> notes) {
        return fitsOnlyOtherLimits(file) ? Optional.empty() : Optional.of(repair(label, file, notes));
    }

    private boolean fitsOnlyOtherLimits(DataFile file) {
        List<Limits> profiles = task.parts().profiles();
        return (task.adjusted() || profiles.size() > 1)
                && !task.inputs().validate(file).isReadable()
                && profiles.stream()
                        .anyMatch(limits ->
                                task.under(limits).inputs().validate(file).isReadable());
    }

    private BuiltTest confirmed(BuiltTest test, @Nullable DataFile answer) {
        if (answer != null) {
            task.answers().check(test.solved(), BomStripper.file(answer)).ifPresent(wrong -> {
                throw new JuryException(
                        wrong.place(answer.name()) + "the model disagrees with this answer: " + wrong.summary());
            });
        }
        return test;
    }

    /** A test as its own judge has it, but for its line ends. Its validator is heard with the other trials. */
    private BuiltTest asItIs(BuiltTest.Label label, DataFile file, @Nullable DataFile answer) {
        Path input = task.parts().vouching().isDraft()
                ? temp.copyWithLf(BomStripper.file(file), true)
                : task.repair(file, temp).file();
        SolvedTest solved = answer == null
                ? task.answers().solve(label.name(), input, temp)
                : task.answers().adopt(label.name(), input, answer, temp);
        return built(
                label,
                HashedFile.of(input),
                task.inputs().measure(DataFile.named("the test " + label.name(), input)),
                new Answers.Confirmed(solved, 0, Map.of()));
    }

    /** Finishes a test from an input that a person wrote. Throws {@link InvalidInputException} if more than its layout is off. */
    BuiltTest repair(BuiltTest.Label label, DataFile file, Consumer<String> notes) {
        Inputs.Repaired input = task.repair(file, temp);
        input.repairs(file).ifPresent(repairs -> notes.accept(REPAIRED + repairs));
        return finish(label, input.file());
    }

    /** Finishes a test from valid cases. */
    BuiltTest finish(BuiltTest.Label label, List<CaseValues> cases) {
        return finish(label, task.cases().write(cases, temp));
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
        return built(label, hashed, seen, task.answers().confirm(label.name(), hashed, temp, surviving));
    }

    private BuiltTest built(BuiltTest.Label label, HashedFile hashed, InputFacts seen, Answers.Confirmed answer) {
        BuiltTest.Tally tally = new BuiltTest.Tally(seen.report().cases(), answer.byOracle(), answer.outcomes());
        SolvedTest solved = answer.test().satisfying(task.counting(label.name(), label.sample(), seen.subtasks()));
        return new BuiltTest(label, solved, hashed, HashedFile.of(solved.answer()), tally, seen.reached());
    }

    /** Stands for all that goes into the problem's own and automatic tests, if that can be told. */
    Optional<String> fingerprint() {
        return task.answers().fingerprint().flatMap(answers -> {
            List<Optional<String>> all = new ArrayList<>(List.of(Optional.of("tests " + seed + " " + answers)));
            task.parts()
                    .recipes()
                    .forEach(recipe -> all.add(fingerprint(recipe)
                            .map(known -> known
                                    + recipe.sample()
                                    + task.subtasks().stream()
                                            .filter(subtask -> subtask.lists(recipe.name()))
                                            .map(SubtaskDefinition::name)
                                            .toList())));
            task.parts().vouching().validators().stream()
                    .filter(any -> task.parts().opened().isEmpty())
                    .forEach(validator -> all.add(task.parts()
                            .programs()
                            .helper("the validator", validator)
                            .fingerprint()
                            .map(known -> known + validator.arguments())));
            task.parts().draw().filter(draw -> draw.code() == null).ifPresent(draw -> all.add(fingerprint(draw.at(1))));
            return Fingerprint.ofKnown(all);
        });
    }

    private Optional<String> fingerprint(TestRecipe recipe) {
        if (recipe instanceof TestRecipe.Printed printed) {
            return task.parts().programs().generator(printed).fingerprint();
        }
        List<String> parts = new ArrayList<>(List.of(recipe.name(), recipe.purpose()));
        if (recipe instanceof TestRecipe.Given given) {
            Stream.concat(Stream.of(given.input()), Stream.ofNullable(given.answer()))
                    .forEach(file -> parts.addAll(List.of(
                            task.parts().opened().isPresent() ? "" : file.name(), Fingerprint.ofContent(file))));
        }
        return Optional.of(Fingerprint.of(parts));
    }
}

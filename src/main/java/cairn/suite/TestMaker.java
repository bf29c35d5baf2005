package cairn.suite;

import cairn.api.Dice;
import cairn.api.Limits;
import cairn.draw.Drawer;
import cairn.io.DataFile;
import cairn.io.HashedFile;
import cairn.io.JuryException;
import cairn.io.Scratch;
import cairn.io.Unmarked;
import cairn.judge.Jury;
import cairn.judge.SolvedTest;
import cairn.plugin.Inspection;
import cairn.plugin.KnownMistake;
import cairn.plugin.PosedProblem;
import cairn.plugin.ScoredSubtask;
import cairn.plugin.TestRecipe;
import cairn.store.BuiltTest;
import cairn.text.BrokenRule;
import cairn.text.CaseReader;
import cairn.text.CaseWriter;
import cairn.text.RefusedInput;
import cairn.text.Report;
import cairn.text.Tape;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Makes a problem's inputs, and finishes tests from inputs. Every file goes straight to disk. */
public final class TestMaker<C> {
    final Jury<C> jury;
    final long seed;
    final Scratch scratch;

    private final PosedProblem<C> posed;
    private final ReferenceCheck<C> check;
    private @Nullable Drawer drawer;

    /** A maker that also tries these mistakes on its tests. */
    public TestMaker(Jury<C> jury, long seed, List<KnownMistake<C>> mistakes, Scratch scratch) {
        this(jury, seed, new ReferenceCheck<>(jury.posed(), mistakes), scratch);
    }

    private TestMaker(Jury<C> jury, long seed, ReferenceCheck<C> check, Scratch scratch) {
        this.jury = jury;
        this.posed = jury.posed();
        this.seed = seed;
        this.scratch = scratch;
        this.check = check;
    }

    /** A maker for a subtask, with chance of its own. */
    Optional<TestMaker<C>> within(ScoredSubtask subtask) {
        return posed.within(subtask)
                .map(narrow -> new TestMaker<>(
                        jury.posing(narrow), Dice.named(seed, subtask.name()).next(), check, scratch));
    }

    Drawer drawer() {
        if (drawer == null) {
            drawer = posed.drawer();
        }
        return drawer;
    }

    /** The test, or nothing if the limits leave no room for it. */
    public Optional<SuiteTest> make(TestRecipe<C> recipe, Consumer<String> notes) {
        BuiltTest.Label label = new BuiltTest.Label(
                recipe.name(), recipe.purpose(), recipe instanceof TestRecipe.Given<C> given && given.sample(), null);
        try {
            if (recipe instanceof TestRecipe.Given<C> given) {
                return given(label, given.input(), notes).map(test -> confirmed(test, given.answer()));
            }
            if (recipe instanceof TestRecipe.Printed<C> printed) {
                String command = printed.command()
                        .replace(
                                "{seed}",
                                Long.toString(Dice.named(seed, recipe.name()).between(1, Integer.MAX_VALUE)));
                Path file = Uncheck.apply(jury.programs()::generate, command, scratch);
                return given(
                        label,
                        new DataFile(recipe.name() + ".in", recipe.name(), () -> Files.newInputStream(file)),
                        notes);
            }
            return written(label, recipe);
        } catch (RefusedInput invalid) {
            String unread = posed.limits().variables().stream()
                    .filter(variable -> variable.declaration().isPresent()
                            && !drawer().anatomy().isRead(variable))
                    .map(variable -> "; input seems never to read " + variable + " ("
                            + variable.declaration().orElseThrow() + ")")
                    .collect(Collectors.joining());
            throw recipe.origin().fault(describe(recipe) + " is invalid data: " + invalid.getMessage() + unread);
        } catch (BrokenRule broken) {
            throw recipe.origin().fault(describe(recipe) + " cannot be drawn: " + AutomaticTests.advice(broken));
        }
    }

    private String describe(TestRecipe<C> recipe) {
        return "the test " + recipe.name() + " of " + posed.id();
    }

    private Optional<SuiteTest> written(BuiltTest.Label label, TestRecipe<C> recipe) {
        Path input = scratch.write(".in", out -> write(recipe, out));
        if (input.toFile().length() == 0 && recipe instanceof TestRecipe.Generated<C>) {
            return Optional.empty();
        }
        if (recipe instanceof TestRecipe.Written<C> && fitsOnlyOtherLimits(DataFile.of(input))) {
            return Optional.empty();
        }
        SuiteTest test = finish(label, input);
        // cairn's own generators are pinned by its tests. Anyone else's are run twice.
        if (!recipe.origin().bundled() && !(recipe instanceof TestRecipe.Drawn<C>)) {
            String hash = test.built().input().sha256();
            if (!hash.equals(HashedFile.hashOf(out -> write(recipe, out)))) {
                throw recipe.origin()
                        .fault(
                                "the generator of " + describe(recipe)
                                        + " is not reproducible: two runs with one seed differ. Take all chance from its Dice, and keep no state");
            }
            if (recipe instanceof TestRecipe.Generated<C>
                    && !hash.equals(HashedFile.hashOf(out -> writeBack(test, out)))) {
                throw posed.parts()
                        .origin()
                        .fault("the format of " + posed.id() + " does not write back what it read in " + recipe.name());
            }
        }
        return Optional.of(test);
    }

    private void write(TestRecipe<C> recipe, OutputStream out) {
        Dice dice = Dice.named(seed, recipe.name());
        posed.onFile("the test " + recipe.name(), () -> {
            if (recipe instanceof TestRecipe.Drawn<C> drawn) {
                drawer().write(drawn.steering(), dice, out);
            } else if (recipe instanceof TestRecipe.Written<C> written) {
                CaseWriter.write(output -> written.writer().write(dice, output), out);
            } else {
                List<C> cases = ((TestRecipe.Generated<C>) recipe).generator().generate(posed.limits(), dice);
                if (!cases.isEmpty()) {
                    CaseWriter.writeCases(posed.format(), cases, out);
                }
            }
            return true;
        });
    }

    private void writeBack(SuiteTest test, OutputStream out) {
        posed.read(test.solved().inputFile(), in -> {
            CaseReader<C> reader = posed.reader(in);
            CaseWriter writer = new CaseWriter(out, posed.format(), reader.declaredCases());
            for (C c = reader.next(); c != null; c = reader.next()) {
                posed.format().write(c, writer.output());
            }
            writer.finish();
            return true;
        });
    }

    /** A file that no profile allows is a fault. One that only these limits forbid is left out. */
    private Optional<SuiteTest> given(BuiltTest.Label label, DataFile file, Consumer<String> notes) {
        return fitsOnlyOtherLimits(file) ? Optional.empty() : Optional.of(repair(label, file, notes));
    }

    private boolean fitsOnlyOtherLimits(DataFile file) {
        List<Limits> profiles = posed.problem().profiles();
        return (posed.adjusted() || profiles.size() > 1)
                && !posed.read(file, posed::validate).isReadable()
                && profiles.stream()
                        .anyMatch(limits -> posed.read(file, new PosedProblem<>(posed.parts(), limits, false)::validate)
                                .isReadable());
    }

    private SuiteTest confirmed(SuiteTest test, @Nullable DataFile answer) {
        if (answer != null) {
            jury.check(test.solved(), Unmarked.file(answer)).ifPresent(wrong -> {
                throw new JuryException(
                        wrong.place(answer.name()) + "the model disagrees with this answer: " + wrong.summary());
            });
        }
        return test;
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
    public SuiteTest finish(BuiltTest.Label label, List<Tape> cases) {
        return finish(label, scratch.write(".in", out -> CaseWriter.write(posed.format(), cases, out)));
    }

    /** Throws {@link RefusedInput} unless the input is strictly valid. */
    SuiteTest finish(BuiltTest.Label label, Path input) {
        boolean byProgram = posed.parts().hasModelProgram();
        Inspection seen = byProgram
                        || posed.parts().automaticTests() > 0
                        || !posed.parts().subtasks().isEmpty()
                ? inspect(label.name(), input)
                : new Inspection(new Report(List.of(), 0, 0), Map.of(), List.of());
        ReferenceCheck.Checked checked = byProgram
                ? new ReferenceCheck.Checked(
                        jury.model().solve(label.name(), input, scratch),
                        new BuiltTest.Tally(seen.report().cases(), 0, Map.of()))
                : check.solve(label.name(), input, scratch);
        SolvedTest solved = checked.solved().satisfying(seen.subtasks());
        if (byProgram && posed.parts().hasOwnChecker()) {
            jury.check(solved, DataFile.of(solved.answer())).ifPresent(wrong -> {
                throw new JuryException("the checker rejects the model's own answer to the test " + label.name()
                        + ", which is saved as " + jury.save(label.name(), input) + ": " + wrong.summary());
            });
        }
        HashedFile dialogue = solved.dialogue() == null ? null : HashedFile.of(solved.dialogue());
        return new SuiteTest(
                new BuiltTest(
                        label,
                        HashedFile.of(input),
                        HashedFile.of(solved.answer()),
                        checked.tally(),
                        seen.subtasks(),
                        dialogue),
                solved,
                seen.reached());
    }

    private Inspection inspect(String name, Path input) {
        Inspection seen = Inspection.of(posed, SolvedTest.inputFile(name, input));
        if (!seen.report().isValid()) {
            throw new RefusedInput(name + ".in", seen.report());
        }
        return seen;
    }

    /** The names of the mistakes that no test so far rejects. */
    List<String> survivors() {
        return check.survivors();
    }
}

package cairn.judge;

import cairn.io.DataFile;
import cairn.io.JuryException;
import cairn.io.Scratch;
import cairn.io.Unmarked;
import cairn.io.Workers;
import cairn.plugin.PosedProblem;
import cairn.run.Program;
import cairn.run.RunResult;
import cairn.store.TestFiles;
import cairn.text.Comparison;
import cairn.text.RefusedInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A problem's model and checker: all that it takes to say whether a program is right on a test. */
public final class Jury<C> {
    /** Where many outputs are right, the jury's says nothing of their length. */
    private static final long MOST_CHECKED_BYTES = 64L << 20;

    private final PosedProblem<C> posed;
    private final Model model;

    public Jury(PosedProblem<C> posed) {
        this.posed = posed;
        this.model = new JavaModel<>(posed);
    }

    public PosedProblem<C> posed() {
        return posed;
    }

    public Model model() {
        return model;
    }

    /** Judges an output against the answer that the model has already given. */
    public OutputCheck check(SolvedTest test, DataFile output) {
        return posed.onFile("the test " + test.name(), () -> {
            try (StoredAnswers<C> stored = new StoredAnswers<>(test)) {
                return output.read(
                        out -> OutputCheck.of(posed, stored, test.inputFile(), out, null, Comparison.TOKENS));
            }
        });
    }

    /** Runs a program on a test, and judges what it prints. */
    public TestResult run(Program program, SolvedTest test, long timeMillis) {
        try (Scratch scratch = new Scratch()) {
            Path output = scratch.newFile(".out");
            RunResult run = program.run(test.input(), output, timeMillis, outputLimit(test));
            return Files.exists(output) ? TestResult.of(run, check(test, DataFile.of(output))) : TestResult.of(run);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Far more than any right answer needs, and little enough that a slow endless printer reaches it in time. */
    private long outputLimit(SolvedTest test) throws IOException {
        long limit = 4 * Files.size(test.answer()) + (256 << 10);
        return posed.parts().checker().acceptsOnlyTheReference() ? limit : Math.max(limit, MOST_CHECKED_BYTES);
    }

    /**
     * Makes other people's tests ready for programs: in their valid layout, and solved. Throws {@link JuryException} if
     * an input is invalid or an answer file is wrong.
     */
    public List<SolvedTest> adopt(
            List<TestFiles.Pair> pairs, Scratch scratch, Workers workers, Consumer<String> notes) {
        List<SolvedTest> tests = new ArrayList<>();
        posed.inTurn(workers).forEach(pairs, pair -> adopt(pair, scratch), adopted -> {
            tests.add(adopted.test);
            adopted.note.ifPresent(notes);
        });
        return tests;
    }

    private record Adopted(SolvedTest test, Optional<String> note) {}

    private Adopted adopt(TestFiles.Pair pair, Scratch scratch) {
        PosedProblem.Repaired input;
        try {
            input = posed.repair(pair.input(), scratch);
        } catch (RefusedInput refused) {
            throw OutputCheck.invalidInput(refused.file(), refused.report());
        }
        SolvedTest test = model.solve(pair.name(), input.file(), scratch);
        DataFile answer = pair.answer();
        if (answer != null) {
            check(test, Unmarked.file(answer)).mismatch().ifPresent(wrong -> {
                throw OutputCheck.wrongAnswer(answer.name(), wrong);
            });
        }
        return new Adopted(
                test,
                Optional.of(input.report())
                        .filter(report -> !report.isValid())
                        .map(report -> "solutions get a repaired copy of "
                                + report.repairs(pair.input().name())));
    }
}

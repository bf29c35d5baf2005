package cairn.judge;

import cairn.check.OutputCheck;
import cairn.io.DataFile;
import cairn.io.JuryException;
import cairn.io.Scratch;
import cairn.io.Unmarked;
import cairn.io.UsageException;
import cairn.io.Workers;
import cairn.output.Comparison;
import cairn.plugin.Inspection;
import cairn.plugin.PosedProblem;
import cairn.plugin.ProblemParts;
import cairn.store.TestFiles;
import cairn.text.RefusedInput;
import cairn.text.Report;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts files that cairn has not built before a jury. An input's layout is repaired, and an answer file is checked. */
public final class ForeignFiles<C> {
    private final Jury<C> jury;
    private final PosedProblem<C> posed;
    private final ProblemParts<C> parts;

    public ForeignFiles(Jury<C> jury) {
        this.jury = jury;
        this.posed = jury.posed();
        this.parts = posed.parts();
    }

    /** Prints the official output. Unless the report is readable, what was printed must be thrown away. */
    public Report solve(InputStream in, OutputStream out, boolean explain) throws IOException {
        if (!parts.hasModelProgram()) {
            return new JavaModel<>(posed).print(in, out, explain);
        }
        if (explain) {
            throw new UsageException(
                    "--explain takes a Java reference with reasons, and the model of " + posed.id() + " is a program");
        }
        try (Scratch scratch = new Scratch()) {
            PosedProblem.Repaired input = posed.repair(DataFile.of("the input", in), scratch);
            Files.copy(jury.model().solve("input", input.file(), scratch).answer(), out);
            return input.report();
        } catch (RefusedInput refused) {
            return refused.report();
        }
    }

    /** Judges an output for any input. An answer file is itself held against the model, wherever there is one. */
    public OutputCheck check(DataFile input, InputStream output, @Nullable DataFile answer, Comparison comparison)
            throws IOException {
        if (parts.isInteractive()) {
            throw new UsageException(
                    posed.id() + " is interactive, so no output can be checked by itself; use cairn judge");
        }
        if (!parts.hasModelProgram()) {
            return posed.onFile(
                    input.name(), () -> OutputCheck.of(posed, posed.problem(), input, output, answer, comparison));
        }
        if (parts.trustsAnswerFiles() && answer != null) {
            Report report = posed.read(input, posed::validate);
            if (!report.isReadable()) {
                throw OutputCheck.invalidInput(input.name(), report);
            }
            return new OutputCheck(report, jury.comparer().compare(input, Unmarked.file(answer), output, comparison));
        }
        try (Scratch scratch = new Scratch()) {
            Adopted adopted = adopt(new TestFiles.Pair(input.baseName(), input, answer), scratch);
            return new OutputCheck(
                    adopted.report,
                    jury.comparer()
                            .compare(adopted.test.inputFile(), DataFile.of(adopted.test.answer()), output, comparison));
        }
    }

    /** Throws {@link JuryException} unless an answer file that came with a test is right. */
    private void requireRight(SolvedTest test, DataFile answer) {
        jury.check(test, Unmarked.file(answer)).ifPresent(wrong -> {
            throw OutputCheck.wrongAnswer(answer.name(), wrong);
        });
    }

    /**
     * Makes other people's tests ready for programs: in their valid layout, and solved. Throws {@link JuryException} if
     * an input is invalid or an answer file is wrong.
     */
    public List<SolvedTest> adopt(
            List<TestFiles.Pair> pairs, Scratch scratch, Workers workers, Consumer<String> notes) {
        List<SolvedTest> tests = new ArrayList<>();
        jury.inTurn(workers).forEach(pairs, pair -> adopt(pair, scratch), adopted -> {
            tests.add(adopted.test);
            if (!adopted.report.isValid()) {
                notes.accept("solutions get a repaired copy of "
                        + adopted.report.repairs(
                                pairs.get(tests.size() - 1).input().name()));
            }
        });
        return tests;
    }

    private List<String> subtasksOf(Path input) {
        return parts.subtasks().isEmpty()
                ? List.of()
                : Inspection.of(posed, DataFile.of(input)).subtasks();
    }

    private record Adopted(SolvedTest test, Report report) {}

    private Adopted adopt(TestFiles.Pair pair, Scratch scratch) {
        PosedProblem.Repaired input;
        try {
            input = posed.repair(pair.input(), scratch);
        } catch (RefusedInput refused) {
            throw OutputCheck.invalidInput(refused.file(), refused.report());
        }
        DataFile answer = pair.answer();
        // Another jury's interactor may keep what it knows in the answer file.
        SolvedTest solved = parts.isInteractive() && answer != null
                ? new SolvedTest(
                        pair.name(),
                        input.file(),
                        scratch.write(".ans", out -> answer.read(in -> in.transferTo(out))),
                        null,
                        0)
                : jury.model().solve(pair.name(), input.file(), scratch);
        SolvedTest test = solved.satisfying(subtasksOf(input.file()));
        if (answer != null) {
            requireRight(test, answer);
        }
        return new Adopted(test, input.report());
    }
}

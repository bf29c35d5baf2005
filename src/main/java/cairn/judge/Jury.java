package cairn.judge;

import cairn.api.Limits;
import cairn.check.Comparer;
import cairn.check.JavaComparer;
import cairn.check.Mismatch;
import cairn.check.OutputCheck;
import cairn.check.TokenComparer;
import cairn.io.AtomicFile;
import cairn.io.DataFile;
import cairn.io.Fingerprint;
import cairn.io.JuryException;
import cairn.io.Scratch;
import cairn.io.Workers;
import cairn.output.Comparison;
import cairn.plugin.CheckerProgram;
import cairn.plugin.PosedProblem;
import cairn.plugin.ProblemParts;
import cairn.plugin.ScoredSubtask;
import cairn.run.Program;
import cairn.run.RunResult;
import cairn.run.RunRules;
import cairn.source.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** A problem's model and checker: all that it takes to say whether a program is right on a test. */
public final class Jury<C> {
    /** Where many outputs are right, the jury's says nothing of their length. */
    private static final long MOST_CHECKED_BYTES = 64L << 20;

    private final PosedProblem<C> posed;
    private final ProblemParts<C> parts;
    private final JuryPrograms programs;
    private final Path root;

    /** Programs are compiled with these flags. An input on which the jury fails is saved under {@code root}. */
    public Jury(PosedProblem<C> posed, Map<Language, List<String>> flags, Path root) {
        this(posed, new JuryPrograms(posed.parts(), flags), root);
    }

    private Jury(PosedProblem<C> posed, JuryPrograms programs, Path root) {
        this.posed = posed;
        this.parts = posed.parts();
        this.programs = programs;
        this.root = root;
    }

    /** The same jury under other limits. */
    public Jury<C> under(Limits limits) {
        return posing(new PosedProblem<>(parts, limits, posed.adjusted()));
    }

    public Jury<C> posing(PosedProblem<C> narrower) {
        return new Jury<>(narrower, programs, root);
    }

    public PosedProblem<C> posed() {
        return posed;
    }

    public JuryPrograms programs() {
        return programs;
    }

    /** How solutions are compiled and run under the problem's own limits. */
    public RunRules rules() {
        return programs.rules(posed.limits().timeMillis(), posed.limits().memoryMib());
    }

    public Model model() {
        return parts.hasModelProgram() ? new ProgramModel(this) : new JavaModel<>(posed);
    }

    Program modelProgram() {
        return programs.get("the model", parts.model().file(), rules());
    }

    /** Stands for all that decides a problem folder's answers and verdicts. Other problems have none. */
    public Optional<String> fingerprint() {
        if (parts.folder().isEmpty() || !parts.hasModelProgram()) {
            return Optional.empty();
        }
        ScoredSubtask subtask = posed.subtask();
        List<Optional<String>> all = new ArrayList<>();
        Stream.of(
                        posed.id(),
                        posed.limits(),
                        posed.adjusted(),
                        subtask == null ? "" : subtask.name(),
                        parts.timeoutMillis())
                .forEach(fact -> all.add(Optional.of(fact.toString())));
        parts.plugins().stream()
                .flatMap(plugin -> plugin.inputs().stream())
                .forEach(file -> all.add(Optional.of(DataFile.of(file).read(Fingerprint::ofContent))));
        all.add(modelProgram().fingerprint());
        parts.checkerProgram().ifPresent(program -> all.add(fingerprint("the checker", program)));
        parts.interactorProgram().ifPresent(program -> all.add(fingerprint("the interactor", program)));
        return Fingerprint.ofKnown(all);
    }

    private Optional<String> fingerprint(String role, CheckerProgram program) {
        return programs.helper(role, program.source()).fingerprint().map(known -> role + program.kattis() + known);
    }

    /** These workers, unless the model is the user's Java, which takes the files in order. */
    public Workers inTurn(Workers workers) {
        return parts.hasModelProgram() ? workers : posed.inTurn(workers);
    }

    /** Keeps an input that shows a fault of the jury, and returns its path. */
    public Path save(String test, Path input) {
        Path saved = root.resolve("failed").resolve(posed.id() + "-" + test.replaceAll("[^\\w.-]+", "-") + ".in");
        AtomicFile.write(saved, out -> Files.copy(input, out));
        return saved;
    }

    private JuryException withInput(JuryException fault, String test, Path input) {
        String saved = "; the input is saved as " + save(test, input);
        return new JuryException(
                String.valueOf(fault.getMessage()).replaceFirst("(?m)$", Matcher.quoteReplacement(saved)), fault);
    }

    /** Lets a program talk with the interactor. Without an answer, it is the model. */
    Dialogue.Outcome talk(
            Program program, long timeMillis, String test, Path input, Optional<Path> answer, Scratch scratch)
            throws IOException {
        try {
            return Dialogue.of(this, program, timeMillis, SolvedTest.inputFile(test, input), input, answer, scratch);
        } catch (JuryException fault) {
            throw withInput(fault, test, input);
        }
    }

    Comparer comparer() {
        return parts.checkerProgram()
                .<Comparer>map(
                        program -> new ProgramComparer(programs.helper("the checker", program.source()), program))
                .or(() -> parts.outputChecker().map(checker -> new JavaComparer(posed, checker)))
                .orElseGet(() -> new TokenComparer(posed));
    }

    /** Judges an output against the answer that the model has already given. No file can show a dialogue wrong. */
    public Optional<Mismatch> check(SolvedTest test, DataFile output) {
        if (parts.isInteractive()) {
            return Optional.empty();
        }
        if (parts.hasModelProgram()) {
            DataFile answer = new DataFile(
                    "the answer of " + test.name(), test.name(), () -> Files.newInputStream(test.answer()));
            Comparer comparer = comparer();
            try {
                return output.read(out -> comparer.compare(test.inputFile(), answer, out, Comparison.TOKENS));
            } catch (JuryException fault) {
                throw withInput(fault, test.name(), test.input());
            }
        }
        return posed.onFile("the test " + test.name(), () -> {
            try (StoredAnswers<C> stored = new StoredAnswers<>(test)) {
                return output.read(out -> OutputCheck.of(posed, stored, test.inputFile(), out, null, Comparison.TOKENS))
                        .mismatch();
            }
        });
    }

    /** Runs a program on a test, and judges what it prints. If {@code remembered}, an earlier run may stand in. */
    public TestResult run(Program program, SolvedTest test, long timeMillis, boolean remembered) {
        try (Scratch scratch = new Scratch()) {
            if (parts.isInteractive()) {
                return talk(program, timeMillis, test.name(), test.input(), Optional.of(test.answer()), scratch)
                        .result();
            }
            Path output = scratch.newFile(".out");
            RunResult run = remembered
                    ? program.runOnce(List.of(), test.input(), output, timeMillis, outputLimit(test))
                    : program.run(test.input(), output, timeMillis, outputLimit(test));
            return run.finished() && Files.exists(output)
                    ? TestResult.of(
                            run, isTheAnswer(output, test) ? Optional.empty() : check(test, DataFile.of(output)))
                    : TestResult.of(run);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean isTheAnswer(Path output, SolvedTest test) throws IOException {
        return !parts.hasOwnChecker() && Files.mismatch(output, test.answer()) < 0;
    }

    /** Far more than any right answer needs, and little enough that a slow endless printer reaches it in time. */
    public long outputLimit(SolvedTest test) throws IOException {
        long limit = 4 * Files.size(test.answer()) + (256 << 10);
        return parts.hasOwnChecker() ? Math.max(limit, MOST_CHECKED_BYTES) : limit;
    }
}

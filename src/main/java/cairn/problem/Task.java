package cairn.problem;

import cairn.api.Feature;
import cairn.api.Limits;
import cairn.exec.RunSettings;
import cairn.input.CaseValues;
import cairn.problem.store.SolvedTest;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * A problem under one set of limits. This is the one model of a problem, whether it comes from a plugin, a setter's
 * folder or another judge's package.
 *
 * @param author the plugin, folder or package that defines the problem, and that jury errors name
 * @param juryOf makes the solver and the checker, which depend on the limits
 */
public record Task(
        String id,
        String author,
        LimitScope scope,
        Statements statements,
        Extras extras,
        TestSources tests,
        Scoring scoring,
        List<Solution> solutions,
        Inputs.Rules inputRules,
        Checking checking,
        Function<Task, Jury> juryOf,
        Optional<ProblemFolder> folder,
        SetterCode code,
        JuryCompiler programs) {
    /** The parts of a problem that produce its answers and judge its solutions. */
    public record Jury(Solver solver, TaskType type, Mistakes mistakes) {}

    public static final String ID_RULE = "up to 64 ASCII letters, digits, - and _, starting with a letter or digit";

    /** True if an id obeys {@link #ID_RULE}. A regular expression would slow the start of every command. */
    public static boolean isId(String id) {
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            if (!(c < 0x80 && Character.isLetterOrDigit(c)) && !(i > 0 && (c == '-' || c == '_'))) {
                return false;
            }
        }
        return !id.isEmpty() && id.length() <= 64;
    }

    private Task with(LimitScope other, Checking otherChecking) {
        return new Task(
                id,
                author,
                other,
                statements,
                extras,
                tests,
                scoring,
                solutions,
                inputRules,
                otherChecking,
                juryOf,
                folder,
                code,
                programs);
    }

    /** This problem under a profile, by default its first, with changes to the limits. */
    public Task withProfile(@Nullable String profile, List<LimitChange> changes) {
        return with(scope.choose(id, profile, changes), checking);
    }

    public Task withLimits(Limits limits) {
        return with(new LimitScope(scope.profiles(), limits, scope.adjusted(), Optional.empty()), checking);
    }

    /** This problem as a subtask restricts it, or empty if the limits leave no room for the subtask. */
    public Optional<Task> restrictedTo(SubtaskDefinition subtask) {
        return subtask.narrow(limits())
                .map(narrow -> with(new LimitScope(scope.profiles(), narrow, true, Optional.of(subtask)), checking));
    }

    public Limits limits() {
        return scope.limits();
    }

    public String title() {
        return statements.title().orElse(id);
    }

    public Context context() {
        return programs.context();
    }

    public Workers workers() {
        return context().workers();
    }

    /** The subtasks that consist of tests. {@link #scoring} has those that consist of subtasks too. */
    public List<SubtaskDefinition> subtasks() {
        return scoring.subtasks();
    }

    /** This problem with the checker flags of a test's subtasks. Throws {@link JuryException} if they are wrong, or disagree. */
    public Task checkedAs(SolvedTest test) {
        List<String> flags = scoring.checkerFlagsOf(test);
        try {
            return flags.isEmpty() ? this : with(scope, CheckerFlags.applied(checking, flags));
        } catch (IllegalArgumentException fault) {
            throw juryError(String.valueOf(fault.getMessage()));
        }
    }

    public Inputs inputs() {
        return new Inputs(this);
    }

    /** The format that reads an input case by case, if the layout of the inputs is known. */
    public Optional<CaseFormat<?>> format() {
        return inputRules.format().isEmpty() ? Optional.empty() : Optional.of(requireFormat());
    }

    /** The format, for work that is impossible without one. */
    public CaseFormat<?> requireFormat() {
        if (inputRules.format().isEmpty()) {
            throw missingPartError(MissingPart.FORMAT);
        }
        return new CaseFormat<>(this, inputRules.format().get());
    }

    /** The edge cases that the tests should cover. */
    public List<? extends Feature<?>> features() {
        return inputRules.format().isEmpty() ? List.of() : requireFormat().features();
    }

    public Solver solver() {
        return juryOf.apply(this).solver();
    }

    public TaskType type() {
        return juryOf.apply(this).type();
    }

    public Mistakes mistakes() {
        return juryOf.apply(this).mistakes();
    }

    /** The checker of output files, which an interactive problem does not have. */
    public Optional<Checker> checker() {
        return type().checker();
    }

    public Checker requireChecker() {
        String message = id + " is interactive, so no output can be checked by itself; use cairn judge";
        return checker().orElseThrow(() -> new UsageException(message));
    }

    /** The solution whose outputs are the answers of the problem's own tests. Imported tests bring their answers. */
    public Optional<Solution> answeringModel() {
        return tests.areImported() ? Optional.empty() : solver().model();
    }

    /** How solutions are compiled and run under these limits. */
    public RunSettings runSettings() {
        return programs.runSettings(limits().timeMillis(), limits().memoryMib());
    }

    /** True if the problem is read in place from another judge's package. */
    public boolean isPackage() {
        return folder.isPresent() && folder.get().spec().isEmpty();
    }

    /** The files of the problem's folder that are parts of it. */
    public List<Path> files() {
        return folder.map(ProblemFolder::files).orElse(List.of());
    }

    /** A jury error that names the plugin, folder or package of the problem. */
    public JuryException juryError(String what) {
        return new JuryException(author + ": " + what);
    }

    /** The error of lacking a part that a command needs, with the way to supply it. */
    public JuryException missingPartError(MissingPart part) {
        return juryError(part.message(this));
    }

    /** Opens a file and does all the work on it, as {@link SetterCode#onFile} explains. */
    public <T> T read(DataFile file, IOFunction<InputStream, T> reading) {
        return code.onFile(file.name(), () -> file.read(reading));
    }

    /** Writes, validates and solves generated cases. Returns empty if a validator refuses them after all. */
    public Optional<SolvedTest> solveGenerated(List<CaseValues> file, TempDir temp) {
        Path input = requireFormat().write(file, temp);
        if (!inputs().validate(DataFile.of(input)).isValid()) {
            return Optional.empty();
        }
        try {
            String name = "drawn-" + HashedFile.of(input).sha256().substring(0, 6);
            return Optional.of(solver().solveUncached(name, input, temp));
        } catch (JuryException fault) {
            throw inputRules.validators().isEmpty()
                    ? fault.withSuffix(
                            "\nThat input was drawn from a guessed spec, so the whole guess is in doubt: it may lack a rule of the statement")
                    : fault;
        }
    }

    /** Makes a test of a valid input and an answer file. The file is checked against the model, unless it outranks the model. */
    public SolvedTest testWithAnswer(String name, Path input, DataFile answer, TempDir temp) {
        if (checking.isInteractive()) {
            // Another jury's interactor may keep its secrets in the answer file.
            return new SolvedTest(name, input, temp.copy(answer, ".ans"), 0);
        }
        if (tests.areImported()) {
            return new SolvedTest(name, input, temp.copyWithLf(BomStripper.file(answer), true), 0);
        }
        SolvedTest test = solver().solve(name, input, temp);
        type().judge(BomStripper.file(answer), test).ifPresent(wrong -> {
            throw OutputCheck.wrongAnswer(answer.name(), wrong);
        });
        return test;
    }

    /** Saves an input that shows a jury error, and returns its path. */
    public Path saveFailure(String test, Path input) {
        return context().saveFailure(id + "-" + test, ".in", DataFile.of(input));
    }

    /** Saves the input of a test on which the checker or the interactor has failed, and adds its path to the error. */
    public JuryException withSavedInput(JuryException fault, SolvedTest test) {
        return fault.withSuffix("; the input is saved as " + saveFailure(test.name(), test.input()));
    }

    public TaskCache cache() {
        return new TaskCache(this);
    }
}

package cairn.load;

import static java.util.Objects.requireNonNullElseGet;

import cairn.api.Checker;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Generator;
import cairn.api.Interactor;
import cairn.api.OutputChecker;
import cairn.api.Problem;
import cairn.exec.RunSettings;
import cairn.problem.Answers;
import cairn.problem.CaseFormat;
import cairn.problem.CheckerProgram;
import cairn.problem.Checking;
import cairn.problem.CustomDraw;
import cairn.problem.Inputs;
import cairn.problem.JuryPrograms;
import cairn.problem.Opened;
import cairn.problem.ProblemFolder;
import cairn.problem.ProblemParts;
import cairn.problem.SetterCode;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.VouchedInputs;
import cairn.problem.Vouching;
import cairn.problem.model.ModelAnswers;
import cairn.problem.reference.GuardedMistake;
import cairn.problem.reference.ReferenceAnswers;
import cairn.support.message.JuryException;
import cairn.support.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A problem while plugins register its parts. */
final class PluginProblem<C> implements SetterCode {
    final List<TestRecipe> samples = new ArrayList<>();
    final List<TestRecipe> tests = new ArrayList<>();
    final List<Generator<C>> generators = new ArrayList<>();
    final List<Feature<C>> features = new ArrayList<>();
    final List<GuardedMistake<C>> mistakes = new ArrayList<>();
    final List<Solution> solutions = new ArrayList<>();
    final List<SubtaskDefinition> subtasks = new ArrayList<>();
    final Map<String, Integer> statedPoints = new LinkedHashMap<>();
    final Map<String, String> statements = new LinkedHashMap<>();

    @Nullable
    Format<C> format;

    @Nullable
    Checker<C> checker;

    @Nullable
    String editorial;

    @Nullable
    OutputChecker outputChecker;

    @Nullable
    CheckerProgram checkerProgram;

    @Nullable
    Interactor interactor;

    @Nullable
    CustomDraw draw;

    @Nullable
    CheckerProgram interactorProgram;

    /** Whether the plugin has said that its output validator is an interactor. */
    boolean validatorInteracts;

    double tolerance;
    double relative;
    boolean ignoresCase;
    boolean comparesLines;
    boolean isDraft;
    final List<CheckerProgram> validators = new ArrayList<>();

    @Nullable
    Opened opened;

    /** How its own judge compiles and runs solutions. */
    RunSettings habits = new RunSettings(0, 0, Optional.empty(), Map.of());

    /** How many tests cairn draws by itself, or -1 if the plugin has not said. */
    int automaticTests = -1;

    boolean isSpec;

    @Nullable
    ProblemFolder folder;

    /** The user's plugin that defines the problem. */
    @Nullable
    PluginFiles home;

    /** The programs that could be the model. All is well if there is one. */
    final List<Solution> modelChoices = new ArrayList<>();

    /** Where the user's code runs, if any of the parts is a user's. */
    @Nullable
    PluginThread thread;

    /** The plugin's own object, under which parts are registered. */
    final Problem<C> key;

    final Problem<C> problem;
    final PluginOrigin origin;

    private final List<PluginFiles> plugins;

    PluginProblem(Problem<C> problem, PluginOrigin origin, List<PluginFiles> plugins) {
        this.key = problem;
        this.problem = origin.bundled() ? problem : new GuardedProblem<>(problem, origin);
        this.plugins = plugins;
        this.origin = origin;
    }

    /** The problem as it stands now. */
    ProblemParts parts(JuryPrograms.Settings settings) {
        List<TestRecipe> recipes = new ArrayList<>(samples);
        recipes.addAll(tests);
        return new ProblemParts(
                id(),
                origin,
                problem.profiles(),
                problem.source(),
                List.copyOf(recipes),
                automaticTests(),
                automaticTests >= 0,
                Optional.ofNullable(draw),
                List.copyOf(subtasks),
                List.copyOf(solutions),
                Collections.unmodifiableMap(statements),
                Optional.ofNullable(editorial),
                checking(),
                Optional.ofNullable(folder),
                new Vouching(List.copyOf(validators), isDraft),
                Optional.ofNullable(opened),
                keepsAnswers(),
                this,
                new JuryPrograms(settings, Optional.ofNullable(folder), timeoutMillis(), habits),
                this::inputs,
                this::answers);
    }

    String id() {
        return problem.id();
    }

    Format<C> format() {
        if (format == null) {
            throw lacks("format", "format");
        }
        return format;
    }

    private CaseFormat<C> cases(Task task) {
        return new CaseFormat<>(
                task, new CaseFormat.Parts<>(problem, format(), features, generators, !origin.bundled() && !isSpec));
    }

    private Inputs inputs(Task task) {
        boolean hasLayout = opened == null || opened.layout().isPresent();
        return isDraft || !validators.isEmpty()
                ? new VouchedInputs(task, hasLayout ? Optional.of(cases(task)) : Optional.empty())
                : cases(task);
    }

    /** A spec without a model can still judge, if it draws nothing and each of its tests has an answer. */
    private boolean keepsAnswers() {
        return opened != null
                || (isSpec
                        && modelChoices.isEmpty()
                        && folder != null
                        && automaticTests() == 0
                        && !tests.isEmpty()
                        && tests.stream()
                                .allMatch(test -> test instanceof TestRecipe.Given given && given.answer() != null));
    }

    private Answers answers(Task task) {
        if (!hasModelProgram()) {
            return new ReferenceAnswers<>(
                    task, cases(task), requireNonNullElseGet(checker, GuardedParts::sameTokens), mistakes);
        }
        boolean trustsAnswerFiles = modelChoices.isEmpty() || opened != null || (home != null && home.isJar());
        return ModelAnswers.of(
                task,
                new ModelAnswers.Parts(
                        this::model, !modelChoices.isEmpty(), Optional.ofNullable(outputChecker), trustsAnswerFiles));
    }

    boolean hasModelProgram() {
        return isSpec || !modelChoices.isEmpty();
    }

    private Solution model() {
        if (modelChoices.size() > 1) {
            throw origin.fault("which gives the answers, "
                    + modelChoices.stream().map(Solution::path).collect(Collectors.joining(" or "))
                    + "? Name it, and no other, model");
        }
        return modelChoices.stream().findFirst().orElseThrow(() -> lacks("model solution", "solution"));
    }

    Checking checking() {
        return new Checking(
                outputChecker != null || (checker != null && !checker.acceptsOnlyTheReference()),
                Optional.ofNullable(checkerProgram),
                Optional.ofNullable(interactor),
                Optional.ofNullable(interactorProgram),
                tolerance,
                relative,
                ignoresCase,
                comparesLines);
    }

    /** With its samples and the tests of its setUp, a spec has 48, which every judge takes. */
    private int automaticTests() {
        long inSetUp = tests.stream()
                .filter(test -> !(test instanceof TestRecipe.Given))
                .count();
        int usual = isSpec ? (int) Math.max(24, 48 - samples.size() - inSetUp) : 0;
        return opened != null || (isDraft && validators.isEmpty()) ? 0 : automaticTests >= 0 ? automaticTests : usual;
    }

    @Override
    public JuryException lacks(String part, String method) {
        String advice = opened != null
                ? "`cairn import` makes a folder of it, in which you can "
                        + (method.equals("format") ? "write the spec" : "add one")
                : !isSpec
                        ? "add one with registry." + method
                        : switch (method) {
                            case "statement" -> "write statement.md beside the spec";
                            case "solution" ->
                                "put one in solutions/accepted, as model.cpp, model.c, model.java or model.py";
                            default -> "put an input in tests, add one in setUp, or allow some automatic tests";
                        };
        return origin.fault(id() + " has no " + part + "; " + advice);
    }

    @Override
    public <T> T onFile(String file, IOSupplier<T> work) {
        return thread == null ? Uncheck.get(work) : thread.onFile(file, work.asSupplier());
    }

    @Override
    public Workers inTurn(Workers workers) {
        return thread == null || opened != null ? workers : workers.oneAtATime();
    }

    @Override
    public long timeoutMillis() {
        return thread == null ? PluginThread.DEFAULT_TIMEOUT_MILLIS : thread.timeoutMillis();
    }

    @Override
    public List<Path> sources() {
        return needed().flatMap(plugin -> plugin.inputs().stream()).toList();
    }

    /** A bundled problem is validated by cairn alone, whatever tests a plugin has added to it. */
    @Override
    public List<SortedMap<String, byte[]>> jars() {
        return origin.bundled()
                ? List.of()
                : needed().map(plugin -> Uncheck.get(plugin::contents)).toList();
    }

    private Stream<PluginFiles> needed() {
        return plugins.stream().filter(plugin -> thread != null && (plugin.shared() || plugin.equals(home)));
    }
}

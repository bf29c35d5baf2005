package cairn.problem.builder;

import cairn.api.Limits;
import cairn.exec.FileIo;
import cairn.exec.RunSettings;
import cairn.problem.CaseFormat;
import cairn.problem.Checking;
import cairn.problem.Context;
import cairn.problem.CustomGeneratorSource;
import cairn.problem.Extras;
import cairn.problem.Inputs;
import cairn.problem.JuryCode;
import cairn.problem.JuryCompiler;
import cairn.problem.JuryProgram;
import cairn.problem.LimitScope;
import cairn.problem.OriginalText;
import cairn.problem.ProblemFolder;
import cairn.problem.Scoring;
import cairn.problem.SetterCode;
import cairn.problem.Solution;
import cairn.problem.Statements;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.Task.Jury;
import cairn.problem.TestRecipe;
import cairn.problem.TestSources;
import cairn.problem.ValidatorProgram;
import cairn.problem.output.Comparison;
import cairn.problem.program.ModelSolver;
import cairn.support.Lists;
import cairn.support.message.Diagnostic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Collects the parts of a problem, and builds its {@link Task}. A plugin, a setter's folder and each reader of packages fill one. */
public final class TaskBuilder {
    /** By default a spec has this many tests, including its samples and those of {@code setUp}. Every judge allows that many. */
    private static final int USUAL_TESTS = 48;

    private final String id;
    private final String author;
    private final List<TestRecipe> tests = new ArrayList<>();
    private final List<SubtaskDefinition> subtasks = new ArrayList<>();

    private final Set<Diagnostic> warnings = new LinkedHashSet<>();
    private final List<ValidatorProgram> validators = new ArrayList<>();
    private final Map<String, String> statements = new LinkedHashMap<>();
    private final Map<String, OriginalText> originals = new LinkedHashMap<>();
    private final List<Solution> solutions = new ArrayList<>();
    private List<Solution> modelCandidates = List.of();
    private final Extras extras = new Extras();
    private List<Limits> profiles = List.of();
    private OptionalInt automaticTests = OptionalInt.empty();
    private Optional<CustomGeneratorSource> draw = Optional.empty();
    private Checking checking = Checking.EXACT;
    private Optional<CaseFormat.Parts<?>> format = Optional.empty();
    private boolean isDraft;
    private @Nullable Function<Task, Jury> reference;
    private RunSettings runSettings = RunSettings.DEFAULT;
    private Optional<ProblemFolder> folder = Optional.empty();
    private SetterCode code = SetterCode.NONE;

    /** {@code author} is the plugin, folder or package that jury errors name. */
    public TaskBuilder(String id, String author) {
        this.id = id;
        this.author = author;
    }

    public String id() {
        return id;
    }

    /** The tests in the order in which they were added. Callers change this list, as they do those of subtasks and solutions. */
    public List<TestRecipe> tests() {
        return tests;
    }

    public void automaticTests(int most) {
        automaticTests = OptionalInt.of(most);
    }

    public Optional<CustomGeneratorSource> draw() {
        return draw;
    }

    public void draw(CustomGeneratorSource own) {
        draw = Optional.of(own);
    }

    public List<SubtaskDefinition> subtasks() {
        return subtasks;
    }

    public List<Solution> solutions() {
        return solutions;
    }

    public boolean hasModel() {
        return !modelCandidates.isEmpty();
    }

    /** Names the solutions that could be the model. Several are an error only once a command needs the model. */
    public void model(List<Solution> candidates) {
        modelCandidates = List.copyOf(candidates);
    }

    /** Lets Java solve the cases and check outputs, in place of a model program. */
    public void reference(Function<Task, Jury> jury) {
        reference = jury;
    }

    public List<ValidatorProgram> validators() {
        return validators;
    }

    public void addValidator(JuryProgram program) {
        validators.add(new ValidatorProgram(program));
    }

    public void format(Optional<CaseFormat.Parts<?>> parts) {
        format = parts;
    }

    /** Marks the format as a draft, which no person has confirmed and which is therefore not a validator. */
    public void draft() {
        isDraft = true;
    }

    public Checking checking() {
        return checking;
    }

    public void comparison(UnaryOperator<Comparison> change) {
        checking = new Checking(change.apply(checking.comparison()), checking.checker(), checking.interactor());
    }

    public void checker(JuryCode checker) {
        checking = new Checking(checking.comparison(), Optional.of(checker), checking.interactor());
    }

    public void interactor(JuryCode interactor) {
        checking = new Checking(checking.comparison(), checking.checker(), Optional.of(interactor));
    }

    public Statements statements() {

        return new Statements(Collections.unmodifiableMap(new LinkedHashMap<>(statements)), Map.copyOf(originals));
    }

    /** Adds a statement, and returns false if the language has one already. */
    public boolean addStatement(String language, String markdown) {
        return statements.putIfAbsent(language, markdown) == null;
    }

    public void addOriginal(String key, OriginalText text) {
        originals.putIfAbsent(key, text);
    }

    public void removeStatement(String language) {
        statements.remove(language);
    }

    public void editorial(String markdown) {
        extras.editorials().add(new Extras.Editorial("editorial", "en", markdown));
    }

    public Extras extras() {
        return extras;
    }

    public List<Limits> profiles() {
        return profiles;
    }

    public void profiles(List<Limits> all) {
        profiles = all;
    }

    /** How the problem's own judge compiles and runs solutions. The limits of these settings are ignored. */
    public RunSettings runSettings() {
        return runSettings;
    }

    public void runSettings(UnaryOperator<RunSettings> change) {
        runSettings = change.apply(runSettings);
    }

    /** Makes solutions use these files. An empty name stands for the standard stream. {@code fault} makes the error for a bad name. */
    public void fileIo(String input, String output, Function<String, RuntimeException> fault) {
        for (String name : List.of(input, output)) {
            if (!name.matches("(?![.]+$)[^/\\\\:\\p{Cntrl}]{0,100}") || (!name.isEmpty() && input.equals(output))) {
                throw fault.apply("\"" + name
                        + "\" cannot be a solution's input or output file; each has its own name, without a folder");
            }
        }
        Function<String, Optional<String>> file = name -> name.isEmpty() ? Optional.empty() : Optional.of(name);
        runSettings = runSettings.withFileIo(new FileIo(file.apply(input), file.apply(output)));
    }

    public Optional<ProblemFolder> folder() {
        return warnings.isEmpty() ? folder : folder.map(own -> own.withWarnings(warnings));
    }

    /** Adds a warning to those of the folder, even if the folder is set later. */
    public void warn(Diagnostic warning) {
        warnings.add(warning);
    }

    public void folder(ProblemFolder own) {
        folder = Optional.of(own);
    }

    public void code(SetterCode setters) {
        code = setters;
    }

    /** Builds the problem under its first profile. Every command starts here, so the usual path avoids lambdas, which start slowly. */
    public Task build(Context context) {
        List<Inputs.Validator> all = new ArrayList<>(validators);
        if (format.isPresent() && !isDraft) {
            all.add(0, format.get());
        }
        int automatic = all.isEmpty() ? 0 : automaticTests.orElse(code.isSpec() ? usualAutomaticTests() : 0);
        List<Solution> candidates = modelCandidates;
        return new Task(
                id,
                author,
                new LimitScope(profiles, profiles.get(0), false, Optional.empty()),
                statements(),
                extras,
                new TestSources(recipes(automatic), automatic, automaticTests.isPresent(), draw),
                new Scoring(author, subtasks, tests),
                List.copyOf(solutions),
                new Inputs.Rules(format, List.copyOf(all)),
                checking,
                reference != null ? reference : task -> ModelSolver.jury(task, candidates),
                folder(),
                code,
                new JuryCompiler(context, folder, runSettings));
    }

    private int usualAutomaticTests() {
        long others = Lists.count(tests, test -> test.sample() || test.input().isEmpty());
        return (int) Math.max(USUAL_TESTS / 2, USUAL_TESTS - others);
    }

    /** The samples, then the other tests. A folder without a model takes its tests as they are, if each has an answer and it generates none. */
    private List<TestRecipe> recipes(int automatic) {
        List<TestRecipe> recipes = new ArrayList<>();
        List<TestRecipe> hidden = new ArrayList<>();
        boolean answered = true;
        for (TestRecipe test : tests) {
            (test.sample() ? recipes : hidden).add(test);
            answered &= test.sample()
                    || (test instanceof TestRecipe.Manual && test.answer().isPresent());
        }
        recipes.addAll(hidden);
        if (folder.isPresent() && !hasModel() && automatic == 0 && !hidden.isEmpty() && answered) {
            recipes.replaceAll(test -> new TestRecipe.Imported(
                    test.name(), author, test.sample(), test.input(), test.answer(), test.command(), Optional.empty()));
        }
        return List.copyOf(recipes);
    }
}

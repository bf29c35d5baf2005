package cairn.plugin;

import cairn.api.Checker;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Interactor;
import cairn.api.OutputChecker;
import cairn.api.Problem;
import cairn.io.HashedFile;
import cairn.io.JuryException;
import cairn.io.OwnCode;
import cairn.output.Comparison;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A problem and all the parts that plugins have registered for it. */
public final class ProblemParts<C> {
    final List<TestRecipe<C>> samples = new ArrayList<>();
    final List<TestRecipe<C>> tests = new ArrayList<>();
    final List<Feature<C>> features = new ArrayList<>();
    final List<KnownMistake<C>> mistakes = new ArrayList<>();
    final List<Solution> solutions = new ArrayList<>();
    final List<ScoredSubtask> subtasks = new ArrayList<>();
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
    CheckerProgram interactorProgram;

    /** Whether the plugin has said that its output validator is an interactor. */
    boolean validatorInteracts;

    double tolerance;
    boolean ignoresCase;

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

    private final Problem<C> problem;
    private final List<PluginFiles> plugins;
    private final PluginOrigin origin;

    ProblemParts(Problem<C> problem, PluginOrigin origin, List<PluginFiles> plugins) {
        this.key = problem;
        this.problem = origin.bundled() ? problem : new GuardedProblem<>(problem, origin);
        this.plugins = plugins;
        this.origin = origin;
    }

    Problem<C> problem() {
        return problem;
    }

    public String id() {
        return problem.id();
    }

    /** The heading of the first statement as it is written, or else the id. */
    public String title() {
        return statements.values().stream()
                .flatMap(String::lines)
                .filter(line -> line.startsWith("# "))
                .map(line -> line.substring(2).strip())
                .findFirst()
                .orElse(id());
    }

    /** The plugin that first named this problem. */
    public PluginOrigin origin() {
        return origin;
    }

    /** The fault of lacking a part that a command needs. */
    public JuryException lacks(String part, String method) {
        String advice = !isSpec
                ? "add one with registry." + method
                : switch (method) {
                    case "statement" -> "write statement.md beside the spec";
                    case "solution" -> "put one in solutions/accepted, as model.cpp, model.c, model.java or model.py";
                    default -> "put an input in tests, add one in setUp, or allow some automatic tests";
                };
        return origin.fault(id() + " has no " + part + "; " + advice);
    }

    /** The user's plugins that it takes to run this problem, in order. */
    public List<PluginFiles> plugins() {
        return plugins.stream()
                .filter(plugin -> plugin.shared() || plugin.equals(home))
                .toList();
    }

    /** How long the user's code may take for one call, and a checker or generator for one run. */
    public long timeoutMillis() {
        return thread == null ? PluginThread.DEFAULT_TIMEOUT_MILLIS : thread.timeoutMillis();
    }

    Format<C> format() {
        if (format == null) {
            throw lacks("format", "format");
        }
        return format;
    }

    public Checker<C> checker() {
        return checker != null ? checker : new TokenChecker<>();
    }

    public List<TestRecipe<C>> samples() {
        return List.copyOf(samples);
    }

    /** A hash of the user's code and resources and of cairn's version, or null if all the parts are cairn's own. */
    public @Nullable String sourcesHash() {
        if (thread == null) {
            return null;
        }
        return DigestUtils.sha256Hex(Stream.concat(
                        plugins().stream().flatMap(plugin -> plugin.inputs().stream()),
                        folder().stream()
                                .flatMap(found -> found.files().stream().filter(Files::isRegularFile)))
                .map(file -> HashedFile.of(file).sha256())
                .collect(Collectors.joining("", OwnCode.version(), "")));
    }

    /** The samples, then the generated tests. */
    public List<TestRecipe<C>> recipes() {
        return Stream.concat(samples.stream(), tests.stream()).toList();
    }

    public List<Solution> solutions() {
        return List.copyOf(solutions);
    }

    /** Markdown by language, in the order of registration. */
    public Map<String, String> statements() {
        return Collections.unmodifiableMap(statements);
    }

    public Optional<String> editorial() {
        return Optional.ofNullable(editorial);
    }

    /** Whether the answers come from a program, rather than from {@link Problem#answer}. */
    public boolean hasModelProgram() {
        return isSpec || !modelChoices.isEmpty();
    }

    /** Whether an answer file must stand in for the model program: there is none, or this is a jar, as in a package. */
    public boolean trustsAnswerFiles() {
        return hasModelProgram() && (modelChoices.isEmpty() || (home != null && home.isJar()));
    }

    public Solution model() {
        if (modelChoices.size() > 1) {
            throw origin.fault("which gives the answers, "
                    + modelChoices.stream().map(Solution::path).collect(Collectors.joining(" or "))
                    + "? Name it, and no other, model");
        }
        if (modelChoices.isEmpty()) {
            throw lacks("model solution", "solution");
        }
        return modelChoices.get(0);
    }

    public Optional<OutputChecker> outputChecker() {
        return Optional.ofNullable(outputChecker);
    }

    public Optional<CheckerProgram> checkerProgram() {
        return Optional.ofNullable(checkerProgram);
    }

    public Optional<Interactor> interactor() {
        return Optional.ofNullable(interactor);
    }

    public Optional<CheckerProgram> interactorProgram() {
        return Optional.ofNullable(interactorProgram);
    }

    public boolean isInteractive() {
        return interactor != null || interactorProgram != null;
    }

    public List<ScoredSubtask> subtasks() {
        return Collections.unmodifiableList(subtasks);
    }

    /** How far a number in an output may be off, or 0. */
    public double tolerance() {
        return tolerance;
    }

    /** A comparison, made as lenient as the problem says. */
    public Comparison lenient(Comparison asked) {
        return new Comparison(
                asked.ignoreCase() || ignoresCase, asked.exactLayout(), asked.formFeedsSplit(), tolerance);
    }

    /** Whether an output can be right without having the model's tokens. */
    public boolean hasOwnChecker() {
        return outputChecker != null
                || checkerProgram != null
                || tolerance > 0
                || ignoresCase
                || !checker().acceptsOnlyTheReference();
    }

    /** The most tests that cairn draws by itself. With its samples and the tests of its setUp, a spec has 48, which every judge takes. */
    public int automaticTests() {
        long inSetUp = tests.stream()
                .filter(test -> !(test instanceof TestRecipe.Given<C>))
                .count();
        int usual = isSpec ? (int) Math.max(24, 48 - samples.size() - inSetUp) : 0;
        return automaticTests >= 0 ? automaticTests : usual;
    }

    /** Whether the plugin has chosen that number itself. */
    public boolean statesAutomaticTests() {
        return automaticTests >= 0;
    }

    public Optional<ProblemFolder> folder() {
        return Optional.ofNullable(folder);
    }
}

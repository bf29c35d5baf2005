package cairn.load;

import cairn.api.Aggregation;
import cairn.api.Checker;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Generator;
import cairn.api.Limits;
import cairn.api.Plugin;
import cairn.api.Problem;
import cairn.api.Spec;
import cairn.api.Variable;
import cairn.load.PluginLoader.LoadedPlugin;
import cairn.problem.CaseFormat;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.Context;
import cairn.problem.Expectation;
import cairn.problem.Extras;
import cairn.problem.JuryCode;
import cairn.problem.JuryProgram;
import cairn.problem.PointScale;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.builder.GivenFacts;
import cairn.problem.builder.TaskBuilder;
import cairn.problem.output.Comparison;
import cairn.problem.reference.JavaMistakes;
import cairn.problem.reference.ReferenceSolver;
import cairn.problem.scoring.Points;
import cairn.support.Lists;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A problem that plugins are registering. It holds the parts that depend on the type {@code C} of a case, and a
 * {@link TaskBuilder} for all the others, and checks that they are consistent.
 */
final class RegisteredProblem<C> {
    private final Problem<C> original;
    private final Problem<C> problem;
    private final PluginGuard guard;
    private final TaskBuilder task;
    private final List<Generator<C>> generators = new ArrayList<>();
    private final List<Feature<C>> features = new ArrayList<>();
    private final List<JavaMistakes.Registered<C>> mistakes = new ArrayList<>();
    private final Set<String> claimed = new HashSet<>();
    private final Map<String, BigDecimal> expectedPoints = new LinkedHashMap<>();
    private @Nullable Format<C> format;
    private @Nullable Checker<C> checker;
    private @Nullable CheckerProtocol protocol;
    private @Nullable PointScale scale;
    private boolean declaredInteractive;
    private boolean isSpec;
    private Optional<LoadedPlugin> owner = Optional.empty();
    private @Nullable PluginThread thread;

    RegisteredProblem(Problem<C> problem, PluginGuard guard) {
        this.original = problem;
        this.problem = guard.wrap(problem);
        this.guard = guard;
        this.task = new TaskBuilder(problem.id(), guard.title());
    }

    TaskBuilder builder() {
        return task;
    }

    void stateProtocol(CheckerProtocol stated) {
        protocol = stated;
    }

    void stateScale(PointScale stated) {
        scale = stated;
    }

    /** Lets a plugin add to this problem, for which it must pass the very object that defined the problem. */
    void admit(Problem<?> given, PluginGuard plugin) {
        if (!original.equals(given)) {
            throw plugin.fault(
                    "duplicate id: the problem " + task.id() + " is already defined by " + guard.name()
                            + ". Choose another id; a spec's is what its id() returns, or else its class name. To add to that problem, pass its own Problem object");
        }
        thread = plugin.isBundled() ? thread : plugin.thread();
    }

    /** Records which of the user's plugins has defined this problem. A spec's other parts are then read from its folder. */
    void definedBy(LoadedPlugin loaded, Plugin plugin, Predicate<Path> students) {
        owner = Optional.of(loaded);
        isSpec = plugin instanceof Spec;
        if (isSpec && !loaded.isJar()) {
            new FolderReader(task, guard, loaded.sourceOf(plugin), declaredInteractive, students)
                    .read(loaded.sources());
        }
    }

    /** Records that a plugin adds a part, such as "a format". A part that the problem has already is refused. */
    RegisteredProblem<C> claim(String part, PluginGuard plugin) {
        plugin.require(claimed.add(part), task.id() + " already has " + part);
        return this;
    }

    boolean hasFormatAndChecker() {
        return format != null && checker != null;
    }

    Format<C> format() {
        if (format == null) {
            throw guard.fault(task.id() + " has no format; add one with registry.format");
        }
        return format;
    }

    void setFormat(Format<C> format) {
        this.format = format;
    }

    void setChecker(Checker<C> checker) {
        this.checker = checker;
        if (!checker.acceptsOnlyTheReference()) {
            task.checker(new JuryCode.ReferenceChecker());
        }
    }

    void addGenerator(Generator<C> generator) {
        generators.add(generator);
    }

    void addFeature(Feature<C> feature) {
        features.add(feature);
    }

    void addMistake(JavaMistakes.Registered<C> mistake) {
        mistakes.add(mistake);
    }

    void setExpectedPoints(String solution, double points) {
        expectedPoints.put(solution, Points.of(points));
    }

    /** Declares that the folder's output validator is an interactor. */
    void declareInteractive() {
        declaredInteractive = true;
    }

    private boolean hasModelProgram() {
        return isSpec || task.hasModel();
    }

    /** Checks that the parts are consistent, once all are registered, and gives solutions their expected points. */
    void complete() {
        checkProfiles();
        Checking checking = task.checking();
        boolean hasOutputChecker = checking.checker().orElse(null) instanceof JuryCode.JavaChecker;
        if (checking.comparison().byLines() && !(checking.isExact() && hasModelProgram())) {
            throw guard.fault("compareLines goes with a model program, and with no checker, tolerance or ignoreCase");
        }
        if (checking.comparison().lines() == Comparison.Lines.SAME_TOKENS
                && (checking.isOwnCode() || !hasModelProgram())) {
            throw guard.fault("compareTokensByLine goes with a model program, and with no checker");
        }
        if (hasModelProgram() ? checker != null || !mistakes.isEmpty() : hasOutputChecker) {
            throw guard.fault(
                    "an output checker goes with a model program, and a checker or a mistake with a Java reference; "
                            + task.id() + " mixes the two");
        }
        // The jar in a package has no folder, and so no programs.
        if (owner.filter(LoadedPlugin::isJar).isEmpty()) {
            if (protocol != null || scale != null) {
                guard.require(
                        checking.program().isPresent(),
                        "checkerProtocol and checkerScale go with a program such as checker.cpp");
                GivenFacts.state(task, protocol, scale);
            }
            if (checking.isInteractive()) {
                checkInteractor(checking, hasOutputChecker);
            } else if (declaredInteractive) {
                throw guard.fault(task.id() + " is interactive, but has no interactor: put one in "
                        + "output_validator or interactor.cpp, or write one in setUp");
            }
            expectedPoints.forEach(this::assignPoints);
            task.solutions().forEach(this::requireSubtasksIfScored);
        }
    }

    private void checkProfiles() {
        List<Limits> profiles = problem.profiles();
        boolean oneCase = format().framing() == Framing.ONE_CASE;
        guard.require(!profiles.isEmpty(), task.id() + " has no profile of limits; return one from profiles()");
        String rule = oneCase ? " must not limit Variable.T: a file is one case" : " needs limits for Variable.T";
        for (Limits limits : profiles) {
            boolean limitsCases = limits.variables().contains(Variable.T);
            guard.require(limitsCases != oneCase, "the profile " + limits.name() + " of " + task.id() + rule);
        }
    }

    private void checkInteractor(Checking checking, boolean hasOutputChecker) {
        guard.require(!task.runSettings().fileIo().usesFiles(), "fileIo does not go with an interactive problem");
        guard.require(hasModelProgram(), "an interactor goes with a model program, and " + task.id() + " has none");
        boolean allowsChecker = !hasOutputChecker
                && !checking.interactorProgram().map(JuryProgram::isKattis).orElse(true);
        if (checking.comparison().tolerance() > 0 || (checking.checker().isPresent() && !allowsChecker)) {
            throw guard.fault(
                    "the interactor of " + task.id() + " gives the verdict, so its checker or tolerance "
                            + "would not be used; only an interactor program under testlib's convention is followed by a checker program");
        }
    }

    private void assignPoints(String name, BigDecimal points) {
        List<Solution> named =
                Lists.filter(task.solutions(), solution -> !solution.isAccepted() && solution.isNamed(name));
        String reason = named.isEmpty()
                ? "no partial, wrong or slow solution has that name; give the file's, with its extension"
                : "several solutions have that name; add the folder";
        guard.require(named.size() == 1, "expectPoints names " + name + ", but " + reason);
        guard.require(
                isPossibleScore(points),
                name + " is to get " + points + " points, but no set of subtasks adds up to that");
        Collections.replaceAll(task.solutions(), named.get(0), named.get(0).withPoints(points));
    }

    /** True if some subtasks add up to these points, or if a checker program or another way of scoring may give them. */
    private boolean isPossibleScore(BigDecimal points) {
        if (task.checking().program().isPresent()
                || task.subtasks().stream()
                        .anyMatch(subtask -> !subtask.rule().equals(SubtaskDefinition.Rule.of(Aggregation.MIN)))) {
            return true;
        }
        Set<BigDecimal> sums = new TreeSet<>(Set.of(BigDecimal.ZERO));
        task.subtasks().forEach(subtask -> List.copyOf(sums).forEach(sum -> sums.add(sum.add(subtask.points()))));
        return sums.contains(points);
    }

    private void requireSubtasksIfScored(Solution solution) {
        boolean isScored = solution.expected() == Expectation.PARTIALLY_ACCEPTED || solution.points() != null;
        if (isScored && task.subtasks().isEmpty()) {
            throw guard.fault(solution.path() + " is to get points, but " + task.id()
                    + " has no subtasks; add some in setUp, or move it to wrong_answer or time_limit_exceeded");
        }
    }

    /** Gives a task this problem's format and limits. {@code guessedSource} is the spec's Java, if cairn has guessed it. */
    CaseFormat.Parts<C> addFormatTo(TaskBuilder target, Optional<String> guessedSource) {
        boolean mutable = !guard.isBundled() && !isSpec && guessedSource.isEmpty();
        CaseFormat.Parts<C> parts = new CaseFormat.Parts<>(
                problem, format(), List.copyOf(features), List.copyOf(generators), mutable, guessedSource);
        target.format(Optional.of(parts));
        target.profiles(problem.profiles());
        return parts;
    }

    /** Builds the problem from the parts that are registered so far. */
    Task build(Context context, List<LoadedPlugin> userPlugins) {
        CaseFormat.Parts<C> parts = addFormatTo(task, Optional.empty());
        problem.source().ifPresent(contest -> task.extras().credit(Extras.Credit.SOURCE, contest));
        if (thread != null) {
            task.code(new PluginLoader.PluginCode(thread, isSpec, owner, userPlugins));
        }
        if (!hasModelProgram()) {
            Checker<C> tokens = (c, reference, reply) -> reply.expect("the answer", reference);
            Checker<C> check = checker != null ? checker : new PluginGuard.CaseChecker<>(tokens, true);

            task.reference(built -> ReferenceSolver.jury(built, new CaseFormat<>(built, parts), check, mistakes));
        }
        return task.build(context);
    }
}

package cairn.load;

import static java.util.Objects.requireNonNullElseGet;

import cairn.api.Checker;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Generator;
import cairn.api.Problem;
import cairn.problem.CaseFormat;
import cairn.problem.Context;
import cairn.problem.JuryCode;
import cairn.problem.Task;
import cairn.problem.builder.TaskBuilder;
import cairn.problem.reference.JavaMistakes;
import cairn.problem.reference.ReferenceSolver;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A problem that plugins are registering. It holds the parts that know the type of a case, and the builder of all the others. */
final class RegisteredProblem<C> {
    private final Problem<C> key;
    private final Problem<C> problem;
    private final PluginGuard origin;
    private final TaskBuilder builder;
    private final List<Generator<C>> generators = new ArrayList<>();
    private final List<Feature<C>> features = new ArrayList<>();
    private final List<JavaMistakes.Registered<C>> mistakes = new ArrayList<>();
    private final Map<String, Integer> statedPoints = new LinkedHashMap<>();
    private @Nullable Format<C> format;
    private @Nullable Checker<C> checker;
    private boolean saidToBeInteractive;
    private boolean isSpec;
    private Optional<PluginFiles> home = Optional.empty();
    private @Nullable PluginThread thread;

    RegisteredProblem(Problem<C> problem, PluginGuard origin) {
        this.key = problem;
        this.problem = GuardedParts.problem(problem, origin);
        this.origin = origin;
        this.builder = new TaskBuilder(problem.id(), origin.title());
    }

    TaskBuilder builder() {
        return builder;
    }

    PluginGuard origin() {
        return origin;
    }

    /** Notes that a plugin adds to this problem, for which it must pass the very object that defined the problem. */
    void accept(Problem<?> given, PluginGuard adder) {
        if (!key.equals(given)) {
            throw adder.fault(
                    "duplicate id: the problem " + builder.id() + " is already defined by " + origin.name()
                            + ". Choose another id; a spec's is what its id() returns, or else its class name. To add to that problem, pass its own Problem object");
        }
        thread = adder.bundled() ? thread : adder.thread();
    }

    void definedBy(PluginFiles plugin, boolean asSpec) {
        home = Optional.of(plugin);
        isSpec = asSpec;
    }

    boolean hasFormat() {
        return format != null;
    }

    Format<C> format() {
        if (format == null) {
            throw origin.fault(builder.id() + " has no format; add one with registry.format");
        }
        return format;
    }

    void format(Format<C> own) {
        format = own;
    }

    boolean hasChecker() {
        return checker != null;
    }

    void checker(Checker<C> own) {
        checker = own;
        if (!own.acceptsOnlyTheReference()) {
            builder.checker(new JuryCode.ReferenceChecker());
        }
    }

    void addGenerator(Generator<C> generator) {
        generators.add(generator);
    }

    /** Returns false if there is one of that name already. */
    boolean addFeature(Feature<C> feature) {
        return features.stream().noneMatch(other -> other.name().equals(feature.name())) && features.add(feature);
    }

    /** Returns false if there is one of that name already. */
    boolean addMistake(JavaMistakes.Registered<C> mistake) {
        return mistakes.stream().noneMatch(other -> other.name().equals(mistake.name())) && mistakes.add(mistake);
    }

    /** Returns false if that solution has its points already. */
    boolean expectPoints(String solution, int points) {
        return statedPoints.putIfAbsent(solution, points) == null;
    }

    /** True if the plugin has said that its output validator is an interactor. */
    boolean isSaidToBeInteractive() {
        return saidToBeInteractive;
    }

    void sayInteractive() {
        saidToBeInteractive = true;
    }

    private boolean hasModelProgram() {
        return isSpec || builder.hasModel();
    }

    /** Checks that the parts fit together, once all are registered, and gives solutions their stated points. */
    void complete() {
        ConsistencyCheck check = new ConsistencyCheck(builder, origin);
        check.profiles(problem.profiles(), format().framing());
        check.checking(hasModelProgram(), checker != null || !mistakes.isEmpty());
        // The jar in a package has no folder, and so no programs.
        if (home.filter(PluginFiles::isJar).isEmpty()) {
            check.interaction(saidToBeInteractive, hasModelProgram());
            builder.solutions(check.withPoints(statedPoints));
        }
    }

    CaseFormat.Parts<C> formatParts(Optional<String> guessedSource) {
        return new CaseFormat.Parts<>(
                problem,
                format(),
                List.copyOf(features),
                List.copyOf(generators),
                !origin.bundled() && !isSpec,
                guessedSource);
    }

    /** Builds the problem as it stands now. {@code loaded} are the user's plugins. */
    Task build(Context context, List<PluginFiles> loaded) {
        CaseFormat.Parts<C> parts = formatParts(Optional.empty());
        builder.format(Optional.of(parts));
        builder.profiles(problem.profiles());
        problem.source().ifPresent(builder::source);
        if (thread != null) {
            builder.code(new PluginCode(thread, isSpec, home, loaded));
        }
        if (!hasModelProgram()) {
            Checker<C> code = requireNonNullElseGet(checker, GuardedParts::sameTokens);
            builder.reference(
                    task -> ReferenceSolver.jury(task, new CaseFormat<>(task, parts), code, List.copyOf(mistakes)));
        }
        return builder.build(context);
    }
}

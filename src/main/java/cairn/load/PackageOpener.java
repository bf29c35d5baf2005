package cairn.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Input;
import cairn.api.Plugin;
import cairn.api.Spec;
import cairn.exec.Program;
import cairn.exec.RunSettings;
import cairn.formats.read.ForeignProblem;
import cairn.problem.JuryPrograms;
import cairn.problem.Opened;
import cairn.problem.ProblemFolder;
import cairn.problem.ProblemParts;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.support.cache.Fingerprint;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Makes a problem of what a reader has found in another judge's package. Its spec is a guess, and has no variables unless that is asked for. */
record PackageOpener(ForeignProblem found, PluginThread thread, JuryPrograms.Settings settings) {

    /** How much of a problem a command needs. Each step takes time. */
    enum Need {
        /** To read files. */
        FILES,
        /** To run solutions, which takes a time limit. */
        RUNS,
        /** To draw inputs, which takes a guess at their layout. */
        DRAWING
    }

    ProblemParts open(Need need) {
        if (need == Need.DRAWING
                || (need == Need.RUNS && !found.tests.stream().allMatch(ForeignProblem.Test::isWhole))) {
            chooseModel();
        }
        if (need != Need.FILES && found.timeMultiplier > 0) {
            new PackageTimeLimit(this).derive();
        }
        return parts(need == Need.DRAWING ? new PackageLayout(this).guess() : Optional.empty());
    }

    /** A package's own judge may have had another system, so the model is the first accepted solution that compiles here. */
    private void chooseModel() {
        List<Solution> accepted =
                found.solutions.stream().filter(Solution::isAccepted).toList();
        RunSettings rules = task(Optional.empty()).rules();
        accepted.stream()
                .filter(solution -> accepted.size() > 1 && compiles(solution, rules))
                .findFirst()
                .filter(model -> !model.equals(accepted.get(0)))
                .ifPresent(model -> {
                    found.warnings.add(
                            accepted.get(0).path() + " does not compile here, so " + model.path() + " is the model");
                    found.solutions.remove(model);
                    found.solutions.add(0, model);
                });
    }

    private static boolean compiles(Solution solution, RunSettings rules) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), rules)) {
            return program.compileError().isEmpty();
        } catch (UsageException noCompiler) {
            return false;
        }
    }

    /** The problem as it is known so far, with these members of a spec. */
    Task task(Optional<String> layout) {
        return Task.of(parts(layout), null, List.of());
    }

    /** The result of some work that depends only on the inputs and on these programs. */
    <T extends Record> T recall(Stream<DataFile> programs, Class<T> type, Function<Task, T> work) {
        List<String> key = new ArrayList<>(List.of(type.getName() + settings.flags()));
        programs.map(Fingerprint::ofContent).forEach(key::add);
        found.tests.forEach(
                test -> key.add(test.input() == null ? test.command() : Fingerprint.ofContent(test.input())));
        Task bare = task(Optional.empty());
        return bare.remembered().recall(Optional.of(Fingerprint.of(key)), type, () -> work.apply(bare), any -> true);
    }

    private ProblemParts parts(Optional<String> layout) {
        PluginOrigin origin = new PluginOrigin(found.root.name(), true, thread);
        Map<String, PluginProblem<?>> registered = new HashMap<>();
        Plugin spec = layout.map(members -> compiled(members, origin)).orElseGet(() -> new WithoutLayout(found));
        origin.run("setUp", () -> spec.register(new Registrar(registered, origin, List.of())));
        PluginProblem<?> parts = requireNonNull(registered.get(found.id));
        parts.isSpec = true;
        parts.isDraft = true;
        parts.opened = new Opened(
                found.format,
                found.tests.stream()
                        .collect(Collectors.toMap(ForeignProblem.Test::name, ForeignProblem.Test::validatorArguments)),
                layout);
        addTests(parts, origin);
        addPrograms(parts);
        parts.statements.putAll(found.statements);
        Path root = found.root.path();
        parts.folder = new ProblemFolder(
                root,
                root,
                List.of(),
                found.generators,
                List.of(),
                List.of(),
                List.of(),
                found.warnings.stream().map(warning -> "warning: " + warning).toList());
        return parts.parts(settings);
    }

    private void addTests(PluginProblem<?> parts, PluginOrigin origin) {
        for (ForeignProblem.Test test : found.tests) {
            (test.sample() ? parts.samples : parts.tests)
                    .add(
                            test.input() == null
                                    ? new TestRecipe.Printed(test.name(), origin, test.command())
                                    : new TestRecipe.Given(
                                            test.name(), origin, test.sample(), test.input(), test.answer()));
        }
        for (ForeignProblem.Group group : found.groups) {
            SubtaskDefinition subtask = new SubtaskDefinition(
                    group.name(), group.points(), parts.problem.profiles().get(0), origin);
            subtask.tests(group.tests().toArray(new String[0]));
            if (group.byTest()) {
                subtask.byTest();
            }
            parts.subtasks.add(subtask);
        }
    }

    private void addPrograms(PluginProblem<?> parts) {
        parts.solutions.addAll(found.solutions);
        found.solutions.stream().filter(Solution::isAccepted).limit(1).forEach(parts.modelChoices::add);
        parts.validators.addAll(found.validators);
        parts.checkerProgram = found.checker;
        parts.interactorProgram = found.interactor;
        parts.tolerance = found.tolerance;
        parts.relative = found.relative;
        parts.ignoresCase = found.ignoresCase;
        parts.comparesLines = found.comparesLines;
        parts.habits = found.habits;
    }

    private Plugin compiled(String members, PluginOrigin origin) {
        try (TempDir temp = new TempDir()) {
            Path source = temp.folder().resolve("Guess.java");
            AtomicFile.write(
                    source,
                    Opened.spec(
                                    "Guess",
                                    found.id,
                                    members,
                                    List.of("limits(" + found.timeMillis + ", " + found.memoryMib + ");"))
                            .getBytes(UTF_8));
            return new PluginLoader().load(source, origin, false).plugins().get(0);
        }
    }

    private static final class WithoutLayout extends Spec {
        private final ForeignProblem found;

        WithoutLayout(ForeignProblem found) {
            this.found = found;
        }

        @Override
        protected String id() {
            return found.id;
        }

        @Override
        protected void input(Input in) {
            throw new IllegalStateException("the layout of " + found.id + " is not known");
        }

        @Override
        protected void setUp() {
            limits(found.timeMillis, found.memoryMib);
        }
    }
}

package cairn.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Input;
import cairn.api.Plugin;
import cairn.api.Spec;
import cairn.cache.Fingerprint;
import cairn.finding.Report;
import cairn.foreign.ForeignProblem;
import cairn.guess.BoundProbe;
import cairn.guess.SpecGuess;
import cairn.io.AtomicFile;
import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.message.JuryException;
import cairn.message.UsageException;
import cairn.message.Words;
import cairn.problem.CheckerProgram;
import cairn.problem.JuryPrograms;
import cairn.problem.Opened;
import cairn.problem.PosedProblem;
import cairn.problem.ProblemFolder;
import cairn.problem.ProblemParts;
import cairn.problem.ScoredSubtask;
import cairn.problem.Solution;
import cairn.problem.TestRecipe;
import cairn.problem.TestResult;
import cairn.run.Program;
import cairn.run.RunRules;
import cairn.store.SolvedTest;
import cairn.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Makes a problem of what a reader has found in another judge's package. Its spec is a guess, and has no variables unless that is asked for. */
record PackageOpener(ForeignProblem found, PluginThread thread, JuryPrograms.Settings settings) {
    /** Accepted solutions may take this long while the time limit is derived from them. */
    private static final int GENEROUS_MILLIS = 30_000;

    /** How much of a problem a command needs. Each step takes time. */
    enum Need {
        /** To read files. */
        FILES,
        /** To run solutions, which takes a time limit. */
        RUNS,
        /** To draw inputs, which takes a guess at their layout. */
        DRAWING
    }

    private record Guessed(@Nullable String layout, List<String> warnings) {}

    private record Slowest(long millis) {}

    ProblemParts open(Need need) {
        if (need == Need.DRAWING || (need == Need.RUNS && answered().size() < found.tests.size())) {
            chooseModel();
        }
        if (need != Need.FILES && found.timeMultiplier > 0) {
            found.timeMillis = GENEROUS_MILLIS;
            long slowest = slowestAccepted(posed(Optional.empty()));
            found.timeMillis = (int) Math.max(1000, 1000 * Math.round((double) slowest * found.timeMultiplier / 1000));
            found.warnings.add("it states no time limit, so that is " + Words.seconds(found.timeMillis) + " s: "
                    + Words.plain(found.timeMultiplier) + " times the slowest accepted run, of "
                    + Words.seconds(slowest) + " s");
        }
        return parts(need == Need.DRAWING ? guess() : Optional.empty());
    }

    /** A package's own judge may have had another system, so the model is the first accepted solution that compiles here. */
    private void chooseModel() {
        List<Solution> accepted =
                found.solutions.stream().filter(Solution::isAccepted).toList();
        RunRules rules = posed(Optional.empty()).rules();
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

    private static boolean compiles(Solution solution, RunRules rules) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), rules)) {
            return program.compileError().isEmpty();
        } catch (UsageException noCompiler) {
            return false;
        }
    }

    private PosedProblem posed(Optional<String> layout) {
        return PosedProblem.of(parts(layout), null, List.of());
    }

    private List<ForeignProblem.Test> answered() {
        return found.tests.stream()
                .filter(test -> test.input() != null && test.answer() != null)
                .toList();
    }

    /** Stands for the inputs and for these programs. */
    private String key(String use, Stream<DataFile> programs) {
        return Fingerprint.of(Stream.concat(
                        Stream.of(use + settings.flags()),
                        Stream.concat(
                                programs.map(Fingerprint::ofContent),
                                found.tests.stream()
                                        .map(test -> test.input() == null
                                                ? test.command()
                                                : Fingerprint.ofContent(test.input()))))
                .toList());
    }

    private <T extends Record> T remembered(PosedProblem posed, String key, Class<T> type, Supplier<T> work) {
        try (Scratch scratch = new Scratch()) {
            return posed.remembered().restore(key, type, scratch.folder()).orElseGet(() -> {
                T fresh = work.get();
                posed.remembered().keep(key, fresh);
                return fresh;
            });
        }
    }

    /** A solution that cannot run here, or that fails, says nothing of the limit. */
    private long slowestAccepted(PosedProblem posed) {
        List<Solution> accepted =
                found.solutions.stream().filter(Solution::isAccepted).toList();
        return remembered(posed, key("slowest", accepted.stream().map(Solution::file)), Slowest.class, () -> {
                    Workers workers = new Workers(Runtime.getRuntime().availableProcessors());
                    try (Scratch scratch = new Scratch()) {
                        Map<String, SolvedTest> tests = new LinkedHashMap<>();
                        answered()
                                .forEach(test -> tests.computeIfAbsent(
                                        Fingerprint.ofContent(requireNonNull(test.input())),
                                        first -> posed.answers()
                                                .adopt(
                                                        test.name(),
                                                        scratch.copyWithLf(requireNonNull(test.input()), true),
                                                        requireNonNull(test.answer()),
                                                        scratch)));
                        return new Slowest(
                                workers.map(accepted, solution -> slowestRun(posed, solution, tests.values())).stream()
                                        .max(Long::compare)
                                        .orElse(0L));
                    }
                })
                .millis;
    }

    private static long slowestRun(PosedProblem posed, Solution solution, Collection<SolvedTest> tests) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), posed.rules())) {
            return tests.stream()
                    .takeWhile(any -> program.compileError().isEmpty())
                    .map(test -> posed.answers().judge(program, test, program.timeMillis()))
                    .takeWhile(result -> !result.failed() || result.share() > 0)
                    .mapToLong(TestResult::cpuMillis)
                    .max()
                    .orElse(0);
        } catch (UsageException | JuryException cannotRun) {
            return 0;
        }
    }

    private Optional<String> guess() {
        PosedProblem bare = posed(Optional.empty());
        Guessed guessed = remembered(
                bare,
                key(
                        "guess",
                        Stream.concat(found.validators.stream().map(CheckerProgram::source), found.generators.stream())
                                .map(DataFile::of)),
                Guessed.class,
                () -> {
                    try (Scratch scratch = new Scratch()) {
                        return guessFrom(bare.parts().recipes().stream()
                                .map(recipe -> recipe instanceof TestRecipe.Printed printed
                                        ? DataFile.named(
                                                recipe.name(),
                                                Uncheck.get(() ->
                                                        bare.parts().programs().generate(printed, 0, scratch)))
                                        : ((TestRecipe.Given) recipe).input())
                                .toList());
                    }
                });
        found.warnings.addAll(guessed.warnings);
        return Optional.ofNullable(guessed.layout);
    }

    /** The guess is compiled as any spec is, and must then read every one of the files. */
    private Guessed guessFrom(List<DataFile> inputs) {
        List<DataFile> misfits = new ArrayList<>();
        SpecGuess guess = SpecGuess.of(inputs, misfits::add).orElse(null);
        if (guess == null) {
            return new Guessed(
                    null,
                    List.of("no layout was found that reads all of its inputs, so none can be drawn"
                            + (misfits.isEmpty()
                                    ? ""
                                    : "; " + misfits.get(misfits.size() - 1).name()
                                            + " is not laid out like the smaller ones, and may be broken")));
        }
        String layout = guess.java(Map.of());
        try {
            PosedProblem posed = posed(Optional.of(layout));
            for (DataFile input : inputs) {
                Report report = posed.cases().validate(input);
                if (!report.isReadable()) {
                    return new Guessed(
                            null,
                            List.of("the guessed spec is dropped, since it refuses "
                                    + report.worst().headline(input.name())));
                }
            }
            return found.validators.isEmpty() ? new Guessed(layout, List.of()) : probed(guess, posed, layout);
        } catch (JuryException unusable) {
            return new Guessed(null, List.of("the guessed spec is dropped: " + unusable.getMessage()));
        }
    }

    private Guessed probed(SpecGuess guess, PosedProblem posed, String layout) {
        try {
            String wider = guess.java(BoundProbe.of(posed));
            posed(Optional.of(wider));
            return new Guessed(wider, List.of());
        } catch (JuryException unusable) {
            return new Guessed(layout, List.of("its bounds were not probed: " + unusable.getMessage()));
        }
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
            ScoredSubtask subtask = new ScoredSubtask(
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
        try (Scratch scratch = new Scratch()) {
            Path source = scratch.folder().resolve("Guess.java");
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

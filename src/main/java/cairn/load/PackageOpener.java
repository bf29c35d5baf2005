package cairn.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Limits;
import cairn.exec.Program;
import cairn.formats.FolderImport;
import cairn.formats.guess.BoundProbe;
import cairn.formats.guess.SpecGuess;
import cairn.formats.read.PackageReader;
import cairn.input.report.ValidationReport;
import cairn.problem.Context;
import cairn.problem.SetterCode;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TaskCache;
import cairn.problem.TestRecipe;
import cairn.problem.TestResult;
import cairn.problem.builder.GivenFacts;
import cairn.problem.builder.TaskBuilder;
import cairn.problem.store.SolvedTest;
import cairn.support.Lists;
import cairn.support.cache.CacheKey;
import cairn.support.cache.Fingerprint;
import cairn.support.io.AtomicFile;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Completes the problem that was read from another judge's package with what the package does not state: its model, time limit and format. */
record PackageOpener(PackageReader reader, Supplier<PluginThread> thread, Context context) {
    /** While the time limit is being derived, accepted solutions may take this long. */
    private static final int GENEROUS_MILLIS = 30_000;

    private record Slowest(long millis) {}

    /** {@code members} is the Java of the guessed spec's variables and its {@code input}, or null if there is no guess. */
    private record Guess(@Nullable String members, @Nullable String warning) {}

    /** Prepares the problem for running solutions. A time limit of the user's saves deriving one. */
    Task openToRun(GivenFacts given, boolean guessFormat) {
        reader.requireHonoured();
        boolean needsModel = guessFormat
                || reader.task().tests().stream().map(TestRecipe::answer).anyMatch(Optional::isEmpty);
        if (needsModel && given.model() == null) {
            chooseModel();
        }
        GivenFacts.proveProtocol(reader.task(), this::build);
        if (reader.timeMultiplier().isPresent() && given.timeMillis().isEmpty()) {
            deriveTimeLimit();
        }
        if (guessFormat) {
            addGuessedFormat();
        }
        return build();
    }

    /** Builds the problem as it is known so far, which is enough to read files. */
    Task build() {
        return reader.task().build(context);
    }

    private List<Solution> accepted() {
        return Lists.filter(reader.task().solutions(), Solution::isAccepted);
    }

    /** Makes the first accepted solution that compiles here the model. The package's own judge may have had other compilers. */
    private void chooseModel() {
        List<Solution> accepted = accepted();
        if (accepted.size() > 1 && !compiles(accepted.get(0))) {
            Lists.first(accepted.subList(1, accepted.size()), this::compiles).ifPresent(model -> {
                reader.warn(accepted.get(0).path() + " does not compile here, so " + model.path() + " is the model");
                reader.sortSolutions(Comparator.comparing(solution -> !solution.equals(model)));
            });
        }
    }

    private boolean compiles(Solution solution) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), build().runSettings())) {
            return program.compileError().isEmpty();
        } catch (UsageException noCompiler) {
            return false;
        }
    }

    /** Sets the time limit to a multiple of the slowest accepted run, as Kattis does. */
    private void deriveTimeLimit() {
        double multiplier = reader.timeMultiplier().orElseThrow();
        reader.setTimeLimit(GENEROUS_MILLIS);
        Task task = build();
        TaskCache cache = task.cache();
        Supplier<CacheKey> key = () -> CacheKey.of(
                cache.recipesKey(), cache.checkingKey(), task.workers().map(accepted(), cache::solutionKey));
        long slowest = cache.get(key, Slowest.class, () -> runAccepted(task), any -> true).millis;
        long step = reader.timeResolutionMillis();
        long millis = step * Math.max(1, (long) Math.ceil((double) slowest * multiplier / (double) step));
        reader.setTimeLimit(millis);
        reader.warn(
                "it states no time limit, so that is " + Phrases.seconds(millis) + " s: " + Phrases.decimal(multiplier)
                        + " times the slowest accepted run, of " + Phrases.seconds(slowest) + " s");
    }

    /** Runs every accepted solution on each distinct input that has an answer. */
    private Slowest runAccepted(Task task) {
        TempDir temp = context.temp();
        Set<String> seen = new HashSet<>();
        List<SolvedTest> tests = new ArrayList<>();
        for (TestRecipe test : task.tests().recipes()) {
            DataFile input = test.input().orElse(null);
            DataFile answer = test.answer().orElse(null);
            if (input != null && answer != null && seen.add(Fingerprint.ofContent(input))) {
                Path copy = temp.copyWithLf(BomStripper.file(input), true);
                tests.add(task.testWithAnswer(test.name(), copy, answer, temp));
            }
        }
        List<Long> runs = context.workers().map(accepted(), solution -> slowestRun(task, solution, tests));
        return new Slowest(runs.stream().reduce(0L, Math::max));
    }

    /** The CPU time of a solution's slowest test before its first failure, or 0 if it cannot run here. */
    private static long slowestRun(Task task, Solution solution, List<SolvedTest> tests) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), task.runSettings())) {
            return tests.stream()
                    .takeWhile(any -> program.compileError().isEmpty())
                    .map(test -> task.type().judge(program, test, program.timeMillis()))
                    .takeWhile(result -> !result.failed() || result.share() > 0)
                    .mapToLong(TestResult::cpuMillis)
                    .reduce(0, Math::max);
        } catch (UsageException | JuryException cannotRun) {
            return 0;
        }
    }

    /** Guesses a spec from the inputs, and adds its format to the problem as a draft. */
    private void addGuessedFormat() {
        Task task = build();
        TaskCache cache = task.cache();
        Supplier<CacheKey> key = () -> CacheKey.of(cache.recipesKey(), cache.validatorsKey());
        Guess guess = cache.get(key, Guess.class, () -> guess(task), any -> true);
        Optional.ofNullable(guess.warning).ifPresent(reader::warn);
        if (guess.members != null) {
            withFormat(guess.members);
        } else {
            // The candidates that were tried have changed the builder.
            reader.task().format(Optional.empty());
            reader.task().profiles(task.scope().profiles());
            reader.task().code(SetterCode.NONE);
        }
    }

    private Guess guess(Task task) {
        List<DataFile> inputs = new ArrayList<>();
        for (TestRecipe test : task.tests().recipes()) {
            Supplier<Path> generated = () -> task.programs().generate(test, 0, context.temp(), true);
            inputs.add(test.input().orElseGet(() -> DataFile.named(test.name(), generated.get())));
        }
        List<DataFile> misfits = new ArrayList<>();
        SpecGuess guess = SpecGuess.of(inputs, misfit -> misfits.add(0, misfit)).orElse(null);
        if (guess == null) {
            String misfit = misfits.isEmpty()
                    ? ""
                    : "; " + misfits.get(0).name() + " is not laid out like the smaller ones, and may be broken";
            return new Guess(null, "no layout was found that reads all of its inputs, so none can be drawn" + misfit);
        }
        try {
            return verify(guess, inputs);
        } catch (JuryException unusable) {
            return new Guess(null, "the guessed spec is dropped: " + unusable.getMessage());
        }
    }

    /** Compiles the guess, checks that it reads every input, and widens its bounds as far as the package's validators allow. */
    private Guess verify(SpecGuess guess, List<DataFile> inputs) {
        String members = guess.toJava(Map.of());
        Task task = withFormat(members);
        for (DataFile input : inputs) {
            ValidationReport report = task.requireFormat().validate(input);
            if (!report.isReadable()) {
                String error = report.worst().headline(input.name());
                return new Guess(null, "the guessed spec is dropped, since it refuses " + error);
            }
        }
        if (task.inputRules().validators().isEmpty()) {
            return new Guess(members, null);
        }
        try {
            String widened = guess.toJava(BoundProbe.of(task));
            withFormat(widened);
            return new Guess(widened, null);
        } catch (JuryException unusable) {
            return new Guess(members, "its bounds were not probed: " + unusable.getMessage());
        }
    }

    /** Compiles a guessed spec, gives its format to the problem, and builds that. */
    private Task withFormat(String members) {
        TaskBuilder builder = reader.task();
        Limits limits = builder.profiles().get(0);
        List<String> setUp = List.of("limits(" + limits.timeMillis() + ", " + limits.memoryMib() + ");");
        String java = FolderImport.specSource("Guess", builder.id(), members, setUp);
        PluginGuard guard = new PluginGuard(reader.name(), true, thread.get());
        Path source = context.temp().newFolder().resolve("Guess.java");
        AtomicFile.write(source, java.getBytes(UTF_8));
        PluginLoader.LoadedPlugin loaded = new PluginLoader().load(source, new ProblemFinder(), guard, false);
        Map<String, RegisteredProblem<?>> registered = new HashMap<>();
        guard.run("setUp", () -> loaded.plugins().get(0).register(new Registrar(registered, guard)));
        requireNonNull(registered.get(builder.id())).addFormatTo(builder, Optional.of(members));
        builder.code(new PluginLoader.PluginCode(thread.get(), true, Optional.empty(), List.of()));
        return build();
    }
}

package cairn.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Limits;
import cairn.api.Plugin;
import cairn.formats.guess.BoundProbe;
import cairn.formats.guess.SpecGuess;
import cairn.formats.read.PackageReader;
import cairn.formats.write.FolderImport;
import cairn.input.finding.ValidationReport;
import cairn.problem.Context;
import cairn.problem.SetterCode;
import cairn.problem.Task;
import cairn.problem.TaskCache;
import cairn.problem.TestRecipe;
import cairn.problem.builder.TaskBuilder;
import cairn.support.cache.CacheKey;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Guesses a spec from the inputs of another judge's package, and adds its format to the problem as a draft. */
record FormatGuesser(PackageReader reader, Context context, PluginThread thread) {
    /** {@code members} is the Java of the spec's variables and its {@code input}, or null if there is no guess. */
    private record Guess(@Nullable String members, @Nullable String warning) {}

    void addGuessedFormat() {
        Task task = reader.task().build(context);
        TaskCache cache = task.cache();
        Supplier<CacheKey> key = () -> CacheKey.of(cache.recipesKey(), cache.validatorsKey());
        Guess guess = cache.get(key, Guess.class, () -> guess(task), any -> true);
        Optional.ofNullable(guess.warning).ifPresent(reader::warn);
        Optional.ofNullable(guess.members).ifPresent(this::addFormat);
    }

    private Guess guess(Task task) {
        List<DataFile> inputs =
                task.tests().recipes().stream().map(test -> inputOf(task, test)).toList();
        Deque<DataFile> misfits = new ArrayDeque<>();
        SpecGuess guess = SpecGuess.of(inputs, misfits::add).orElse(null);
        if (guess == null) {
            String misfit = misfits.isEmpty()
                    ? ""
                    : "; " + misfits.getLast().name() + " is not laid out like the smaller ones, and may be broken";
            return new Guess(null, "no layout was found that reads all of its inputs, so none can be drawn" + misfit);
        }
        try {
            return verify(guess, inputs);
        } catch (JuryException unusable) {
            return new Guess(null, "the guessed spec is dropped: " + unusable.getMessage());
        }
    }

    private DataFile inputOf(Task task, TestRecipe test) {
        return test.input()
                .orElseGet(() -> DataFile.named(test.name(), task.programs().generate(test, 0, context.temp(), true)));
    }

    /** Compiles the guess, checks that it reads every input, and widens its bounds as far as the package's validators allow. */
    private Guess verify(SpecGuess guess, List<DataFile> inputs) {
        String members = guess.toJava(Map.of());
        Task task = tryFormat(members);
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
            tryFormat(widened);
            return new Guess(widened, null);
        } catch (JuryException unusable) {
            return new Guess(members, "its bounds were not probed: " + unusable.getMessage());
        }
    }

    /** Builds the problem with a candidate format, and leaves the builder as it was. */
    private Task tryFormat(String members) {
        TaskBuilder builder = reader.task();
        List<Limits> profiles = builder.profiles();
        addFormat(members);
        Task candidate = builder.build(context);
        builder.format(Optional.empty());
        builder.profiles(profiles);
        builder.code(SetterCode.NONE);
        return candidate;
    }

    private void addFormat(String members) {
        TaskBuilder builder = reader.task();
        Limits limits = builder.profiles().get(0);
        List<String> setUp = List.of("limits(" + limits.timeMillis() + ", " + limits.memoryMib() + ");");
        String java = FolderImport.specSource("Guess", builder.id(), members, setUp);
        PluginGuard guard = new PluginGuard(reader.name(), true, thread);
        Path source = context.temp().newFolder().resolve("Guess.java");
        AtomicFile.write(source, java.getBytes(UTF_8));
        Plugin spec = new PluginLoader().load(source, guard, false).plugins().get(0);
        Map<String, RegisteredProblem<?>> registered = new HashMap<>();
        guard.run("setUp", () -> spec.register(new Registrar(registered, guard)));
        requireNonNull(registered.get(builder.id())).addFormatTo(builder, Optional.of(members));
        builder.code(new PluginCode(thread, true, Optional.empty(), List.of()));
    }
}

package cairn.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Limits;
import cairn.formats.guess.BoundProbe;
import cairn.formats.guess.SpecGuess;
import cairn.formats.write.FolderImport;
import cairn.input.finding.ValidationReport;
import cairn.problem.CaseFormat;
import cairn.problem.SetterCode;
import cairn.problem.Task;
import cairn.problem.builder.TaskBuilder;
import cairn.support.cache.CacheKey;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Guesses a spec from a package's inputs, checks it against them, and gives its format to the problem as a draft. */
record FormatGuesser(PackageOpener opener) {
    /** {@code members} is the Java of the spec's variables and its {@code input}, or null if there is no guess. */
    private record Guess(@Nullable String members, @Nullable String warning) {}

    void guess() {
        Task bare = opener.build();
        Guess guess = bare.cache()
                .get(
                        () -> CacheKey.of(
                                bare.cache().recipesKey(), bare.cache().validatorsKey()),
                        Guess.class,
                        () -> guessFrom(bare),
                        any -> true);
        Optional.ofNullable(guess.warning).ifPresent(opener.reader()::warn);
        Optional.ofNullable(guess.members)
                .ifPresent(members -> addFormat(opener.reader().task(), members));
    }

    /** The guess is compiled as any spec is, and must then read every one of the inputs. */
    private Guess guessFrom(Task bare) {
        List<DataFile> inputs = bare.tests().recipes().stream()
                .map(test -> test.input()
                        .orElseGet(() -> DataFile.named(
                                test.name(),
                                bare.programs().generate(test, 0, bare.context().temp(), true))))
                .toList();
        List<DataFile> misfits = new ArrayList<>();
        SpecGuess guess = SpecGuess.of(inputs, misfits::add).orElse(null);
        if (guess == null) {
            String misfit = misfits.isEmpty()
                    ? ""
                    : "; " + misfits.get(misfits.size() - 1).name()
                            + " is not laid out like the smaller ones, and may be broken";
            return new Guess(null, "no layout was found that reads all of its inputs, so none can be drawn" + misfit);
        }
        String members = guess.toJava(Map.of());
        try {
            Task task = withFormat(members);
            for (DataFile input : inputs) {
                ValidationReport report = task.requireFormat().validate(input);
                if (!report.isReadable()) {
                    return new Guess(
                            null,
                            "the guessed spec is dropped, since it refuses "
                                    + report.worst().headline(input.name()));
                }
            }
            return task.inputRules().validators().isEmpty() ? new Guess(members, null) : widened(guess, task, members);
        } catch (JuryException unusable) {
            return new Guess(null, "the guessed spec is dropped: " + unusable.getMessage());
        }
    }

    /** Asks the package's validators how far each bound really lies. */
    private Guess widened(SpecGuess guess, Task task, String members) {
        try {
            String wider = guess.toJava(BoundProbe.of(task));
            withFormat(wider);
            return new Guess(wider, null);
        } catch (JuryException unusable) {
            return new Guess(members, "its bounds were not probed: " + unusable.getMessage());
        }
    }

    /** The problem with a format that is only being tried. */
    private Task withFormat(String members) {
        TaskBuilder task = opener.reader().task();
        List<Limits> profiles = task.profiles();
        addFormat(task, members);
        Task tried = opener.build();
        task.format(Optional.empty());
        task.profiles(profiles);
        task.code(SetterCode.NONE);
        return tried;
    }

    private void addFormat(TaskBuilder task, String members) {
        Limits limits = task.profiles().get(0);
        List<String> setUp = List.of("limits(" + limits.timeMillis() + ", " + limits.memoryMib() + ");");
        PluginThread thread = opener.thread().get();
        PluginGuard origin = new PluginGuard(opener.reader().name(), true, thread);
        Map<String, RegisteredProblem<?>> registered = new HashMap<>();
        try (TempDir temp = new TempDir()) {
            Path source = temp.folder().resolve("Guess.java");
            AtomicFile.write(
                    source,
                    FolderImport.specSource("Guess", task.id(), members, setUp).getBytes(UTF_8));
            PluginFiles spec = new PluginLoader().load(source, origin, false);
            origin.run("setUp", () -> spec.plugins().get(0).register(new Registrar(registered, origin)));
            RegisteredProblem<?> problem = requireNonNull(registered.get(task.id()));
            problem.definedBy(spec, true);
            CaseFormat.Parts<?> format = problem.formatParts(Optional.of(members));
            task.format(Optional.of(format));
            task.profiles(format.problem().profiles());
            task.code(new PluginCode(thread, true, Optional.empty(), List.of()));
        }
    }
}

package cairn.problem;

import cairn.exec.Program;
import cairn.generate.CaseGenerator;
import cairn.support.cache.CacheKey;
import cairn.support.cache.Fingerprint;
import cairn.support.cache.ResultCache;
import cairn.support.io.Resources;
import cairn.support.message.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Caches the results of work on one problem, and makes the keys of the problem's parts that such results depend on. */
public record TaskCache(Task task) {
    /** As {@link ResultCache#get}. The problem's id, limits, Java and data files are part of every key. */
    public <T extends Record> T get(Supplier<CacheKey> key, Class<T> type, Supplier<T> compute, Predicate<T> reusable) {
        Context context = task.context();
        return context.options()
                .cache()
                .get(() -> CacheKey.of(problemKey(), key.get()), type, context.temp(), compute, reusable);
    }

    /** A plugin without a folder may make its programs in any way, so nothing of it is cached. */
    private CacheKey problemKey() {
        return task.folder().isEmpty()
                ? CacheKey.UNKNOWN
                : CacheKey.of(
                        task.id(),
                        task.limits(),
                        task.limits().timeMillis(),
                        task.limits().memoryMib(),
                        task.scope().adjusted(),
                        task.scope().subtask().map(SubtaskDefinition::name),
                        task.subtasks().stream()
                                .map(subtask ->
                                        List.of(subtask.name(), subtask.points(), subtask.listed(), subtask.byTest()))
                                .toList(),
                        task.context().options().timeoutMillis(),
                        task.code().sources(),
                        task.programs().dataKey());
    }

    /** The key of all that judges a run: the comparison, the checker and the interactor. */
    public CacheKey checkingKey() {
        Checking checking = task.checking();
        return CacheKey.of(
                checking.comparison(),
                checking.checkerProgram().map(program -> task.programs().keyOf("the checker", program)),
                checking.interactorProgram().map(program -> task.programs().keyOf("the interactor", program)));
    }

    public CacheKey validatorsKey() {
        return CacheKey.of(task.inputRules().programs().stream()
                .map(validator -> task.programs().keyOf("the validator", validator.program()))
                .toList());
    }

    /** The key of the problem's own tests: their names, files, commands and generator programs. */
    public CacheKey recipesKey() {
        return CacheKey.of(task.tests().recipes().stream().map(this::keyOf).toList());
    }

    public CacheKey keyOf(TestRecipe test) {
        Optional<CacheKey> generator = test.command()
                .map(any -> new CacheKey(task.programs().generator(test).fingerprint()));
        return CacheKey.of(test.name(), test.purpose(), test.sample(), test.input(), test.answer(), generator);
    }

    /** The key of a solution. One that cannot be compiled here counts by its source. */
    public CacheKey solutionKey(Solution solution) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), task.runSettings())) {
            return program.compileError().isPresent()
                    ? CacheKey.of(
                            solution.path(),
                            solution.file(),
                            program.compileError().get().details())
                    : CacheKey.of(solution.path(), new CacheKey(program.fingerprint()));
        } catch (UsageException noCompiler) {
            return CacheKey.of(solution.path(), solution.file());
        }
    }

    public CacheKey modelKey() {
        return CacheKey.of(task.solver().model().map(model -> task.programs().keyOf(model, task.runSettings())));
    }

    /** A hash of the user's code and files and of cairn's version, or null if all the parts are cairn's own or a program may load files that cairn cannot track. It is the same on every machine. */
    public @Nullable String sourcesHash() {
        List<Path> all = Stream.concat(
                        task.code().sources().stream(), task.files().stream().filter(Files::isRegularFile))
                .toList();
        String hashes = all.stream().map(Fingerprint::ofContent).collect(Collectors.joining());
        return all.isEmpty() || !task.programs().areAllTracked()
                ? null
                : DigestUtils.sha256Hex(Resources.version()
                        + CaseGenerator.VERSION
                        + hashes
                        + task.programs().headersAndFlags());
    }
}

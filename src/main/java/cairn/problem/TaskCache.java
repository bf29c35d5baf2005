package cairn.problem;

import cairn.api.Limits;
import cairn.exec.Program;
import cairn.generate.CaseGenerator;
import cairn.problem.output.Comparison;
import cairn.support.cache.CacheKey;
import cairn.support.cache.Fingerprint;
import cairn.support.cache.ResultCache;
import cairn.support.io.Resources;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Caches the results of work on one problem, and makes the keys of the problem's parts that such results depend on. */
public record TaskCache(Task task) {
    /** Returns a cached result, or computes and caches it, by {@link ResultCache#get}. The problem's id, limits, Java and data files are part of every key. */
    public <T extends Record> T get(Supplier<CacheKey> key, Class<T> type, Supplier<T> compute, Predicate<T> reusable) {
        // A plugin without a folder may make its programs in any way, so nothing that it makes is cached.
        return getVerdicts(task.folder().isEmpty() ? () -> CacheKey.UNKNOWN : key, type, compute, reusable);
    }

    /** Caches as {@link #get} does, but for any problem. The key must hold the tests by their content. */
    public <T extends Record> T getVerdicts(
            Supplier<CacheKey> key, Class<T> type, Supplier<T> compute, Predicate<T> reusable) {
        Supplier<CacheKey> whole = () -> {
            CacheKey own = key.get();
            return own.hash().isEmpty() ? own : CacheKey.of(problemKey(), own);
        };
        return task.context().options().cache().get(whole, type, task.context().temp(), compute, reusable);
    }

    /** The key that all results share. */
    private CacheKey problemKey() {
        Limits limits = task.limits();
        return CacheKey.of(
                task.id(),
                limits,
                limits.timeMillis(),
                limits.memoryMib(),
                task.scope().adjusted(),
                task.scope().subtask().map(SubtaskDefinition::name),
                task.scoring().definitions().stream()
                        .map(each -> List.of(
                                each.name(),
                                each.points().toString(),
                                each.listedTests(),
                                each.rule().toString()))
                        .toList(),
                task.inputRules().format().flatMap(CaseFormat.Parts::guessedSource),
                task.context().options().timeoutMillis(),
                task.programs().keyOf(task.code().sources()),
                task.programs().dataKey());
    }

    /** The key of all that judges a run: the comparison, the checker and the interactor. */
    public CacheKey checkingKey() {
        Checking checking = task.checking();
        Comparison tokens = checking.comparison();
        // A record's own toString is slow to link, which a short command feels.
        return CacheKey.of(
                List.of(tokens.ignoreCase(), tokens.lines().name(), tokens.tolerance(), tokens.relative()),
                checking.checkerProgram().map(program -> keyOf("the checker", program)),
                checking.interactorProgram().map(program -> keyOf("the interactor", program)));
    }

    private CacheKey keyOf(String role, JuryProgram program) {
        CacheKey code = keyOf(() -> task.programs().compiled(role, program));
        return CacheKey.of(role, program.protocol(), program.scale(), program.arguments(), code);
    }

    /** A program's key. It is unknown if the program cannot be compiled, which its first run reports. */
    private static CacheKey keyOf(Supplier<Program> program) {
        try {
            return new CacheKey(program.get().fingerprint());
        } catch (JuryException | UsageException notCompiled) {
            return CacheKey.UNKNOWN;
        }
    }

    public CacheKey validatorsKey() {
        return CacheKey.of(task.inputRules().programs().stream()
                .map(validator -> keyOf("the validator", validator.program()))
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

    /** Compiles a solution to get its key. One that cannot be compiled here counts by its source. */
    public CacheKey solutionKey(Solution solution) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), task.runSettings())) {
            return program.compileError()
                    .map(error -> CacheKey.of(solution.path(), solution.file(), error.details()))
                    .orElse(CacheKey.of(solution.path(), new CacheKey(program.fingerprint())));
        } catch (UsageException noCompiler) {
            return CacheKey.of(solution.path(), solution.file());
        }
    }

    public CacheKey modelKey() {
        Optional<Solution> model = task.solver().model();
        return CacheKey.of(model.map(found -> keyOf(() -> task.programs().model(found, task.runSettings()))));
    }

    /**
     * A hash of the user's code and files and of cairn's version, which is the same on every machine. It is null if all
     * the parts are cairn's own, or if a program may load files that cairn cannot track.
     */
    public @Nullable String sourcesHash() {
        Stream<Path> files = Stream.concat(task.code().sources().stream(), task.files().stream());
        List<String> hashes =
                files.filter(Files::isRegularFile).map(Fingerprint::ofContent).toList();
        String start = Resources.version() + CaseGenerator.VERSION + String.join("", hashes);
        Optional<String> end = task.programs().headersAndFlags();
        return hashes.isEmpty() || end.isEmpty() ? null : DigestUtils.sha256Hex(start + end.get());
    }
}

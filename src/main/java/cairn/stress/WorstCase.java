package cairn.stress;

import cairn.exec.Program;
import cairn.exec.source.Language;
import cairn.problem.Task;
import cairn.support.cache.CacheKey;
import cairn.support.work.Deadline;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The full-size input on which the model is slowest, as far as a short {@link SlowInputSearch} can find.
 *
 * @param cpuMillis scaled down by any extra time that the model's language gets
 * @param input a file in the task's temporary folder
 */
public record WorstCase(String shape, long cpuMillis, Path input) {
    private static final int SEARCHES = 2;

    private record Cached(@Nullable WorstCase worst) {}

    /** Returns empty unless the model is a program, and its inputs are generated and can be long. */
    public static Optional<WorstCase> of(Task task, long seed) {
        if (task.tests().automatic() == 0
                || task.checker().isEmpty()
                || task.solver().model().isEmpty()) {
            return Optional.empty();
        }
        Supplier<CacheKey> key = () -> CacheKey.of(seed, task.cache().modelKey());
        return Optional.ofNullable(task.cache().get(key, Cached.class, () -> search(task, seed), any -> true).worst);
    }

    private static Cached search(Task task, long seed) {
        task.workers().beginStage("looking for the model's worst case");
        Program model = task.programs().model(task.solver().model().orElseThrow(), task.runSettings());
        try (SlowInputSearch search = new SlowInputSearch(new CandidateInputs(task), model, seed)) {
            return new Cached(IntStream.range(0, search.allowsLongInputs() ? SEARCHES : 0)
                    .mapToObj(each -> search.next(Deadline.NEVER))
                    .flatMap(input -> measure(task, input, model.language()).stream())
                    .max(Comparator.comparingLong(WorstCase::cpuMillis))
                    .orElse(null));
        }
    }

    private static Optional<WorstCase> measure(Task task, CandidateInput input, Language language) {
        return input.cases()
                .get()
                .flatMap(file -> task.solveGenerated(file, task.context().temp()))
                .map(test -> new WorstCase(
                        input.name(), TimeLimitAdvice.scaled(task, language, test.cpuMillis()), test.input()));
    }
}

package cairn.stress;

import cairn.exec.Program;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.support.cache.CacheKey;
import cairn.support.work.Deadline;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The input of full size on which a few climbs have made the model work longest.
 *
 * @param cpuMillis with its language's allowance taken out
 */
public record WorstCase(String shape, long cpuMillis, Path input) {
    private static final int CLIMBS = 2;

    /** Nothing unless the model is a program, and its inputs are drawn and can be long. The input lies in the scratch folder. */
    public static Optional<WorstCase> of(Task task, long seed) {
        Optional<Solution> model =
                task.tests().automatic() == 0 || task.checker().isEmpty()
                        ? Optional.empty()
                        : task.solver().model();
        return model.map(found -> task.cache()
                        .get(
                                () -> CacheKey.of(seed, task.cache().modelKey()),
                                Found.class,
                                () -> {
                                    task.workers().begin("looking for the model's worst case");
                                    return new Found(
                                            climbed(task, task.programs().model(found, task.runSettings()), seed)
                                                    .orElse(null));
                                },
                                any -> true))
                .map(Found::worst);
    }

    private record Found(@Nullable WorstCase worst) {}

    private static Optional<WorstCase> climbed(Task task, Program model, long seed) {
        try (SlowInputSearch climb = new SlowInputSearch(new CandidateInputs(task), model, seed)) {
            return IntStream.range(0, climb.hasRoom() ? CLIMBS : 0)
                    .mapToObj(each -> climb.next(Deadline.NEVER))
                    .flatMap(probe -> probe
                            .cases()
                            .get()
                            .flatMap(file -> task.solve(file, task.context().temp()))
                            .map(test -> new WorstCase(
                                    probe.name(),
                                    test.cpuMillis() / model.language().timeFactor(),
                                    test.input()))
                            .stream())
                    .max(Comparator.comparingLong(WorstCase::cpuMillis));
        }
    }
}

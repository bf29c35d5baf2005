package cairn.stress;

import cairn.exec.Program;
import cairn.problem.Task;
import cairn.support.io.TempDir;
import cairn.support.work.Deadline;
import cairn.support.work.Workers;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The input of full size on which a few climbs have made the model work longest.
 *
 * @param cpuMillis with its language's allowance taken out
 */
public record WorstCase(String shape, long cpuMillis, Path input) {
    private static final int CLIMBS = 2;

    /** Nothing unless the model is a program, and its inputs are drawn and can be long. The input lies in the scratch folder. */
    public static Optional<WorstCase> of(Task task, long seed, TempDir temp, Workers workers) {
        if (task.parts().automaticTests() == 0) {
            return Optional.empty();
        }
        Optional<String> key = task.answers().fingerprint().map(known -> "worst case " + seed + known);
        return key.flatMap(known -> task.remembered().restore(known, WorstCase.class, temp.newFolder()))
                .or(() -> {
                    workers.begin("looking for the model's worst case");
                    Optional<WorstCase> found =
                            task.answers().compiledModel().flatMap(model -> climbed(task, model, seed, temp));
                    key.ifPresent(
                            known -> found.ifPresent(worst -> task.remembered().keep(known, worst)));
                    return found;
                });
    }

    private static Optional<WorstCase> climbed(Task task, Program model, long seed, TempDir temp) {
        try (SlowInputSearch climb = new SlowInputSearch(new CandidateInputs(task), model, seed)) {
            return IntStream.range(0, climb.hasRoom() ? CLIMBS : 0)
                    .mapToObj(each -> climb.next(Deadline.NEVER))
                    .flatMap(probe -> probe
                            .cases()
                            .get()
                            .flatMap(file -> task.solve(file, temp))
                            .map(test -> new WorstCase(
                                    probe.name(),
                                    test.cpuMillis() / model.language().timeFactor(),
                                    test.input()))
                            .stream())
                    .max(Comparator.comparingLong(WorstCase::cpuMillis));
        }
    }
}

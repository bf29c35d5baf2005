package cairn.search;

import cairn.io.Scratch;
import cairn.problem.PosedProblem;
import cairn.run.Program;
import cairn.work.Deadline;
import cairn.work.Workers;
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
    public static Optional<WorstCase> of(PosedProblem posed, long seed, Scratch scratch, Workers workers) {
        if (posed.parts().automaticTests() == 0) {
            return Optional.empty();
        }
        Optional<String> key = posed.answers().fingerprint().map(known -> "worst case " + seed + known);
        return key.flatMap(known -> posed.remembered().restore(known, WorstCase.class, scratch.newFolder()))
                .or(() -> {
                    workers.begin("looking for the model's worst case");
                    Optional<WorstCase> found =
                            posed.answers().compiledModel().flatMap(model -> climbed(posed, model, seed, scratch));
                    key.ifPresent(
                            known -> found.ifPresent(worst -> posed.remembered().keep(known, worst)));
                    return found;
                });
    }

    private static Optional<WorstCase> climbed(PosedProblem posed, Program model, long seed, Scratch scratch) {
        try (Climb climb = new Climb(new ProbeFiles(posed), model, seed)) {
            return IntStream.range(0, climb.hasRoom() ? CLIMBS : 0)
                    .mapToObj(each -> climb.next(Deadline.NEVER))
                    .flatMap(probe -> probe
                            .cases()
                            .get()
                            .flatMap(file -> posed.solve(file, scratch))
                            .map(test -> new WorstCase(
                                    probe.name(),
                                    test.cpuMillis() / model.language().timeFactor(),
                                    test.input()))
                            .stream())
                    .max(Comparator.comparingLong(WorstCase::cpuMillis));
        }
    }
}

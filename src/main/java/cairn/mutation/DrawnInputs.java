package cairn.mutation;

import cairn.api.Dice;
import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.io.Workers;
import cairn.judge.Jury;
import cairn.judge.SolvedTest;
import cairn.plugin.PosedProblem;
import cairn.search.Probe;
import cairn.search.ProbeFiles;
import cairn.text.CaseWriter;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Solved inputs that the tests do not have, in rounds. A round is made when it is asked for. */
record DrawnInputs<C>(Jury<C> jury, long seed, Scratch scratch, Workers workers) {
    private static final int LARGE_A_ROUND = 4;

    /** From tiny to medium, the smallest first. */
    List<SolvedTest> small(int round, Deadline deadline) {
        return solved(
                new ProbeFiles<>(jury)
                        .small(Dice.named(seed, "mutants " + round).next()).stream()
                                .map(file -> new Probe("", () -> Optional.of(file)))
                                .toList(),
                deadline);
    }

    /** The largest sizes, each round in other shapes. */
    List<SolvedTest> large(int round, Deadline deadline) {
        Iterator<Probe> probes = new ProbeFiles<>(jury).endless(seed, true).iterator();
        return solved(
                Stream.generate(probes::next)
                        .skip((long) LARGE_A_ROUND * round)
                        .limit(LARGE_A_ROUND)
                        .toList(),
                deadline);
    }

    private List<SolvedTest> solved(List<Probe> probes, Deadline deadline) {
        PosedProblem<C> posed = jury.posed();
        return jury
                .inTurn(workers)
                .map(
                        probes,
                        probe -> Optional.of(probe)
                                .filter(inTime -> !deadline.hasPassed())
                                .flatMap(inTime -> probe.cases().get())
                                .map(file -> scratch.write(".in", out -> CaseWriter.write(posed.format(), file, out)))
                                .filter(input -> posed.read(DataFile.of(input), posed::validate)
                                        .isValid())
                                .map(input -> jury.model().solve("drawn", input, scratch)))
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }
}

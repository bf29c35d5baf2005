package cairn.mutation;

import cairn.draw.Replay;
import cairn.io.Scratch;
import cairn.io.Workers;
import cairn.judge.Jury;
import cairn.judge.SolvedTest;
import cairn.plugin.PosedProblem;
import cairn.text.CaseWriter;
import cairn.text.Tape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Chooses few tests that reject every survivor. An input counts for more the fewer others reject what it does. */
final class Cover<C> {
    private static final long MOST_MILLIS = 10_000;

    /** A file that may become a test, and the survivors that it rejects. */
    private record Candidate(List<Tape> cases, Set<Mutant> rejected) {}

    private final PosedProblem<C> posed;
    private final List<Gap> gaps;
    private final List<Candidate> candidates = new ArrayList<>();

    /** The inputs as they were drawn come first: they hold more than their shrunk forms, and so catch more besides. */
    Cover(Jury<C> jury, Batches batches, List<Gap> gaps, Scratch scratch, Workers workers) {
        this.posed = jury.posed();
        this.gaps = gaps;
        Deadline deadline = Deadline.in(MOST_MILLIS);
        List<Mutant> all = gaps.stream().map(Gap::mutant).toList();
        Map<SolvedTest, Set<Mutant>> known = new LinkedHashMap<>();
        gaps.forEach(gap ->
                known.computeIfAbsent(gap.found(), test -> new HashSet<>()).add(gap.mutant()));
        for (List<Tape> file : together()) {
            Path input = scratch.write(".in", out -> CaseWriter.write(posed.format(), file, out));
            known.put(jury.model().solve("drawn", input, scratch), new HashSet<>());
        }
        known.forEach((test, rejected) -> {
            rejected.addAll(new Sweep(batches, all, List.of(test), workers, deadline).rejections.keySet());
            candidates.add(new Candidate(posed.cases(test.input()), rejected));
        });
    }

    /** Where a file holds several cases, the witnesses share files, and the room that is left goes to the inputs that they came from. */
    private List<List<Tape>> together() {
        Replay<C> replay = posed.replay();
        List<Tape> cases = new ArrayList<>(
                gaps.stream().flatMap(gap -> gap.witness().cases().stream()).toList());
        int files = replay.pack(cases).size();
        if (files >= gaps.size()) {
            return List.of();
        }
        gaps.stream().map(Gap::found).distinct().forEach(test -> cases.addAll(posed.firstCases(test.input(), 1 << 16)));
        return replay.pack(cases).stream()
                .limit(files)
                .flatMap(file -> replay.asFile(file).stream())
                .toList();
    }

    List<List<Tape>> files() {
        Set<Mutant> open = gaps.stream().map(Gap::mutant).collect(Collectors.toSet());
        List<Candidate> chosen = new ArrayList<>();
        while (!open.isEmpty()) {
            Candidate best = Collections.max(
                    candidates,
                    Comparator.comparingDouble((Candidate each) -> worth(each, open))
                            .thenComparingInt(each -> each.rejected.size()));
            chosen.add(best);
            open.removeAll(best.rejected);
        }
        for (Candidate early : List.copyOf(chosen)) {
            if (early.rejected.stream()
                    .allMatch(mutant -> chosen.stream()
                                    .filter(each -> each.rejected.contains(mutant))
                                    .count()
                            > 1)) {
                chosen.remove(early);
            }
        }
        return chosen.stream().map(Candidate::cases).toList();
    }

    private double worth(Candidate candidate, Set<Mutant> open) {
        return candidate.rejected.stream()
                .filter(open::contains)
                .mapToDouble(mutant -> 1.0
                        / (double) candidates.stream()
                                .filter(each -> each.rejected.contains(mutant))
                                .count())
                .sum();
    }
}

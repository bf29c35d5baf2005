package cairn.stress.mutation;

import cairn.problem.store.SolvedTest;
import cairn.support.work.Deadline;
import cairn.support.work.Workers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What some tests make of some mutants, whichever batches those are in. */
final class Sweep {
    /** At most so many mutants of one batch go to one worker at a time. */
    private static final int SHARE = 24;

    /** Each rejected mutant, with the first test that rejects it. */
    final Map<Mutant, SolvedTest> rejections = new LinkedHashMap<>();

    final List<Mutant> passed = new ArrayList<>();
    final List<Mutant> broken = new ArrayList<>();

    /** A mutant that is in none of the three has not been tried in time. */
    Sweep(Batches batches, Collection<Mutant> mutants, List<SolvedTest> tests, Workers workers, Deadline deadline) {
        Map<Batch, List<Mutant>> byBatch =
                mutants.stream().collect(Collectors.groupingBy(batches::of, LinkedHashMap::new, Collectors.toList()));
        List<List<Mutant>> shares = new ArrayList<>();
        for (List<Mutant> all : byBatch.values()) {
            int size = Math.min(SHARE, (all.size() + workers.threads() - 1) / workers.threads());
            for (int from = 0; from < all.size(); from += size) {
                shares.add(all.subList(from, Math.min(all.size(), from + size)));
            }
        }
        // A batch of many gives the most for its time.
        shares.sort(Comparator.comparing(share -> share.size() == 1));
        List<Optional<Batch.Outcome>> outcomes = workers.map(shares, share -> {
            Batch batch = batches.of(share.get(0));
            return deadline.hasPassed()
                    ? Optional.of(new Batch.Outcome(Map.of(), false))
                    : batch.compiles() ? Optional.of(batch.run(share, tests, deadline)) : Optional.empty();
        });
        for (int i = 0; i < shares.size(); i++) {
            List<Mutant> share = shares.get(i);
            outcomes.get(i).ifPresentOrElse(outcome -> add(share, outcome), () -> broken.addAll(share));
        }
    }

    private void add(List<Mutant> share, Batch.Outcome outcome) {
        rejections.putAll(outcome.rejections());
        share.stream()
                .filter(mutant -> outcome.whole() && !rejections.containsKey(mutant))
                .forEach(passed::add);
    }
}

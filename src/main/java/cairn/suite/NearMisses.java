package cairn.suite;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Variable;
import cairn.generate.RoundRobin;
import cairn.generate.ValueMutator;
import cairn.input.CaseValues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Mutates one value at a time in cases that have a rare kind of answer. Such a case meets several conditions at once, and a
 * solution that forgets one of them fails only where that one alone is broken.
 */
record NearMisses(ValueMutator mutator, Function<List<CaseValues>, List<AnsweredCase>> model) {
    private static final long MAX_VALUES = 1000;

    /** Tries up to {@code maxTries} mutations, and returns those that change the kind of answer, for each variable and kind in turn. */
    List<AnsweredCase> find(List<AnsweredCase> samples, List<AnsweredCase> pool, int maxTries, Dice dice) {
        Map<String, Integer> counts = new HashMap<>();
        pool.forEach(pooled -> counts.merge(pooled.kind(), 1, Integer::sum));
        List<AnsweredCase> rare = new ArrayList<>(pool);
        rare.removeIf(pooled -> 3 * counts.getOrDefault(pooled.kind(), 0) >= pool.size());
        // The samples are always mutated, since a setter made them to show something.
        List<AnsweredCase> originals = new ArrayList<>(samples);
        AnsweredCase.mostVariedFirst(rare).stream().limit(maxTries / 4).forEach(originals::add);
        originals.removeIf(original -> original.values().weight() > MAX_VALUES || !original.isAnswered());
        Map<CaseValues, Origin> mutants = mutate(originals, maxTries, dice);
        Map<Change, List<AnsweredCase>> byChange = new LinkedHashMap<>();
        for (AnsweredCase mutant : model.apply(List.copyOf(mutants.keySet()))) {
            Origin origin = requireNonNull(mutants.get(mutant.values()));
            if (mutant.isAnswered() && !mutant.kind().equals(origin.kind)) {
                byChange.computeIfAbsent(new Change(origin, mutant.kind()), first -> new ArrayList<>())
                        .add(mutant);
            }
        }
        // A change away from a rare kind is worth more than one away from a common kind.
        return RoundRobin.of(byChange.keySet().stream()
                .sorted(Comparator.comparingInt(change -> counts.getOrDefault(change.origin.kind, 0)))
                .map(byChange::get)
                .toList());
    }

    /** The kind of answer that a case had before one of its variables was mutated. */
    private record Origin(String kind, String variable) {}

    private record Change(Origin origin, String newKind) {}

    private Map<CaseValues, Origin> mutate(List<AnsweredCase> originals, int maxTries, Dice dice) {
        Map<CaseValues, Origin> mutants = new LinkedHashMap<>();
        for (int round = 0; round < 3; round++) {
            for (AnsweredCase original : originals) {
                for (Variable variable : mutator.variables(original.values())) {
                    if (mutants.size() < maxTries) {
                        Origin origin = new Origin(original.kind(), variable.name());
                        mutator.mutate(original.values(), variable, dice)
                                .ifPresent(mutant -> mutants.put(mutant, origin));
                    }
                }
            }
        }
        return mutants;
    }
}

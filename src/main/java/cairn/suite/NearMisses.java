package cairn.suite;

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
import java.util.stream.Collectors;

/**
 * Edits cases that have a rare kind of answer, one value at a time. Such a case meets several conditions at once, and a
 * solution that forgets one of them fails only where that one alone is broken.
 */
record NearMisses(ValueMutator edits, Function<List<CaseValues>, List<AnsweredCase>> model) {
    private static final long MOST_VALUES = 1000;

    private record Edit(AnsweredCase source, Variable variable, CaseValues tape) {}

    /**
     * Of up to so many edits, those that change the kind of answer. Each variable and each new kind gets its turn. The
     * samples are always edited, since a setter made them to show something.
     */
    List<AnsweredCase> find(List<AnsweredCase> samples, List<AnsweredCase> pool, int most, Dice dice) {
        List<AnsweredCase> sources = new ArrayList<>(samples);
        Map<String, Long> counts =
                pool.stream().collect(Collectors.groupingBy(AnsweredCase::kind, Collectors.counting()));
        AnsweredCase.mostVariedFirst(pool.stream()
                        .filter(candidate -> 3 * counts.getOrDefault(candidate.kind(), 0L) < pool.size())
                        .toList())
                .stream()
                .limit(most / 4)
                .forEach(sources::add);
        sources.removeIf(source -> source.tape().weight() > MOST_VALUES || !source.isAnswered());
        List<Edit> tried = edit(sources, most, dice);
        Map<CaseValues, AnsweredCase> answered = new HashMap<>();
        model.apply(tried.stream().map(Edit::tape).toList()).forEach(edited -> answered.put(edited.tape(), edited));
        Map<List<String>, List<AnsweredCase>> byChange = new LinkedHashMap<>();
        for (Edit edit : tried) {
            AnsweredCase edited = answered.get(edit.tape);
            if (edited != null && edited.isAnswered() && !edited.kind().equals(edit.source.kind())) {
                byChange.computeIfAbsent(
                                List.of(edit.source.kind(), edit.variable.name(), edited.kind()),
                                change -> new ArrayList<>())
                        .add(edited);
            }
        }
        // A change that leaves a rare kind says more than one that leaves a common kind.
        return RoundRobin.of(byChange.entrySet().stream()
                .sorted(Comparator.comparingLong(
                        change -> counts.getOrDefault(change.getKey().get(0), 0L)))
                .map(Map.Entry::getValue)
                .toList());
    }

    private List<Edit> edit(List<AnsweredCase> sources, int most, Dice dice) {
        List<Edit> tried = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
            for (AnsweredCase source : sources) {
                for (Variable variable : edits.variables(source.tape())) {
                    if (tried.size() < most) {
                        edits.mutate(source.tape(), variable, dice)
                                .ifPresent(tape -> tried.add(new Edit(source, variable, tape)));
                    }
                }
            }
        }
        return tried;
    }
}

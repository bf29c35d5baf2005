package cairn.suite;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.CaseReplayer;
import cairn.generate.EditableCase;
import cairn.generate.FormatProfile;
import cairn.generate.RoundRobin;
import cairn.generate.ValueMutator;
import cairn.input.CaseValues;
import cairn.support.Lists;
import cairn.support.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Edits pooled cases to find where one value changes the kind of answer. {@code model} solves the edited cases. */
record AnswerBoundaries(ValueMutator mutator, Function<List<CaseValues>, List<AnsweredCase>> model) {
    private static final long MAX_VALUES = 1000;

    /**
     * Mutates single values in cases with a rare kind of answer, and returns the mutants whose kind differs. Such a case meets
     * several conditions at once, and a solution that forgets one of them fails only where that one alone is broken.
     */
    List<AnsweredCase> nearMisses(List<AnsweredCase> samples, List<AnsweredCase> pool, int maxTries, Dice dice) {
        Map<String, Integer> counts = new HashMap<>();
        pool.forEach(pooled -> counts.merge(pooled.kind(), 1, Integer::sum));
        List<AnsweredCase> rare = Lists.filter(pool, each -> 3 * counts.getOrDefault(each.kind(), 0) < pool.size());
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
        Comparator<Change> rarestFirst = Comparator.comparingInt(change -> counts.getOrDefault(change.origin.kind, 0));
        return RoundRobin.of(Lists.map(Lists.sorted(byChange.keySet(), rarestFirst), byChange::get));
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

    /** A case, and the position of the number to move. */
    private record Start(AnsweredCase pooled, int at) {}

    private record Threshold(Variable variable, AnsweredCase below, AnsweredCase above) {}

    /** Bisects for up to this many values of a number at which the kind changes. An off-by-one in a condition shows only there. */
    List<CasePool.Pick> thresholds(List<AnsweredCase> pool, int pairs, Dice dice, Workers workers) {
        if (!mutator.generator().mayEdit()
                || pool.stream().map(AnsweredCase::kind).distinct().count() < 2) {
            return List.of();
        }
        FormatProfile profile = mutator.generator().profile();
        List<Start> starts = new ArrayList<>();
        for (int i = 0; i < 4 * pairs; i++) {
            AnsweredCase pooled = dice.pick(pool);
            List<Integer> numbers = ValueMutator.positions(pooled.values(), profile::isValue);
            List<Integer> scalars = Lists.filter(
                    numbers, at -> !profile.isRepeated(pooled.values().variable(at)));
            if (!numbers.isEmpty()) {
                starts.add(new Start(pooled, dice.pick(scalars.isEmpty() ? numbers : scalars)));
            }
        }
        List<Threshold> found = new ArrayList<>();
        for (int from = 0; from < starts.size() && found.size() < pairs; from += 2) {
            List<Start> batch = starts.subList(from, Math.min(starts.size(), from + 2));
            workers.forEach(batch, this::bisect, threshold -> threshold.ifPresent(found::add));
        }
        return asTests(found.subList(0, Math.min(pairs, found.size())));
    }

    private List<CasePool.Pick> asTests(List<Threshold> found) {
        List<CasePool.Pick> picks = new ArrayList<>();
        CaseReplayer<?> replayer = mutator.replayer();
        for (int i = 0; i < found.size(); i++) {
            Threshold pair = found.get(i);
            List<List<CaseValues>> files = replayer.pack(List.of(pair.below.values(), pair.above.values()));
            for (int side = 0; side < files.size(); side++) {
                String where = files.size() == 1 ? "around" : side == 0 ? "below" : "at";
                String name = "threshold-" + (i + 1) + "-" + where;
                String purpose = "just " + where + " the " + pair.variable + " at which the answer turns from "
                        + pair.below.kind() + " to " + pair.above.kind();
                replayer.asFile(files.get(side)).ifPresent(file -> picks.add(new CasePool.Pick(name, purpose, file)));
            }
        }
        return picks;
    }

    /** Searches up, then down. The minimum is left out: it often has a special answer, and the corner cases cover it. */
    private Optional<Threshold> bisect(Start start) {
        Variable variable = start.pooled.values().variable(start.at);
        Range range = mutator.limits().of(variable);
        for (long end : new long[] {range.max(), range.clamp(range.min() + 1)}) {
            AnsweredCase near = start.pooled;
            AnsweredCase far = with(start, end).orElse(near);
            while (!far.kind().equals(near.kind())) {
                long a = near.values().number(start.at);
                long b = far.values().number(start.at);
                long middle = (a >> 1) + (b >> 1) + (a & b & 1);
                if (middle == a || middle == b) {
                    return Optional.of(a < b ? new Threshold(variable, near, far) : new Threshold(variable, far, near));
                }
                AnsweredCase between = with(start, middle).orElse(null);
                if (between == null || between.values().number(start.at) != middle) {
                    break;
                } else if (between.kind().equals(near.kind())) {
                    near = between;
                } else {
                    far = between;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<AnsweredCase> with(Start start, long value) {
        EditableCase edited = new EditableCase(start.pooled.values()).set(start.at, value);
        return mutator.replayer()
                .read(edited)
                .flatMap(values -> model.apply(List.of(values)).stream().findFirst());
    }
}

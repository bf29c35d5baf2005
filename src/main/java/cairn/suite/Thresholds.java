package cairn.suite;

import cairn.api.Dice;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.CaseReplayer;
import cairn.generate.EditableCase;
import cairn.generate.FormatProfile;
import cairn.generate.ValueMutator;
import cairn.input.CaseValues;
import cairn.problem.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Bisects for the value of one number at which the kind of answer changes. An off-by-one in a condition shows only there. */
record Thresholds(Task task, FormatProfile profile, Function<CaseValues, List<AnsweredCase>> model) {
    /** A case, and the position of the number to move. */
    private record Start(AnsweredCase pooled, int at) {}

    private record Threshold(Variable variable, AnsweredCase below, AnsweredCase above) {}

    List<CasePool.Pick> find(List<AnsweredCase> pool, int pairs, Dice dice) {
        if (pool.stream().map(AnsweredCase::kind).distinct().count() < 2) {
            return List.of();
        }
        List<Start> starts = new ArrayList<>();
        for (int i = 0; i < 4 * pairs; i++) {
            AnsweredCase pooled = dice.pick(pool);
            List<Integer> numbers = ValueMutator.positions(pooled.values(), profile::isValue);
            List<Integer> scalars = new ArrayList<>(numbers);
            scalars.removeIf(at -> profile.isRepeated(pooled.values().variable(at)));
            if (!numbers.isEmpty()) {
                starts.add(new Start(pooled, dice.pick(scalars.isEmpty() ? numbers : scalars)));
            }
        }
        List<Threshold> found = new ArrayList<>();
        for (int from = 0; from < starts.size() && found.size() < pairs; from += 2) {
            List<Start> batch = starts.subList(from, Math.min(starts.size(), from + 2));
            task.solver().workers().forEach(batch, this::bisect, threshold -> threshold.ifPresent(found::add));
        }
        return asTests(found.subList(0, Math.min(pairs, found.size())));
    }

    private List<CasePool.Pick> asTests(List<Threshold> found) {
        List<CasePool.Pick> picks = new ArrayList<>();
        CaseReplayer<?> replayer = task.requireFormat().replayer();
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
        Range range = task.limits().of(variable);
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
        Optional<CaseValues> valid = task.requireFormat().replayer().read(edited);
        return valid.flatMap(values -> model.apply(values).stream().findFirst());
    }
}

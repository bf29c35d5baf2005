package cairn.suite;

import cairn.api.Dice;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.CaseReplayer;
import cairn.generate.EditableCase;
import cairn.generate.FormatProfile;
import cairn.input.CaseValues;
import cairn.problem.Task;
import cairn.support.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds where one number turns the answer, by bisection. A slip of one in a condition shows only there. */
record Thresholds(Task task, FormatProfile anatomy, Function<CaseValues, Optional<AnsweredCase>> model) {
    /** A case, and the place of the number to move. */
    private record Start(AnsweredCase candidate, int at) {}

    private record Sides(Variable variable, AnsweredCase below, AnsweredCase above) {}

    List<CasePool.Pick> find(List<AnsweredCase> pool, int pairs, Dice dice, Workers workers) {
        if (pool.stream().map(AnsweredCase::kind).distinct().count() < 2) {
            return List.of();
        }
        List<Start> starts = new ArrayList<>();
        for (int i = 0; i < 4 * pairs; i++) {
            AnsweredCase candidate = dice.pick(pool);
            CaseValues tape = candidate.tape();
            List<Integer> places = IntStream.range(0, tape.size())
                    .filter(at -> anatomy.isValue(tape.variable(at)))
                    .boxed()
                    .toList();
            List<Integer> lone = places.stream()
                    .filter(at -> !anatomy.isRepeated(tape.variable(at)))
                    .toList();
            if (!places.isEmpty()) {
                starts.add(new Start(candidate, dice.pick(lone.isEmpty() ? places : lone)));
            }
        }
        List<Sides> found = new ArrayList<>();
        for (int from = 0; from < starts.size() && found.size() < pairs; from += 2) {
            workers.map(starts.subList(from, Math.min(starts.size(), from + 2)), this::bisect)
                    .forEach(sides -> sides.ifPresent(found::add));
        }
        return asFiles(found.subList(0, Math.min(pairs, found.size())));
    }

    private List<CasePool.Pick> asFiles(List<Sides> found) {
        List<CasePool.Pick> picks = new ArrayList<>();
        CaseReplayer<?> replay = task.requireFormat().replayer();
        for (int i = 0; i < found.size(); i++) {
            Sides sides = found.get(i);
            List<List<CaseValues>> files = replay.pack(List.of(sides.below.tape(), sides.above.tape()));
            String turn = " the " + sides.variable + " at which the answer turns from " + sides.below.kind() + " to "
                    + sides.above.kind();
            for (int side = 0; side < files.size(); side++) {
                String where = files.size() == 1 ? "around" : side == 0 ? "below" : "at";
                String name = "threshold-" + (i + 1) + "-" + where;
                replay.asFile(files.get(side))
                        .ifPresent(file -> picks.add(new CasePool.Pick(name, "just " + where + turn, file)));
            }
        }
        return picks;
    }

    /** An end of the range often has an answer of its own, and the corners have that already. */
    private Optional<Sides> bisect(Start start) {
        Range range = task.limits().of(start.candidate.tape().variable(start.at));
        for (long end : new long[] {range.max(), range.clamp(range.min() + 1)}) {
            AnsweredCase near = start.candidate;
            AnsweredCase far = with(start, end).orElse(near);
            while (!far.kind().equals(near.kind())) {
                long a = near.tape().number(start.at);
                long b = far.tape().number(start.at);
                long middle = (a >> 1) + (b >> 1) + (a & b & 1);
                if (middle == a || middle == b) {
                    return Optional.of(
                            new Sides(near.tape().variable(start.at), a < b ? near : far, a < b ? far : near));
                }
                AnsweredCase between = with(start, middle)
                        .filter(next -> next.tape().number(start.at) == middle)
                        .orElse(null);
                if (between == null) {
                    break;
                }
                if (between.kind().equals(near.kind())) {
                    near = between;
                } else {
                    far = between;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<AnsweredCase> with(Start start, long value) {
        return task.requireFormat()
                .replayer()
                .read(new EditableCase(start.candidate.tape()).set(start.at, value))
                .flatMap(model);
    }
}

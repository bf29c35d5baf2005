package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Range;
import cairn.api.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the sizes nearest their aims that meet a rule on them, such as "h × w ≤ 10⁶". Its attempts end before any run starts. */
record SizeSearch(CaseAttempts attempts, RandomValueSource source, Map<Variable, Long> aims) {
    private static final int STEPS = 600;

    /** Empty if none are found. */
    Map<Variable, Long> nearest(long budget) {
        List<Variable> movable = aims.keySet().stream()
                .filter(size -> source.sizes.mayMove(source.input.slots().of(size)))
                .toList();
        Dice dice = source.dice;
        Map<Variable, Long> best = Map.of();
        for (int step = 0; step < STEPS && !movable.isEmpty(); step++) {
            Map<Variable, Long> next = new HashMap<>(best);
            // Moving them all by one factor finds a square, and moving one at a time goes on from there.
            double share = StrictMath.pow(2, -dice.between(0, 240) / 10.0);
            boolean together = step < STEPS / 4 && dice.flip();
            for (Variable size : together || best.isEmpty() ? movable : List.of(dice.pick(movable))) {
                long aim = requireNonNull(aims.get(size));
                long from = best.isEmpty() ? dice.skewed(source.limits.of(size)) : best.getOrDefault(size, aim);
                long moved = from + Long.signum(aim - from) * dice.skewed(new Range(0, Math.abs(aim - from)));
                next.put(
                        size,
                        together
                                ? (long) (share * (double) aim)
                                : dice.below(8) == 0 ? Long.highestOneBit(moved) : best.isEmpty() ? from : moved);
            }
            if ((best.isEmpty() || distance(next) < distance(best)) && passes(next, step % 2 * step, budget)) {
                best = Map.copyOf(source.sizes.drawn);
            }
        }
        return best;
    }

    private double distance(Map<Variable, Long> sizes) {
        return aims.entrySet().stream()
                .mapToDouble(aim -> Math.abs(StrictMath.log(
                        (sizes.getOrDefault(aim.getKey(), aim.getValue()) + 1.0) / (aim.getValue() + 1.0))))
                .sum();
    }

    private boolean passes(Map<Variable, Long> sizes, int failures, long budget) {
        try {
            return attempts.attempt(new Attempt(failures, 0, Long.MAX_VALUE, Attempt.Squeeze.NONE, sizes, budget, true))
                    .isPresent();
        } catch (RandomValueSource.ReachedARun passed) {
            return true;
        }
    }
}

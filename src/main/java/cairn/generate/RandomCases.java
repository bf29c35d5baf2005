package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Format;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.RandomValueSource.Attempt;
import cairn.generate.RandomValueSource.Attempt.Reduction;
import cairn.input.BrokenRuleException;
import cairn.input.CaseInput;
import cairn.input.CaseValues;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Supplies random cases. Each is retried until it satisfies the rules: as requested, at nearby sizes, then smaller. */
final class RandomCases {
    /** Attempts at one size stop after this many values have been drawn, but not before the second. */
    private static final long WORK_LIMIT = 60_000;
    /** At the requested size, a few more attempts may draw up to this many values. */
    private static final long FULL_SIZE_WORK = 1_500_000;
    /** After this many rules broken on the first few values, the sizes are assumed to be the cause. */
    private static final int EARLY_TRIES = 30;

    private static final int BISECTIONS = 3;
    private static final int SIZE_SEARCH_STEPS = 600;

    final CaseInput input;
    final RandomValueSource source;
    private final Format<?> format;
    private final GeneratorOptions options;

    private Reduction reduction = Reduction.NONE;
    private long maxSize;
    private Map<Variable, Long> pinned = Map.of();
    private final Map<Variable, Long> targets = new LinkedHashMap<>();
    private boolean isFirst = true;

    private BrokenRuleException obstacle = new BrokenRuleException("");
    private boolean failedEarly;
    /** The factor by which the last attempt exceeded its budget, or 0 if it did not. */
    private double excess;

    RandomCases(CaseGenerator generator, GeneratorOptions options, Dice dice, boolean learning) {
        this.format = generator.format;
        this.options = options;
        this.input = new CaseInput(
                generator.limits, self -> new RandomValueSource(self, generator, options, dice, learning));
        this.source = (RandomValueSource) input.source();
        this.maxSize = options.maxSize;
        input.assumeCaseCount(generator.limits.of(Variable.T).min());
    }

    /** A valid case. {@code commitTotals} adds it to the sums over the file's cases. */
    record Found(CaseValues values, BitSet relaxedAt, SizeGenerator sizes, Runnable commitTotals) {}

    /** Draws a case of at most {@code budget} values and characters, or throws {@link BrokenRuleException}. */
    CaseValues next(long budget) {
        pinned = Map.of();
        targets.clear();
        Optional<Found> found = retry(budget, EARLY_TRIES, FULL_SIZE_WORK);
        BrokenRuleException sizeCause = null;
        if (found.isEmpty() && failedEarly) {
            sizeCause = obstacle;
            pinned = options.randomSizes ? pinned : nearestSizes(budget);
            found = retry(budget, Integer.MAX_VALUE, FULL_SIZE_WORK);
        }
        boolean byValues = found.isEmpty() && excess == 0;
        sizeCause = found.isEmpty() ? obstacle : sizeCause;
        Found drawn = found.orElseGet(() -> atSmallerSizes(budget));
        drawn.commitTotals.run();
        if (!options.randomSizes) {
            boolean byCap = drawn.sizes.capped && sizeCause == null;
            reportRelaxed(drawn, byCap ? TooLargeException.AS_RULE : sizeCause, byValues, budget);
        }
        return drawn.values;
    }

    private void reportRelaxed(Found drawn, @Nullable BrokenRuleException sizeCause, boolean byValues, long budget) {
        // A case that shares its file with many is meant to be small.
        if (isFirst && (budget > CaseGenerator.FULL_FILE || sizeCause != TooLargeException.AS_RULE)) {
            source.relaxed.noteSizes(targets, drawn.sizes, sizeCause, byValues);
        }
        isFirst = false;
        if (source.profile.rules.hasRules() || !drawn.relaxedAt.isEmpty() || !options.hinted.isEmpty()) {
            source.relaxed.noteValues(drawn.values, drawn.relaxedAt, options.hinted);
        }
    }

    /** Lowers all sizes until a case is found, then bisects between that size and the last that failed. */
    private Found atSmallerSizes(long budget) {
        Optional<Found> found = Optional.empty();
        long failing = 0;
        double lastExcess = 0;
        while (found.isEmpty()) {
            long before = failing;
            failing = source.sizes.greatest;
            if (failing <= 1 || (failing > maxSize && reduction != Reduction.NONE)) {
                maxSize = options.maxSize;
                reduction = Reduction.NONE;
                throw obstacle;
            }
            // A case's length grows as some power of its sizes, which two attempts let us estimate.
            double power = 2;
            if (lastExcess > excess && before > failing) {
                double shrinkage = (double) before / (double) failing;
                power = Math.max(0.5, StrictMath.log(lastExcess / excess) / StrictMath.log(shrinkage));
            }
            maxSize = excess == 0
                    ? failing / 4
                    : Math.min(failing - 1, (long) ((double) failing / StrictMath.pow(1.02 * excess, 1 / power)));
            reduction = excess == 0 && reduction != Reduction.BY_CAP ? Reduction.BY_RULE : Reduction.BY_CAP;
            lastExcess = excess;
            found = retry(budget, Integer.MAX_VALUE, 0);
        }
        long passing = maxSize;
        for (int step = 0; step < BISECTIONS && lastExcess == 0 && !options.randomSizes; step++) {
            maxSize = (passing + failing) / 2;
            Optional<Found> larger = retry(budget, Integer.MAX_VALUE, 0);
            passing = larger.isPresent() ? maxSize : passing;
            failing = larger.isPresent() ? failing : maxSize;
            found = larger.isPresent() ? larger : found;
        }
        maxSize = passing;
        return found.get();
    }

    private Optional<Found> retry(long budget, int maxEarly, long workLimit) {
        long start = source.relaxed.work;
        int early = 0;
        int late = 0;
        while (true) {
            Optional<Found> found = find(new Attempt(early, late, maxSize, reduction, pinned, budget, false));
            early += failedEarly ? 1 : 0;
            late += failedEarly ? 0 : 1;
            long work = source.relaxed.work - start + 10L * (early + late);
            boolean mayRetry =
                    early + late < 2 || work < WORK_LIMIT || (late < 8 && early < EARLY_TRIES && work < workLimit);
            if (found.isPresent() || excess > 0 || (early > maxEarly && late == 0) || !mayRetry) {
                return found;
            }
        }
    }

    /** The outcome of a few attempts with the same options: the valid cases, and the last rule broken. */
    record Sample(List<CaseValues> cases, String obstacle, boolean tooLarge) {}

    /** Tries up to {@code count} cases. Rules that are broken on the first few values count as a failure only if they persist. */
    Sample sample(int count, int maxFailures, long budget) {
        List<CaseValues> cases = new ArrayList<>();
        for (int tries = 0; tries < count && tries - cases.size() < maxFailures && excess == 0; tries++) {
            int early = 0;
            do {
                find(new Attempt(early, 0, maxSize, reduction, pinned, budget, false))
                        .ifPresent(found -> cases.add(found.values));
            } while (failedEarly && ++early < 10 * EARLY_TRIES);
        }
        return new Sample(cases, String.valueOf(obstacle.getMessage()), excess > 0);
    }

    /** Makes one attempt, and leaves the sums over the file's cases unchanged. */
    Optional<Found> find(Attempt attempt) {
        Runnable undo = input.slots().snapshot();
        CaseValues values = source.start(attempt);
        excess = 0;
        failedEarly = false;
        try {
            input.read(format, values);
            CaseReplayer.requireNotClosingLine(format, values);
            return Optional.of(new Found(
                    values, source.relaxedAt, source.sizes, input.slots().snapshot()));
        } catch (BrokenRuleException broken) {
            obstacle = broken;
            source.relaxed.noteCause(broken);
            failedEarly = source.isEarly();
        } catch (TooLargeException large) {
            obstacle = TooLargeException.AS_RULE;
            excess = Math.max(1.02, large.excess);
        } finally {
            source.sizes.targets.forEach(targets::putIfAbsent);
            undo.run();
        }
        return Optional.empty();
    }

    /** Searches for the sizes nearest their targets that satisfy a rule such as "h × w ≤ 10⁶". Empty if it finds none. */
    private Map<Variable, Long> nearestSizes(long budget) {
        List<Variable> movable =
                targets.keySet().stream().filter(options::mayResize).toList();
        Dice dice = source.dice;
        Map<Variable, Long> best = Map.of();
        for (int step = 0; step < SIZE_SEARCH_STEPS && !movable.isEmpty(); step++) {
            Map<Variable, Long> next = new HashMap<>(best);
            // Scaling all sizes by one factor finds a square, and moving one size at a time refines that.
            double share = StrictMath.pow(2, -dice.between(0, 240) / 10.0);
            boolean together = step < SIZE_SEARCH_STEPS / 4 && dice.flip();
            for (Variable size : together || best.isEmpty() ? movable : List.of(dice.pick(movable))) {
                long target = requireNonNull(targets.get(size));
                long from = best.isEmpty() ? dice.skewed(source.limits.of(size)) : best.getOrDefault(size, target);
                long moved = from + Long.signum(target - from) * dice.skewed(new Range(0, Math.abs(target - from)));
                if (together) {
                    next.put(size, (long) (share * (double) target));
                } else {
                    next.put(size, dice.below(8) == 0 ? Long.highestOneBit(moved) : best.isEmpty() ? from : moved);
                }
            }
            if ((best.isEmpty() || distance(next) < distance(best)) && acceptsSizes(next, step % 2 * step, budget)) {
                best = Map.copyOf(source.sizes.drawn);
            }
        }
        return best;
    }

    private double distance(Map<Variable, Long> sizes) {
        return targets.entrySet().stream()
                .mapToDouble(target -> Math.abs(StrictMath.log(
                        (sizes.getOrDefault(target.getKey(), target.getValue()) + 1.0) / (target.getValue() + 1.0))))
                .sum();
    }

    private boolean acceptsSizes(Map<Variable, Long> sizes, int failures, long budget) {
        try {
            return find(new Attempt(failures, 0, Long.MAX_VALUE, Reduction.NONE, sizes, budget, true))
                    .isPresent();
        } catch (RandomValueSource.LoopReached passed) {
            return true;
        }
    }
}

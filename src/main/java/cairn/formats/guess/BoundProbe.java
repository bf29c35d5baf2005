package cairn.formats.guess;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.CaseGenerator;
import cairn.generate.FormatProfile;
import cairn.generate.TestPlan;
import cairn.input.Slot;
import cairn.problem.Task;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Weak data makes a guess too narrow, so this asks the problem's validator how far each bound really lies. */
public final class BoundProbe {
    private static final long MOST_SIZE = 2_000_000;
    private static final long MOST_VALUE = 2_000_000_000_000_000_000L;

    private final Task task;
    private final FormatProfile anatomy;
    private Limits limits;

    private BoundProbe(Task task) {
        this.task = task;
        this.anatomy = task.requireFormat().profile();
        this.limits = task.limits();
    }

    /** The wider ranges at whose ends the validator has taken an input, by the names of their variables. */
    public static Map<String, Range> of(Task task) {
        BoundProbe probe = new BoundProbe(task);
        Map<String, Range> wider = new HashMap<>();
        for (Variable variable : task.limits().variables()) {
            Kind kind = variable.kind();
            if ((kind instanceof Kind.Integral || kind instanceof Kind.Word || kind instanceof Kind.Digits)
                    && task.limits().floor(variable).isEmpty()) {
                probe.widen(variable).ifPresent(range -> wider.put(variable.name(), range));
            }
        }
        return wider;
    }

    private Optional<Range> widen(Variable variable) {
        Range guessed = limits.of(variable);
        boolean isSize = anatomy.isSize(variable) || Slot.hasLetters(variable) || variable.equals(Variable.T);
        long most = isSize ? MOST_SIZE : MOST_VALUE;
        boolean isFree = limits.ceiling(variable).isEmpty();
        long max = !isFree
                ? guessed.max()
                : furthest(
                        variable,
                        guessed.max(),
                        roundNumbers(most)
                                .filter(round -> round > guessed.max())
                                .toArray(),
                        true);
        LongStream lower = LongStream.concat(
                LongStream.of(3, 2, 1),
                isSize
                        ? LongStream.empty()
                        : LongStream.concat(LongStream.of(0), roundNumbers(most).map(round -> -round)));
        long min = variable.equals(Variable.T)
                ? 1
                : furthest(
                        variable,
                        guessed.min(),
                        lower.filter(round -> round < guessed.min()).toArray(),
                        false);
        limits = isFree ? with(variable, min, max) : limits;
        return Optional.of(new Range(min, max)).filter(range -> !range.equals(guessed));
    }

    private static LongStream roundNumbers(long most) {
        return LongStream.iterate(1, unit -> unit > 0 && unit <= most, unit -> unit > most / 10 ? 0 : 10 * unit)
                .flatMap(unit -> LongStream.of(unit, 2 * unit, 3 * unit, 4 * unit, 5 * unit))
                .filter(round -> round <= most);
    }

    /** By bisection. A validator that takes even the last of many candidates checks no bound there, and tells nothing. */
    private long furthest(Variable variable, long known, long[] candidates, boolean upwards) {
        int taken = -1;
        int refused = candidates.length;
        while (refused - taken > 1) {
            int next = taken < 0 ? 0 : (taken + refused) / 2;
            if (isTaken(variable, candidates[next], upwards)) {
                taken = next;
            } else {
                refused = next;
            }
        }
        return taken < 0 || (refused == candidates.length && candidates.length > 3) ? known : candidates[taken];
    }

    /** A total grows with its terms. */
    private Limits with(Variable variable, long min, long max) {
        Limits wider = limits.with(variable, min, max);
        for (Variable total : limits.variables()) {
            if (total.kind() instanceof Kind.Total sum && sum.factors().equals(List.of(variable))) {
                wider = wider.with(total, min, Math.max(max, limits.of(total).max()));
            }
        }
        return wider;
    }

    private boolean isTaken(Variable variable, long bound, boolean upwards) {
        Range range = limits.of(variable);
        Task wider;
        try {
            Variable ceiling = limits.ceiling(variable).orElse(null);
            wider = task.under(
                    ceiling != null
                            ? limits.with(variable, bound, ceiling)
                            : with(variable, Math.min(bound, range.min()), Math.max(bound, range.max())));
        } catch (IllegalArgumentException outsideItsKind) {
            return false;
        }
        CaseGenerator drawer = wider.requireFormat().generator();
        try (TempDir temp = new TempDir()) {
            return IntStream.range(0, 2)
                    .mapToObj(attempt -> new TestPlan(drawer).reachingBound(variable, upwards, 2 * attempt))
                    .flatMap(test -> wider.requireFormat().draw(drawer, test.options(), new Dice(bound)).stream())
                    .map(file -> wider.inputs()
                            .inspect(DataFile.of(wider.requireFormat().write(file, temp))))
                    .anyMatch(seen -> seen.report().isValid()
                            && seen.reached()
                                    .getOrDefault(variable.name(), range)
                                    .contains(bound));
        }
    }
}

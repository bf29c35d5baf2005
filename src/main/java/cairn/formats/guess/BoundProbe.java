package cairn.formats.guess;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.CaseGenerator;
import cairn.generate.TestPlan;
import cairn.input.Slot;
import cairn.problem.CaseFormat;
import cairn.problem.Task;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Widens the bounds of a guessed spec, which weak tests leave too narrow, by trying round numbers on the validator. */
public final class BoundProbe {
    private static final long MAX_SIZE = 2_000_000;
    private static final long MAX_VALUE = 2_000_000_000_000_000_000L;

    private final Task task;
    private Limits limits;

    private BoundProbe(Task task) {
        this.task = task;
        this.limits = task.limits();
    }

    /** Maps the name of each variable that could be widened to the range at whose ends the validator accepted an input. */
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
        boolean isCases = variable.equals(Variable.T);
        boolean isCount = task.requireFormat().profile().isSize(variable);
        boolean isSize = isCases || isCount || Slot.isText(variable);
        boolean hasConstantMax = limits.ceiling(variable).isEmpty();
        LongStream higher = roundNumbers(isSize ? MAX_SIZE : MAX_VALUE).filter(round -> round > guessed.max());
        LongStream negative = roundNumbers(MAX_VALUE).map(round -> -round);
        LongStream lower = LongStream.concat(LongStream.of(3, 2, 1, 0), negative)
                .filter(round -> round < guessed.min() && (round > 0 || !isSize));
        long max = hasConstantMax ? lastAccepted(variable, higher.toArray(), guessed.max()) : guessed.max();
        long min = isCases ? 1 : lastAccepted(variable, lower.toArray(), guessed.min());
        limits = hasConstantMax ? limitsWith(variable, min, max) : limits;
        return Optional.of(new Range(min, max)).filter(range -> !range.equals(guessed));
    }

    /** 1 to 5 times each power of ten, in ascending order. */
    private static LongStream roundNumbers(long max) {
        return LongStream.iterate(1, unit -> unit > 0, unit -> unit > max / 10 ? 0 : 10 * unit)
                .flatMap(unit -> LongStream.rangeClosed(1, 5).map(digit -> digit * unit))
                .filter(round -> round <= max);
    }

    /** Binary search. If even the last of many candidates is accepted, the validator checks no bound, so the guess stays. */
    private long lastAccepted(Variable variable, long[] candidates, long guessed) {
        int accepted = -1;
        int refused = candidates.length;
        while (refused - accepted > 1) {
            int next = accepted < 0 ? 0 : (accepted + refused) / 2;
            if (isAccepted(variable, candidates[next], candidates[next] > guessed)) {
                accepted = next;
            } else {
                refused = next;
            }
        }
        return accepted < 0 || (refused == candidates.length && candidates.length > 3) ? guessed : candidates[accepted];
    }

    /** The limits with a new range for a variable, and with any limit on its sum raised to match. */
    private Limits limitsWith(Variable variable, long min, long max) {
        Limits wider = limits.with(variable, min, max);
        for (Variable total : limits.variables()) {
            if (total.kind() instanceof Kind.Total sum && sum.factors().equals(List.of(variable))) {
                wider = wider.with(total, min, Math.max(max, limits.of(total).max()));
            }
        }
        return wider;
    }

    /** True if the validator accepts one of two generated inputs in which the variable reaches this bound. */
    private boolean isAccepted(Variable variable, long bound, boolean isUpper) {
        Range range = limits.of(variable);
        Task wider;
        try {
            wider = task.withLimits(limits.ceiling(variable)
                    .map(ceiling -> limits.with(variable, bound, ceiling))
                    .orElseGet(() -> limitsWith(variable, Math.min(bound, range.min()), Math.max(bound, range.max()))));
        } catch (IllegalArgumentException invalidForItsType) {
            return false;
        }
        CaseFormat<?> format = wider.requireFormat();
        CaseGenerator generator = format.generator();
        try (TempDir temp = new TempDir()) {
            return Stream.of(0, 2)
                    .map(attempt -> new TestPlan(generator).reachingBound(variable, isUpper, attempt))
                    .flatMap(test -> format.generateCases(generator, test.options(), new Dice(bound)).stream())
                    .map(cases -> wider.inputs().inspect(DataFile.of(format.write(cases, temp))))
                    .filter(input -> input.report().isValid())
                    .anyMatch(input ->
                            input.reached().getOrDefault(variable.name(), range).contains(bound));
        }
    }
}

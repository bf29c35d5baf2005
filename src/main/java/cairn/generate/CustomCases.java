package cairn.generate;

import cairn.api.Dice;
import cairn.api.Framing;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.BrokenRuleException;
import cairn.input.CaseReader;
import cairn.input.CaseValues;
import cairn.input.Slot;
import cairn.input.finding.ValidationReport;
import cairn.support.message.JuryException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;

/** Supplies the cases of one file from the setter's {@code draw}, at sizes that the limits allow. */
final class CustomCases {
    /** A generator program is run at most this many times for one file. Further cases repeat earlier ones. */
    private static final int MAX_RUNS = 24;

    final CaseReplayer<?>.FileReplay replay;
    private final CaseGenerator generator;
    private final CustomGenerator custom;
    private final GeneratorOptions options;
    private final Dice dice;

    private final List<Variable> counts;
    /** The greatest maximum of any count. */
    private final long maxSize;
    /** The least size that every count allows. */
    private final long minSize;

    private final List<CaseValues> drawn = new ArrayList<>();
    private BrokenRuleException obstacle = new BrokenRuleException("");
    private int runs;

    CustomCases(CaseGenerator generator, CustomGenerator custom, GeneratorOptions options, Dice dice) {
        this.generator = generator;
        this.custom = custom;
        this.options = options;
        this.dice = dice;
        this.replay = generator.replayer()
        .new FileReplay(generator.limits.of(Variable.T).min());
        TestPlan plan = new TestPlan(generator);
        List<Variable> numbers = plan.variables(size -> plan.sizes.contains(size) && !Slot.hasLetters(size));
        this.counts = numbers.isEmpty() ? plan.sizes : numbers;
        this.maxSize = Math.max(1, ofCounts(Range::max).max().orElse(1));
        this.minSize =
                Math.min(CaseGenerator.MAX_VALUES, ofCounts(Range::min).max().orElse(1));
    }

    private LongStream ofCounts(ToLongFunction<Range> bound) {
        return counts.stream().map(generator.limits::of).mapToLong(bound);
    }

    /** Draws a case of at most {@code budget} values and characters, or throws {@link BrokenRuleException}. */
    CaseValues next(long budget) {
        if (custom.isProgram() && runs >= MAX_RUNS && !drawn.isEmpty()) {
            return dice.shuffled(drawn).stream()
                    .filter(this::fitsTheTotals)
                    .findFirst()
                    .orElseThrow(() -> obstacle);
        }
        LongStream rooms = counts.stream().map(replay.input.slots()::of).mapToLong(Slot::room);
        long room = rooms.min().orElse(1);
        long top = Math.max(1, Math.min(Math.min(maxSize - options.belowMax, options.maxSize), Math.min(room, budget)));
        boolean least = counts.stream().anyMatch(count -> GeneratorOptions.LEAST.equals(options.ranges.get(count)));
        long target = least ? 1 : options.randomSizes ? Math.max(dice.between(1, top), dice.between(1, top)) : top;
        for (long size : sizesFrom(target)) {
            Optional<CaseValues> values = size > 0 ? caseOfSize((int) size) : Optional.empty();
            if (values.isPresent()) {
                values.filter(any -> custom.isProgram()).ifPresent(drawn::add);
                return values.get();
            }
        }
        throw obstacle;
    }

    /** The sizes to try, in order. Nearby ones are included, as a setter may add to the size or use it for a lesser count. */
    private List<Long> sizesFrom(long target) {
        List<Long> sizes = new ArrayList<>(List.of(target, target < minSize ? minSize : target - 1));
        if (target >= minSize) {
            LongStream limits = ofCounts(Range::max).filter(max -> max < target && max > target / 20);
            LongStream halves = LongStream.iterate(target / 2, size -> size > 0, size -> size / 2);
            LongStream.concat(limits, halves).sorted().forEach(size -> sizes.add(2, size));
        }
        long last = Math.min(maxSize, 4 * (target + minSize));
        LongStream higher = LongStream.iterate(target + 1, size -> size <= last, size -> size + 1 + size / 8);
        higher.limit(target < minSize ? Long.MAX_VALUE : target < 10 ? 10 : 0).forEach(sizes::add);
        return sizes;
    }

    private Optional<CaseValues> caseOfSize(int size) {
        runs++;
        Dice random = new Dice(dice.next());
        try {
            byte[] text = custom.write(
                    random, size, out -> new SketchWriter(out, generator.limits, random, options.shapeIndex));
            CaseReader<?> reader = CaseReader.ofOneCase(text, generator.format, generator.limits);
            ValidationReport report = reader.recording().finish();
            if (report.isReadable()) {
                return Optional.of(reader.tape()).filter(this::fitsTheTotals);
            }
            obstacle = new BrokenRuleException(report.worst().message());
            custom.requireValidElsewhere(text, size, generator.profile());
        } catch (TooLargeException large) {
            obstacle = TooLargeException.AS_RULE;
        } catch (JuryException fault) {
            // The setter's code need not work at a size below the limits.
            if (size >= minSize) {
                throw fault;
            }
        }
        return Optional.empty();
    }

    private boolean fitsTheTotals(CaseValues values) {
        if (generator.format.framing() == Framing.ONE_CASE) {
            return true;
        }
        Runnable undo = replay.input.slots().snapshot();
        try {
            CaseReplayer.requireNotClosingLine(generator.format, values);
            replay.read(values);
            return true;
        } catch (BrokenRuleException broken) {
            obstacle = broken;
            undo.run();
            return false;
        }
    }
}

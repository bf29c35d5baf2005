package cairn.generate;

import cairn.api.Dice;
import cairn.api.Framing;
import cairn.api.Variable;
import cairn.input.BrokenRuleException;
import cairn.input.CaseInput;
import cairn.input.CaseReader;
import cairn.input.CaseValues;
import cairn.input.Slot;
import cairn.support.message.JuryException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Takes the cases of one file from the setter's {@code draw}, at sizes that the limits allow. */
final class CustomCases implements CaseSupply {
    /** A program is run so often for one file, and further cases repeat these. */
    private static final int MOST_RUNS = 24;

    private final CaseGenerator drawer;
    private final CustomGenerator own;
    private final GeneratorOptions steering;
    private final Dice dice;
    private final EditedValueSource source = new EditedValueSource();
    private final CaseInput input;
    private final RelaxedOptions concessions = new RelaxedOptions();
    private final List<Variable> counts;
    private final List<CaseValues> drawn = new ArrayList<>();
    private BrokenRuleException obstacle = new BrokenRuleException("");
    private int runs;

    CustomCases(CaseGenerator drawer, CustomGenerator own, GeneratorOptions steering, Dice dice) {
        this.drawer = drawer;
        this.own = own;
        this.steering = steering;
        this.dice = dice;
        this.input = new CaseInput(drawer.limits(), self -> source);
        List<Variable> sizes = new TestPlan(drawer).sizes;
        List<Variable> numbers =
                sizes.stream().filter(size -> !Slot.hasLetters(size)).toList();
        this.counts = numbers.isEmpty() ? sizes : numbers;
    }

    @Override
    public CaseInput input() {
        return input;
    }

    @Override
    public RelaxedOptions concessions() {
        return concessions;
    }

    @Override
    public long work() {
        return 0;
    }

    @Override
    public CaseValues next(long budget) {
        if (own.isProgram() && runs >= MOST_RUNS && !drawn.isEmpty()) {
            return dice.shuffled(drawn).stream()
                    .filter(this::fitsTheTotals)
                    .findFirst()
                    .orElseThrow(() -> obstacle);
        }
        long greatest = Math.max(
                1,
                counts.stream()
                        .mapToLong(count -> drawer.limits().of(count).max())
                        .max()
                        .orElse(1));
        long room = counts.stream()
                .mapToLong(count -> input.slots().of(count).room())
                .min()
                .orElse(1);
        long top = Math.max(1, Math.min(Math.min(greatest - steering.inset, steering.items), Math.min(room, budget)));
        boolean least = counts.stream().anyMatch(count -> GeneratorOptions.LEAST.equals(steering.wishes.get(count)));
        long aim = least ? 1 : steering.varied ? Math.max(dice.between(1, top), dice.between(1, top)) : top;
        CaseValues tape = sizesFrom(aim, greatest)
                .mapToObj(this::at)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow(() -> obstacle);
        if (own.isProgram()) {
            drawn.add(tape);
        }
        return tape;
    }

    /** A setter may add to the size, or use it for a count that is not the greatest, so those near it are tried in turn. */
    private IntStream sizesFrom(long aim, long greatest) {
        LongStream lower = LongStream.concat(
                        counts.stream()
                                .mapToLong(count -> drawer.limits().of(count).max())
                                .filter(max -> max < aim && max > aim / 20),
                        LongStream.iterate(aim / 2, size -> size > 0, size -> size / 2))
                .map(size -> -size)
                .sorted()
                .map(size -> -size);
        LongStream higher = LongStream.iterate(
                aim + 1, size -> size <= Math.min(greatest, 4 * (aim + fewest())), size -> size + 1 + size / 8);
        return (aim < fewest()
                        ? LongStream.concat(LongStream.of(aim, fewest()), higher)
                        : LongStream.concat(
                                LongStream.concat(LongStream.of(aim, aim - 1), lower), higher.limit(aim < 10 ? 10 : 0)))
                .filter(size -> size > 0)
                .mapToInt(size -> (int) size);
    }

    /** The least size that every count allows. */
    private long fewest() {
        return Math.min(
                CaseGenerator.MOST_VALUES,
                counts.stream()
                        .mapToLong(count -> drawer.limits().of(count).min())
                        .max()
                        .orElse(1));
    }

    private Optional<CaseValues> at(int size) {
        runs++;
        Dice chance = new Dice(dice.next());
        try {
            byte[] text = own.write(chance, size, out -> new Sketchpad(out, drawer.limits(), chance, steering.turn));
            CaseReader<?> reader =
                    CaseReader.ofOneCase(text, drawer.format(), drawer.limits()).recording();
            if (reader.finish().isReadable()) {
                return Optional.of(reader.tape()).filter(this::fitsTheTotals);
            }
            obstacle = new BrokenRuleException(reader.finish().worst().message());
            own.requireValidElsewhere(text, size, drawer.anatomy());
        } catch (TooLarge large) {
            obstacle = new BrokenRuleException(TooLarge.CAP);
        } catch (JuryException fault) {
            // The setter's code need not work at a size that a count does not allow.
            if (size >= fewest()) {
                throw fault;
            }
        }
        return Optional.empty();
    }

    private boolean fitsTheTotals(CaseValues tape) {
        if (drawer.format().framing() == Framing.ONE_CASE) {
            return true;
        }
        Runnable undo = input.slots().snapshot();
        try {
            if (drawer.format().framing() == Framing.ENDED_BY_ZERO
                    && tape.startsLike(drawer.format().closingLine())) {
                throw new BrokenRuleException("no case starts like the closing line");
            }
            source.start(new EditableCase(tape));
            input.read(drawer.format(), null);
            return true;
        } catch (BrokenRuleException broken) {
            obstacle = broken;
            undo.run();
            return false;
        }
    }
}

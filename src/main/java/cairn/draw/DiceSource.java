package cairn.draw;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.text.BrokenRule;
import cairn.text.CaseInput;
import cairn.text.Formula;
import cairn.text.Run;
import cairn.text.Slot;
import cairn.text.ValueSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Gives a format values from dice: in the shapes that are asked for, and valid as far as the declarations say. */
final class DiceSource implements ValueSource {
    private static final int MOST_TRIES_AN_ITEM = 300;

    final CaseInput input;
    final Dice dice;
    final Steering steering;
    final Anatomy anatomy;

    /** How many more values and letters this case may have. */
    long budget;

    /** The most that a size is in this attempt. */
    long items;

    /** The values and letters drawn, those that were thrown away included. */
    long work;

    private final Limits limits;
    private final NumberDraw numbers = new NumberDraw(this);
    private final GraphDraw graphs;
    private final WordDraw words;
    private final Map<Variable, String> shapes = new HashMap<>();
    private final boolean learning;
    private int caseFailures;
    private int itemFailures;
    private long spareFailures;

    DiceSource(
            CaseInput input,
            Limits limits,
            Anatomy anatomy,
            List<String> vocabulary,
            Steering steering,
            Dice dice,
            boolean learning) {
        this.input = input;
        this.limits = limits;
        this.anatomy = anatomy;
        this.steering = steering;
        this.dice = dice;
        this.learning = learning;
        this.graphs = new GraphDraw(this, limits);
        this.words = new WordDraw(this, vocabulary);
    }

    void startCase(int failures, long mostItems, long mostValues) {
        caseFailures = failures;
        itemFailures = 0;
        spareFailures = 2000;
        items = mostItems;
        budget = mostValues;
        shapes.clear();
        numbers.startCase();
        words.startCase();
    }

    /** How often what is being drawn has broken a rule. The more often, the less it keeps to its shape. */
    int failures() {
        return Math.max(caseFailures, itemFailures);
    }

    /** The variable's shape in this case. */
    String shape(Slot slot) {
        return shapes.computeIfAbsent(slot.variable, variable -> {
            String asked = steering.shapes.get(variable);
            if (asked != null && !(steering.yielding && caseFailures > 8)) {
                return asked;
            }
            List<String> all = ShapeNames.of(slot.kind);
            // Small cases gain little from shapes, so about half of them have none.
            return (steering.varied || caseFailures > 0) && dice.flip() ? dice.pick(all) : all.get(0);
        });
    }

    /** The part of what is allowed that is wished for. */
    Range wished(Slot slot, Range allowed) {
        Range wish = steering.wishes.get(slot.variable);
        boolean givesWay = steering.yields(slot.variable)
                && failures() > 4
                && dice.below(anatomy.sizes.contains(slot.variable) ? 40 : 10) < failures() - 4;
        return wish == null || givesWay ? allowed : new Range(allowed.clamp(wish.min()), allowed.clamp(wish.max()));
    }

    @Override
    public long next(Slot slot, long min, long max, boolean isCount) {
        Run run = input.run();
        if (learning) {
            anatomy.read.add(slot.variable);
            if (run != null) {
                anatomy.repeated.add(slot.variable);
            }
        }
        // The items still to come need their share of a total too.
        long room = slot.room() == Long.MAX_VALUE ? max : slot.room() - (run == null ? 0 : (run.remaining() - 1) * min);
        if (min > max) {
            throw new BrokenRule(slot.variable + " must be at least " + min + " and at most " + max);
        }
        long value = draw(slot, new Range(min, Math.max(min, Math.min(max, room))));
        long weight = 1 + (slot.hasLetters() ? value : 0);
        work += weight;
        spareFailures += 3;
        budget -= weight;
        requireRoom(0);
        return value;
    }

    private long draw(Slot slot, Range allowed) {
        if (slot.kind instanceof Kind.Graph) {
            return graphs.nextVertex();
        }
        if (slot.hasLetters()) {
            return words.next(slot, allowed);
        }
        if (slot.kind instanceof Kind.Tag tag) {
            return tag(slot, tag.words(), wished(slot, allowed));
        }
        if (anatomy.sizes.contains(slot.variable)) {
            return size(slot, graphs.fitting(slot, allowed));
        }
        Run run = input.run();
        if (slot.kind instanceof Kind.Index index
                && (run == null || run.of != Run.Of.VALUES || run.traits.isEmpty())
                && failures() == 0
                && shape(slot).equals(ShapeNames.BUSIEST)
                && dice.below(4) > 0) {
            return allowed.clamp(graphs.busiest() + (long) index.first());
        }
        return numbers.next(slot, allowed);
    }

    /** A count, or the length of a word. */
    long size(Slot slot, Range allowed) {
        Run run = input.run();
        long share = run == null ? budget : Math.min(budget / 2, slot.room()) / run.remaining();
        Range fitting = new Range(allowed.min(), allowed.clamp(share));
        Range range = wished(slot, fitting);
        if (!steering.wishes.containsKey(slot.variable)
                || (steering.yields(slot.variable) && !range.equals(allowed) && range.equals(fitting))) {
            // Where many items each have a size, as edges have, more of them make a case no harder to read.
            boolean isEdges = graphs.countsEdges(slot.variable) && items < Integer.MAX_VALUE;
            range = new Range(range.min(), range.clamp(isEdges ? 2 * items : items));
            if (!steering.varied && failures() < 3) {
                return range.max();
            }
            return dice.below(3) == 0
                    ? dice.in(range)
                    : Math.max(
                            dice.in(range), dice.between(range.max() - (range.max() - range.min()) / 2, range.max()));
        }
        return failures() > 0 && steering.yields(slot.variable) && dice.flip()
                ? fitting.clamp(dice.in(range) + dice.between(-failures(), failures()))
                : dice.in(range);
    }

    private long tag(Slot slot, List<String> choices, Range range) {
        String shape = shape(slot);
        Run run = input.run();
        if (choices.contains(shape) && !(steering.yielding && failures() > 2)) {
            return range.clamp(choices.indexOf(shape));
        }
        if (run == null || failures() > 2 || shape.equals(ShapeNames.MIXED)) {
            return dice.in(range);
        }
        if (shape.startsWith(ShapeNames.MOSTLY)) {
            return dice.below(50) == 0
                    ? dice.in(range)
                    : range.clamp(choices.indexOf(shape.substring(ShapeNames.MOSTLY.length())));
        }
        long step = (range.max() - range.min() + 1) * run.index() / run.length;
        return shape.equals(ShapeNames.IN_ORDER) ? range.min() + step : range.max() - step;
    }

    @Override
    public void begin(Run run) {
        if (learning) {
            anatomy.addSize(run.count);
        }
        boolean evenly = run.outer == null || !anatomy.repeated.contains(run.count);
        requireRoom(evenly ? run.remaining() : run.length);
        if (run.of == Run.Of.EDGES || run.of == Run.Of.PARENTS) {
            graphs.begin(run);
        } else if (run.of == Run.Of.ROWS) {
            words.beginGrid(run);
        }
    }

    /** Gives up early on a case that would outgrow its budget. */
    void requireRoom(long values) {
        if (values > budget) {
            throw new TooLarge();
        }
    }

    @Override
    public boolean redraws() {
        return true;
    }

    @Override
    public void redraw(int failures, BrokenRule broken) {
        itemFailures = failures;
        if (failures > MOST_TRIES_AN_ITEM || (failures > 0 && --spareFailures < 0)) {
            throw broken;
        }
    }

    /** Whether the variable's bounds are the same for all the items being read. */
    boolean hasSteadyBounds(Slot slot) {
        return Stream.concat(limits.floor(slot.variable).stream(), limits.ceiling(slot.variable).stream())
                .flatMap(bound -> Formula.operands(bound).stream())
                .noneMatch(anatomy.repeated::contains);
    }
}

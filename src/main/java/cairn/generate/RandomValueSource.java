package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.shape.ShapeParameters;
import cairn.input.BrokenRuleException;
import cairn.input.CaseInput;
import cairn.input.CaseValues;
import cairn.input.ItemCursor;
import cairn.input.Slot;
import cairn.input.ValueSource;
import cairn.support.message.ControlFlowException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** Feeds a format random values in the requested shapes, by handing each value to the generator for its kind. */
final class RandomValueSource implements ValueSource {
    /** Ends an attempt that only tests sizes. */
    static final class LoopReached extends ControlFlowException {
        private static final long serialVersionUID = 1;

        LoopReached() {
            super("a loop starts");
        }
    }

    /** A failure within this many values and characters, and before any loop, counts as early. */
    private static final int FIRST_FEW = 200;

    final CaseInput input;
    final Limits limits;
    final Dice dice;
    final GeneratorOptions options;
    final FormatProfile profile;
    final ItemGenerator items;
    final GraphGenerator graphs;
    final RelaxedOptions relaxed = new RelaxedOptions();

    Attempt attempt = new Attempt(0, 0, 0, Attempt.Reduction.NONE, Map.of(), 0, false);
    CaseValues values = new CaseValues();
    SizeGenerator sizes;
    /** The positions in the case whose values depart from the options. */
    BitSet relaxedAt = new BitSet();
    /** How many more values and characters this case may have. */
    long budget;

    private final NumberGenerator numbers;
    private PointGenerator points;
    private TagGenerator tags;
    private final WordGenerator words;
    private final Map<Variable, String> shapes = new HashMap<>();
    /** The variables whose shape in this case is neither the requested one nor, without a request, the default. */
    private final Set<Variable> reshaped = new HashSet<>();

    private final boolean learning;
    private boolean loopStarted;

    RandomValueSource(CaseInput input, CaseGenerator generator, GeneratorOptions options, Dice dice, boolean learning) {
        this.input = input;
        this.limits = generator.limits;
        this.profile = generator.profile();
        this.options = options;
        this.dice = dice;
        this.learning = learning;
        this.items = new ItemGenerator(this);
        this.numbers = new NumberGenerator(this);
        this.graphs = new GraphGenerator(this);
        this.words = new WordGenerator(this, generator.vocabulary);
        this.sizes = new SizeGenerator(this);
        this.points = new PointGenerator(this);
        this.tags = new TagGenerator(this);
    }

    /** Starts an attempt, and returns the empty record that its values are to be read into. */
    CaseValues start(Attempt next) {
        attempt = next;
        values = new CaseValues();
        budget = next.budget();
        loopStarted = false;
        relaxedAt = new BitSet();
        shapes.clear();
        reshaped.clear();
        sizes = new SizeGenerator(this);
        points = new PointGenerator(this);
        tags = new TagGenerator(this);
        items.startCase();
        numbers.startCase();
        words.startCase();
        return values;
    }

    boolean isEarly() {
        return !loopStarted && attempt.budget() - budget <= FIRST_FEW;
    }

    /** How often the current case or item has broken a rule. More failures move values further from their shapes. */
    int failures() {
        int late = attempt.lateFailures();
        return Math.max(late - 1, loopStarted ? items.failures() : attempt.earlyFailures() + late);
    }

    /** Records that the value being drawn departs from the options. */
    void markRelaxed() {
        relaxedAt.set(values.size());
    }

    /** True if a variable gets a random shape and scale. */
    boolean hasRandomShape(Variable variable) {
        return (options.randomShapes || failures() > 1) && !options.has(variable);
    }

    /** The variable's shape in this case. */
    String shape(Slot slot) {
        return shapes.computeIfAbsent(slot.variable, variable -> {
            String asked = options.shapes.get(variable);
            int failures = attempt.lateFailures() + (loopStarted ? 0 : attempt.earlyFailures());
            if (asked != null && !(options.mayRelax(variable) && !options.hinted.contains(variable) && failures > 8)) {
                return asked;
            }
            List<String> all = ShapeNames.of(slot.kind);
            // Small cases gain little from shapes, so about half of them have none.
            // A tag's shape could leave out the very variables that a planned test is about.
            boolean loose = (slot.kind instanceof Kind.Tag ? options.randomSizes : options.randomShapes)
                    && !options.ranges.containsKey(variable);
            boolean any = (loose || failures > 1) && dice.flip();
            if (any || asked != null) {
                reshaped.add(variable);
            }
            // A problem that searches for a keyword is trivial on words that lack it.
            boolean pieces = any && all.contains(ShapeNames.PIECES) && dice.below(4) == 0;
            return pieces ? ShapeNames.PIECES : any ? dice.pick(all) : all.get(0);
        });
    }

    ShapeParameters parametersOf(Slot slot) {
        return requireNonNull(options.parameters).of(slot.variable.name());
    }

    /** The requested part of the allowed range. After many failures, at times the whole range. */
    Range requested(Slot slot, Range allowed) {
        Range requested = options.ranges.get(slot.variable);
        if (requested == null) {
            return allowed;
        }
        int excess = options.mayRelax(slot.variable) ? failures() - 4 : 0;
        if (excess > 0 && dice.below(profile.isSize(slot.variable) ? 40 : 10) < excess) {
            markRelaxed();
            return allowed;
        }
        boolean atMax = requested.equals(GeneratorOptions.GREATEST) && allowed.min() < allowed.max();
        long inset = atMax ? options.belowMax : 0;
        return new Range(allowed.clamp(requested.min()) - inset, allowed.clamp(requested.max()) - inset);
    }

    @Override
    public long next(Slot slot, long min, long max, boolean isCount) {
        ItemCursor run = input.run();
        if (learning) {
            profile.recordValue(slot, run, min, max);
        }
        if (min > max) {
            throw new BrokenRuleException(slot.variable + " must be at least " + min + " and at most " + max);
        }
        // Leave the remaining items their share of a bounded sum.
        long room = slot.roomInSums() == Long.MAX_VALUE
                ? max
                : slot.roomInSums() - (run == null ? 0 : (run.remaining() - 1) * min);
        relaxedAt.clear(values.size());
        long value = draw(slot, new Range(min, Math.max(min, Math.min(max, room))));
        Range requested = options.ranges.get(slot.variable);
        boolean asRequested = requested != null && Math.max(min, Math.min(max, requested.clamp(value))) == value;
        if (asRequested && !options.shapes.containsKey(slot.variable)) {
            relaxedAt.clear(values.size());
        } else if (requested == null && !reshaped.isEmpty() && reshaped.contains(slot.variable)) {
            markRelaxed();
        }
        if (learning && run != null) {
            profile.trends.recordValue(slot.variable, value);
        }
        long weight = 1 + (slot.isText() ? value : 0);
        relaxed.work += weight;
        budget -= weight;
        requireRoom(0);
        return value;
    }

    private long draw(Slot slot, Range allowed) {
        if (slot.kind instanceof Kind.Graph) {
            return graphs.nextVertex();
        }
        if (slot.kind instanceof Kind.Tag tag) {
            return tags.next(slot, tag.words(), requested(slot, allowed));
        }
        if (profile.sizes.contains(slot.variable)) {
            return sizes.next(slot, graphs.feasibleSizes(slot, allowed));
        }
        OptionalLong reused = items.reusedValue(slot, allowed);
        if (reused.isPresent()) {
            markRelaxed();
            return reused.getAsLong();
        }
        if (slot.isText()) {
            return words.next(slot, allowed);
        }
        OptionalLong coordinate = points.next(slot, allowed);
        return coordinate.isPresent() ? withText(slot, coordinate.getAsLong()) : numbers.next(slot, allowed);
    }

    /** Returns the value, after setting the slot's text to it if the slot is a real. */
    static long withText(Slot slot, long value) {
        if (slot.kind instanceof Kind.Real) {
            slot.setText(slot.variable.show(value));
        }
        return value;
    }

    @Override
    public void endLine() {
        if (learning) {
            profile.recordLineEnd();
        }
    }

    @Override
    public void beginRun(ItemCursor run) {
        if (attempt.sizesOnly()) {
            throw new LoopReached();
        }
        if (learning) {
            profile.addLength(run.count);
        }
        loopStarted = true;
        boolean evenly = run.outer == null || !profile.repeated.contains(run.count);
        requireRoom((evenly ? run.remaining() : run.length) * (run.type == ItemCursor.Type.POINTS ? 2 : 1));
        if (run.type == ItemCursor.Type.EDGES || run.type == ItemCursor.Type.PARENTS) {
            graphs.begin(run);
        } else if (run.type == ItemCursor.Type.ROWS) {
            words.beginGrid(run);
        }
    }

    /** Gives up early on a case that would outgrow its budget. */
    void requireRoom(long values) {
        if (values > budget) {
            throw new TooLargeException((double) (attempt.budget() - budget + values) / (double) attempt.budget());
        }
    }

    @Override
    public boolean canRetry() {
        return true;
    }

    @Override
    public void readItem(Runnable read, Runnable undo) {
        items.drawUntilValid(read, undo);
    }

    /**
     * The settings of one attempt to draw a case.
     *
     * @param earlyFailures how many attempts broke a rule on the first few values, which is no fault of later values' shapes
     * @param lateFailures how many attempts broke a rule further on
     * @param maxSize the upper bound on every size that has no requested range
     * @param reduction why {@code maxSize} was lowered, if it was; it then bounds requested sizes too
     * @param pinned sizes that are known to satisfy the rules on sizes
     * @param budget the most values and characters that the case may have
     * @param sizesOnly whether to stop where the first loop would start
     */
    record Attempt(
            int earlyFailures,
            int lateFailures,
            long maxSize,
            Reduction reduction,
            Map<Variable, Long> pinned,
            long budget,
            boolean sizesOnly) {
        enum Reduction {
            NONE,
            BY_RULE,
            BY_CAP
        }
    }
}

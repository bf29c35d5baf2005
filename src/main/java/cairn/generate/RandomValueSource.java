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
import cairn.input.Run;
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

/** Gives a format values from dice: in the shapes that are asked for, and valid as far as the declarations say. */
final class RandomValueSource implements ValueSource {
    /** Ends a dry attempt. */
    static final class ReachedARun extends ControlFlowException {
        private static final long serialVersionUID = 1;

        ReachedARun() {
            super("a run starts");
        }
    }

    /** A rule that is broken within so many values and letters, and before any run, is broken early. */
    private static final int FIRST_FEW = 200;

    final CaseInput input;
    final Limits limits;
    final Dice dice;
    final GeneratorOptions steering;
    final FormatProfile anatomy;
    final SizeDraw sizes = new SizeDraw(this);
    final ItemDraw items = new ItemDraw(this);
    final GraphDraw graphs;

    Attempt attempt = Attempt.plain(0, 0, 0);
    CaseValues tape = new CaseValues();
    /** The places on the tape whose values are not what the steering asks for. */
    final BitSet strays = new BitSet();
    /** How many more values and letters this case may have. */
    long budget;
    /** The values and letters drawn, those that were thrown away included. */
    long work;

    /** What has given way in this file. */
    final RelaxedOptions concessions = new RelaxedOptions();

    private final NumberDraw numbers = new NumberDraw(this);
    private final PointDraw points = new PointDraw(this);
    private final TagDraw tags = new TagDraw(this);
    private final WordDraw words;
    private final Map<Variable, String> shapes = new HashMap<>();
    /** The variables whose shape in this case is not the one that was asked for, or else the plainest. */
    private final Set<Variable> reshaped = new HashSet<>();

    private final boolean learning;
    private boolean hasRun;

    RandomValueSource(CaseInput input, CaseGenerator drawer, GeneratorOptions steering, Dice dice, boolean learning) {
        this.input = input;
        this.limits = drawer.limits();
        this.anatomy = drawer.anatomy();
        this.steering = steering;
        this.dice = dice;
        this.learning = learning;
        this.graphs = new GraphDraw(this, limits);
        this.words = new WordDraw(this, drawer.vocabulary());
    }

    /** Returns the tape that the case is to go onto. */
    CaseValues start(Attempt next) {
        attempt = next;
        tape = new CaseValues();
        budget = next.budget();
        hasRun = false;
        if (learning) {
            anatomy.startCase();
        }
        strays.clear();
        shapes.clear();
        reshaped.clear();
        sizes.startCase();
        items.startCase();
        numbers.startCase();
        points.startCase();
        tags.startCase();
        words.startCase();
        return tape;
    }

    boolean isEarly() {
        return !hasRun && attempt.budget() - budget <= FIRST_FEW;
    }

    /** How often what is being drawn has broken a rule. The more often, the less it keeps to its shape. */
    int failures() {
        return Math.max(attempt.late() - 1, hasRun ? items.failures() : attempt.early() + attempt.late());
    }

    /** Notes that the value being drawn is not what the steering asks for. */
    void stray() {
        strays.set(tape.size());
    }

    /** Whether chance picks the shape and the scale of a variable. */
    boolean isLoose(Variable variable) {
        return (steering.loose || failures() > 1)
                && !steering.shapes.containsKey(variable)
                && !steering.wishes.containsKey(variable);
    }

    /** The variable's shape in this case. */
    String shape(Slot slot) {
        return shapes.computeIfAbsent(slot.variable, variable -> {
            String asked = steering.shapes.get(variable);
            int failures = attempt.late() + (hasRun ? 0 : attempt.early());
            if (asked != null && !(steering.yields(variable) && !steering.hinted.contains(variable) && failures > 8)) {
                return asked;
            }
            List<String> all = ShapeNames.of(slot.kind);
            // Small cases gain little from shapes, so about half of them have none.
            // A tag's shape could leave out the very variables that a planned test is about.
            boolean loose = (slot.kind instanceof Kind.Tag ? steering.varied : steering.loose)
                    && !steering.wishes.containsKey(variable);
            boolean any = (loose || failures > 1) && dice.flip();
            if (any || asked != null) {
                reshaped.add(variable);
            }
            // A problem that looks for a keyword is dull on any word that lacks it.
            return !any
                    ? all.get(0)
                    : all.contains(ShapeNames.PIECES) && dice.below(4) == 0 ? ShapeNames.PIECES : dice.pick(all);
        });
    }

    ShapeParameters knobsOf(Slot slot) {
        return requireNonNull(steering.knobs).of(slot.variable.name());
    }

    /** The part of what is allowed that is wished for. */
    Range wished(Slot slot, Range allowed) {
        Range wish = steering.wishes.get(slot.variable);
        if (wish == null) {
            return allowed;
        }
        if (steering.yields(slot.variable)
                && failures() > 4
                && dice.below(anatomy.isSize(slot.variable) ? 40 : 10) < failures() - 4) {
            stray();
            return allowed;
        }
        long inset = wish.equals(GeneratorOptions.GREATEST) && allowed.min() < allowed.max() ? steering.inset : 0;
        return new Range(allowed.clamp(wish.min()) - inset, allowed.clamp(wish.max()) - inset);
    }

    @Override
    public long next(Slot slot, long min, long max, boolean isCount) {
        Run run = input.run();
        if (learning) {
            anatomy.heard(slot, run);
        }
        if (learning && run != null) {
            anatomy.moving.heardBounds(slot.variable, run, min, max);
        }
        if (min > max) {
            throw new BrokenRuleException(slot.variable + " must be at least " + min + " and at most " + max);
        }
        // The items still to come need their share of a total too.
        long room = slot.room() == Long.MAX_VALUE ? max : slot.room() - (run == null ? 0 : (run.remaining() - 1) * min);
        strays.clear(tape.size());
        long value = draw(slot, new Range(min, Math.max(min, Math.min(max, room))));
        Range wish = steering.wishes.get(slot.variable);
        if (wish != null
                && !steering.shapes.containsKey(slot.variable)
                && Math.max(min, Math.min(max, wish.clamp(value))) == value) {
            strays.clear(tape.size());
        } else if (wish == null && !reshaped.isEmpty() && reshaped.contains(slot.variable)) {
            stray();
        }
        if (learning && run != null) {
            anatomy.moving.heardValue(slot.variable, value);
        }
        long weight = 1 + (slot.hasLetters() ? value : 0);
        work += weight;
        budget -= weight;
        requireRoom(0);
        return value;
    }

    private long draw(Slot slot, Range allowed) {
        if (slot.kind instanceof Kind.Graph) {
            return graphs.nextVertex();
        }
        if (slot.kind instanceof Kind.Tag tag) {
            return tags.next(slot, tag.words(), wished(slot, allowed));
        }
        if (anatomy.sizes.contains(slot.variable)) {
            return sizes.next(slot, graphs.fitting(slot, allowed));
        }
        OptionalLong mended = items.mend(slot, allowed);
        if (mended.isPresent()) {
            stray();
            return mended.getAsLong();
        }
        if (slot.hasLetters()) {
            return words.next(slot, allowed);
        }
        OptionalLong coordinate = points.next(slot, allowed);
        if (coordinate.isPresent()) {
            return spelled(slot, coordinate.getAsLong());
        }
        return numbers.next(slot, allowed);
    }

    /** Gives a real the spelling of a value. */
    static long spelled(Slot slot, long value) {
        if (slot.kind instanceof Kind.Real) {
            slot.setText(slot.variable.show(value));
        }
        return value;
    }

    @Override
    public void endLine() {
        if (learning) {
            anatomy.heardLineEnd();
        }
    }

    @Override
    public void begin(Run run) {
        if (attempt.dry()) {
            throw new ReachedARun();
        }
        if (learning) {
            anatomy.addLength(run.count);
        }
        hasRun = true;
        boolean evenly = run.outer == null || !anatomy.repeated.contains(run.count);
        requireRoom((evenly ? run.remaining() : run.length) * (run.of == Run.Of.POINTS ? 2 : 1));
        switch (run.of) {
            case EDGES, PARENTS -> graphs.begin(run);
            case ROWS -> words.beginGrid(run);
            default -> {}
        }
    }

    /** Gives up early on a case that would outgrow its budget. */
    void requireRoom(long values) {
        if (values > budget) {
            throw new TooLarge((double) (attempt.budget() - budget + values) / (double) attempt.budget());
        }
    }

    @Override
    public boolean redraws() {
        return true;
    }

    @Override
    public void item(Runnable read, Runnable undo) {
        items.untilItFits(read, undo);
    }
}

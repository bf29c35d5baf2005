package cairn.input;

import static java.util.Objects.requireNonNull;

import cairn.api.Format;
import cairn.api.Input;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Spec;
import cairn.api.Trait;
import cairn.api.Values;
import cairn.api.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The only implementation of {@link Input}. It gives lines, rows, graphs and rules one meaning, whether its
 * {@link ValueSource} parses a file, generates random values or replays recorded ones.
 */
public final class CaseInput implements Input {
    static final String OTHER_LIMITS = "If the file is meant for other limits, pass --profile or --limit.";
    static final String MEET_THE_RULE = "Change the values to meet this rule.";

    final Slots slots;
    final ValueSource source;
    final ValueReader values;

    private @Nullable ItemCursor run;

    /** Where the rules that the format states are recorded, if anywhere. */
    private @Nullable FormatRules rules;

    private final DistinctTuples tuples = new DistinctTuples();

    /** A value on this line that may be empty or contain spaces, so that no other may follow it. */
    private @Nullable Slot mustEndLine;

    /** {@code source} creates the value source, which may keep a reference to this input. */
    public CaseInput(Limits limits, Function<CaseInput, ValueSource> source) {
        this.slots = new Slots(limits);
        this.source = source.apply(this);
        this.values = new ValueReader(slots, this.source);
    }

    public void recordRules(FormatRules into) {
        rules = into;
    }

    public ValueSource source() {
        return source;
    }

    public Slots slots() {
        return slots;
    }

    /** The innermost run being read, if any. */
    public @Nullable ItemCursor run() {
        return run;
    }

    /** The number of the current item of the innermost run, from 1, or 0 outside any run. */
    int itemNumber() {
        return run == null ? 0 : run.index() + 1;
    }

    /** Reads one case, and records its values in {@code onto} unless that is null. */
    public <C> C read(Format<C> format, @Nullable CaseValues onto) {
        values.startCase(onto);
        tuples.clear();
        run = null;
        mustEndLine = null;
        C c = format.read(this);
        if (values.isMidLine() && c instanceof Spec) {
            // A spec that ends with in.read or in.tag implies a line end.
            endLine();
        }
        return c;
    }

    /** Sets the case count, for cases that are read without their file's first line. */
    public void assumeCaseCount(long cases) {
        Slot count = slots.find(Variable.T);
        if (count != null) {
            count.setLatest(cases, 0);
            count.links.check(source);
        }
    }

    /** Checks the lower limits of sums, once the last case is read. */
    public void checkTotals() {
        slots.checkTotals(source);
    }

    @Override
    public long number(Variable variable, long atMost) {
        return values.read(slots.of(variable), Long.MIN_VALUE, atMost, false);
    }

    @Override
    public long number(Variable variable, long min, long max) {
        Slot slot = nextOnLine(variable);
        if (!slot.isInteger) {
            throw new IllegalArgumentException(variable + " is not an integer; state its rule with in.require");
        }
        if (rules != null) {
            rules.noteBounds(variable, this, min, max);
        }
        slot.markComputedBounds();
        return values.read(slot, min, max, slot.isCount);
    }

    @Override
    public int count(Variable variable) {
        return (int) values.next(slots.of(variable), true);
    }

    @Override
    public long[] numbers(Variable variable, int count) {
        Slot slot = slots.of(variable);
        long[] numbers = new long[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = values.read(slot, Long.MIN_VALUE, Long.MAX_VALUE, false);
        }
        return numbers;
    }

    @Override
    public void endLine() {
        values.endLine();
        mustEndLine = null;
    }

    @Override
    public void require(boolean holds, String rule) {
        if (rules != null) {
            rules.noteRequired(holds, rule);
        }
        if (!holds) {
            source.reportBrokenRequirement(rule);
        }
    }

    @Override
    public void requireDistinct(Variable... variables) {
        if (rules != null) {
            rules.noteDistinct(List.of(variables), run);
        }
        tuples.add(this, variables);
    }

    @Override
    public void promise(boolean holds, String rule) {
        if (rules != null) {
            rules.promisedRules.add(rule);
        }
        require(holds, rule);
    }

    @Override
    public void read(Variable... variables) {
        for (Variable variable : variables) {
            Slot slot = nextOnLine(variable);
            values.read(slot, Long.MIN_VALUE, Long.MAX_VALUE, slot.isCount);
        }
    }

    /** Returns a variable's slot, after checking that the format may read it next on this line. */
    private Slot nextOnLine(Variable variable) {
        Slot slot = slots.of(variable);
        if (!slot.readOnlyBy.isEmpty()) {
            throw new IllegalArgumentException(variable + " is read by " + slot.readOnlyBy);
        }
        if (mustEndLine != null) {
            throw new IllegalArgumentException(mustEndLine.variable
                    + (mustEndLine.inAlphabet[' '] ? " may contain spaces" : " may be empty")
                    + ", so it must be the last on its line");
        }
        if (slot.endsItsLine) {
            mustEndLine = slot;
        }
        return slot;
    }

    @Override
    public String tag(Variable variable) {
        if (!(variable.kind() instanceof Kind.Tag tag)) {
            throw new IllegalArgumentException(variable + " is not a tag");
        }
        return tag.words().get((int) values.next(nextOnLine(variable), true));
    }

    @Override
    public void row(Variable variable, Variable length, Trait... traits) {
        Slot slot = nextOnLine(variable);
        if (slot.endsItsLine) {
            throw new IllegalArgumentException(
                    variable + " may be empty or contain spaces, so each needs a line: read it by in.column");
        }
        new RowReader(this, slot, traits).read(length, false, rules);
        endLine();
    }

    @Override
    public void column(Variable variable, Variable length, Trait... traits) {
        new RowReader(this, nextOnLine(variable), traits).read(length, true, rules);
        mustEndLine = null;
    }

    @Override
    public void grid(Variable grid) {
        RowReader.readGrid(this, slots.of(grid));
    }

    @Override
    public void edges(Variable graph, Variable... further) {
        new GraphReader(this, slots.of(graph)).readEdges(further);
    }

    @Override
    public void parents(Variable tree) {
        new GraphReader(this, slots.of(tree)).readParents();
    }

    @Override
    public void points(Variable count, Variable x, Variable y, Trait... traits) {
        new PointsReader(this, slots.of(x), slots.of(y), traits).read(count, rules);
    }

    @Override
    public void lines(Variable count, Variable... variables) {
        Slot[] line = new Slot[variables.length];
        Arrays.setAll(line, i -> slots.of(variables[i]));
        repeat(count, () -> {
            line(variables);
            values.skipValidLines(line, requireNonNull(run));
        });
    }

    @Override
    public void repeat(Variable count, Runnable item) {
        ItemCursor items = new ItemCursor(this, ItemCursor.Type.ITEMS, count, Set.of());
        forEachItem(items, source.canRetry() ? () -> source.readItem(item, snapshot()) : item);
    }

    @Override
    public void repeat(Variable count, IntConsumer item) {
        repeat(count, () -> item.accept(requireNonNull(run).index()));
    }

    /** Returns an action that undoes everything that is read from now on. */
    private Runnable snapshot() {
        List<Runnable> parts = List.of(slots.snapshot(), values.startRecording().snapshot(), tuples.snapshot());
        ItemCursor own = run;
        return () -> {
            parts.forEach(Runnable::run);
            run = own;
            mustEndLine = null;
        };
    }

    void forEachItem(ItemCursor items, Runnable item) {
        run = items;
        source.beginRun(items);
        CaseValues recorded = values.recorded();
        CaseValues.Span span = recorded == null ? null : recorded.begin(items);
        for (; items.index() < items.length; items.advance(1)) {
            item.run();
            if (span != null) {
                span.endItem(items.index());
            }
        }
        run = items.outer;
    }

    @Override
    public long get(Variable variable) {
        return slots.valueOf(RecordedValues.requireNotReal(variable));
    }

    @Override
    public double getReal(Variable variable) {
        return Double.parseDouble(getWord(variable));
    }

    @Override
    public String getWord(Variable variable) {
        return slots.requireRead(variable).token();
    }

    @Override
    public Values keep() {
        CaseValues recorded = values.startRecording();
        return new RecordedValues(recorded, recorded.size(), slots);
    }
}

package cairn.text;

import static java.util.Objects.requireNonNull;

import cairn.api.Format;
import cairn.api.Input;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Spec;
import cairn.api.Trait;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.io.Unwind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one {@link Input}. Bounds, sums, rows, trees and rules are all held here, so they mean the same whether the values
 * come from a file, from dice or from a tape.
 */
public final class CaseInput implements Input {
    /** A case may be held in memory, so a count or a length has a limit even if the profile's is higher. */
    static final int MOST_ITEMS = 10_000_000;

    static final String OTHER_LIMITS = "If the file is meant for other limits, pass --profile or --limit.";
    static final String MEET_THE_RULE = "Change the values to meet this rule.";

    final Slots slots;
    final ValueSource source;

    /** The innermost run being read. */
    @Nullable
    Run run;

    private final Map<List<Variable>, Map<List<Object>, Integer>> tuples = new HashMap<>();
    private @Nullable CaseListener listener;
    private @Nullable Tape tape;
    private boolean midLine;

    /** {@code source} makes the source, which may want to look at this input. */
    public CaseInput(Limits limits, Function<CaseInput, ValueSource> source) {
        this.slots = new Slots(limits);
        this.source = source.apply(this);
    }

    public ValueSource source() {
        return source;
    }

    public Slots slots() {
        return slots;
    }

    /** The innermost run being read, if any. */
    public @Nullable Run run() {
        return run;
    }

    void listen(CaseListener hearer) {
        listener = hearer;
    }

    /** Reads one case with a format. Its values go onto {@code onto}, if there is one. */
    public <C> C read(Format<C> format, @Nullable Tape onto) {
        slots.caseNumber++;
        for (Slot slot : slots.all) {
            if (slot.ceiling != null && !slot.ceiling.upper.variable.equals(Variable.T)) {
                slot.ceiling.startCase();
            }
        }
        tuples.clear();
        run = null;
        midLine = false;
        tape = onto;
        C c = format.read(this);
        if (midLine && c instanceof Spec) {
            // A spec that ends with in.read or in.tag means the line to end there.
            endLine();
        }
        return c;
    }

    /** Notes the number of cases of a file whose first line is not read from this input. */
    public void assumeCases(long cases) {
        for (Slot slot : slots.all) {
            if (slot.variable.equals(Variable.T)) {
                slot.latest = cases;
                slot.readIn = 0;
                after(slot, false);
            }
        }
    }

    /** Checks the lower limits of sums, once the last case is read. */
    public void checkTotals() {
        for (Total total : slots.totals) {
            if (total.sum < total.slot.min) {
                throw exceeded(total);
            }
        }
    }

    @Override
    public long number(Variable variable, long atMost) {
        return next(slots.of(variable), atMost, false);
    }

    @Override
    public int count(Variable variable) {
        return (int) next(slots.of(variable), Long.MAX_VALUE, true);
    }

    @Override
    public long[] numbers(Variable variable, int count) {
        Slot slot = slots.of(variable);
        long[] numbers = new long[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = next(slot, Long.MAX_VALUE, false);
        }
        return numbers;
    }

    long next(Slot slot, long named, boolean asCount) {
        long atMost = slot.ceiling == null ? named : slot.ceiling.next(named);
        long min = asCount ? Math.max(0, slot.min) : slot.min;
        if (slot.top != null) {
            atMost = Math.min(atMost, bound(slot, slot.top));
        }
        if (slot.floor != null) {
            min = Math.max(min, bound(slot, slot.floor));
        }
        slot.latest = source.next(slot, min, Math.min(slot.max, atMost), asCount);
        slot.readIn = slots.caseNumber;
        slot.seen++;
        midLine = true;
        if (slot.hasDuties || asCount) {
            after(slot, asCount);
        }
        if (listener != null) {
            listener.value(slot, atMost);
        }
        if (tape != null) {
            tape.value(slot, atMost);
        }
        return slot.latest;
    }

    private long bound(Slot slot, Variable bound) {
        try {
            return slots.valueOf(bound);
        } catch (IllegalStateException unread) {
            throw new IllegalStateException(slot.variable + " is read before its bound " + bound, unread);
        }
    }

    private void after(Slot slot, boolean asCount) {
        if (slot.ceiling != null) {
            slot.ceiling.heardLower(slot.latest);
        }
        for (Ceiling ceiling : slot.ceilingOf) {
            long lower = ceiling.heardUpper(slot.latest);
            if (lower > slot.latest) {
                source.broken(
                        ceiling.lower.variable + " is " + lower + ", but must be at most " + slot.variable
                                + ", which is " + slot.latest,
                        MEET_THE_RULE);
            }
        }
        for (Total total : slot.totals) {
            if (!total.add(slot)) {
                throw exceeded(total);
            }
        }
        if (slot.row.length > 0) {
            slot.row = new long[0];
        }
        if (asCount || slot.isCount) {
            counted(slot);
        }
    }

    private void counted(Slot count) {
        // A spec's count is only a number until something is read that often.
        if (!count.variable.equals(Variable.T) && count.variable.declaration().isEmpty()) {
            length(count.variable);
        }
        for (Slot item : slots.all) {
            if (count.equals(item.countedBy)) {
                item.seen = 0;
            }
        }
    }

    /** A variable's value as the length of a run. */
    int length(Variable count) {
        long length = Math.max(0, slots.valueOf(count));
        if (length > MOST_ITEMS) {
            throw source.exceeded(
                    count,
                    null,
                    count + " is " + length + ", but cairn reads at most " + MOST_ITEMS + " items a case",
                    "Split the case.");
        }
        return (int) length;
    }

    private Unwind exceeded(Total total) {
        String advice =
                slots.all[0].variable.equals(Variable.T) ? "Change the number of cases. " : "Make the input smaller. ";
        return source.exceeded(total.slot.variable, total.slot.range, total.message(), advice + OTHER_LIMITS);
    }

    @Override
    public void endLine() {
        source.endLine();
        midLine = false;
        if (listener != null) {
            listener.endLine();
        }
        if (tape != null) {
            tape.endLine();
        }
    }

    @Override
    public void require(boolean holds, String rule) {
        if (!holds) {
            source.broken(rule, MEET_THE_RULE);
        }
    }

    @Override
    public void requireDistinct(Variable... variables) {
        List<Object> tuple = new ArrayList<>();
        for (Variable variable : variables) {
            Slot slot = slots.read(variable);
            tuple.add(slot.hasLetters() ? requireNonNull(slot.text()) : slot.latest);
        }
        Map<List<Object>, Integer> seen = tuples.computeIfAbsent(List.of(variables), key -> new HashMap<>());
        int place = run == null ? seen.size() + 1 : run.index + 1;
        Integer earlier = seen.putIfAbsent(tuple, place);
        if (earlier != null) {
            String names = Stream.of(variables).map(Variable::name).collect(Collectors.joining(" "));
            source.broken(
                    "the same " + names + " stands twice, in items " + earlier + " and " + place,
                    "Change or delete one of them.");
        }
    }

    @Override
    public void read(Variable... variables) {
        for (Variable variable : variables) {
            Slot slot = slots.of(variable);
            if (slot.kind instanceof Kind.Graph
                    || slot.kind instanceof Kind.Grid
                    || slot.kind instanceof Kind.Total
                    || variable.equals(Variable.T)) {
                String way = slot.kind instanceof Kind.Graph
                        ? "by in.edges or in.parents"
                        : slot.kind instanceof Kind.Grid ? "by in.grid" : "by cairn itself";
                throw new IllegalArgumentException(variable + " is read " + way);
            }
            next(slot, Long.MAX_VALUE, slot.isCount);
        }
    }

    @Override
    public String tag(Variable variable) {
        if (!(variable.kind() instanceof Kind.Tag tag)) {
            throw new IllegalArgumentException(variable + " is no tag");
        }
        return tag.words().get((int) next(slots.of(variable), Long.MAX_VALUE, true));
    }

    @Override
    public void row(Variable variable, Variable length, Trait... traits) {
        new RowReader(this, slots.of(variable), traits).read(length, false);
        endLine();
    }

    @Override
    public void column(Variable variable, Variable length, Trait... traits) {
        new RowReader(this, slots.of(variable), traits).read(length, true);
    }

    @Override
    public void grid(Variable grid) {
        GridReader.read(this, slots.of(grid));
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
    public void repeat(Variable count, Runnable item) {
        each(begin(Run.Of.ITEMS, null, count, Set.of()), source.redraws() ? () -> untilItFits(item) : item);
    }

    private void untilItFits(Runnable item) {
        Runnable undo = slots.snapshot();
        Run own = run;
        Runnable rewind = requireNonNull(tape).snapshot();
        BrokenRule last = null;
        for (int failures = 1; ; failures++) {
            try {
                item.run();
                if (last != null) {
                    source.redraw(0, last);
                }
                return;
            } catch (BrokenRule broken) {
                last = broken;
                source.redraw(failures, broken);
                undo.run();
                rewind.run();
                run = own;
            }
        }
    }

    Run begin(Run.Of of, @Nullable Slot slot, Variable count, Set<Trait> traits) {
        return new Run(of, slot, count, length(count), traits, run);
    }

    /** Reads each item of a run. */
    void each(Run items, Runnable item) {
        run = items;
        source.begin(items);
        Tape.Span span = tape == null ? null : tape.begin(items);
        for (; items.index < items.length; items.index++) {
            item.run();
            if (span != null) {
                span.endItem(items.index);
            }
        }
        run = items.outer;
    }

    @Override
    public long get(Variable variable) {
        if (variable.kind() instanceof Kind.Real) {
            throw new IllegalArgumentException(variable + " is a real; use getReal");
        }
        return slots.valueOf(variable);
    }

    @Override
    public double getReal(Variable variable) {
        return Double.parseDouble(getWord(variable));
    }

    @Override
    public String getWord(Variable variable) {
        Slot slot = slots.read(variable);
        String text = slot.text();
        return text == null ? Long.toString(slot.latest) : text;
    }

    @Override
    public Values keep() {
        if (tape == null) {
            tape = new Tape();
        }
        return new TapeValues(tape, tape.size(), slots);
    }
}

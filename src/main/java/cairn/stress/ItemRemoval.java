package cairn.stress;

import static java.util.Objects.requireNonNull;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.generate.EditableCase;
import cairn.input.CaseValues;
import cairn.input.Formula;
import cairn.input.ItemCursor;
import cairn.input.Slot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** A shrinking move: removes a range of the items that one variable counts, and updates all that belongs or refers to them. */
final class ItemRemoval {
    private final CaseValues values;
    private final EditableCase edited;
    private final Variable count;
    private final int countAt;
    private final int from;
    private final int to;

    /** For each removed item, the kept item to which its references are redirected, or -1. */
    private final int[] substitutes;

    /** Prepares to remove the items {@code from..to - 1} of the count, or those characters of the word, at {@code countAt}. */
    ItemRemoval(CaseValues values, int countAt, int from, int to) {
        this.values = values;
        this.edited = new EditableCase(values);
        this.count = values.variable(countAt);
        this.countAt = countAt;
        this.from = from;
        this.to = to;
        this.substitutes = new int[to - from];
        Arrays.fill(substitutes, from > 0 ? from - 1 : to);
    }

    /** Returns the case without the items. Call this only once. */
    EditableCase apply(Limits limits) {
        String word = values.text(countAt);
        if (word == null) {
            edited.set(countAt, values.number(countAt) - (to - from));
        } else {
            edited.set(countAt, cut(word));
        }
        // The count applies until its variable is read again, or the case ends.
        int scopeEnd = positionOf(count, countAt, 1);
        List<CaseValues.Span> spans = new ArrayList<>(values.spans());
        spans.removeIf(span -> span.start(0) <= countAt || span.start(0) > scopeEnd);
        spans.forEach(this::shorten);
        Map<Variable, Integer> seen = new HashMap<>();
        for (int at = countAt + 1; at < scopeEnd; at++) {
            Variable variable = values.variable(at);
            String text = values.text(at);
            if (isCount(variable.countedBy()) && isRemoved(seen.merge(variable, 1, Integer::sum) - 1)) {
                edited.drop(at, at + 1);
            } else if (variable.kind() instanceof Kind.Index index && count.equals(index.count())) {
                edited.set(at, renumbered((int) values.number(at) - index.first()) + index.first());
            } else if (text != null && Slot.isText(variable) && isCount(limits.floor(variable))) {
                edited.set(at, cut(text));
            }
        }
        spans.removeIf(span -> span.start(0) == scopeEnd || !isPermutation(span, limits));
        spans.forEach(this::closeGaps);
        return edited;
    }

    private boolean isCount(Optional<Variable> variable) {
        return variable.filter(count::equals).isPresent();
    }

    private boolean isRemoved(int item) {
        return item >= from && item < to;
    }

    private String cut(String text) {
        return text.substring(0, Math.min(from, text.length())) + text.substring(Math.min(to, text.length()));
    }

    private long renumbered(int item) {
        int kept = isRemoved(item) ? Math.max(0, substitutes[item - from]) : item;
        return kept >= to ? kept - (to - from) : kept;
    }

    private void shorten(CaseValues.Span span) {
        ItemCursor run = span.run;
        if (run.slot != null && run.slot.kind instanceof Kind.Graph graph && count.equals(graph.vertices())) {
            contract(span, graph);
            return;
        }
        long removed = run.length - Formula.value(run.count, operand -> newValue(operand, span.start(0)));
        if (removed > 0 && removed <= run.length) {
            long first = Math.min(run.length - removed, from * removed / (to - from));
            edited.drop(span.start((int) first), span.start((int) (first + removed)));
        }
    }

    /** The value that a variable has at a position after the removal, or 0 if it has not been read by then. */
    private long newValue(Variable variable, int position) {
        int at = variable.equals(count) ? countAt : positionOf(variable, position, -1);
        return at < 0 ? 0 : values.number(at) - (at == countAt ? to - from : 0);
    }

    /** The nearest position of a variable after (1) or before (-1) {@code start}, or else the one just outside the case. */
    private int positionOf(Variable variable, int start, int direction) {
        int at = start + direction;
        while (at >= 0 && at < values.size() && !values.variable(at).equals(variable)) {
            at += direction;
        }
        return at;
    }

    /** Merges each removed vertex into a neighbour, which keeps a tree a tree and a connected graph connected. */
    private void contract(CaseValues.Span span, Kind.Graph graph) {
        int edges = span.run.length;
        boolean parents = span.run.type == ItemCursor.Type.PARENTS;
        int[] tails = new int[edges];
        int[] heads = new int[edges];
        Arrays.setAll(tails, edge -> (int) values.number(span.start(edge)) - graph.first());
        Arrays.setAll(heads, edge -> parents ? edge + 1 : (int) values.number(span.start(edge) + 1) - graph.first());
        findSubstitutes(tails, heads, parents);
        Set<Long> pairs = new HashSet<>();
        int kept = 0;
        for (int edge = 0; edge < edges; edge++) {
            long tail = renumbered(tails[edge]);
            long head = renumbered(heads[edge]);
            boolean touched = isRemoved(tails[edge]) || isRemoved(heads[edge]);
            boolean swapped = !graph.traits().contains(Trait.DIRECTED) && head < tail;
            long pair = swapped ? head << 32 | tail : tail << 32 | head;
            boolean duplicate = graph.traits().contains(Trait.SIMPLE) && !pairs.add(pair);
            if (parents ? isRemoved(heads[edge]) : (touched && tail == head) || duplicate) {
                edited.drop(span.start(edge), span.start(edge + 1));
                continue;
            }
            kept++;
            edited.set(span.start(edge), tail + graph.first());
            if (!parents) {
                edited.set(span.start(edge) + 1, head + graph.first());
            }
        }
        int edgeCountAt = positionOf(graph.edges(), span.start(0), -1);
        if (edgeCountAt >= 0) {
            edited.set(edgeCountAt, kept);
        }
    }

    /** Finds each removed vertex's nearest kept one by breadth-first search. In a parent array, that must be an ancestor. */
    private void findSubstitutes(int[] tails, int[] heads, boolean parents) {
        Map<Integer, List<Integer>> adjacent = new TreeMap<>();
        for (int edge = 0; edge < tails.length; edge++) {
            if (isRemoved(heads[edge])) {
                adjacent.computeIfAbsent(tails[edge], any -> new ArrayList<>()).add(heads[edge]);
            }
            if (isRemoved(tails[edge]) && !parents) {
                adjacent.computeIfAbsent(heads[edge], any -> new ArrayList<>()).add(tails[edge]);
            }
        }
        Arrays.fill(substitutes, -1);
        Deque<Integer> queue = new ArrayDeque<>(adjacent.keySet());
        queue.removeIf(this::isRemoved);
        while (!queue.isEmpty()) {
            int vertex = queue.remove();
            for (int next : adjacent.getOrDefault(vertex, List.of())) {
                if (substitutes[next - from] < 0) {
                    substitutes[next - from] = isRemoved(vertex) ? substitutes[vertex - from] : vertex;
                    queue.add(next);
                }
            }
        }
    }

    private boolean isPermutation(CaseValues.Span span, Limits limits) {
        Slot slot = span.run.slot;
        return slot != null
                && span.run.count.equals(count)
                && span.run.traits.contains(Trait.DISTINCT)
                && values.text(span.start(0)) == null
                && (slot.kind instanceof Kind.Index index
                        ? index.count().equals(count)
                        : isCount(limits.ceiling(slot.variable)));
    }

    /** Renumbers what is left of a permutation, keeping its order. */
    private void closeGaps(CaseValues.Span span) {
        AtomicLong next = new AtomicLong(requireNonNull(span.run.slot).range.min());
        IntStream.range(0, span.run.length)
                .filter(item -> !isRemoved(item))
                .mapToObj(span::start)
                .sorted(Comparator.comparingLong(values::number))
                .forEachOrdered(at -> edited.set(at, next.getAndIncrement()));
    }
}

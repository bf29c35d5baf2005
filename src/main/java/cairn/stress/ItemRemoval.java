package cairn.stress;

import static java.util.Objects.requireNonNull;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.generate.EditableCase;
import cairn.input.CaseValues;
import cairn.input.Formula;
import cairn.input.Run;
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
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes some of the items of one count out of a case, and with them all that belongs to them or refers to them. */
final class ItemRemoval {
    private final CaseValues tape;
    private final Limits limits;
    private final EditableCase draft;
    private final Variable count;
    private final int countAt;

    /** The count holds from its place up to here, where it is read again or the case ends. */
    private final int scopeEnd;

    private final int from;
    private final int to;

    /** The kept item that stands in for each removed one, or -1. */
    private int[] heirs;

    private ItemRemoval(CaseValues tape, Limits limits, int countAt, int from, int to) {
        this.tape = tape;
        this.limits = limits;
        this.draft = new EditableCase(tape);
        this.count = tape.variable(countAt);
        this.countAt = countAt;
        this.scopeEnd = IntStream.range(countAt + 1, tape.size())
                .filter(at -> tape.variable(at).equals(count))
                .findFirst()
                .orElse(tape.size());
        this.from = from;
        this.to = to;
        this.heirs = new int[to - from];
        Arrays.fill(heirs, from > 0 ? from - 1 : to);
    }

    /** The case without the items {@code from..to - 1} of the count, or the letters of the word, at a place. */
    static EditableCase of(CaseValues tape, Limits limits, int countAt, int from, int to) {
        ItemRemoval removal = new ItemRemoval(tape, limits, countAt, from, to);
        removal.apply();
        return removal.draft;
    }

    private void apply() {
        String word = tape.text(countAt);
        if (word == null) {
            draft.set(countAt, tape.number(countAt) - (to - from));
        } else {
            draft.set(countAt, cut(word));
        }
        for (CaseValues.Span span : tape.spans()) {
            if (span.start(0) > countAt && span.start(0) <= scopeEnd) {
                shorten(span);
            }
        }
        Map<Variable, Integer> seen = new HashMap<>();
        for (int at = countAt + 1; at < scopeEnd; at++) {
            Variable variable = tape.variable(at);
            String text = tape.text(at);
            if (count.equals(variable.countedBy().orElse(null))
                    && isRemoved(seen.merge(variable, 1, Integer::sum) - 1)) {
                draft.drop(at, at + 1);
            } else if (variable.kind() instanceof Kind.Index index
                    && index.count().equals(count)) {
                draft.set(at, renumbered((int) tape.number(at) - index.first()) + index.first());
            } else if (text != null
                    && Slot.hasLetters(variable)
                    && count.equals(limits.floor(variable).orElse(null))) {
                draft.set(at, cut(text));
            }
        }
        tape.spans().stream().filter(this::isPermutation).forEach(this::rank);
    }

    private boolean isRemoved(int item) {
        return item >= from && item < to;
    }

    private String cut(String text) {
        return text.substring(0, Math.min(from, text.length())) + text.substring(Math.min(to, text.length()));
    }

    private long renumbered(int item) {
        int kept = isRemoved(item) ? Math.max(0, heirs[item - from]) : item;
        return kept >= to ? kept - (to - from) : kept;
    }

    private void shorten(CaseValues.Span span) {
        Run run = span.run;
        if (run.slot != null
                && run.slot.kind instanceof Kind.Graph graph
                && graph.vertices().equals(count)) {
            contract(span, graph);
            return;
        }
        long removed = run.length - lengthAfter(run.count, span.start(0));
        if (removed > 0 && removed <= run.length) {
            long first = Math.min(run.length - removed, from * removed / (to - from));
            draft.drop(span.start((int) first), span.start((int) (first + removed)));
        }
    }

    /** What a run's length is, given the values before a place as they now are. */
    private long lengthAfter(Variable length, int place) {
        return Formula.value(
                length,
                operand -> operand.equals(count)
                        ? tape.number(countAt) - (to - from)
                        : placeOf(operand, place).stream()
                                .mapToLong(tape::number)
                                .sum());
    }

    private OptionalInt placeOf(Variable variable, int before) {
        return IntStream.iterate(before - 1, at -> at >= 0, at -> at - 1)
                .filter(at -> tape.variable(at).equals(variable))
                .findFirst();
    }

    /** Merges each removed vertex into a neighbour, which keeps a tree a tree and a connected graph connected. */
    private void contract(CaseValues.Span span, Kind.Graph graph) {
        int edges = span.run.length;
        boolean parents = span.run.of == Run.Of.PARENTS;
        int[] tails = IntStream.range(0, edges)
                .map(edge -> (int) tape.number(span.start(edge)) - graph.first())
                .toArray();
        int[] heads = IntStream.range(0, edges)
                .map(edge -> parents ? edge + 1 : (int) tape.number(span.start(edge) + 1) - graph.first())
                .toArray();
        heirs = heirs(tails, heads, parents);
        Set<Long> pairs = new HashSet<>();
        int kept = 0;
        for (int edge = 0; edge < edges; edge++) {
            long tail = renumbered(tails[edge]);
            long head = renumbered(heads[edge]);
            boolean touched = isRemoved(tails[edge]) || isRemoved(heads[edge]);
            boolean either = !graph.traits().contains(Trait.DIRECTED) && head < tail;
            boolean repeats =
                    graph.traits().contains(Trait.SIMPLE) && !pairs.add(either ? head << 32 | tail : tail << 32 | head);
            if (parents ? isRemoved(heads[edge]) : (touched && tail == head) || repeats) {
                draft.drop(span.start(edge), span.start(edge + 1));
                continue;
            }
            kept++;
            draft.set(span.start(edge), tail + graph.first());
            if (!parents) {
                draft.set(span.start(edge) + 1, head + graph.first());
            }
        }
        int left = kept;
        placeOf(graph.edges(), span.start(0)).ifPresent(at -> draft.set(at, left));
    }

    /** Spreads from the kept vertices along the edges; in a row of parents, only downwards. */
    private int[] heirs(int[] tails, int[] heads, boolean downwards) {
        Map<Integer, List<Integer>> removedNeighbours = new TreeMap<>();
        for (int edge = 0; edge < tails.length; edge++) {
            if (isRemoved(heads[edge])) {
                removedNeighbours
                        .computeIfAbsent(tails[edge], vertex -> new ArrayList<>())
                        .add(heads[edge]);
            }
            if (isRemoved(tails[edge]) && !downwards) {
                removedNeighbours
                        .computeIfAbsent(heads[edge], vertex -> new ArrayList<>())
                        .add(tails[edge]);
            }
        }
        int[] found = new int[to - from];
        Arrays.fill(found, -1);
        Deque<Integer> reached = removedNeighbours.keySet().stream()
                .filter(vertex -> !isRemoved(vertex))
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!reached.isEmpty()) {
            int vertex = reached.remove();
            for (int next : removedNeighbours.getOrDefault(vertex, List.of())) {
                if (found[next - from] < 0) {
                    found[next - from] = isRemoved(vertex) ? found[vertex - from] : vertex;
                    reached.add(next);
                }
            }
        }
        return found;
    }

    private boolean isPermutation(CaseValues.Span span) {
        Slot slot = span.run.slot;
        return slot != null
                && span.start(0) > countAt
                && span.start(0) < scopeEnd
                && span.run.count.equals(count)
                && span.run.traits.contains(Trait.DISTINCT)
                && tape.text(span.start(0)) == null
                && (slot.kind instanceof Kind.Index index
                        ? index.count().equals(count)
                        : count.equals(limits.ceiling(slot.variable).orElse(null)));
    }

    /** What is left of a permutation keeps its order, and closes its gaps. */
    private void rank(CaseValues.Span span) {
        long next = requireNonNull(span.run.slot).range.min();
        for (int at : IntStream.range(0, span.run.length)
                .filter(item -> !isRemoved(item))
                .map(span::start)
                .boxed()
                .sorted(Comparator.comparingLong(tape::number))
                .toList()) {
            draft.set(at, next++);
        }
    }
}

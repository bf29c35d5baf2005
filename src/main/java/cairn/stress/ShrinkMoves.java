package cairn.stress;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Variable;
import cairn.generate.EditableCase;
import cairn.generate.shape.PatternShape;
import cairn.input.CaseValues;
import cairn.input.Formula;
import cairn.input.Slot;
import cairn.support.pattern.Automaton;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Ways to simplify a case that need no knowledge of the problem. Each is made only when asked for, and may be invalid. */
final class ShrinkMoves {
    /** Numbers are lowered one or two at a time only in cases with at most this many. */
    private static final int FEW = 12;

    private static final int MANY = 256;

    private final CaseValues tape;
    private final Limits limits;
    private final Set<Variable> counts = new HashSet<>();

    ShrinkMoves(CaseValues tape, Limits limits) {
        this.tape = tape;
        this.limits = limits;
        tape.spans().forEach(span -> addCount(span.run.count));
        for (Variable variable : limits.variables()) {
            if (variable.items().isPresent()
                    || (Slot.hasLetters(variable) && limits.floor(variable).isEmpty())) {
                counts.add(variable);
            } else if (Slot.hasLetters(variable)) {
                limits.floor(variable).ifPresent(this::addCount);
            } else if (variable.kind() instanceof Kind.Graph graph) {
                addCount(graph.vertices());
            }
        }
    }

    private void addCount(Variable count) {
        counts.addAll(Formula.operands(count));
    }

    private static Stream<EditableCase> inTurn(List<Supplier<EditableCase>> moves) {
        return moves.stream().map(Supplier::get);
    }

    /** The case without runs of its items, the longest runs of every count first. */
    Stream<EditableCase> fewerItems() {
        NavigableMap<Integer, List<Supplier<EditableCase>>> byParts = new TreeMap<>();
        Map<Variable, Integer> met = new HashMap<>();
        for (int place = 0; place < tape.size(); place++) {
            int at = place;
            if (!counts.contains(tape.variable(at))
                    || met.merge(tape.variable(at), 1, Integer::sum) > (tape.size() > MANY ? 2 : MANY)) {
                continue;
            }
            long value = tape.number(at);
            int count = value > 10_000_000 ? 0 : (int) value;
            int shortest = count > MANY / 2 ? count / 8 : 1;
            for (int run = Math.max(1, count - 1);
                    run >= shortest && count > 0;
                    run = run > 2 ? (run + 1) / 2 : run - 1) {
                for (int start = 0; start < count; start += run) {
                    int from = start;
                    int to = Math.min(count, from + run);
                    byParts.computeIfAbsent(count / (to - from), parts -> new ArrayList<>())
                            .add(() -> ItemRemoval.of(tape, limits, at, from, to));
                }
            }
        }
        return inTurn(byParts.values().stream().flatMap(List::stream).toList());
    }

    /** The case without the first item of its first count, if it has one. */
    EditableCase withoutFirstItem() {
        return IntStream.range(0, tape.size())
                .filter(at -> counts.contains(tape.variable(at)) && tape.number(at) > 0)
                .mapToObj(at -> ItemRemoval.of(tape, limits, at, 0, 1))
                .findFirst()
                .orElseGet(() -> new EditableCase(tape));
    }

    /** The case with every item a copy of one of them, for a bug that depends only on how many there are. */
    Stream<EditableCase> allAlike() {
        Map<Variable, Long> item = new HashMap<>();
        return IntStream.range(0, Math.min(tape.size(), tape.size() > MANY ? FEW : MANY))
                .filter(at -> tape.variable(at).countedBy().isPresent())
                .mapToObj(at -> {
                    item.put(tape.variable(at), tape.number(at));
                    EditableCase draft = new EditableCase(tape);
                    IntStream.range(0, tape.size())
                            .forEach(i -> draft.set(i, item.getOrDefault(tape.variable(i), tape.number(i))));
                    return draft;
                });
    }

    /** Whether it is a number that can be lowered without changing what else is read. */
    private boolean isFree(Variable variable) {
        Kind kind = variable.kind();
        return !counts.contains(variable)
                && (kind instanceof Kind.Integral || kind instanceof Kind.Real || kind instanceof Kind.Index);
    }

    /** The case with all its values, or all of one variable, made smaller in the same way. */
    Stream<EditableCase> allLower() {
        long largest = IntStream.range(0, tape.size())
                .mapToLong(at -> Math.abs(tape.number(at)))
                .max()
                .orElse(0);
        List<LongUnaryOperator> changes = new ArrayList<>(List.of(v -> v / 2, v -> v - Long.signum(v)));
        for (int bits = 0; bits < (tape.size() > MANY ? 3 : 62) && 1L << bits <= largest; bits++) {
            long bound = 1L << bits;
            changes.addAll(List.of(v -> v % bound, v -> v / bound, v -> Math.max(-bound, Math.min(v, bound))));
        }
        List<Variable> values = IntStream.range(0, tape.size())
                .mapToObj(tape::variable)
                .distinct()
                .filter(this::isFree)
                .toList();
        List<List<Variable>> groups = new ArrayList<>(List.of(values));
        values.stream().filter(variable -> values.size() > 1).forEach(variable -> groups.add(List.of(variable)));
        List<Supplier<EditableCase>> moves = new ArrayList<>();
        for (List<Variable> group : groups) {
            changes.forEach(change -> moves.add(() -> changed(group, change)));
            if (group.size() == 1 && group.get(0).kind() instanceof Kind.Real real) {
                long unit = BigInteger.TEN.pow(real.scale()).longValue();
                LongStream.of(unit, Math.max(1, unit / 10), Math.max(1, unit / 1000))
                        .forEach(step -> moves.add(() -> changed(group, v -> v / step * step)));
            }
        }
        return inTurn(moves);
    }

    private EditableCase changed(List<Variable> group, LongUnaryOperator change) {
        EditableCase draft = new EditableCase(tape);
        IntStream.range(0, tape.size())
                .filter(at -> group.contains(tape.variable(at)))
                .forEach(at -> draft.set(at, change.applyAsLong(tape.number(at))));
        return draft;
    }

    /** The case with one value nearer to 0, or two by the same amount, which keeps a difference or a xor. */
    Stream<EditableCase> someLower() {
        List<Supplier<EditableCase>> moves = new ArrayList<>();
        int length = tape.size();
        for (int at = 0; at < length && length <= MANY; at++) {
            int i = at;
            boolean movable = isFree(tape.variable(i)) || tape.variable(i).kind() instanceof Kind.Graph;
            for (long step : steps(movable ? Math.abs(tape.number(i)) : 0, length <= FEW)) {
                moves.add(() -> lowered(new EditableCase(tape), i, step));
                IntStream.range(0, length <= FEW ? length : 0)
                        .filter(j -> j != i && isFree(tape.variable(j)) && Math.abs(tape.number(j)) >= step)
                        .forEach(j -> moves.add(() -> lowered(lowered(new EditableCase(tape), i, step), j, step)));
            }
        }
        return inTurn(moves);
    }

    private static long[] steps(long size, boolean fine) {
        LongStream coarse = LongStream.of(size, size - 1, size - 2, size / 2);
        LongStream powers = LongStream.iterate(Long.highestOneBit(size), step -> fine && step > 0, step -> step / 2);
        return LongStream.concat(coarse, powers)
                .filter(step -> step > 0)
                .distinct()
                .toArray();
    }

    private static EditableCase lowered(EditableCase draft, int at, long step) {
        return draft.set(at, draft.number(at) - Long.signum(draft.number(at)) * step);
    }

    /** The case with one letter made an earlier one of its alphabet, everywhere or in one place. */
    Stream<EditableCase> plainerLetters() {
        List<Supplier<EditableCase>> moves = new ArrayList<>();
        int[] words = IntStream.range(0, tape.size())
                .filter(at -> Slot.hasLetters(tape.variable(at)))
                .toArray();
        Set<String> swaps = new HashSet<>();
        for (int at : words) {
            String word = requireNonNull(tape.text(at));
            String letters = Slot.letters(tape.variable(at).kind());
            if (tape.variable(at).kind() instanceof Kind.Pattern token && tape.weight() <= MANY) {
                Automaton pattern = Automaton.of(token.expression());
                IntStream.of(pattern.shortest(0), word.length())
                        .forEach(length -> moves.add(() ->
                                new EditableCase(tape).set(at, PatternShape.LEAST.draw(pattern, length, new Dice(0)))));
                IntStream.range(0, word.length())
                        .filter(i -> Character.isLetterOrDigit(word.charAt(i)))
                        .forEach(i -> moves.add(() -> new EditableCase(tape)
                                .set(at, word.substring(0, i) + (char) (word.charAt(i) - 1) + word.substring(i + 1))));
            }
            for (int place = 0; place < word.length() && tape.weight() <= MANY; place++) {
                int i = place;
                for (char plain : letters.substring(0, Math.min(2, letters.indexOf(word.charAt(i))))
                        .toCharArray()) {
                    moves.add(
                            () -> new EditableCase(tape).set(at, word.substring(0, i) + plain + word.substring(i + 1)));
                    if (swaps.add(word.charAt(i) + "" + plain)) {
                        moves.add(() -> replaced(words, word.charAt(i), plain));
                    }
                }
            }
        }
        return inTurn(moves);
    }

    private EditableCase replaced(int[] words, char letter, char plain) {
        EditableCase draft = new EditableCase(tape);
        IntStream.of(words)
                .forEach(at -> draft.set(at, requireNonNull(tape.text(at)).replace(letter, plain)));
        return draft;
    }
}

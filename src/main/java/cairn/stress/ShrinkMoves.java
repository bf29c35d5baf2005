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
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Problem-independent ways to simplify a case. The simplified cases are made lazily, and may be invalid. */
final class ShrinkMoves {
    /** Orders cases as a reader would: first by their number of values and characters, and then by the size of those. */
    static final Comparator<CaseValues> SIMPLEST_FIRST =
            Comparator.comparingLong(CaseValues::weight).thenComparingDouble(ShrinkMoves::magnitude);

    /** Only in a case of at most this many values are numbers lowered in pairs, and by every power of two. */
    private static final int FEW = 12;

    /** A case of more values than this gets only the coarse moves. */
    private static final int MANY = 256;

    private final CaseValues values;
    private final Limits limits;
    private final boolean isLarge;

    /** The variables that give the length of something. A word of free length counts its own characters. */
    private final Set<Variable> counts = new HashSet<>();

    ShrinkMoves(CaseValues values, Limits limits) {
        this.values = values;
        this.limits = limits;
        this.isLarge = values.size() > MANY;
        values.spans().forEach(span -> counts.addAll(Formula.operands(span.run.count)));
        for (Variable variable : limits.variables()) {
            if (variable.items().isPresent()) {
                counts.add(variable);
            } else if (Slot.isText(variable)) {
                limits.floor(variable)
                        .ifPresentOrElse(length -> counts.addAll(Formula.operands(length)), () -> counts.add(variable));
            } else if (variable.kind() instanceof Kind.Graph graph) {
                counts.addAll(Formula.operands(graph.vertices()));
            }
        }
    }

    private static double magnitude(CaseValues values) {
        double sum = 0;
        for (int at = 0; at < values.size(); at++) {
            String text = values.text(at);
            if (text == null) {
                sum += Math.abs((double) values.number(at));
            } else if (values.variable(at).kind() instanceof Kind.Real) {
                sum += Math.abs(Double.parseDouble(text)) + 10.0 * text.length();
            } else {
                String alphabet = Slot.alphabetOf(values.variable(at).kind());
                sum += alphabet.isEmpty()
                        ? 0
                        : text.chars().mapToLong(alphabet::indexOf).sum();
            }
        }
        return sum;
    }

    private IntStream positionsOf(Predicate<Variable> wanted) {
        return IntStream.range(0, values.size()).filter(at -> wanted.test(values.variable(at)));
    }

    /** Removes ranges of items, for every count, with the largest shares first. */
    Stream<EditableCase> fewerItems() {
        Map<Integer, List<Supplier<EditableCase>>> byParts = new TreeMap<>();
        Map<Variable, Integer> occurrences = new HashMap<>();
        for (int at : positionsOf(counts::contains).toArray()) {
            boolean tooOften = occurrences.merge(values.variable(at), 1, Integer::sum) > (isLarge ? 2 : MANY);
            int count = tooOften || values.number(at) > 10_000_000 ? 0 : (int) values.number(at);
            int shortest = count > MANY / 2 ? count / 8 : 1;
            for (int run = Math.max(1, count - 1); run >= shortest; run = run > 2 ? (run + 1) / 2 : run - 1) {
                for (int start = 0; start < count; start += run) {
                    int from = start;
                    int to = Math.min(count, from + run);
                    byParts.computeIfAbsent(count / (to - from), parts -> new ArrayList<>())
                            .add(() -> new ItemRemoval(values, at, from, to).apply(limits));
                }
            }
        }
        return byParts.values().stream().flatMap(List::stream).map(Supplier::get);
    }

    /** The case without the first item of its first count, if it has one. */
    EditableCase withoutFirstItem() {
        return positionsOf(counts::contains)
                .filter(at -> values.number(at) > 0)
                .mapToObj(at -> new ItemRemoval(values, at, 0, 1).apply(limits))
                .findFirst()
                .orElseGet(() -> new EditableCase(values));
    }

    /** Makes every item a copy of one of them, for a bug that depends only on how many there are. */
    Stream<EditableCase> equalItems() {
        Map<Variable, Long> item = new HashMap<>();
        return positionsOf(variable -> variable.countedBy().isPresent())
                .takeWhile(at -> at < (isLarge ? FEW : MANY))
                .mapToObj(at -> {
                    item.put(values.variable(at), values.number(at));
                    return changed(item.keySet(), each -> requireNonNull(item.get(values.variable(each))));
                });
    }

    /** True for a number that can be lowered without changing what else is read. */
    private boolean isFree(Variable variable) {
        Kind kind = variable.kind();
        return !counts.contains(variable)
                && (kind instanceof Kind.Integral || kind instanceof Kind.Real || kind instanceof Kind.Index);
    }

    /** Lowers all free numbers, or all those of one variable, in the same way. */
    Stream<EditableCase> allLower() {
        long largest = positionsOf(any -> true)
                .mapToLong(at -> Math.abs(values.number(at)))
                .reduce(0, Math::max);
        List<LongUnaryOperator> changes = new ArrayList<>(List.of(v -> v / 2, v -> v - Long.signum(v)));
        for (int bits = 0; bits < (isLarge ? 3 : 62) && 1L << bits <= largest; bits++) {
            long bound = 1L << bits;
            changes.addAll(List.of(v -> v % bound, v -> v / bound, v -> Math.max(-bound, Math.min(v, bound))));
        }
        Set<Variable> free = new LinkedHashSet<>();
        positionsOf(this::isFree).forEach(at -> free.add(values.variable(at)));
        Set<Set<Variable>> groups = new LinkedHashSet<>(List.of(free));
        free.forEach(variable -> groups.add(Set.of(variable)));
        List<Supplier<EditableCase>> moves = new ArrayList<>();
        for (Set<Variable> group : groups) {
            changes.forEach(change -> moves.add(() -> changed(group, at -> change.applyAsLong(values.number(at)))));
            if (group.size() == 1 && group.iterator().next().kind() instanceof Kind.Real real) {
                // Rounds to 0, 1 and 3 decimals.
                long unit = BigInteger.TEN.pow(real.scale()).longValue();
                LongStream.of(unit, Math.max(1, unit / 10), Math.max(1, unit / 1000))
                        .forEach(step -> moves.add(() -> changed(group, at -> values.number(at) / step * step)));
            }
        }
        return moves.stream().map(Supplier::get);
    }

    private EditableCase changed(Set<Variable> variables, IntToLongFunction newNumberAt) {
        EditableCase edited = new EditableCase(values);
        positionsOf(variables::contains).forEach(at -> edited.set(at, newNumberAt.applyAsLong(at)));
        return edited;
    }

    /** Moves one number towards 0, or two by the same amount, which keeps a difference or a xor. */
    Stream<EditableCase> someLower() {
        List<Supplier<EditableCase>> moves = new ArrayList<>();
        boolean few = values.size() <= FEW;
        IntStream movable = positionsOf(variable -> isFree(variable) || variable.kind() instanceof Kind.Graph);
        for (int at : isLarge ? new int[0] : movable.toArray()) {
            for (long step : steps(Math.abs(values.number(at)), few)) {
                moves.add(() -> lowered(step, at));
                positionsOf(variable -> few && isFree(variable))
                        .filter(other -> other != at && Math.abs(values.number(other)) >= step)
                        .forEach(other -> moves.add(() -> lowered(step, at, other)));
            }
        }
        return moves.stream().map(Supplier::get);
    }

    private static long[] steps(long size, boolean fine) {
        LongStream coarse = LongStream.of(size, size - 1, size - 2, size / 2);
        LongStream powers = LongStream.iterate(Long.highestOneBit(size), step -> fine && step > 0, step -> step / 2);
        return LongStream.concat(coarse.filter(step -> step > 0), powers)
                .distinct()
                .toArray();
    }

    private EditableCase lowered(long step, int... positions) {
        EditableCase edited = new EditableCase(values);
        IntStream.of(positions)
                .forEach(at -> edited.set(at, values.number(at) - Long.signum(values.number(at)) * step));
        return edited;
    }

    /** Replaces a character by an earlier one of its alphabet, in one place or everywhere. */
    Stream<EditableCase> simplerCharacters() {
        List<EditableCase> moves = new ArrayList<>();
        Set<String> replacedEverywhere = new HashSet<>();
        boolean isShort = values.weight() <= MANY;
        for (int at : positionsOf(variable -> isShort && Slot.isText(variable)).toArray()) {
            String word = requireNonNull(values.text(at));
            Kind kind = values.variable(at).kind();
            if (kind instanceof Kind.Pattern token) {
                Automaton pattern = Automaton.of(token.expression());
                IntStream.of(pattern.shortest(0), word.length())
                        .mapToObj(length -> PatternShape.LEAST.draw(pattern, length, new Dice(0)))
                        .forEach(least -> moves.add(new EditableCase(values).set(at, least)));
                IntStream.range(0, word.length())
                        .filter(i -> Character.isLetterOrDigit(word.charAt(i)))
                        .forEach(i -> moves.add(withCharacter(at, i, (char) (word.charAt(i) - 1))));
            }
            String alphabet = Slot.alphabetOf(kind);
            for (int i = 0; i < word.length(); i++) {
                char old = word.charAt(i);
                for (int rank = 0; rank < Math.min(2, alphabet.indexOf(old)); rank++) {
                    char earlier = alphabet.charAt(rank);
                    moves.add(withCharacter(at, i, earlier));
                    if (replacedEverywhere.add(old + "" + earlier)) {
                        moves.add(replaced(old, earlier));
                    }
                }
            }
        }
        return moves.stream();
    }

    private EditableCase withCharacter(int at, int index, char c) {
        String word = requireNonNull(values.text(at));
        return new EditableCase(values).set(at, word.substring(0, index) + c + word.substring(index + 1));
    }

    private EditableCase replaced(char old, char replacement) {
        EditableCase edited = new EditableCase(values);
        positionsOf(Slot::isText)
                .forEach(at -> edited.set(at, requireNonNull(values.text(at)).replace(old, replacement)));
        return edited;
    }
}

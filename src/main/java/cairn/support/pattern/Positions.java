package cairn.support.pattern;

import static java.util.Objects.requireNonNull;

import cairn.support.pattern.ExpressionParser.Choice;
import cairn.support.pattern.ExpressionParser.Expression;
import cairn.support.pattern.ExpressionParser.Letter;
import cairn.support.pattern.ExpressionParser.Repeat;
import cairn.support.pattern.ExpressionParser.Sequence;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The places between the letters of an expression with its repeats written out: Thompson's automaton. */
final class Positions {
    /** Where a match is complete. */
    static final int END = 0;

    private static final int MOST = 500_000;
    private static final long MOST_STEPS = 5_000_000;

    /** Takes one of the letters to the first position that follows or, without letters, goes on to all of them. */
    private record Position(@Nullable String letters, List<Integer> following) {}

    final int start;

    private final String text;
    private final List<Position> all = new ArrayList<>(List.of(new Position("", List.of(END))));
    private final int[] visits;
    private int visit;
    private long steps;

    Positions(String text) {
        this.text = text;
        this.start = before(ExpressionParser.parse(text), END);
        this.visits = new int[all.size()];
    }

    /** The position from which an expression leads to another position. */
    private int before(Expression expression, int next) {
        step();
        if (expression instanceof Letter letter) {
            return add(letter.letters(), List.of(next));
        }
        if (expression instanceof Choice choice) {
            List<Integer> starts = choice.options().stream()
                    .map(option -> before(option, next))
                    .toList();
            return starts.size() == 1 ? starts.get(0) : add(null, starts);
        }
        if (expression instanceof Repeat repeat) {
            return beforeRepeat(repeat, next);
        }
        List<Expression> parts = ((Sequence) expression).parts();
        int first = next;
        for (int i = parts.size() - 1; i >= 0; i--) {
            first = before(parts.get(i), first);
        }
        return first;
    }

    private int beforeRepeat(Repeat repeat, int next) {
        int first = next;
        if (repeat.most() < 0) {
            first = add(null, List.of());
            all.set(first, new Position(null, List.of(before(repeat.part(), first), next)));
        }
        for (int i = repeat.least(); i < repeat.most(); i++) {
            first = add(null, List.of(before(repeat.part(), first), next));
        }
        for (int i = 0; i < repeat.least(); i++) {
            first = before(repeat.part(), first);
        }
        return first;
    }

    private int add(@Nullable String letters, List<Integer> following) {
        steps += all.size() < MOST ? 0 : MOST_STEPS;
        all.add(new Position(letters, following));
        return all.size() - 1;
    }

    /** An automaton can be exponentially larger than its expression, so all the work on it is counted. */
    private void step() {
        if (++steps > MOST_STEPS) {
            throw new IllegalArgumentException("the pattern " + text + " is too large to follow in one pass;"
                    + " write * or + for a long repeat, and give the least and the greatest length after the pattern");
        }
    }

    /** The printable letters, in groups that the expression does not tell apart. */
    List<String> letterGroups() {
        List<String> classes = all.stream()
                .map(Position::letters)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Map<List<String>, String> groups = new LinkedHashMap<>();
        IntStream.rangeClosed(' ', '~')
                .mapToObj(Character::toString)
                .forEach(letter -> groups.merge(
                        Stream.concat(
                                        Stream.of(letter.equals(" ") ? letter : ""),
                                        classes.stream().filter(each -> each.contains(letter)))
                                .toList(),
                        letter,
                        String::concat));
        return List.copyOf(groups.values());
    }

    /** Where a letter leads from these positions. */
    List<Integer> after(List<Integer> positions, char letter) {
        List<Integer> next = new ArrayList<>();
        for (int position : positions) {
            step();
            if (requireNonNull(all.get(position).letters).indexOf(letter) >= 0) {
                next.add(all.get(position).following.get(0));
            }
        }
        return reachedFrom(next);
    }

    /** The positions that take a letter or end a match, and are reached from these without a letter, in order. */
    List<Integer> reachedFrom(List<Integer> positions) {
        visit++;
        List<Integer> reached = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>(positions);
        while (!open.isEmpty()) {
            step();
            int position = open.pop();
            if (visits[position] != visit && all.get(position).letters == null) {
                open.addAll(all.get(position).following);
            } else if (visits[position] != visit) {
                reached.add(position);
            }
            visits[position] = visit;
        }
        Collections.sort(reached);
        return reached;
    }
}

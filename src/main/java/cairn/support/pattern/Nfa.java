package cairn.support.pattern;

import static java.util.Objects.requireNonNull;

import cairn.support.pattern.RegexParser.Choice;
import cairn.support.pattern.RegexParser.Expression;
import cairn.support.pattern.RegexParser.CharacterClass;
import cairn.support.pattern.RegexParser.Repeat;
import cairn.support.pattern.RegexParser.Sequence;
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
final class Nfa {
    /** Where a match is complete. */
    static final int END = 0;

    private static final int MAX_STATES = 500_000;
    private static final long MAX_STEPS = 5_000_000;

    /** Takes one of the letters to the first position that follows or, without letters, goes on to all of them. */
    private record State(@Nullable String characters, List<Integer> successors) {}

    final int start;

    private final String text;
    private final List<State> states = new ArrayList<>(List.of(new State("", List.of(END))));
    private final int[] visits;
    private int visit;
    private long steps;

    Nfa(String text) {
        this.text = text;
        this.start = compile(RegexParser.parse(text), END);
        this.visits = new int[states.size()];
    }

    /** The position from which an expression leads to another position. */
    private int compile(Expression expression, int next) {
        countStep();
        if (expression instanceof CharacterClass letter) {
            return add(letter.characters(), List.of(next));
        }
        if (expression instanceof Choice choice) {
            List<Integer> starts = choice.options().stream()
                    .map(option -> compile(option, next))
                    .toList();
            return starts.size() == 1 ? starts.get(0) : add(null, starts);
        }
        if (expression instanceof Repeat repeat) {
            return compileRepeat(repeat, next);
        }
        List<Expression> parts = ((Sequence) expression).parts();
        int first = next;
        for (int i = parts.size() - 1; i >= 0; i--) {
            first = compile(parts.get(i), first);
        }
        return first;
    }

    private int compileRepeat(Repeat repeat, int next) {
        int first = next;
        if (repeat.max() < 0) {
            first = add(null, List.of());
            states.set(first, new State(null, List.of(compile(repeat.part(), first), next)));
        }
        for (int i = repeat.min(); i < repeat.max(); i++) {
            first = add(null, List.of(compile(repeat.part(), first), next));
        }
        for (int i = 0; i < repeat.min(); i++) {
            first = compile(repeat.part(), first);
        }
        return first;
    }

    private int add(@Nullable String letters, List<Integer> following) {
        steps += states.size() < MAX_STATES ? 0 : MAX_STEPS;
        states.add(new State(letters, following));
        return states.size() - 1;
    }

    /** An automaton can be exponentially larger than its expression, so all the work on it is counted. */
    private void countStep() {
        if (++steps > MAX_STEPS) {
            throw new IllegalArgumentException("the pattern " + text + " is too large to follow in one pass;"
                    + " write * or + for a long repeat, and give the least and the greatest length after the pattern");
        }
    }

    /** The printable letters, in groups that the expression does not tell apart. */
    List<String> characterGroups() {
        List<String> classes = states.stream()
                .map(State::characters)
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
            countStep();
            if (requireNonNull(states.get(position).characters).indexOf(letter) >= 0) {
                next.add(states.get(position).successors.get(0));
            }
        }
        return closure(next);
    }

    /** The positions that take a letter or end a match, and are reached from these without a letter, in order. */
    List<Integer> closure(List<Integer> positions) {
        visit++;
        List<Integer> reached = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>(positions);
        while (!open.isEmpty()) {
            countStep();
            int position = open.pop();
            if (visits[position] != visit && states.get(position).characters == null) {
                open.addAll(states.get(position).successors);
            } else if (visits[position] != visit) {
                reached.add(position);
            }
            visits[position] = visit;
        }
        Collections.sort(reached);
        return reached;
    }
}

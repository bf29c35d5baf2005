package cairn.support.pattern;

import static java.util.Objects.requireNonNull;

import cairn.support.pattern.RegexParser.CharacterClass;
import cairn.support.pattern.RegexParser.Choice;
import cairn.support.pattern.RegexParser.Expression;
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

/** The Thompson NFA of a regular expression, with counted repeats unrolled. */
final class Nfa {
    /** The accepting state. */
    static final int END = 0;

    private static final int MAX_STATES = 500_000;
    private static final long MAX_STEPS = 5_000_000;

    /** Consumes one of the characters to reach its only successor or, if they are null, has epsilon moves. */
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

    /** Adds states that match an expression and then go to {@code next}. Returns the first of them. */
    private int compile(Expression expression, int next) {
        countStep();
        if (expression instanceof CharacterClass character) {
            return add(character.characters(), List.of(next));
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

    private int add(@Nullable String characters, List<Integer> successors) {
        steps += states.size() < MAX_STATES ? 0 : MAX_STEPS;
        states.add(new State(characters, successors));
        return states.size() - 1;
    }

    /** A DFA can be exponentially larger than its expression, so the work of building it is capped. */
    private void countStep() {
        if (++steps > MAX_STEPS) {
            throw new IllegalArgumentException("the pattern " + text + " is too large to match in one pass;"
                    + " write * or + for a long repeat, and give the least and the greatest length after the pattern");
        }
    }

    /** The printable characters, in groups that the expression does not distinguish. */
    List<String> characterGroups() {
        List<String> classes = states.stream()
                .map(State::characters)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Map<List<String>, String> groups = new LinkedHashMap<>();
        IntStream.rangeClosed(' ', '~')
                .mapToObj(Character::toString)
                .forEach(character -> groups.merge(
                        Stream.concat(
                                        Stream.of(character.equals(" ") ? character : ""),
                                        classes.stream().filter(each -> each.contains(character)))
                                .toList(),
                        character,
                        String::concat));
        return List.copyOf(groups.values());
    }

    /** The states reached from these by consuming a character. */
    List<Integer> after(List<Integer> from, char character) {
        List<Integer> next = new ArrayList<>();
        for (int state : from) {
            countStep();
            if (requireNonNull(states.get(state).characters).indexOf(character) >= 0) {
                next.add(states.get(state).successors.get(0));
            }
        }
        return closure(next);
    }

    /** The epsilon closure of some states, sorted, without the states that have only epsilon moves. */
    List<Integer> closure(List<Integer> from) {
        visit++;
        List<Integer> reached = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>(from);
        while (!open.isEmpty()) {
            countStep();
            int state = open.pop();
            if (visits[state] != visit && states.get(state).characters == null) {
                open.addAll(states.get(state).successors);
            } else if (visits[state] != visit) {
                reached.add(state);
            }
            visits[state] = visit;
        }
        Collections.sort(reached);
        return reached;
    }
}

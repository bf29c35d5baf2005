package cairn.support.pattern;

import cairn.support.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A regular expression as a DFA, which matches a token in one pass and can generate one. It starts in state 0. */
public final class Automaton {
    /** The dead state, and also the result of {@link #longest} when there is no bound. */
    public static final int NONE = -1;

    private static final Map<String, Automaton> CACHE = new ConcurrentHashMap<>();

    /** A DFA state. The flags keep a match from starting or ending with a space, which would be layout. */
    private record State(List<Integer> nfaStates, boolean atStart, boolean afterSpace) {}

    private final List<String> groups;
    private final int[] groupOf = new int[128];
    private final List<int[]> table = new ArrayList<>();
    private final int[] shortest;
    private final int[] longest;
    private final String letters;

    private Automaton(Nfa nfa) {
        groups = nfa.characterGroups();
        Arrays.fill(groupOf, NONE);
        groups.forEach(group -> group.chars().forEach(character -> groupOf[character] = groups.indexOf(group)));
        List<State> states = new ArrayList<>(List.of(new State(nfa.closure(List.of(nfa.start)), true, false)));
        Map<State, Integer> numbers = new HashMap<>();
        while (table.size() < states.size()) {
            State from = states.get(table.size());
            int[] row = new int[groups.size()];
            for (int group = 0; group < row.length; group++) {
                boolean space = groups.get(group).equals(" ");
                State to = new State(nfa.after(from.nfaStates, groups.get(group).charAt(0)), false, space);
                boolean isDead = to.nfaStates.isEmpty() || (space && from.atStart);
                if (!isDead && numbers.putIfAbsent(to, states.size()) == null) {
                    states.add(to);
                }
                row[group] = isDead ? NONE : numbers.getOrDefault(to, NONE);
            }
            table.add(row);
        }
        shortest = states.stream()
                .mapToInt(state -> state.nfaStates.contains(Nfa.END) && !state.afterSpace ? 0 : NONE)
                .toArray();
        longest = new int[shortest.length];
        computeDistances();
        letters = IntStream.range(0, groups.size())
                .filter(group -> table.stream().anyMatch(row -> row[group] != NONE))
                .flatMap(group -> groups.get(group).chars())
                .sorted()
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    /** Throws {@link IllegalArgumentException} if the expression is malformed, too large, or matches no token. */
    public static Automaton of(String expression) {
        Automaton automaton = CACHE.computeIfAbsent(expression, text -> new Automaton(new Nfa(text)));
        if (automaton.letters.isEmpty()) {
            throw new IllegalArgumentException("the pattern " + expression + " matches no token");
        }
        return automaton;
    }

    /** Finds each state's least and greatest distance to a match, and removes transitions that cannot lead to one. */
    private void computeDistances() {
        List<List<Integer>> before = Lists.map(table, row -> new ArrayList<>());
        IntStream.range(0, table.size())
                .forEach(from -> successors(from).forEach(to -> before.get(to).add(from)));
        Deque<Integer> open = statesWhere(state -> shortest[state] == 0);
        while (!open.isEmpty()) {
            int to = open.remove();
            for (int from : before.get(to)) {
                if (shortest[from] == NONE) {
                    shortest[from] = shortest[to] + 1;
                    open.add(from);
                }
            }
        }
        table.forEach(row ->
                Arrays.setAll(row, group -> row[group] == NONE || shortest[row[group]] == NONE ? NONE : row[group]));
        long[] unmeasured = new long[table.size()];
        Arrays.setAll(unmeasured, state -> successors(state).count());
        open = statesWhere(state -> unmeasured[state] == 0 && shortest[state] == 0);
        while (!open.isEmpty()) {
            int to = open.remove();
            for (int from : before.get(to)) {
                longest[from] = Math.max(longest[from], longest[to] + 1);
                if (--unmeasured[from] == 0) {
                    open.add(from);
                }
            }
        }
        Arrays.setAll(longest, state -> unmeasured[state] > 0 ? NONE : longest[state]);
    }

    private Deque<Integer> statesWhere(IntPredicate wanted) {
        return new ArrayDeque<>(
                IntStream.range(0, table.size()).filter(wanted).boxed().toList());
    }

    private IntStream successors(int state) {
        return IntStream.of(table.get(state)).filter(to -> to != NONE);
    }

    /** The characters that occur in some match, in ASCII order. */
    public String alphabet() {
        return letters;
    }

    /** The printable characters, in groups whose members always have the same transitions. */
    public List<String> groups() {
        return groups;
    }

    public int next(int state, char character) {
        return character >= groupOf.length || groupOf[character] == NONE ? NONE : table.get(state)[groupOf[character]];
    }

    public boolean matches(String token) {
        int state = 0;
        for (int at = 0; at < token.length() && state != NONE; at++) {
            state = next(state, token.charAt(at));
        }
        return state != NONE && shortest[state] == 0;
    }

    /** The fewest characters that complete a match from a state. */
    public int shortest(int state) {
        return shortest[state];
    }

    /** The most characters that complete a match from a state, or {@link #NONE} if there is no bound. */
    public int longest(int state) {
        return longest[state];
    }

    /** The characters that can continue a match from a state. */
    public String charactersFrom(int state) {
        return letters.chars()
                .filter(character -> next(state, (char) character) != NONE)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}

package cairn.support.pattern;

import static java.util.Objects.requireNonNull;

import cairn.support.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The Thompson NFA of a regular expression, with counted repeats unrolled. */
final class Nfa {
    /** The accepting state. */
    static final int END = 0;

    private static final int MAX_STATES = 500_000;
    private static final long MAX_STEPS = 5_000_000;

    /** Consumes one of the characters to reach its only successor or, if they are null, has epsilon moves. */
    private record State(@Nullable String characters, List<Integer> successors) {}

    /** A parsed part of an expression, which is added to the NFA once for each repeat. */
    private interface Fragment {
        /** Adds states that match the part and then go to {@code next}. Returns the first of them. */
        int add(int next);
    }

    final int start;

    private final String text;
    private final List<State> states = new ArrayList<>(List.of(new State("", List.of(END))));
    private final int[] visits;
    private int visit;
    private long steps;

    Nfa(String text) {
        this.text = text;
        this.start = new Parser().parse().add(END);
        this.visits = new int[states.size()];
    }

    /** Adds from {@code min} to {@code max} copies of a part. {@code max} is -1 if there is no upper limit. */
    private int addRepeat(Fragment part, int min, int max, int next) {
        int first = next;
        if (max < 0) {
            first = add(null, List.of());
            states.set(first, new State(null, List.of(part.add(first), next)));
        }
        for (int copy = Math.max(min, max); copy > 0; copy--) {
            countStep();
            first = copy > min ? add(null, List.of(part.add(first), next)) : part.add(first);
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
        // The space always has a group of its own.
        Set<String> classes = new HashSet<>(Set.of(" "));
        states.stream().map(State::characters).filter(Objects::nonNull).forEach(classes::add);
        Map<List<String>, String> groups = new LinkedHashMap<>();
        for (char c = ' '; c <= '~'; c++) {
            String character = Character.toString(c);
            groups.merge(classes.stream().filter(set -> set.contains(character)).toList(), character, String::concat);
        }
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

    /** Parses those of Java's regular expressions that a DFA can match. The JDK checks syntax and expands classes. */
    private final class Parser {
        private static final int MAX_LENGTH = 1000;
        private static final Pattern CHARACTER_CLASS = Pattern.compile(
                "\\[\\^?+(?:\\\\.|[^]\\[\\\\])++]|\\\\[pP]\\{\\w+}|\\\\[dwsDWS \\p{Punct}]|[^\\\\\\[()|*+?{^$]");
        private static final Pattern REPEAT = Pattern.compile("[*+?]|\\{([0-9]+)(,?)([0-9]*)}");

        private int at;

        Fragment parse() {
            if (text.length() > MAX_LENGTH || !text.matches("[ -~]*")) {
                throw new IllegalArgumentException(
                        "a pattern has up to " + MAX_LENGTH + " characters of printable ASCII");
            }
            try {
                Pattern.compile(text);
            } catch (PatternSyntaxException e) {
                throw new IllegalArgumentException("the pattern " + text + " is malformed: " + e.getDescription(), e);
            }
            skip("^");
            return choice();
        }

        private Fragment choice() {
            List<Fragment> options = new ArrayList<>();
            do {
                options.add(sequence());
            } while (skip("|"));
            return options.size() == 1 ? options.get(0) : next -> add(null, Lists.map(options, each -> each.add(next)));
        }

        private Fragment sequence() {
            List<Fragment> lastFirst = new ArrayList<>();
            while (at < text.length() && "|)".indexOf(text.charAt(at)) < 0 && !(at == text.length() - 1 && skip("$"))) {
                lastFirst.add(0, repeated(atom()));
            }
            return next -> {
                int first = next;
                for (Fragment part : lastFirst) {
                    first = part.add(first);
                }
                return first;
            };
        }

        private Fragment atom() {
            if (skip("(?:") || skip("(")) {
                Fragment inner = choice();
                skip(")");
                return inner;
            }
            String token = take(CHARACTER_CLASS)
                    .orElseThrow(
                            () -> new IllegalArgumentException(
                                    "the pattern " + text + " has \""
                                            + text.substring(Math.max(0, at - 1), Math.min(text.length(), at + 2))
                                            + "\", but a pattern consists only of letters, classes, groups, | and the repeats * + ? {n,m}"))
                    .group();
            // A space ends a token, so the dot and a negated class must not match one by accident.
            String characters = IntStream.rangeClosed(token.contains(" ") || token.contains("\\s") ? ' ' : '!', '~')
                    .mapToObj(Character::toString)
                    .filter(Pattern.compile(token).asMatchPredicate())
                    .collect(Collectors.joining());
            return next -> add(characters, List.of(next));
        }

        private Fragment repeated(Fragment part) {
            MatchResult repeat = take(REPEAT).orElse(null);
            if (repeat == null) {
                return part;
            }
            if (repeat.group(1) == null) {
                String sign = repeat.group();
                return next -> addRepeat(part, sign.equals("+") ? 1 : 0, sign.equals("?") ? 1 : -1, next);
            }
            int min = Integer.parseInt(repeat.group(1));
            int max = repeat.group(2).isEmpty()
                    ? min
                    : repeat.group(3).isEmpty() ? -1 : Integer.parseInt(repeat.group(3));
            return next -> addRepeat(part, min, max, next);
        }

        private Optional<MatchResult> take(Pattern token) {
            Matcher matcher = token.matcher(text).region(at, text.length());
            if (!matcher.lookingAt()) {
                return Optional.empty();
            }
            at = matcher.end();
            return Optional.of(matcher);
        }

        private boolean skip(String sign) {
            boolean found = text.startsWith(sign, at);
            at += found ? sign.length() : 0;
            return found;
        }
    }
}

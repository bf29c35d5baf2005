package cairn.suite;

import static java.util.Objects.requireNonNull;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.generate.FormatProfile;
import cairn.generate.RoundRobin;
import cairn.input.CaseValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A drawn case and what the model answers to it.
 *
 * @param kind the answer with all but its words and its special numbers blurred, such as "NO" or "-1"
 * @param traits what else sets the case apart: the size of the answer, and how its lone numbers lie to each other
 */
record AnsweredCase(CaseValues tape, String kind, Set<String> traits, int answerHash) {
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+([.][0-9]*)?([eE][-+]?[0-9]+)?");
    private static final int MOST_LONE = 6;

    static AnsweredCase unanswered(CaseValues tape) {
        return new AnsweredCase(tape, "", Set.of(), 0);
    }

    boolean isAnswered() {
        return !kind.isEmpty();
    }

    /** A word counts as itself only if the model's source spells it out, since others come from the input. */
    static AnsweredCase of(
            CaseValues tape, String answer, Predicate<String> isSpelledOut, FormatProfile anatomy, Limits limits) {
        String[] tokens = answer.strip().split("\\s+", 200);
        Set<String> kinds = new TreeSet<>();
        Set<String> traits = new HashSet<>(List.of("tokens " + bits(tokens.length), "length " + bits(tape.weight())));
        for (int i = 0; i < Math.min(tokens.length, 199); i++) {
            String kind = kindOf(tokens[i], isSpelledOut);
            if (i == 0
                    || (tokens.length <= 3 && answer.strip().indexOf('\n') < 0)
                    || !NUMBER.matcher(tokens[i]).matches()) {
                kinds.add(kind);
            }
            traits.add("has " + kind);
            if (i < 3) {
                traits.add(i + " is "
                        + (NUMBER.matcher(tokens[i]).matches() && tokens[i].length() == 1
                                ? tokens[i]
                                : kind + " of " + bits(tokens[i].length()) + (tokens[i].length() + 1) / 3));
            }
        }
        int[] lone = IntStream.range(0, tape.size())
                .filter(at -> !anatomy.isRepeated(tape.variable(at)))
                .limit(MOST_LONE)
                .toArray();
        for (int a : lone) {

            long value = tape.number(a);
            traits.add(tape.variable(a) + placeIn(limits.of(tape.variable(a)), value));
            traits.add(tape.variable(a)
                    + (tokens[0].equals(Long.toString(value))
                            ? " is the answer"
                            : value % 2 == 0 ? " is even" : " is odd"));
            IntStream.of(lone)
                    .filter(b -> b > a)
                    .forEach(b -> traits.add(
                            tape.variable(a) + " " + Long.compare(value, tape.number(b)) + " " + tape.variable(b)));
        }
        boolean echoes = tokens.length == 1
                && IntStream.of(lone)
                        .anyMatch(at -> tape.number(at) > 9 && tokens[0].equals(Long.toString(tape.number(at))));
        return new AnsweredCase(
                tape,
                echoes ? AnswerKind.ECHO : tokens[0].isEmpty() ? "an empty line" : String.join(" ", kinds),
                traits,
                answer.hashCode());
    }

    private static String placeIn(Range range, long value) {
        return value == range.min()
                ? " least"
                : value == range.max() ? " greatest" : " near " + Long.signum(value) * (bits(Math.abs(value)) + 5) / 6;
    }

    private static String kindOf(String token, Predicate<String> isSpelledOut) {
        if (NUMBER.matcher(token).matches()) {
            return token.equals("-1")
                    ? token
                    : token.matches("-?[0.]+") ? "0" : token.startsWith("-") ? "negative" : "positive";
        }
        String word = token.replaceAll("[0-9]+", "");
        return word.length() <= 30 && isSpelledOut.test(word) ? word : "a word";
    }

    private static int bits(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(value);
    }

    /**
     * The candidates in the order in which a suite should take them: each kind of answer in turn, the rarest first. Where
     * some kinds have answers that take computing, those get two turns for each of all the others, such as -1.
     */
    static List<AnsweredCase> mostVariedFirst(List<AnsweredCase> pool) {
        Map<String, List<AnsweredCase>> byKind = new TreeMap<>();
        pool.forEach(candidate -> byKind.computeIfAbsent(candidate.kind, kind -> new ArrayList<>())
                .add(candidate));
        Map<Boolean, List<List<AnsweredCase>>> byWorth = byKind.values().stream()
                .sorted(Comparator.comparingInt(List::size))
                .map(AnsweredCase::newestTraitsFirst)
                .collect(Collectors.partitioningBy(alike -> !alike.get(0).kind.equals(AnswerKind.ECHO)
                        && alike.stream()
                                        .mapToInt(AnsweredCase::answerHash)
                                        .distinct()
                                        .limit(3)
                                        .count()
                                > 2));
        return RoundRobin.twoForOne(
                RoundRobin.of(requireNonNull(byWorth.get(true))), RoundRobin.of(requireNonNull(byWorth.get(false))));
    }

    /**
     * The first few each bring the most traits that those before them lack, and an answer that few others have: many cases
     * share the answer of one that is degenerate. The rest follow as they were drawn.
     */
    private static List<AnsweredCase> newestTraitsFirst(List<AnsweredCase> alike) {
        List<AnsweredCase> order = new ArrayList<>(alike);
        Map<String, Integer> taken = new HashMap<>();
        Map<Integer, Long> sharing =
                alike.stream().collect(Collectors.groupingBy(AnsweredCase::answerHash, Collectors.counting()));
        for (int place = 0; place < Math.min(order.size(), 24); place++) {
            int best = place;
            long bestScore = -1;
            for (int i = place; i < Math.min(order.size(), 1000); i++) {
                long score = order.get(i).traits.stream()
                                .mapToLong(trait -> 64 + (1024 >> Math.min(10, 2 * taken.getOrDefault(trait, 0))))
                                .sum()
                        / (long) StrictMath.sqrt(1 + 3.0 * sharing.getOrDefault(order.get(i).answerHash, 1L));
                if (score > bestScore) {
                    best = i;
                    bestScore = score;
                }
            }
            Collections.swap(order, place, best);
            order.get(place).traits.forEach(trait -> taken.merge(trait, 1, Integer::sum));
        }
        return order;
    }
}

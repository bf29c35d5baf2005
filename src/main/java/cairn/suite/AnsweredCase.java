package cairn.suite;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.FormatProfile;
import cairn.generate.RoundRobin;
import cairn.generate.ValueMutator;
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
import java.util.stream.Collectors;

/**
 * A generated case, classified by the model's answer to it.
 *
 * @param kind the answer reduced to its fixed words and the classes of its numbers, such as "NO" or "-1"; empty if unknown
 * @param features what else sets the case apart: the size of the answer, and how the input's scalars compare
 */
record AnsweredCase(CaseValues values, String kind, boolean echoesInput, Set<String> features, int answerHash) {
    private static final int MAX_SCALARS = 6;

    boolean isAnswered() {
        return !kind.isEmpty();
    }

    /** Classifies a case. Only the words that the model's source contains are fixed words, since others come from the input. */
    static AnsweredCase of(
            CaseValues values, String answer, Predicate<String> isFixedWord, FormatProfile profile, Limits limits) {
        String[] tokens = answer.strip().split("\\s+", 200);
        boolean isShort = tokens.length <= 3 && answer.strip().indexOf('\n') < 0;
        Set<String> kinds = new TreeSet<>();
        Set<String> features = new HashSet<>(Set.of("tokens " + bits(tokens.length), "size " + bits(values.weight())));
        for (int i = 0; i < Math.min(tokens.length, 199); i++) {
            boolean isNumber = AnswerKind.NUMBER.matcher(tokens[i]).matches();
            String kind = kindOf(tokens[i], isFixedWord);
            if (i == 0 || isShort || !isNumber) {
                kinds.add(kind);
            }
            features.add("has " + kind);
            if (i < 3) {
                int length = tokens[i].length();
                String detail = isNumber && length == 1 ? tokens[i] : kind + " of " + bits(length) + (length + 1) / 3;
                features.add(i + " is " + detail);
            }
        }
        List<Integer> scalars = ValueMutator.positions(values, variable -> !profile.isRepeated(variable));
        boolean echoes = false;
        for (int i = 0; i < Math.min(MAX_SCALARS, scalars.size()); i++) {
            Variable variable = values.variable(scalars.get(i));
            long value = values.number(scalars.get(i));
            boolean isAnswer = tokens[0].equals(Long.toString(value));
            echoes |= isAnswer && tokens.length == 1 && value > 9;
            features.add(variable + placeIn(limits.of(variable), value));
            features.add(variable + (isAnswer ? " is the answer" : " has parity " + (value & 1)));
            for (int later : scalars.subList(i + 1, Math.min(MAX_SCALARS, scalars.size()))) {
                features.add(variable + " " + Long.compare(value, values.number(later)) + " " + values.variable(later));
            }
        }
        String kind = echoes ? AnswerKind.ECHO : tokens[0].isEmpty() ? "an empty line" : String.join(" ", kinds);
        return new AnsweredCase(values, kind, echoes, features, answer.hashCode());
    }

    private static String placeIn(Range range, long value) {
        int magnitude = Long.signum(value) * (bits(Math.abs(value)) + 5) / 6;
        return value == range.min() ? " least" : value == range.max() ? " greatest" : " near " + magnitude;
    }

    private static String kindOf(String token, Predicate<String> isFixedWord) {
        if (AnswerKind.NUMBER.matcher(token).matches()) {
            String sign = token.matches("-?[0.]+") ? "0" : token.startsWith("-") ? "negative" : "positive";
            return token.equals("-1") ? token : sign;
        }
        String word = token.replaceAll("[0-9]+", "");
        return word.length() <= 30 && isFixedWord.test(word) ? word : "a word";
    }

    private static int bits(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(value);
    }

    /**
     * Orders cases as a suite should take them: each kind of answer in turn, the rarest first. Kinds whose answers vary get two
     * turns for each turn of a constant one, such as -1.
     */
    static List<AnsweredCase> mostVariedFirst(List<AnsweredCase> pool) {
        Map<String, List<AnsweredCase>> byKind =
                new TreeMap<>(pool.stream().collect(Collectors.groupingBy(AnsweredCase::kind)));
        List<List<AnsweredCase>> varying = new ArrayList<>();
        List<List<AnsweredCase>> constant = new ArrayList<>();
        byKind.values().stream().sorted(Comparator.comparingInt(List::size)).forEach(alike -> {
            Map<Integer, Integer> answers = new HashMap<>();
            alike.forEach(each -> answers.merge(each.answerHash, 1, Integer::sum));
            boolean varies = answers.size() > 2 && !alike.get(0).echoesInput;
            (varies ? varying : constant).add(newFeaturesFirst(alike, answers));
        });
        return RoundRobin.twoForOne(RoundRobin.of(varying), RoundRobin.of(constant));
    }

    /**
     * Greedily moves to the front a few cases that add the most new features and have a rare answer, since many cases share the
     * answer of a degenerate one. {@code answers} counts the cases by the hash of their answer.
     */
    private static List<AnsweredCase> newFeaturesFirst(List<AnsweredCase> alike, Map<Integer, Integer> answers) {
        List<AnsweredCase> order = new ArrayList<>(alike);
        Map<String, Integer> taken = new HashMap<>();
        for (int place = 0; place < Math.min(order.size(), 24); place++) {
            int best = place;
            long bestScore = -1;
            for (int i = place; i < Math.min(order.size(), 1000); i++) {
                long novelty = order.get(i).features.stream()
                        .mapToLong(feature -> 64 + (1024 >> Math.min(10, 2 * taken.getOrDefault(feature, 0))))
                        .sum();
                long score =
                        novelty / (long) StrictMath.sqrt(1 + 3.0 * answers.getOrDefault(order.get(i).answerHash, 1));
                best = score > bestScore ? i : best;
                bestScore = Math.max(bestScore, score);
            }
            Collections.swap(order, place, best);
            order.get(place).features.forEach(feature -> taken.merge(feature, 1, Integer::sum));
        }
        return order;
    }
}

package cairn.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;

import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Classifies a test's answer by its first 32 KiB.
 *
 * @param shown as in "NO", "a number" or "60% YES, 40% NO"
 * @param guess what a solution could print without solving anything, if that is all or nearly all of the answer
 */
public record AnswerKind(long inputBytes, String shown, Optional<Guess> guess) {
    /** {@code text} names a number of the input in words if {@code echoesInput}, and is otherwise the output itself. */
    public record Guess(String text, boolean echoesInput) {}

    static final String ECHO = "a number of the input";

    private static final int START_BYTES = 1 << 15;
    private static final int MIN_SAME_ANSWERS = 6;
    static final Pattern NUMBER = Pattern.compile("-?[0-9]+([.][0-9]*)?([eE][-+]?[0-9]+)?");
    private static final Pattern CASE_LABEL = Pattern.compile("(?mi)^Case #?[0-9]+:?");
    /** The end of a prefix, if it may be part of a token or of a case's label. A longer token is never shown as it is. */
    private static final Pattern CUT_OFF = Pattern.compile("(?i)\\s(case )?\\S{0,20}\\z");

    private static final Pattern SPACE = Pattern.compile("\\s+");

    public static AnswerKind of(Path input, Path answer) {
        long bytes = input.toFile().length();
        // An answer of one digit equals a number of the input by coincidence.
        Set<String> inputNumbers = new String(start(input, START_BYTES), UTF_8)
                .lines()
                .limit(3)
                .map(SPACE::split)
                .filter(line -> line.length <= 6)
                .flatMap(Stream::of)
                .filter(token -> token.matches("-?[0-9]{2,}"))
                .collect(Collectors.toSet());
        String whole = CASE_LABEL.matcher(wholeTokens(answer)).replaceAll("").strip();
        List<String> tokens = SPACE.splitAsStream(whole).toList();
        if (tokens.size() <= 3) {
            List<String> plain = Lists.map(tokens, token -> inputNumbers.contains(token) ? ECHO : token);
            String shown = Lists.join(
                    tokens, token -> inputNumbers.contains(token) ? ECHO : category(token, true, false), ", ");
            Guess guess = new Guess(String.join(" ", plain), !plain.equals(tokens));
            return new AnswerKind(
                    bytes,
                    shown.isEmpty() ? "nothing" : shown,
                    Optional.of(guess).filter(any -> guess.text.length() <= 80));
        }
        Map<String, Integer> counts = new TreeMap<>();
        tokens.forEach(token -> counts.merge(token, 1, Integer::sum));
        long words = Lists.count(counts.keySet(), not(NUMBER.asMatchPredicate()));
        Map<String, Integer> kinds = new TreeMap<>();
        counts.forEach((token, count) -> kinds.merge(category(token, words <= 4, true), count, Integer::sum));
        String shown = kinds.size() == 1 ? "only " + kinds.keySet().iterator().next() : Phrases.shares(kinds);
        Optional<String> usual =
                Lists.first(counts.keySet(), token -> 20L * counts.getOrDefault(token, 0) >= 19L * tokens.size());
        return new AnswerKind(bytes, shown, usual.map(token -> new Guess(token, false)));
    }

    static AnswerKind of(BuiltTest test) {
        return of(test.input().path(), test.output().path());
    }

    private static byte[] start(Path file, int bytes) {
        return DataFile.of(file).read(in -> in.readNBytes(bytes));
    }

    /** The start of an answer, without a last token that was cut off. One more byte shows whether it was. */
    private static String wholeTokens(Path answer) {
        byte[] start = start(answer, START_BYTES + 1);
        String text = new String(start, UTF_8);
        return start.length > START_BYTES ? CUT_OFF.matcher(text).replaceFirst("") : text;
    }

    private static String category(String token, boolean keepsWords, boolean plural) {
        if (NUMBER.matcher(token).matches()) {
            return token.equals("-1") ? token : token.matches("-?[0.]+") ? "0" : plural ? "numbers" : "a number";
        }
        return keepsWords && token.length() <= 20 ? token : plural ? "words" : "a word";
    }

    /** True if the guess is a word such as YES, which may be one of only two possible answers. */
    boolean isWord() {
        return guess.isPresent()
                && !guess.get().echoesInput
                && !NUMBER.matcher(guess.get().text).lookingAt();
    }

    /** False for an interactive problem, which has no answer to guess, and if the setter has chosen every test by hand. */
    public static boolean mustVary(Task task) {
        return task.tests().automatic() > 0 && task.checker().isPresent();
    }

    /**
     * Says so if nearly all of the largest tests have the same answer, which a solution could print without solving them. Those
     * are the tests with at least a tenth of the bytes of the fifth largest. If inputs are a few numbers, that is all.
     */
    public static Optional<String> sameInLargest(List<AnswerKind> tests) {
        List<Long> sizes = tests.stream().map(AnswerKind::inputBytes).sorted().toList();
        long fifth = sizes.size() < 5 ? 0 : sizes.get(sizes.size() - 5);
        List<AnswerKind> large = Lists.filter(tests, test -> 10 * test.inputBytes >= fifth);
        List<Guess> guesses =
                large.stream().flatMap(test -> test.guess.stream()).toList();
        for (Guess answer : Set.copyOf(guesses)) {
            int count = Collections.frequency(guesses, answer);
            if (large.size() >= MIN_SAME_ANSWERS && 10 * count > 9 * large.size()) {
                String shown = answer.echoesInput ? "with " + answer.text : "\"" + Escaper.text(answer.text) + "\"";
                return Optional.of((count == large.size() ? "all" : count) + " of the " + large.size()
                        + " largest tests answer " + (answer.text.isEmpty() ? "nothing" : shown));
            }
        }
        return Optional.empty();
    }
}

package cairn.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;

import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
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
public record AnswerKind(String shown, Optional<Guess> guess) {
    /** {@code text} names a number of the input in words if {@code echoesInput}, and is otherwise the output itself. */
    public record Guess(String text, boolean echoesInput) {}

    static final String ECHO = "a number of the input";

    private static final int START_BYTES = 1 << 15;
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+([.][0-9]*)?([eE][-+]?[0-9]+)?");
    private static final Pattern CASE_LABEL = Pattern.compile("(?mi)^Case #?[0-9]+:?");
    /** The end of a prefix, if it may be part of a token or of a case's label. A longer token is never shown as it is. */
    private static final Pattern CUT_OFF = Pattern.compile("(?i)\\s(case )?\\S{0,20}\\z");

    private static final Pattern SPACE = Pattern.compile("\\s+");

    public static AnswerKind of(DataFile input, DataFile answer) {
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
            List<String> plain = tokens.stream()
                    .map(token -> inputNumbers.contains(token) ? ECHO : token)
                    .toList();
            String shown = tokens.stream()
                    .map(token -> inputNumbers.contains(token) ? ECHO : category(token, true, false))
                    .collect(Collectors.joining(", "));
            return new AnswerKind(
                    shown.isEmpty() ? "nothing" : shown,
                    Optional.of(new Guess(String.join(" ", plain), !plain.equals(tokens)))
                            .filter(guess -> guess.text.length() <= 80));
        }
        Map<String, Integer> counts = new TreeMap<>();
        tokens.forEach(token -> counts.merge(token, 1, Integer::sum));
        long words =
                counts.keySet().stream().filter(not(NUMBER.asMatchPredicate())).count();
        Map<String, Integer> kinds = new TreeMap<>();
        counts.forEach((token, count) -> kinds.merge(category(token, words <= 4, true), count, Integer::sum));
        return new AnswerKind(
                kinds.size() == 1 ? "only " + kinds.keySet().iterator().next() : Phrases.shares(kinds),
                counts.keySet().stream()
                        .filter(token -> 20L * counts.getOrDefault(token, 0) >= 19L * tokens.size())
                        .findFirst()
                        .map(token -> new Guess(token, false)));
    }

    private static byte[] start(DataFile file, int bytes) {
        return file.read(in -> in.readNBytes(bytes));
    }

    /** The start of an answer, without a last token that was cut off. One more byte shows whether it was. */
    private static String wholeTokens(DataFile answer) {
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
        return guess.filter(found ->
                        !found.echoesInput && !NUMBER.matcher(found.text).lookingAt())
                .isPresent();
    }
}

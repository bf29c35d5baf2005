package cairn.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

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
 * What a test's answer is like, judged by its start.
 *
 * @param shown as in "NO", "a number" or "60% YES, 40% NO"
 * @param guess what a solution could print without solving anything, if that is all or nearly all of the answer
 */
public record AnswerKind(String shown, Optional<String> guess) {
    static final String ECHO = "a number of the input";

    private static final int START = 1 << 15;
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+([.][0-9]*)?([eE][-+]?[0-9]+)?");
    private static final Pattern CASE_LABEL = Pattern.compile("(?mi)^Case #?[0-9]+:?");
    private static final Pattern SPACE = Pattern.compile("\\s+");

    public static AnswerKind of(DataFile input, DataFile answer) {
        // An answer of one digit equals a number of the input by chance.
        Set<String> lone = start(input)
                .lines()
                .limit(3)
                .map(SPACE::split)
                .filter(line -> line.length <= 6)
                .flatMap(Stream::of)
                .filter(token -> token.matches("-?[0-9]{2,}"))
                .collect(Collectors.toSet());
        List<String> tokens = SPACE.splitAsStream(
                        CASE_LABEL.matcher(start(answer)).replaceAll("").strip())
                .toList();
        if (tokens.size() <= 3) {
            List<String> plain = tokens.stream()
                    .map(token -> lone.contains(token) ? ECHO : token)
                    .toList();
            String shown = plain.stream().map(token -> blurred(token, true)).collect(Collectors.joining(", "));
            return new AnswerKind(
                    shown.isEmpty() ? "nothing" : shown,
                    Optional.of(String.join(" ", plain)).filter(text -> text.length() <= 80));
        }
        Map<String, Integer> counts = new TreeMap<>();
        tokens.forEach(token -> counts.merge(token, 1, Integer::sum));
        boolean fewWords = counts.keySet().stream()
                        .filter(NUMBER.asMatchPredicate().negate())
                        .count()
                <= 4;
        Map<String, Integer> kinds = new TreeMap<>();
        counts.forEach((token, count) ->
                kinds.merge(blurred(token, fewWords).replaceFirst("^a (.*)", "$1s"), count, Integer::sum));
        return new AnswerKind(
                kinds.size() == 1 ? "only " + kinds.keySet().iterator().next() : Phrases.shares(kinds),
                counts.keySet().stream()
                        .filter(token -> 20L * counts.getOrDefault(token, 0) >= 19L * tokens.size())
                        .findFirst());
    }

    private static String start(DataFile file) {
        return file.read(in -> new String(in.readNBytes(START), UTF_8));
    }

    private static String blurred(String token, boolean keepsWords) {
        if (NUMBER.matcher(token).matches()) {
            return token.equals("-1") ? token : token.matches("-?[0.]+") ? "0" : "a number";
        }
        return token.equals(ECHO) || (keepsWords && token.length() <= 20) ? token : "a word";
    }

    /** Whether it is a word such as YES, of which there may be only two. */
    boolean isWord() {
        return guess.filter(
                        text -> !text.contains(ECHO) && !NUMBER.matcher(text).lookingAt())
                .isPresent();
    }
}

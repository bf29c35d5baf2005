package cairn.audit.selftest;

import cairn.support.message.Escaper;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A way to corrupt a right output. Where a test has many right outputs, any but {@link #JUNK} may give another of them. */
enum Corruption {
    EMPTY,
    CUT_SHORT,
    JUNK,
    TOKEN_CHANGED,
    TOKEN_ADDED,
    HUGE_FIRST_NUMBER,
    HUGE_LAST_NUMBER,
    ANOTHER_ANSWER,
    /** Applies only to an output that ends with an integer. */
    LAST_NUMBER_HALVED;

    private static final Pattern TOKEN = Pattern.compile("\\S+");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+([.][0-9]+)?");
    private static final String HUGE = "1000000000000000000";

    /** Corrupts an output that is not blank, or returns it as it is if that is impossible. {@code another} is another test's. */
    String apply(String right, String another) {
        List<MatchResult> tokens = TOKEN.matcher(right).results().toList();
        List<MatchResult> numbers = tokens.stream()
                .filter(token -> NUMBER.matcher(token.group()).matches())
                .toList();
        MatchResult last = tokens.get(tokens.size() - 1);
        return switch (this) {
            case EMPTY -> "";
            case CUT_SHORT ->
                right.substring(0, tokens.get((tokens.size() - 1) / 2).end()) + "\n";
            case JUNK -> TOKEN.matcher(right).replaceAll("?junk!");
            case TOKEN_CHANGED -> replace(right, last, changed(last.group()));
            case TOKEN_ADDED -> right + "1\n";
            case HUGE_FIRST_NUMBER -> numbers.isEmpty() ? right : replace(right, numbers.get(0), HUGE);
            case HUGE_LAST_NUMBER -> numbers.size() < 2 ? right : replace(right, numbers.get(numbers.size() - 1), HUGE);
            case ANOTHER_ANSWER -> another;
            case LAST_NUMBER_HALVED -> replace(right, last, Long.toString(Long.parseLong(last.group()) / 2));
        };
    }

    /** Moves a number further than any tolerance allows, or appends a word's first character to the word. */
    private static String changed(String token) {
        if (!NUMBER.matcher(token).matches()) {
            return token + token.charAt(0);
        }
        BigDecimal magnitude = new BigDecimal(token).abs();
        return magnitude.add(magnitude).add(BigDecimal.ONE).toPlainString();
    }

    private static String replace(String text, MatchResult token, String other) {
        return text.substring(0, token.start()) + other + text.substring(token.end());
    }

    /** Quotes the start of an output on one line. */
    static String quote(String output) {
        String line = output.strip().replaceAll("\\s*\n\\s*", " / ");
        return "\"" + Escaper.text(line.length() > 40 ? line.substring(0, 40) + "..." : line) + "\"";
    }

    /** The name for messages, as in "cut short". */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}

package cairn.audit.selftest;

import cairn.support.message.Escaper;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The ways in which a right output is spoilt. All but junk may leave it right, where many outputs are. */
enum CorruptedOutputs {
    EMPTY,
    CUT_SHORT,
    JUNK,
    TOKEN_CHANGED,
    TOKEN_ADDED,
    HUGE_FIRST_NUMBER,
    HUGE_LAST_NUMBER,
    ANOTHER_ANSWER,
    /** Only for an output that ends with an integer. */
    LAST_NUMBER_HALVED;

    private static final Pattern TOKEN = Pattern.compile("\\S+");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+([.][0-9]+)?");
    private static final String HUGE = "1000000000000000000";

    /** The spoilt copy of an output that is not blank, given that of another test. It may be the output itself. */
    String of(String right, String another) {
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
            case TOKEN_CHANGED -> with(right, last, changed(last.group()));
            case TOKEN_ADDED -> right + "1\n";
            case HUGE_FIRST_NUMBER -> numbers.isEmpty() ? right : with(right, numbers.get(0), HUGE);
            case HUGE_LAST_NUMBER -> numbers.size() < 2 ? right : with(right, numbers.get(numbers.size() - 1), HUGE);
            case ANOTHER_ANSWER -> another;
            case LAST_NUMBER_HALVED -> with(right, last, Long.toString(Long.parseLong(last.group()) / 2));
        };
    }

    /** A number moves further than any tolerance allows, and a word gets its first letter again. */
    private static String changed(String token) {
        return NUMBER.matcher(token).matches()
                ? new BigDecimal(token)
                        .abs()
                        .multiply(BigDecimal.valueOf(2))
                        .add(BigDecimal.ONE)
                        .toPlainString()
                : token + token.charAt(0);
    }

    private static String with(String text, MatchResult token, String other) {
        return text.substring(0, token.start()) + other + text.substring(token.end());
    }

    /** The start of an output, quoted on one line. */
    static String shown(String output) {
        String line = output.strip().replaceAll("\\s*\n\\s*", " / ");
        return "\"" + Escaper.text(line.length() > 40 ? line.substring(0, 40) + "..." : line) + "\"";
    }

    /** As in "cut short". */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}

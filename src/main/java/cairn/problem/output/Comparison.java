package cairn.problem.output;

import java.util.Optional;
import java.util.StringTokenizer;
import java.util.stream.Stream;

/**
 * How closely an output must match the answer. Tokens are always compared.
 *
 * @param ignoreCase true if ASCII letters may differ in case
 * @param exactLayout true if all whitespace must match too
 * @param lines what each line must have in common with the answer's
 * @param formFeedsSplit true if form feeds and vertical tabs are whitespace, as they are to Kattis but not to testlib
 * @param tolerance the absolute error that a number may have; 0 compares numbers as text
 * @param relative the relative error that a number may have. Either error is enough
 */
public record Comparison(
        boolean ignoreCase,
        boolean exactLayout,
        Lines lines,
        boolean formFeedsSplit,
        double tolerance,
        double relative) {
    /** How the lines of an output are compared, once its tokens are right. Empty lines after the last never count. */
    public enum Lines {
        /** Line breaks are whitespace like any other. */
        IGNORED,
        /** Each token must be on the answer's line. */
        SAME_TOKENS,
        /** Each line must have the tokens of the answer's, once blank lines are left out of both, as on DMOJ. */
        SAME_TOKENS_BUT_FOR_BLANK_LINES,
        /** Each line must match, but for whitespace at its end. */
        SAME_BUT_FOR_END,
        /** Each line must match exactly. */
        SAME;

        /** True if two lines match, given that the tokens of their files do. */
        public boolean matches(String wanted, String found) {
            return switch (this) {
                case IGNORED -> true;
                case SAME_TOKENS, SAME_TOKENS_BUT_FOR_BLANK_LINES ->
                    new StringTokenizer(wanted).countTokens() == new StringTokenizer(found).countTokens();
                case SAME_BUT_FOR_END -> wanted.stripTrailing().equals(found.stripTrailing());
                case SAME -> wanted.equals(found);
            };
        }
    }

    public static final Comparison TOKENS = new Comparison(false, false);

    /** The comparison that one of testlib's standard checkers makes, such as lcmp. Empty if cairn has none like it. */
    public static Optional<Comparison> ofStandardChecker(String name) {
        return Optional.ofNullable(
                switch (name) {
                    case "wcmp", "ncmp", "icmp", "hcmp" -> TOKENS;
                    case "rcmp4" -> TOKENS.withTolerance(1e-4, 1e-4);
                    case "rcmp6", "dcmp" -> TOKENS.withTolerance(1e-6, 1e-6);
                    case "rcmp9" -> TOKENS.withTolerance(1e-9, 1e-9);
                    case "rcmp", "acmp" -> TOKENS.withTolerance(1.5e-6, 0);
                    case "rncmp" -> TOKENS.withTolerance(1.5e-5, 0);
                    case "yesno", "nyesno" -> TOKENS.ignoringCase(true);
                    case "lcmp" -> TOKENS.withLines(Lines.SAME_TOKENS);
                    case "fcmp" -> TOKENS.withLines(Lines.SAME);
                    default -> null;
                });
    }

    /** The standard checker that makes just this comparison, of any output. */
    public Optional<String> standardChecker() {
        return Stream.of("wcmp", "lcmp", "fcmp")
                .filter(name -> ofStandardChecker(name).equals(Optional.of(this)))
                .findFirst();
    }

    public Comparison(boolean ignoreCase, boolean exactLayout) {
        this(ignoreCase, exactLayout, Lines.IGNORED, false, 0, 0);
    }

    public Comparison inAnyLayout() {
        return new Comparison(ignoreCase, false, lines, formFeedsSplit, tolerance, relative);
    }

    public Comparison ignoringCase(boolean ignore) {
        return new Comparison(ignore, exactLayout, lines, formFeedsSplit, tolerance, relative);
    }

    /** True if the spaces within a line count, as they do on most schools' judges. */
    public boolean byLines() {
        return lines == Lines.SAME_BUT_FOR_END || lines == Lines.SAME;
    }

    public Comparison lineByLine() {
        return withLines(Lines.SAME_BUT_FOR_END);
    }

    public Comparison withLines(Lines rule) {
        return new Comparison(ignoreCase, exactLayout, rule, formFeedsSplit, tolerance, relative);
    }

    public Comparison withTolerance(double absoluteError, double relativeError) {
        return new Comparison(ignoreCase, exactLayout, lines, formFeedsSplit, absoluteError, relativeError);
    }
}

package cairn.problem.output;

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
        /** Each line must match, but for whitespace at its end. */
        SAME_BUT_FOR_END,
        /** Each line must match exactly. */
        SAME;

        /** The part of a line that is compared. */
        public String comparedPart(String line) {
            return switch (this) {
                case IGNORED -> "";
                case SAME_TOKENS -> line.strip().replaceAll("\\s+", " ");
                case SAME_BUT_FOR_END -> line.stripTrailing();
                case SAME -> line;
            };
        }
    }

    public static final Comparison TOKENS = new Comparison(false, false);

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

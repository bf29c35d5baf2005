package cairn.problem.output;

/**
 * How closely an output must match the answer. Tokens are always compared.
 *
 * @param ignoreCase true if ASCII letters may differ in case
 * @param exactLayout true if all whitespace must match too
 * @param byLines true if each line must match, but for whitespace at its end
 * @param formFeedsSplit true if form feeds and vertical tabs are whitespace, as they are to Kattis but not to testlib
 * @param tolerance the absolute error that a number may have; 0 compares numbers as text
 * @param relative the relative error that a number may have. Either error is enough
 */
public record Comparison(
        boolean ignoreCase,
        boolean exactLayout,
        boolean byLines,
        boolean formFeedsSplit,
        double tolerance,
        double relative) {
    public static final Comparison TOKENS = new Comparison(false, false);

    public Comparison(boolean ignoreCase, boolean exactLayout) {
        this(ignoreCase, exactLayout, false, false, 0, 0);
    }

    public Comparison inAnyLayout() {
        return new Comparison(ignoreCase, false, byLines, formFeedsSplit, tolerance, relative);
    }

    public Comparison ignoringCase(boolean ignore) {
        return new Comparison(ignore, exactLayout, byLines, formFeedsSplit, tolerance, relative);
    }

    public Comparison lineByLine() {
        return new Comparison(ignoreCase, exactLayout, true, formFeedsSplit, tolerance, relative);
    }

    public Comparison withTolerance(double absoluteError, double relativeError) {
        return new Comparison(ignoreCase, exactLayout, byLines, formFeedsSplit, absoluteError, relativeError);
    }
}

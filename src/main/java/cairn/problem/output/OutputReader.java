package cairn.problem.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Checker;
import cairn.api.Reply;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Feeds an output to a checker, token by token, in constant memory. Faults are thrown as a {@link Rejection}. */
public final class OutputReader implements Reply {
    private static final int LONGEST_TOKEN = 1 << 20;

    /** No infinity, no NaN, no hexadecimal and none of the endings that Java would take. */
    private static final String DECIMAL = "[-+]?([0-9]++[.]?[0-9]*+|[.][0-9]++)([eE][-+]?[0-9]{1,4})?";

    /** What C, Python and Java print after 0.0 / 0. It is wrong even if the model has printed it too. */
    private static final Set<String> NOT_NUMBERS = Set.of("nan", "-nan", "NaN");

    private final OutputTokens tokens;
    private final Comparison comparison;
    private boolean oneAnswer;
    private @Nullable Rejection rejection;

    public OutputReader(InputStream in, Comparison comparison) {
        this.tokens = new OutputTokens(in, comparison);
        this.comparison = comparison;
    }

    /** Checks the next case. */
    public <C> void check(Checker<C> checker, C c, String reference) {
        oneAnswer = checker.acceptsOnlyTheReference();
        startCase();
        checker.check(c, reference, this);
        if (rejection != null) {
            // The checker has caught what was meant to stop it.
            throw rejection;
        }
        if (comparison.exactLayout()) {
            tokens.skipBlanks();
            tokens.checkLayout(oneAnswer ? reference : null);
        }
    }

    /** Forgets what has been read, so that a rejection shows only what follows. */
    public void startCase() {
        tokens.startCase();
    }

    /** The first rejection, whether or not a checker has caught it. */
    public Optional<Rejection> rejection() {
        return Optional.ofNullable(rejection);
    }

    /** Whether any token has been read. */
    public boolean hasRead() {
        return tokens.anyToken;
    }

    /** The line of the last token. */
    public long tokenLine() {
        return tokens.tokenLine;
    }

    /** Reads the same tokens as another output has, and no more. After a rejection, each has kept only its last line. */
    public void expectAllOf(OutputReader jury) {
        oneAnswer = true;
        while (true) {
            tokens.passSameBlanks(jury.tokens);
            tokens.toTokenKeepingItsLine();
            jury.tokens.toTokenKeepingItsLine();
            if (!jury.tokens.nextToken(Integer.MAX_VALUE - 1)) {
                finish();
                return;
            }
            expectToken("the answer", jury.tokens.token, 0, jury.tokens.tokenLength);
        }
    }

    /** Checks that nothing follows the last case. */
    public void finish() {
        tokens.startCase();
        if (tokens.nextToken(OutputTokens.SHOWN)) {
            throw reject("the output runs on after the last answer: found " + tokens.shownToken(), true);
        }
    }

    /** What has been read of the current case, and the rest of its line. For after a rejection. */
    public List<String> found() {
        return tokens.found();
    }

    @Override
    public void expect(String what, String text) {
        byte[] wanted = text.getBytes(UTF_8);
        int from = 0;
        for (int to = 0; to <= wanted.length; to++) {
            if (to == wanted.length || tokens.isBlank(wanted[to])) {
                if (to > from) {
                    expectToken(what, wanted, from, to);
                }
                from = to + 1;
            }
        }
    }

    private void expectToken(String what, byte[] wanted, int from, int to) {
        boolean present = tokens.nextToken(to - from + (comparison.tolerance() > 0 ? 1000 : 4 * OutputTokens.SHOWN));
        if (comparison.tolerance() > 0 && NOT_NUMBERS.contains(tokens.tokenText())) {
            throw reject("expected a number as " + what + ", found " + tokens.shownToken(), false);
        }
        if (Arrays.equals(tokens.token, 0, tokens.tokenLength, wanted, from, to)) {
            return;
        }
        boolean sameLetters = tokens.equalsIgnoringCase(wanted, from, to);
        if (sameLetters && comparison.ignoreCase()) {
            return;
        }
        if (comparison.tolerance() > 0 && isNear(new String(wanted, from, to - from, UTF_8))) {
            return;
        }
        String expected = "\"" + Escaper.cut(wanted, from, to, OutputTokens.SHOWN) + "\" as " + what
                + (comparison.tolerance() > 0
                        ? ", within " + Phrases.decimal(Math.max(comparison.tolerance(), comparison.relative()))
                        : "");
        if (!present) {
            throw endsEarly(expected);
        }
        throw reject(
                "expected " + expected + ", found " + tokens.shownToken()
                        + (sameLetters ? "; only the letter case differs" : ""),
                false);
    }

    /** Kattis's rule: absolutely, or relatively to the jury's number. */
    private boolean isNear(String wanted) {
        double jury = decimal(wanted);
        boolean whole = tokens.peek() < 0 || tokens.isBlank(tokens.peek());
        return whole
                && Math.abs(decimal(tokens.tokenText()) - jury)
                        <= Math.max(comparison.tolerance(), comparison.relative() * Math.abs(jury));
    }

    /** NaN unless the text is a finite decimal number. */
    private static double decimal(String text) {
        double value = Decimals.PATTERN.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        return Double.isFinite(value) ? value : Double.NaN;
    }

    /** Compiled only if reals are compared. */
    private static final class Decimals {
        static final Pattern PATTERN = Pattern.compile(DECIMAL);
    }

    @Override
    public double real(String what) {
        double value = decimal(word(what));
        if (Double.isNaN(value)) {
            throw reject("expected a decimal number as " + what + ", found " + tokens.shownToken(), true);
        }
        return value;
    }

    @Override
    public boolean hasNext() {
        return tokens.hasNext();
    }

    @Override
    public boolean skip(String wanted) {
        boolean present = tokens.nextToken(LONGEST_TOKEN);
        byte[] bytes = wanted.getBytes(UTF_8);
        boolean same = comparison.ignoreCase()
                ? tokens.equalsIgnoringCase(bytes, 0, bytes.length)
                : Arrays.equals(tokens.token, 0, tokens.tokenLength, bytes, 0, bytes.length);
        if (present && !same) {
            tokens.unread();
        }
        return same;
    }

    @Override
    public String word(String what) {
        if (!tokens.nextToken(LONGEST_TOKEN)) {
            throw endsEarly(what);
        }
        if (tokens.tokenLength > LONGEST_TOKEN) {
            throw reject("expected " + what + ", found a token of more than " + LONGEST_TOKEN + " bytes", true);
        }
        return tokens.tokenText();
    }

    @Override
    public long number(String what, long min, long max) {
        String word = word(what);
        try {
            long value = Long.parseLong(word);
            if (word.equals(Long.toString(value))) {
                require(min <= value && value <= max, what + " is " + value + ", allowed " + min + ".." + max);
                return value;
            }
        } catch (NumberFormatException notANumber) {
            throw notAnInteger(what);
        }
        throw notAnInteger(what);
    }

    private Rejection notAnInteger(String what) {
        return reject("expected a plain integer as " + what + ", found " + tokens.shownToken(), true);
    }

    @Override
    public void require(boolean holds, String fault) {
        if (!holds) {
            throw reject(Escaper.text(fault), false);
        }
    }

    private Rejection endsEarly(String expected) {
        return reject(
                (tokens.anyToken ? "the output ends early" : "the output is empty, so it ends early") + ": expected "
                        + expected,
                true);
    }

    /** A comparison of tokens knows no format, so to it every difference is a wrong answer. */
    private Rejection reject(String message, boolean malformed) {
        if (rejection == null) {
            rejection = new Rejection(message, tokens.tokenLine, tokens.tokenColumn, malformed && !oneAnswer);
        }
        return rejection;
    }
}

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

/** Reads an output token by token, in constant memory, for a checker or an interactor in Java. A wrong token throws a {@link Rejection}. */
public final class OutputReader implements Reply {
    private static final int MAX_TOKEN_BYTES = 1 << 20;

    /** What C, Python and Java print after 0.0 / 0. It is wrong even if the model has printed it too. */
    private static final Set<String> NOT_NUMBERS = Set.of("nan", "-nan", "NaN");

    private final OutputTokens tokens;
    private final Comparison comparison;

    /** True if tokens are only compared. The output's format is then unknown, so a difference is never malformed. */
    private boolean onlyCompares;

    private @Nullable Rejection rejection;

    public OutputReader(InputStream in, Comparison comparison) {
        this.tokens = new OutputTokens(in, comparison);
        this.comparison = comparison;
    }

    /** Runs code that reads the next case from this reader, and returns the first rejection, even if the code has caught it. */
    public Optional<Mismatch> readCase(Runnable code) {
        tokens.startCase();
        try {
            code.run();
        } catch (Rejection thrown) {
            // The reader that threw it has kept it.
        }
        return mismatch();
    }

    /** The first rejection of this output, if there has been one. */
    public Optional<Mismatch> mismatch() {
        return rejection == null ? Optional.empty() : Optional.of(rejection.mismatch());
    }

    /** Checks the next case against the Java reference's answer to it. */
    public <C> Optional<Mismatch> check(Checker<C> checker, C c, String reference) {
        onlyCompares = checker.acceptsOnlyTheReference();
        Optional<Mismatch> wrong = readCase(() -> checker.check(c, reference, this));
        return wrong.isEmpty() && comparison.exactLayout()
                ? tokens.checkLayout(onlyCompares ? reference : null)
                : wrong;
    }

    /** True if any token has been read. */
    public boolean hasRead() {
        return tokens.anyToken;
    }

    /** The line of the last token. */
    public long tokenLine() {
        return tokens.tokenLine;
    }

    /** Requires exactly the jury's tokens. After a {@link Rejection}, each reader has kept only its last line. */
    public void expectAllOf(OutputReader jury) {
        onlyCompares = true;
        while (true) {
            tokens.skipSameWhitespace(jury.tokens);
            tokens.skipToTokenKeepingItsLine();
            jury.tokens.skipToTokenKeepingItsLine();
            if (!jury.tokens.nextToken(Integer.MAX_VALUE - 1)) {
                expectEnd();
                return;
            }
            expectToken("the answer", jury.tokens.token, 0, jury.tokens.tokenLength);
        }
    }

    private void expectEnd() {
        tokens.startCase();
        if (tokens.nextToken(OutputTokens.SHOWN)) {
            throw reject("the output runs on after the last answer: found " + tokens.shownToken(), true);
        }
    }

    /** Returns a mismatch if anything follows the last case. */
    public Optional<Mismatch> finish() {
        return readCase(this::expectEnd).map(extra -> extra.inCase(0, List.of(), List.of(), excerpt()));
    }

    /** For the message of a mismatch: what has been read of the current case, and the rest of its line. */
    public List<String> excerpt() {
        return tokens.found();
    }

    @Override
    public void expect(String what, String text) {
        byte[] wanted = text.getBytes(UTF_8);
        int from = 0;
        for (int to = 0; to <= wanted.length; to++) {
            if (to == wanted.length || tokens.isWhitespace(wanted[to])) {
                if (to > from) {
                    expectToken(what, wanted, from, to);
                }
                from = to + 1;
            }
        }
    }

    private void expectToken(String what, byte[] wanted, int from, int to) {
        boolean tolerant = comparison.tolerance() > 0;
        // The same text may be three times as long in another encoding.
        boolean present = tokens.nextToken((int) Math.min(Integer.MAX_VALUE - 1, 3L * (to - from) + 1000));
        if (tolerant && NOT_NUMBERS.contains(tokens.tokenText())) {
            throw reject("expected a number as " + what + ", found " + tokens.shownToken(), false);
        }
        if (Arrays.equals(tokens.token, 0, tokens.tokenLength, wanted, from, to)) {
            return;
        }
        boolean sameButForCase = tokens.equalsIgnoringCase(wanted, from, to);
        if ((sameButForCase && comparison.ignoreCase()) || (tolerant && isNear(wanted, from, to))) {
            return;
        }
        String within =
                tolerant ? ", within " + Phrases.decimal(Math.max(comparison.tolerance(), comparison.relative())) : "";
        String expected = "\"" + Escaper.truncated(wanted, from, to, OutputTokens.SHOWN) + "\" as " + what + within;
        if (!present) {
            throw endsEarly(expected);
        }
        String hint = sameButForCase ? "; only the letter case differs" : "";
        String encodings = tokens.encodingCause(Arrays.copyOfRange(wanted, from, to));
        throw reject("expected " + expected + ", found " + tokens.shownToken() + hint, false, encodings);
    }

    /** True if the token is within the absolute error, or the error relative to the jury's number, as on Kattis. */
    private boolean isNear(byte[] wanted, int from, int to) {
        double jury = decimal(new String(wanted, from, to - from, UTF_8));
        boolean whole = tokens.peek() < 0 || tokens.isWhitespace(tokens.peek());
        double error = Math.abs(decimal(tokens.tokenText()) - jury);
        return whole && error <= Math.max(comparison.tolerance(), comparison.relative() * Math.abs(jury));
    }

    /** NaN unless the text is a finite decimal number. */
    private static double decimal(String text) {
        double value = Decimals.PATTERN.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        return Double.isFinite(value) ? value : Double.NaN;
    }

    /** Compiled only if reals are compared. It admits no infinity, NaN or hexadecimal, and none of Java's suffixes. */
    private static final class Decimals {
        static final Pattern PATTERN = Pattern.compile("[-+]?([0-9]++[.]?[0-9]*+|[.][0-9]++)([eE][-+]?[0-9]{1,4})?");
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
        boolean present = tokens.nextToken(MAX_TOKEN_BYTES);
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
        if (!tokens.nextToken(MAX_TOKEN_BYTES)) {
            throw endsEarly(what);
        }
        if (tokens.tokenLength > MAX_TOKEN_BYTES) {
            throw reject("expected " + what + ", found a token of more than " + MAX_TOKEN_BYTES + " bytes", true);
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
            // Rejected below, like a plus sign or a leading zero.
        }
        throw reject("expected a plain integer as " + what + ", found " + tokens.shownToken(), true);
    }

    @Override
    public void require(boolean holds, String fault) {
        if (!holds) {
            throw reject(Escaper.text(fault), false);
        }
    }

    private Rejection endsEarly(String expected) {
        String start = tokens.anyToken ? "the output ends early" : "the output is empty, so it ends early";
        return reject(start + ": expected " + expected, true);
    }

    private Rejection reject(String message, boolean malformed) {
        return reject(message, malformed, null);
    }

    private Rejection reject(String message, boolean malformed, @Nullable String encodingCause) {
        if (rejection == null) {
            rejection =
                    new Rejection(Mismatch.at(tokens.tokenLine, tokens.tokenColumn, message, malformed && !onlyCompares)
                            .withEncodingCause(encodingCause));
        }
        return rejection;
    }
}

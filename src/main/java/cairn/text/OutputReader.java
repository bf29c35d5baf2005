package cairn.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Checker;
import cairn.api.Reply;
import cairn.io.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Feeds an output to a checker, token by token, in constant memory. Faults are thrown as a {@link Rejection}. */
public final class OutputReader implements Reply {
    private static final int LONGEST_TOKEN = 1 << 20;
    private static final int SHOWN = 40;

    /** No infinity, no NaN, no hexadecimal and none of the endings that Java would take. */
    private static final String DECIMAL = "[-+]?([0-9]++[.]?[0-9]*+|[.][0-9]++)([eE][-+]?[0-9]{1,4})?";

    private final InputStream in;
    private final Comparison comparison;
    private final byte[] buffer = new byte[1 << 13];
    private int at;
    private int end;
    private long line = 1;
    private long column = 1;

    private byte[] token = new byte[64];
    private int tokenLength;
    private long tokenLine = 1;
    private long tokenColumn = 1;
    private boolean anyToken;

    /** Whether the token has only been looked at, and is still the next. */
    private boolean unread;

    /** The bytes of the current case: all of them if the layout is compared, and otherwise enough for a message. */
    private byte[] passed = new byte[256];

    private int passedLength;
    private long caseLine = 1;
    private boolean oneAnswer;
    private @Nullable Rejection rejection;

    public OutputReader(InputStream in, Comparison comparison) {
        this.in = in;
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
            skipBlanks();
            checkLayout(reference);
        }
    }

    /** Forgets what has been read, so that a rejection shows only what follows. */
    public void startCase() {
        passedLength = 0;
        caseLine = line;
    }

    /** The first rejection, whether or not a checker has caught it. */
    public Optional<Rejection> rejection() {
        return Optional.ofNullable(rejection);
    }

    /** The line of the last token. */
    public long tokenLine() {
        return tokenLine;
    }

    /** Reads the same tokens as another output has, and no more. After a rejection, each has kept only its last line. */
    public void expectAllOf(OutputReader jury) {
        oneAnswer = true;
        while (true) {
            while (comparison.exactLayout() && (isBlank(peek()) || isBlank(jury.peek()))) {
                if (peek() != jury.peek()) {
                    throw new Rejection("the blanks differ from the answer's", line, column, true);
                }
                pass();
                jury.pass();
            }
            toTokenKeepingItsLine();
            jury.toTokenKeepingItsLine();
            if (!jury.nextToken(Integer.MAX_VALUE - 1)) {
                finish();
                return;
            }
            expectToken("the answer", jury.token, 0, jury.tokenLength);
        }
    }

    private void toTokenKeepingItsLine() {
        while (isBlank(peek())) {
            boolean endsLine = peek() == '\n';
            pass();
            passedLength = endsLine ? 0 : passedLength;
        }
    }

    /** Checks that nothing follows the last case. */
    public void finish() {
        passedLength = 0;
        if (nextToken(SHOWN)) {
            throw reject("the output runs on after the last answer: found " + shownToken(), true);
        }
    }

    /** What has been read of the current case, and the rest of its line. For after a rejection. */
    public List<String> found() {
        for (int i = 0; i < 200 && peek() >= 0 && peek() != '\n'; i++) {
            pass();
        }
        int from = 0;
        while (from < passedLength && isBlank(passed[from]) && !comparison.exactLayout()) {
            from++;
        }
        return Visible.lines(Arrays.copyOfRange(passed, from, passedLength), 10);
    }

    @Override
    public void expect(String what, String text) {
        byte[] wanted = text.getBytes(UTF_8);
        int from = 0;
        for (int to = 0; to <= wanted.length; to++) {
            if (to == wanted.length || isBlank(wanted[to])) {
                if (to > from) {
                    expectToken(what, wanted, from, to);
                }
                from = to + 1;
            }
        }
    }

    private void expectToken(String what, byte[] wanted, int from, int to) {
        boolean present = nextToken(to - from + (comparison.tolerance() > 0 ? 1000 : 4 * SHOWN));
        if (Arrays.equals(token, 0, tokenLength, wanted, from, to)) {
            return;
        }
        boolean sameLetters = tokenText().equalsIgnoreCase(new String(wanted, from, to - from, UTF_8));
        if (sameLetters && comparison.ignoreCase()) {
            return;
        }
        if (comparison.tolerance() > 0 && isNear(new String(wanted, from, to - from, UTF_8))) {
            return;
        }
        String expected = "\"" + Visible.cut(wanted, from, to, SHOWN) + "\" as " + what
                + (comparison.tolerance() > 0 ? ", within " + comparison.tolerance() : "");
        if (!present) {
            throw endsEarly(expected);
        }
        throw reject(
                "expected " + expected + ", found " + shownToken()
                        + (sameLetters ? "; only the letter case differs" : ""),
                false);
    }

    /** Kattis's rule: absolutely, or relatively to the jury's number. */
    private boolean isNear(String wanted) {
        double jury = decimal(wanted);
        boolean whole = peek() < 0 || isBlank(peek());
        return whole && Math.abs(decimal(tokenText()) - jury) <= comparison.tolerance() * Math.max(1, Math.abs(jury));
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
            throw reject("expected a decimal number as " + what + ", found " + shownToken(), true);
        }
        return value;
    }

    @Override
    public boolean hasNext() {
        skipBlanks();
        return unread || peek() >= 0;
    }

    @Override
    public boolean skip(String wanted) {
        boolean present = nextToken(LONGEST_TOKEN);
        boolean same = comparison.ignoreCase()
                ? tokenText().equalsIgnoreCase(wanted)
                : tokenText().equals(wanted);
        unread = present && !same;
        return same;
    }

    @Override
    public String word(String what) {
        if (!nextToken(LONGEST_TOKEN)) {
            throw endsEarly(what);
        }
        if (tokenLength > LONGEST_TOKEN) {
            throw reject("expected " + what + ", found a token of more than " + LONGEST_TOKEN + " bytes", true);
        }
        return tokenText();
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
        return reject("expected a plain integer as " + what + ", found " + shownToken(), true);
    }

    @Override
    public void require(boolean holds, String fault) {
        if (!holds) {
            throw reject(Visible.text(fault), false);
        }
    }

    private void checkLayout(String reference) {
        String found = new String(passed, 0, passedLength, UTF_8);
        // Where many answers are right, any tidy layout is: single spaces, and each line ended by one LF.
        String wanted = oneAnswer
                ? reference
                : found.strip().replaceAll("\\s*\n\\s*", "\n").replaceAll("[ \t\r]+", " ") + "\n";
        int same = 0;
        while (found.regionMatches(comparison.ignoreCase(), same, wanted, same, 1)) {
            same++;
        }
        if (same < Math.max(found.length(), wanted.length())) {
            String message =
                    "only the layout differs: expected " + shown(wanted, same) + ", found " + shown(found, same);
            long lines = found.substring(0, same).chars().filter(c -> c == '\n').count();
            throw new Rejection(message, caseLine + lines, same - found.lastIndexOf('\n', same - 1), true);
        }
    }

    private static String shown(String text, int index) {
        if (index >= text.length()) {
            return "no more blanks";
        }
        return text.charAt(index) == ' ' ? "a space" : Visible.text(text.substring(index, index + 1));
    }

    /** Reads the next token, giving up just past {@code most} bytes. Returns false at the end of the output. */
    private boolean nextToken(int most) {
        if (unread) {
            unread = false;
            return true;
        }
        skipBlanks();
        tokenLine = line;
        tokenColumn = column;
        tokenLength = 0;
        for (int b = peek(); b >= 0 && !isBlank(b) && tokenLength <= most; b = peek()) {
            if (tokenLength == token.length) {
                token = Arrays.copyOf(token, 2 * tokenLength);
            }
            token[tokenLength++] = (byte) b;
            anyToken = true;
            pass();
        }
        return tokenLength > 0;
    }

    private void skipBlanks() {
        while (isBlank(peek())) {
            pass();
        }
    }

    private boolean isBlank(int b) {
        return (b == '\f' || b == 0x0B)
                ? comparison.formFeedsSplit()
                : (b == ' ' || b == '\n' || b == '\r' || b == '\t');
    }

    private int peek() {
        if (at == end) {
            try {
                end = in.readNBytes(buffer, 0, buffer.length);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            at = 0;
        }
        return at < end ? buffer[at] & 0xFF : -1;
    }

    private void pass() {
        byte b = buffer[at++];
        if (passedLength == passed.length && passedLength < (comparison.exactLayout() ? 1 << 23 : 1 << 12)) {
            passed = Arrays.copyOf(passed, 2 * passedLength);
        }
        if (passedLength < passed.length) {
            passed[passedLength++] = b;
        }
        if (b == '\n') {
            line++;
            column = 1;
        } else if ((b & 0xC0) != 0x80) {
            column++;
        }
    }

    private String tokenText() {
        return new String(token, 0, tokenLength, UTF_8);
    }

    private String shownToken() {
        String shown = Visible.cut(token, 0, tokenLength, SHOWN);
        return "\"" + shown + "\"" + (shown.startsWith("<U+FEFF>") ? ", which starts with a byte order mark" : "");
    }

    private Rejection endsEarly(String expected) {
        return reject(
                (anyToken ? "the output ends early" : "the output is empty, so it ends early") + ": expected "
                        + expected,
                true);
    }

    /** A comparison of tokens knows no format, so to it every difference is a wrong answer. */
    private Rejection reject(String message, boolean malformed) {
        if (rejection == null) {
            rejection = new Rejection(message, tokenLine, tokenColumn, malformed && !oneAnswer);
        }
        return rejection;
    }
}

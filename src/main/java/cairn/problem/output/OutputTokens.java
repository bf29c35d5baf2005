package cairn.problem.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.support.message.Escaper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits an output into tokens, and keeps their place and enough of the current case for a message. */
final class OutputTokens {
    static final int SHOWN = 40;

    private final InputStream in;
    private final Comparison comparison;
    private final byte[] buffer = new byte[1 << 13];
    private int at;
    private int end;
    private long line = 1;
    private long column = 1;

    byte[] token = new byte[64];
    int tokenLength;
    long tokenLine = 1;
    long tokenColumn = 1;
    boolean anyToken;

    /** Whether the token has only been looked at, and is still the next. */
    private boolean unread;

    /** The bytes of the current case: all of them if the layout is compared, and otherwise enough for a message. */
    private byte[] passed = new byte[256];

    private int passedLength;
    private long caseLine = 1;

    OutputTokens(InputStream in, Comparison comparison) {
        this.in = in;
        this.comparison = comparison;
    }

    void startCase() {
        passedLength = 0;
        caseLine = line;
    }

    /** If the layout is compared, passes the blanks that both outputs must have. */
    void passSameBlanks(OutputTokens jury) {
        while (comparison.exactLayout() && (isBlank(peek()) || isBlank(jury.peek()))) {
            if (peek() != jury.peek()) {
                throw new Rejection("the blanks differ from the answer's", line, column, true);
            }
            pass();
            jury.pass();
        }
    }

    void toTokenKeepingItsLine() {
        while (isBlank(peek())) {
            boolean endsLine = peek() == '\n';
            pass();
            passedLength = endsLine ? 0 : passedLength;
        }
    }

    /** Reads the next token, giving up just past {@code most} bytes. Returns false at the end of the output. */
    boolean nextToken(int most) {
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

    void skipBlanks() {
        while (isBlank(peek())) {
            pass();
        }
    }

    boolean isBlank(int b) {
        return (b == '\f' || b == 0x0B)
                ? comparison.formFeedsSplit()
                : (b == ' ' || b == '\n' || b == '\r' || b == '\t');
    }

    int peek() {
        if (at == end) {
            try {
                end = Math.max(0, in.read(buffer));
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

    /** Makes the last token the next one again. */
    void unread() {
        unread = true;
    }

    boolean hasNext() {
        skipBlanks();
        return unread || peek() >= 0;
    }

    /** Compares the token with some bytes, ignoring the case of ASCII letters only: other bytes may be in any encoding. */
    boolean equalsIgnoringCase(byte[] other, int from, int to) {
        boolean same = tokenLength == to - from;
        for (int i = 0; same && i < tokenLength; i++) {
            same = lowerCase(token[i]) == lowerCase(other[from + i]);
        }
        return same;
    }

    private static int lowerCase(byte b) {
        return b >= 'A' && b <= 'Z' ? b - 'A' + 'a' : b;
    }

    String tokenText() {
        return new String(token, 0, tokenLength, UTF_8);
    }

    String shownToken() {
        String shown = Escaper.cut(token, 0, tokenLength, SHOWN);
        return "\"" + shown + "\"" + (shown.startsWith("<U+FEFF>") ? ", which starts with a byte order mark" : "");
    }

    /** What has been read of the current case, and the rest of its line. For after a rejection. */
    List<String> found() {
        for (int i = 0; i < 200 && peek() >= 0 && peek() != '\n'; i++) {
            pass();
        }
        int from = 0;
        while (from < passedLength && isBlank(passed[from]) && !comparison.exactLayout()) {
            from++;
        }
        return Escaper.lines(Arrays.copyOfRange(passed, from, passedLength), 10);
    }

    /** Holds the blanks of the current case against the one right answer or, with none, against a tidy layout. */
    void checkLayout(@Nullable String reference) {
        String found = new String(passed, 0, passedLength, UTF_8);
        // Where many answers are right, any tidy layout is: single spaces, and each line ended by one LF.
        String wanted = reference != null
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
        return text.charAt(index) == ' ' ? "a space" : Escaper.text(text.substring(index, index + 1));
    }
}

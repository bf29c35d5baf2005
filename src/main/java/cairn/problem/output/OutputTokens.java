package cairn.problem.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.support.message.Escaper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Splits an output into tokens, and keeps their position and enough of the current case for a message. */
final class OutputTokens {
    /** A message shows this much of a token. */
    static final int SHOWN = 40;

    /** What Windows saves Chinese, Japanese, Korean, Russian and European text as. */
    private static final List<String> LEGACY_ENCODINGS =
            List.of("GBK", "Big5", "Shift_JIS", "EUC-KR", "windows-1251", "IBM866", "windows-1252", "windows-1250");

    private static final String REPLACEMENT = "\uFFFD";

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

    /** True if the last token was pushed back, and is still the next. */
    private boolean unread;

    /** The bytes of the current case: all of them if the layout is compared, and otherwise enough for a message. */
    private byte[] caseBytes = new byte[256];

    private int caseLength;
    private long caseLine = 1;

    OutputTokens(InputStream in, Comparison comparison) {
        this.in = in;
        this.comparison = comparison;
    }

    void startCase() {
        caseLength = 0;
        caseLine = line;
    }

    /** If the layout is compared, skips the whitespace that both outputs must have. */
    void skipSameWhitespace(OutputTokens jury) {
        while (comparison.exactLayout() && (isWhitespace(peek()) || isWhitespace(jury.peek()))) {
            if (peek() != jury.peek()) {
                throw new Rejection(Mismatch.at(line, column, "the whitespace differs from the answer's", true));
            }
            advance();
            jury.advance();
        }
    }

    void skipToTokenKeepingItsLine() {
        while (isWhitespace(peek())) {
            boolean endsLine = peek() == '\n';
            advance();
            caseLength = endsLine ? 0 : caseLength;
        }
    }

    /** Reads the next token, giving up just past {@code most} bytes. Returns false at the end of the output. */
    boolean nextToken(int most) {
        if (unread) {
            unread = false;
            return true;
        }
        skipWhitespace();
        tokenLine = line;
        tokenColumn = column;
        tokenLength = 0;
        for (int b = peek(); b >= 0 && !isWhitespace(b) && tokenLength <= most; b = peek()) {
            if (tokenLength == token.length) {
                token = Arrays.copyOf(token, 2 * tokenLength);
            }
            token[tokenLength++] = (byte) b;
            anyToken = true;
            advance();
        }
        return tokenLength > 0;
    }

    private void skipWhitespace() {
        while (isWhitespace(peek())) {
            advance();
        }
    }

    boolean isWhitespace(int b) {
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

    private void advance() {
        byte b = buffer[at++];
        if (caseLength == caseBytes.length && caseLength < (comparison.exactLayout() ? 1 << 23 : 1 << 12)) {
            caseBytes = Arrays.copyOf(caseBytes, 2 * caseLength);
        }
        if (caseLength < caseBytes.length) {
            caseBytes[caseLength++] = b;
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
        skipWhitespace();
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
        String hint = tokenText().startsWith("\uFEFF") ? ", which starts with a byte order mark" : "";
        return "\"" + Escaper.truncated(token, 0, tokenLength, SHOWN) + "\"" + hint;
    }

    /** For the message of a mismatch: what has been read of the current case, and the rest of its line. */
    List<String> found() {
        for (int i = 0; i < 200 && peek() >= 0 && peek() != '\n'; i++) {
            advance();
        }
        int from = 0;
        while (from < caseLength && isWhitespace(caseBytes[from]) && !comparison.exactLayout()) {
            from++;
        }
        return Escaper.lines(Arrays.copyOfRange(caseBytes, from, caseLength), 10);
    }

    /** Compares the whitespace of the current case with the one right answer's or, without one, with a tidy layout. */
    Optional<Mismatch> checkLayout(@Nullable String reference) {
        skipWhitespace();
        String found = new String(caseBytes, 0, caseLength, UTF_8);
        // Where many answers are right, any tidy layout is: single spaces, and each line ended by one LF.
        String wanted = reference != null
                ? reference
                : found.strip().replaceAll("\\s*\n\\s*", "\n").replaceAll("[ \t\r]+", " ") + "\n";
        int same = 0;
        while (found.regionMatches(comparison.ignoreCase(), same, wanted, same, 1)) {
            same++;
        }
        if (same == Math.max(found.length(), wanted.length())) {
            return Optional.empty();
        }
        String message = "only the layout differs: expected " + shown(wanted, same) + ", found " + shown(found, same);
        long lines = found.substring(0, same).chars().filter(c -> c == '\n').count();
        return Optional.of(Mismatch.at(caseLine + lines, same - found.lastIndexOf('\n', same - 1), message, true));
    }

    private static String shown(String text, int index) {
        if (index >= text.length()) {
            return "no more whitespace";
        }
        return text.charAt(index) == ' ' ? "a space" : Escaper.text(text.substring(index, index + 1));
    }

    /** If the token is the answer's text in another encoding, a sentence that names both. It is wrong all the same, as on every judge. */
    @Nullable
    String encodingCause(byte[] answer) {
        byte[] output = Arrays.copyOf(token, tokenLength);
        String wanted = new String(answer, UTF_8);
        String found = new String(output, UTF_8);
        if (wanted.chars().allMatch(c -> c < 0x80) || found.chars().allMatch(c -> c < 0x80)) {
            return null;
        }
        for (String name : LEGACY_ENCODINGS) {
            if (spells(answer, name, found)) {
                return "the answers are in " + name + ", and the output is in UTF-8";
            } else if (spells(output, name, wanted)) {
                return "the answers are in UTF-8, and the output is in " + name;
            }
        }
        // Java and Python are compiled as UTF-8, with a replacement character for each byte that is not.
        boolean printsReplacements = found.contains(REPLACEMENT) && Arrays.equals(found.getBytes(UTF_8), output);
        return printsReplacements
                ? "the source or the input is not in UTF-8, so the program has lost its characters other than ASCII"
                : null;
    }

    private static boolean spells(byte[] bytes, String encoding, String text) {
        return !text.contains(REPLACEMENT)
                && Charset.isSupported(encoding)
                && new String(bytes, Charset.forName(encoding)).equals(text);
    }
}

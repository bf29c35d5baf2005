package cairn.formats.guess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.support.io.BomStripper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Iterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cursor over the non-blank lines of an input, each split into tokens. */
final class TokenLines {
    private final Iterator<String[]> lines;
    private String[] next;
    private int taken;

    TokenLines(Iterator<String[]> lines) {
        this.lines = lines;
        this.next = lines.hasNext() ? lines.next() : new String[0];
    }

    static Stream<String[]> split(InputStream input) throws IOException {
        return new BufferedReader(new InputStreamReader(BomStripper.of(input).bytes(), ISO_8859_1))
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.strip().replace('\t', ' '))
                .map(line -> line.split(line.contains("  ") ? " +" : " ", -1));
    }

    /** The next line, which stays unread; an empty array at the end. */
    String[] peek() {
        return next;
    }

    String[] take() {
        String[] line = next;
        next = lines.hasNext() ? lines.next() : new String[0];
        taken++;
        return line;
    }

    int taken() {
        return taken;
    }

    /** The value of a plain integer of up to 19 digits, or null. */
    static @Nullable Long integer(String token) {
        int first = token.startsWith("-") ? 1 : 0;
        int digits = token.length() - first;
        if (digits == 0 || digits > 19 || (token.charAt(first) == '0' && token.length() > 1)) {
            return null;
        }
        long value = 0;
        for (int i = first; i < token.length(); i++) {
            int digit = token.charAt(i) - '0';
            if (digit < 0 || digit > 9 || value > (Long.MAX_VALUE - digit) / 10) {
                return null;
            }
            value = 10 * value + digit;
        }
        return first == 1 ? -value : value;
    }
}

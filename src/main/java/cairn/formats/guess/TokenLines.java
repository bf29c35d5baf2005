package cairn.formats.guess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.support.io.BomStripper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Iterator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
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
        String digits = token.startsWith("-") ? token.substring(1) : token;
        boolean isPlain = StringUtils.isNumeric(digits) && (digits.charAt(0) != '0' || token.length() == 1);
        long value = isPlain && digits.length() <= 19 ? NumberUtils.toLong(token, Long.MIN_VALUE) : Long.MIN_VALUE;
        return value == Long.MIN_VALUE ? null : value;
    }
}

package cairn.problem.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognizes a token that is the answer's text in another encoding. It is wrong all the same, as on every judge. */
final class OtherEncoding {
    /** What Windows saves Chinese, Japanese, Korean, Russian and European text as. */
    private static final List<String> LEGACY =
            List.of("GBK", "Big5", "Shift_JIS", "EUC-KR", "windows-1251", "IBM866", "windows-1252", "windows-1250");

    private static final String REPLACEMENT = "\uFFFD";

    private OtherEncoding() {}

    /** A sentence that names both encodings, or null if the tokens differ in another way. */
    static @Nullable String describe(byte[] answer, byte[] output) {
        String wanted = new String(answer, UTF_8);
        String found = new String(output, UTF_8);
        if (wanted.chars().allMatch(c -> c < 0x80) || found.chars().allMatch(c -> c < 0x80)) {
            return null;
        }
        for (String name : LEGACY) {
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

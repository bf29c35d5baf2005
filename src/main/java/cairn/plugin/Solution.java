package cairn.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Expected;
import cairn.io.DataFile;
import java.util.Locale;

/**
 * A contestant-style program that ships with a problem.
 *
 * @param bundled whether it ships with cairn
 */
public record Solution(Expected expected, String fileName, DataFile file, boolean bundled) {
    /** A solution that was given as text. */
    static Solution of(Expected expected, String fileName, String source, boolean bundled) {
        return new Solution(
                expected, fileName, DataFile.of(folderOf(expected) + "/" + fileName, source.getBytes(UTF_8)), bundled);
    }

    static String folderOf(Expected expected) {
        return expected.name().toLowerCase(Locale.ROOT);
    }

    /** The name with the folder of its verdict, as in {@code wrong_answer/plain_nim.cpp}. */
    public String path() {
        return folderOf(expected) + "/" + fileName;
    }
}

package cairn.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Expected;
import cairn.io.DataFile;
import java.util.Locale;

/** A contestant-style program that ships with a problem. */
public record Solution(Expected expected, String fileName, String source, boolean bundled) {
    /** The name with the folder of its verdict, as in {@code wrong_answer/plain_nim.cpp}. */
    public String path() {
        return expected.name().toLowerCase(Locale.ROOT) + "/" + fileName;
    }

    /** The source as a file under that name. */
    public DataFile file() {
        return DataFile.of(path(), source.getBytes(UTF_8));
    }
}

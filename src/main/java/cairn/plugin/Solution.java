package cairn.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Expected;
import cairn.io.DataFile;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A contestant-style program that ships with a problem.
 *
 * @param bundled whether it ships with cairn
 */
public record Solution(Expectation expectation, String fileName, DataFile file, boolean bundled) {
    /** A solution that was given as text. */
    static Solution of(Expected expected, String fileName, String source, boolean bundled) {
        Expectation expectation = Expectation.of(expected);
        DataFile file = DataFile.of(expectation.folder() + "/" + fileName, source.getBytes(UTF_8));
        return new Solution(expectation, fileName, file, bundled);
    }

    /** How it must fail, or null if it is partial. */
    public @Nullable Expected expected() {
        return expectation.verdict();
    }

    /** The points that it must get, if the setter has said. */
    public OptionalInt points() {
        return expectation.points();
    }

    Solution getting(int points) {
        return new Solution(new Expectation(expected(), OptionalInt.of(points)), fileName, file, bundled);
    }

    /** The name with the folder of its verdict, as in {@code wrong_answer/plain_nim.cpp}. */
    public String path() {
        return expectation.folder() + "/" + fileName;
    }
}

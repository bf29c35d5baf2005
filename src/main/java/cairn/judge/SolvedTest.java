package cairn.judge;

import cairn.io.DataFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A valid input and the model's answer, on disk.
 *
 * @param caseLengths a file with the length of each case's part of the answer; null if a program gave it
 * @param cpuMillis the time that such a program took
 */
public record SolvedTest(
        String name, Path input, Path answer, @Nullable Path caseLengths, long cpuMillis) {
    public SolvedTest renamed(String other) {
        return new SolvedTest(other, input, answer, caseLengths, cpuMillis);
    }

    /** The input, under the name that messages should give it. */
    public DataFile inputFile() {
        return new DataFile("the test " + name, name, () -> Files.newInputStream(input));
    }
}

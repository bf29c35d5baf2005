package cairn.judge;

import cairn.io.DataFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A valid input and the model's answer, on disk.
 *
 * @param caseLengths a file with the length of each case's part of the answer; null if a program gave it
 * @param cpuMillis the time that such a program took
 * @param dialogue the start of the model's dialogue, if the problem is interactive
 * @param subtasks the names of those that it satisfies, once that is known
 */
public record SolvedTest(
        String name,
        Path input,
        Path answer,
        @Nullable Path caseLengths,
        long cpuMillis,
        @Nullable Path dialogue,
        List<String> subtasks) {
    public SolvedTest(String name, Path input, Path answer, @Nullable Path caseLengths, long cpuMillis) {
        this(name, input, answer, caseLengths, cpuMillis, null, List.of());
    }

    public SolvedTest renamed(String other) {
        return new SolvedTest(other, input, answer, caseLengths, cpuMillis, dialogue, subtasks);
    }

    public SolvedTest satisfying(List<String> names) {
        return new SolvedTest(name, input, answer, caseLengths, cpuMillis, dialogue, names);
    }

    /** The input, under the name that messages should give it. */
    public DataFile inputFile() {
        return inputFile(name, input);
    }

    public static DataFile inputFile(String test, Path input) {
        return new DataFile("the test " + test, test, () -> Files.newInputStream(input));
    }
}

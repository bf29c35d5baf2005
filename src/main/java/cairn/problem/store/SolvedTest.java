package cairn.problem.store;

import cairn.support.io.DataFile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A valid input and the official answer, on disk.
 *
 * @param caseLengths a file with the length of each case's part of the answer, if that is known
 * @param cpuMillis the CPU time that the model program took
 * @param transcript the start of the model's interaction in Kattis's {@code .interaction} form, if the problem is interactive
 * @param subtasks the names of the subtasks that the test satisfies, once they are known
 * @param listedName the name by which subtasks list the test, which stays when it is renamed
 */
public record SolvedTest(
        String name,
        Path input,
        Path answer,
        @Nullable Path caseLengths,
        long cpuMillis,
        @Nullable Path transcript,
        List<String> subtasks,
        String listedName) {
    public SolvedTest(
            String name,
            Path input,
            Path answer,
            @Nullable Path caseLengths,
            long cpuMillis,
            @Nullable Path transcript,
            List<String> subtasks) {
        this(name, input, answer, caseLengths, cpuMillis, transcript, subtasks, name);
    }

    /** A test of which only the two files are known, and the model's time for the answer. */
    public SolvedTest(String name, Path input, Path answer, long cpuMillis) {
        this(name, input, answer, null, cpuMillis, null, List.of());
    }

    public SolvedTest renamed(String other) {
        return new SolvedTest(other, input, answer, caseLengths, cpuMillis, transcript, subtasks, listedName);
    }

    public SolvedTest withSubtasks(List<String> names) {
        return new SolvedTest(name, input, answer, caseLengths, cpuMillis, transcript, names, listedName);
    }

    /** The input, under the name that messages should give it. */
    public DataFile inputFile() {
        return DataFile.named("the test " + name, input);
    }
}

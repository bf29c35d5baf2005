package cairn.store;

import cairn.io.HashedFile;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One finished test: a valid input and the official output, both on disk.
 *
 * @param subtasks the names of those that it satisfies
 * @param dialogue for an interactive problem, the start of the model's dialogue in Kattis's {@code .interaction} form
 */
public record BuiltTest(
        Label label,
        HashedFile input,
        HashedFile output,
        Tally tally,
        List<String> subtasks,
        @Nullable HashedFile dialogue) {
    public BuiltTest labelled(Label other) {
        return new BuiltTest(other, input, output, tally, subtasks, dialogue);
    }

    /**
     * What a test is called and what it is for.
     *
     * @param addedFrom the file that the user added it from, or null if the problem itself supplies it
     */
    public record Label(
            String name,
            String purpose,
            boolean sample,
            @Nullable String addedFrom) {}

    /**
     * What a test or a suite holds.
     *
     * @param byOracle the cases whose answer the oracle confirmed
     * @param outcomes the number of cases of each outcome
     */
    public record Tally(int cases, int byOracle, Map<String, Integer> outcomes) {}

    public String name() {
        return label.name;
    }

    public boolean sample() {
        return label.sample;
    }
}

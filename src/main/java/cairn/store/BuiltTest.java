package cairn.store;

import cairn.io.HashedFile;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One finished test: a valid input and the official output, both on disk.
 *
 * @param addedFrom the file that the user added it from, or null if the problem itself supplies it
 */
public record BuiltTest(
        String name,
        String purpose,
        boolean sample,
        @Nullable String addedFrom,
        HashedFile input,
        HashedFile output,
        Tally tally) {
    /**
     * What a test or a suite holds.
     *
     * @param byOracle the cases whose answer the oracle confirmed
     * @param outcomes the number of cases of each outcome
     */
    public record Tally(int cases, int byOracle, Map<String, Integer> outcomes) {}

    /** The test as it would be found in a folder. */
    public TestFiles.Pair pair(String stem) {
        return new TestFiles.Pair(stem, input.named(stem + ".in"), output.named(stem + ".out"));
    }
}

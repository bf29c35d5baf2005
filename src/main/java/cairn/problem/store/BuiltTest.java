package cairn.problem.store;

import cairn.api.Range;
import cairn.support.io.HashedFile;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A test of a suite: its label, its hashed input and answer, and what its input contains.
 *
 * @param reached the least and the greatest value of each variable in it, by name
 */
public record BuiltTest(
        Label label,
        SolvedTest solved,
        HashedFile input,
        HashedFile output,
        CaseCounts tally,
        Map<String, Range> reached) {
    /** This test with another name and purpose, as one that the problem supplies. */
    public BuiltTest named(String name, String purpose) {
        return new BuiltTest(new Label(name, purpose), solved, input, output, tally, reached);
    }

    /** This test as a member of further subtasks. */
    public BuiltTest alsoIn(List<String> further) {
        List<String> all = Stream.concat(subtasks().stream(), further.stream()).toList();
        return new BuiltTest(label, solved.withSubtasks(all), input, output, tally, reached);
    }

    /**
     * A test's name, and a description of what it is for.
     *
     * @param addedFrom the file that the user added it from, or null if the problem itself supplies it
     */
    public record Label(
            String name,
            String purpose,
            boolean sample,
            @Nullable String addedFrom) {
        /** The label of a test that the problem supplies, and that is not a sample. */
        public Label(String name, String purpose) {
            this(name, purpose, false, null);
        }
    }

    /**
     * Counts of the cases in a test or a suite.
     *
     * @param byOracle the cases whose answer the oracle confirmed
     * @param outcomes the number of cases of each outcome
     */
    public record CaseCounts(int cases, int byOracle, Map<String, Integer> outcomes) {}

    public String name() {
        return label.name;
    }

    public boolean sample() {
        return label.sample;
    }

    public List<String> subtasks() {
        return solved.subtasks();
    }

    /** The greatest value of a variable in this test, or 0 if it has none. */
    public long greatest(String variable) {
        return reached.getOrDefault(variable, new Range(0, 0)).max();
    }
}

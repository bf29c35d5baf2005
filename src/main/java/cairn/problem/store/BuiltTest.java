package cairn.problem.store;

import cairn.api.Range;
import cairn.support.io.HashedFile;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A solved test that belongs to a suite.
 *
 * @param reached the least and the greatest value of each variable in it, by name
 */
public record BuiltTest(
        Label label, SolvedTest solved, HashedFile input, HashedFile output, Tally tally, Map<String, Range> reached) {
    public BuiltTest labelled(Label other) {
        return new BuiltTest(other, solved, input, output, tally, reached);
    }

    public BuiltTest alsoIn(List<String> subtasks) {
        return new BuiltTest(
                label,
                solved.withSubtasks(
                        Stream.concat(subtasks().stream(), subtasks.stream()).toList()),
                input,
                output,
                tally,
                reached);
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
            @Nullable String addedFrom) {
        /** For a test that the problem supplies, and that is no sample. */
        public Label(String name, String purpose) {
            this(name, purpose, false, null);
        }
    }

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

    public List<String> subtasks() {
        return solved.subtasks();
    }

    public boolean hasInputOf(BuiltTest other) {
        return input.sha256().equals(other.input.sha256());
    }
}

package cairn.problem;

import cairn.input.CaseValues;
import cairn.problem.store.SolvedTest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The wrong solutions in Java that a plugin has registered, which run inside cairn. The defaults are for a problem that has none. */
public interface Mistakes {
    Mistakes NONE = new Mistakes() {};

    /**
     * One wrong solution, with ways to run it on the cases of a valid input.
     *
     * @param output what it prints, or empty if it crashes
     */
    record Known(
            String name,
            String description,
            Function<List<CaseValues>, TestResult> run,
            Function<List<CaseValues>, Optional<String>> output) {}

    /** The mistakes that are wrong under the limits in force. */
    default List<Known> known() {
        return List.of();
    }

    /** The mistakes that a test rejects, by name, each with the number of the case. */
    default Map<String, Integer> rejectedBy(SolvedTest test) {
        return Map.of();
    }
}

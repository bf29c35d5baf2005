package cairn.stress;

import cairn.input.CaseValues;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * An input file to try a solution on.
 *
 * @param name the name of its test or shape; empty for a small input
 * @param cases generates the file on demand, since it may be large; gives empty if it cannot be made valid
 */
public record CandidateInput(Origin origin, String name, Supplier<Optional<List<CaseValues>>> cases) {
    /** How an input was made. */
    enum Origin {
        GIVEN,
        ENUMERATED,
        SMALL,
        MUTATED,
        LARGE,
        TUNED
    }

    public static CandidateInput small(List<CaseValues> file) {
        return new CandidateInput(Origin.SMALL, "", () -> Optional.of(file));
    }
}

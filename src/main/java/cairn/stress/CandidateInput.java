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
    /** How an input was made, with the words that follow "3 files" in a report. */
    enum Origin {
        GIVEN("given"),
        ENUMERATED("of enumerated cases"),
        SMALL("of small random cases"),
        MUTATED("edited from samples and earlier ones"),
        LARGE("of full size, in the shapes of tests"),
        TUNED("of full size, in shapes tuned to be slow");

        final String description;

        Origin(String description) {
            this.description = description;
        }
    }

    public static CandidateInput small(List<CaseValues> file) {
        return of(Origin.SMALL, Optional.of(file));
    }

    static CandidateInput of(Origin origin, Optional<List<CaseValues>> file) {
        return new CandidateInput(origin, "", () -> file);
    }
}

package cairn.stress;

import cairn.input.CaseValues;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A file to try a solution on. A large one is made only when its turn comes.
 *
 * @param name the test or shape that it is; empty for small cases
 */
public record CandidateInput(Way way, String name, Supplier<Optional<List<CaseValues>>> cases) {
    /** How a hunt comes by files, each with the words by which it reports them. */
    enum Way {
        GIVEN("given"),
        WHOLE_DOMAIN("counted through"),
        DRAWN("small and drawn"),
        EDITED("edited from samples and earlier ones"),
        LARGE("of full size, in the shapes of tests"),
        CLIMBED("of full size, from a climb");

        final String words;

        Way(String words) {
            this.words = words;
        }
    }

    public static CandidateInput drawn(List<CaseValues> file) {
        return of(Way.DRAWN, Optional.of(file));
    }

    static CandidateInput of(Way way, Optional<List<CaseValues>> file) {
        return new CandidateInput(way, "", () -> file);
    }
}

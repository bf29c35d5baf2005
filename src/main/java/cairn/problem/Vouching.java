package cairn.problem;

import java.util.List;

/**
 * Who says that an input is valid, beside the problem's format or in its place.
 *
 * @param validators programs, all of which an input must pass
 * @param isDraft whether the format is only a guess, or missing
 */
public record Vouching(List<CheckerProgram> validators, boolean isDraft) {
    /** Whether nobody does. */
    public boolean isMissing() {
        return isDraft && validators.isEmpty();
    }
}

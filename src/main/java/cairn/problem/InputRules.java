package cairn.problem;

import java.util.List;
import java.util.Optional;

/**
 * The format and the validators of a problem's inputs.
 *
 * @param format empty for a package whose layout has not been guessed
 * @param validators an input must pass all of them. The format comes first, unless it is a draft or a guess
 */
public record InputRules(Optional<CaseFormat.Parts<?>> format, List<Validator> validators) {
    /** Something that decides whether an input is valid. {@link Inputs} runs them all. */
    public sealed interface Validator permits CaseFormat.Parts, ValidatorProgram {}

    /** True if the format is one of the validators, so that its limits and rules are the problem's. */
    public boolean trustsFormat() {
        return !validators.isEmpty() && validators.get(0) instanceof CaseFormat.Parts;
    }

    public List<ValidatorProgram> programs() {
        return validators.stream()
                .filter(ValidatorProgram.class::isInstance)
                .map(ValidatorProgram.class::cast)
                .toList();
    }

    /** True if the format is the only validator, so that one pass over a stream settles everything. */
    boolean isOnlyFormat() {
        return validators.size() == 1 && trustsFormat();
    }
}

package cairn.input.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The result of validating an input file.
 *
 * @param errors the errors, in file order
 * @param omitted how many further invalid values are not listed
 * @param cases how many cases were read completely
 */
public record ValidationReport(List<InputError> errors, long omitted, int cases) {
    public boolean isValid() {
        return errors.isEmpty();
    }

    /** True if the file has no errors other than layout errors. */
    public boolean isReadable() {
        return seriousErrors().isEmpty();
    }

    /** The errors that are worse than layout. */
    public List<InputError> seriousErrors() {
        List<InputError> causes = new ArrayList<>();
        for (InputError error : errors) {
            if (error.kind() != InputError.Kind.LAYOUT) {
                causes.add(error);
            }
        }
        return causes;
    }

    /** The one error to show: the first that is worse than layout, or else the first. */
    public InputError worst() {
        return isReadable() ? errors.get(0) : seriousErrors().get(0);
    }

    /** What normalizing the file changes, on one line that starts with the position of the first change. */
    public String describeNormalization(String file) {
        return errors.get(0).headline(file)
                + errors.stream().skip(1).map(error -> "; " + error.summary()).collect(Collectors.joining())
                + leadingZeroWarning();
    }

    /** A suffix for a message, which warns that dropped leading zeros may have mattered. Empty if none were. */
    public String leadingZeroWarning() {
        boolean dropped = errors.stream().anyMatch(error -> error.topic() == InputError.Topic.LEADING_ZERO);
        return dropped ? ". Digits were dropped: the format reads numbers, so 010 becomes 10" : "";
    }
}

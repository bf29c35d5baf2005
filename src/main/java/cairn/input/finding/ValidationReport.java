package cairn.input.finding;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The result of validating an input file.
 *
 * @param findings the errors, in file order
 * @param omitted how many further invalid values are not listed
 * @param cases how many cases were read completely
 */
public record ValidationReport(List<InputError> findings, long omitted, int cases) {
    public boolean isValid() {
        return findings.isEmpty();
    }

    /** True if the file has no errors other than layout errors. */
    public boolean isReadable() {
        return causes().isEmpty();
    }

    /** The errors that are worse than layout. */
    public List<InputError> causes() {
        List<InputError> causes = new ArrayList<>();
        for (InputError error : findings) {
            if (error.kind() != InputError.Kind.LAYOUT) {
                causes.add(error);
            }
        }
        return causes;
    }

    /** The one error to show: the first that is worse than layout, or else the first. */
    public InputError worst() {
        return isReadable() ? findings.get(0) : causes().get(0);
    }

    /** What normalizing the file changes, on one line that starts with the position of the first change. */
    public String repairs(String file) {
        return findings.get(0).headline(file)
                + findings.stream().skip(1).map(error -> "; " + error.summary()).collect(Collectors.joining())
                + droppedDigits();
    }

    /** A suffix for a message, which warns that dropped leading zeros may have mattered. Empty if none were. */
    public String droppedDigits() {
        boolean dropped = findings.stream().anyMatch(error -> error.topic() == InputError.Topic.LEADING_ZERO);
        return dropped ? ". Digits were dropped: the format reads numbers, so 010 becomes 10" : "";
    }
}

package cairn.input.finding;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What reading a file found.
 *
 * @param findings in the order of the file
 * @param omitted how many more bad values there are than are listed
 * @param cases how many cases were read whole
 */
public record ValidationReport(List<InputError> findings, long omitted, int cases) {
    public boolean isValid() {
        return findings.isEmpty();
    }

    /** Whether at most the layout is off. */
    public boolean isReadable() {
        return causes().isEmpty();
    }

    /** The findings that are worse than layout. */
    public List<InputError> causes() {
        List<InputError> causes = new ArrayList<>();
        for (InputError finding : findings) {
            if (finding.kind() != InputError.Kind.LAYOUT) {
                causes.add(finding);
            }
        }
        return causes;
    }

    /** The finding to show when there is room for one: the first that is worse than layout, or else the first. */
    public InputError worst() {
        return isReadable() ? findings.get(0) : causes().get(0);
    }

    /** What putting the file into its valid layout changes, on one line that starts with the place of the first change. */
    public String repairs(String file) {

        return findings.get(0).headline(file)
                + findings.stream()
                        .skip(1)
                        .map(finding -> "; " + finding.summary())
                        .collect(Collectors.joining())
                + droppedDigits();
    }

    /** A warning to end a message with, if the file has leading zeros: they may have meant something. */
    public String droppedDigits() {
        for (InputError finding : findings) {
            if (finding.topic() == InputError.Topic.LEADING_ZERO) {
                return ". Digits were dropped: the format reads numbers, so 010 becomes 10";
            }
        }
        return "";
    }
}

package cairn.text;

import java.util.ArrayList;
import java.util.List;

/**
 * What reading a file found.
 *
 * @param findings in the order of the file
 * @param omitted how many more bad values there are than are listed
 * @param cases how many cases were read whole
 */
public record Report(List<Finding> findings, long omitted, int cases) {
    public boolean isValid() {
        return findings.isEmpty();
    }

    /** Whether at most the layout is off. */
    public boolean isReadable() {
        return causes().isEmpty();
    }

    /** The findings that are worse than layout. */
    public List<Finding> causes() {
        List<Finding> causes = new ArrayList<>();
        for (Finding finding : findings) {
            if (finding.kind() != Finding.Kind.LAYOUT) {
                causes.add(finding);
            }
        }
        return causes;
    }

    /** The finding to show when there is room for one: the first that is worse than layout, or else the first. */
    public Finding worst() {
        return isReadable() ? findings.get(0) : causes().get(0);
    }
}

package cairn.suite;

import cairn.support.io.DataFile;
import java.nio.file.Path;
import java.util.List;

/**
 * The user's options for building a suite, apart from its problem and limits.
 *
 * @param root the folder under which suites are stored, with the tests that earlier builds added
 * @param added the inputs to add now
 * @param rebuild whether the suite will replace the stored one, so that no added test may be left out
 */
public record SuiteRequest(long seed, Path root, List<DataFile> added, boolean rebuild) {
    public static final long DEFAULT_SEED = 1;
}

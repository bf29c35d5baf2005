package cairn.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** One judge's package format. */
interface Exporter {
    void write(Bundle bundle, OutputStream out) throws IOException;

    /** What the judges will refuse, lose or show wrongly in a package of this size. */
    List<String> warnings(Bundle bundle, long bytes);

    String howToImport(Bundle bundle);

    /** The memory limit to package when the user names none. */
    default long defaultMemoryMib(long ofProfile) {
        return ofProfile;
    }
}

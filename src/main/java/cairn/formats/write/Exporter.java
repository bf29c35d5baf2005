package cairn.formats.write;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** One judge's package format. */
interface Exporter {
    void write(PackageContents bundle, OutputStream out) throws IOException;

    /** What the judges will refuse, lose or show wrongly in a package of this size. */
    List<String> warnings(PackageContents bundle, long bytes);

    String howToImport(PackageContents bundle);

    /** The memory limit to package when the user names none. */
    default long defaultMemoryMib(long ofProfile) {
        return ofProfile;
    }
}

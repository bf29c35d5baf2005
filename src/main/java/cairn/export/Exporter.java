package cairn.export;

import cairn.export.program.Checking;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** One judge's package format. */
interface Exporter {
    void write(Bundle bundle, OutputStream out) throws IOException;

    /** What the judges will refuse, lose or show wrongly in a package of this size. */
    List<String> warnings(Bundle bundle, long bytes);

    String howToImport(Bundle bundle);

    /** Why it cannot carry the problem's way of checking, and the way out. */
    default Optional<String> whyNot(Checking checking) {
        return Optional.empty();
    }

    default boolean holdsStatement() {
        return true;
    }

    default boolean holdsSolutions() {
        return false;
    }

    default String ending() {
        return ".zip";
    }

    /** The name, without the ending, that the judge wants the file to have. */
    default String shortName(String id) {
        return id;
    }

    /** The memory limit to package when the user names none. */
    default long defaultMemoryMib(long ofProfile) {
        return ofProfile;
    }
}

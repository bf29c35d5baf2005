package cairn.formats.write;

import cairn.formats.file.ZipWriter;
import java.io.IOException;
import java.io.OutputStream;

/** Writes one problem as a package in one judge's format. */
public interface PackageWriter {
    void write(OutputStream out) throws IOException;

    /** Warns of what the judge will refuse, lose or show wrongly. {@code bytes} is the size of the written package. */
    void addWarnings(PackageWarnings warnings, long bytes);

    /** The instructions for importing the package into the judge. */
    String howToImport();

    /** The writer of a package that is a zip of one problem. */
    interface Zipped extends PackageWriter {
        void addFiles(ZipWriter zip);

        @Override
        default void write(OutputStream out) {
            ZipWriter.write(out, this::addFiles);
        }
    }
}

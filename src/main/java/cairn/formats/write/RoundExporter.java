package cairn.formats.write;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A format of which one file can hold several problems. */
interface RoundExporter extends Exporter {
    void write(String round, List<PackageContents> bundles, OutputStream out) throws IOException;

    @Override
    default void write(PackageContents bundle, OutputStream out) throws IOException {
        write(bundle.id(), List.of(bundle), out);
    }
}

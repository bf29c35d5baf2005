package cairn.formats.write;

import cairn.formats.file.ZipWriter;
import cairn.problem.store.BuiltTest;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Data only, for Luogu, QDUOJ and HUSTOJ. QDUOJ finds only unpadded numbers. */
final class PlainZip implements Exporter {
    @Override
    public void write(PackageContents bundle, OutputStream out) throws IOException {
        ZipWriter zip = new ZipWriter(out, "");
        int number = 0;
        for (BuiltTest test : bundle.suite().tests()) {
            zip.add(++number + ".in", test.input());
            zip.add(number + ".out", test.output());
        }
        zip.finish();
    }

    @Override
    public List<String> warnings(PackageContents bundle, long bytes) {
        List<String> warnings = new JudgeLimits(bundle, bundle.suite().tests())
                .luogu(bytes)
                .emptyFiles("HUSTOJ skips an empty file when it unzips", index -> Integer.toString(index + 1))
                .warnings();
        if (bundle.isScored()) {
            warnings.add(
                    "the subtasks and their points are not in the package, which holds only data; use luogu for Luogu, or fps for HUSTOJ");
        }
        return warnings;
    }

    @Override
    public String howToImport(PackageContents bundle) {
        return "Upload it as the test data of a problem in Luogu, QDUOJ or HUSTOJ. Set " + bundle.resourcesText()
                + " there, and paste in what `cairn statement` prints. " + Fps.HUSTOJ_TIME;
    }
}

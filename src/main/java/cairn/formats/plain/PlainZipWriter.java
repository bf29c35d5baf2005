package cairn.formats.plain;

import cairn.formats.file.ZipWriter;
import cairn.formats.luogu.LuoguWriter;
import cairn.formats.read.HustojPoints;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.problem.store.BuiltTest;
import java.util.List;

/** Writes a zip of bare tests for Luogu, QDUOJ and HUSTOJ. The numbers are not padded, since QDUOJ would miss them. */
record PlainZipWriter(PackageContents contents) implements PackageWriter.Zipped {
    @Override
    public void addFiles(ZipWriter zip) {
        zip.addNumberedTests("", contents.suite().tests());
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        List<BuiltTest> tests = contents.suite().tests();
        LuoguWriter.checkCaps(warnings, tests, bytes);
        warnings.checkEmptyFiles(tests, i -> Integer.toString(i + 1), "HUSTOJ skips an empty file when it unzips");
        if (contents.isScored()) {
            warnings.add(
                    "the subtasks and their points are not in the package, which holds only data; use luogu for Luogu, or fps for HUSTOJ");
        }
    }

    @Override
    public String howToImport() {
        return "Upload it as the test data of a problem in Luogu, QDUOJ or HUSTOJ. Set " + contents.limitsText()
                + " there, and paste in what `cairn statement` prints. " + HustojPoints.TIME_NOTE;
    }
}

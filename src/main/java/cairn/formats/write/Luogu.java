package cairn.formats.write;

import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.suite.Suite;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Luogu's test data: a flat zip in which a name has one run of digits. */
final class Luogu implements DataExporter {
    @Override
    public void write(PackageContents bundle, OutputStream out) throws IOException {
        ZipWriter zip = new ZipWriter(out, "");
        YamlMapping config = new YamlMapping();
        int number = 0;
        for (TestGroup group : bundle.groups()) {
            for (int index : group.tests()) {
                String stem = stem(bundle, ++number);
                zip.add(stem + ".in", bundle.test(index).input());
                zip.add(stem + ".out", bundle.test(index).output());
                YamlMapping test = new YamlMapping()
                        .with("timeLimit", bundle.resources().timeMillis())
                        .with("memoryLimit", bundle.resources().memoryMib() * 1024);
                config.with(
                        stem + ".in",
                        bundle.isScored()
                                ? test.with("score", group.points()).with("subtaskId", group.number())
                                : test);
            }
        }
        zip.add("config.yml", config.text());
        if (!bundle.checking().isExact()) {
            zip.add("checker.cpp", new SingleSource(bundle.checking(), TargetJudge.LUOGU).bytes());
        }
        if (bundle.isInteractive()) {
            zip.add("interactive_lib.cpp", "");
        }
        zip.finish();
    }

    /** Padded, so that the order is the same as numbers and as text. */
    private static String stem(PackageContents bundle, int number) {
        return Suite.padded(number, bundle.copiedTests().size());
    }

    @Override
    public List<String> warnings(PackageContents bundle, long bytes) {
        List<String> warnings = new JudgeLimits(bundle, bundle.copiedTests())
                .luogu(bytes)
                .hundredPoints("Luogu gives them as they are")
                .compiles(TargetJudge.LUOGU, "c++14")
                .warnings();
        if (bundle.isScored()) {
            warnings.add("config.yml cannot say how a subtask is scored, and each test carries its subtask's points: on"
                    + " Luogu's data page, set every subtask to take the minimum, and the total to take the sum");
        }
        return warnings;
    }

    @Override
    public String howToImport(PackageContents bundle) {
        String tags = bundle.isInteractive() ? " Add the tags 交互题 and Special Judge." : " Add the tag Special Judge.";
        return "Upload it as the test data of a problem in Luogu."
                + (bundle.checking().isExact() ? "" : tags);
    }
}

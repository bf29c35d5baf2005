package cairn.formats.write;

import cairn.exec.source.Language;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.statement.markup.MarkdownDialect;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The folder that DMOJ's judge reads. The statement and the limits belong to the site. */
final class Dmoj implements DataExporter {
    private static final int USUAL_OUTPUT_MIB = 24;

    @Override
    public void write(PackageContents bundle, OutputStream out) throws IOException {
        ZipWriter zip = new ZipWriter(out, code(bundle) + "/");
        List<String> stems = bundle.storeTests(zip);
        YamlMapping init = new YamlMapping();
        if (!bundle.checking().isExact()) {
            SingleSource source = new SingleSource(bundle.checking(), TargetJudge.DMOJ);
            zip.add(source.name(), source.bytes());
            YamlMapping program = new YamlMapping()
                    .with("files", source.name())
                    .with("lang", executor(source.language()))
                    .with("type", "testlib");
            if (bundle.isInteractive()) {
                init.with("interactive", program);
            } else {
                init.with("checker", new YamlMapping().with("name", "bridged").with("args", program));
            }
        }
        if (bundle.outputMib() > USUAL_OUTPUT_MIB) {
            init.with("output_limit_length", bundle.outputMib() << 20);
        }
        init.with(
                "test_cases",
                bundle.groups().stream().map(group -> batch(group, stems)).toList());
        zip.add("init.yml", init.text());
        zip.finish();
    }

    private static String code(PackageContents bundle) {
        String name = KattisTree.shortName(bundle.id());
        return name.substring(0, Math.min(20, name.length()));
    }

    private static String executor(Language language) {
        return language == Language.PYTHON ? "PY3" : language == Language.C ? "C11" : "CPP17";
    }

    private static YamlMapping batch(TestGroup group, List<String> stems) {
        YamlMapping batch = new YamlMapping().with("points", group.points());
        if (!group.needs().isEmpty()) {
            batch.with("dependencies", group.needs());
        }
        return batch.with(
                "batched",
                group.ownTests().stream()
                        .map(stems::get)
                        .map(stem -> new YamlMapping().with("in", stem + ".in").with("out", stem + ".out"))
                        .toList());
    }

    @Override
    public MarkdownDialect dialect() {
        return MarkdownDialect.DMOJ;
    }

    @Override
    public List<String> warnings(PackageContents bundle, long bytes) {
        return new JudgeLimits(bundle, bundle.ownTests())
                .hundredPoints("DMOJ scales them to the points that the site gives the problem")
                .warnings();
    }

    @Override
    public String howToImport(PackageContents bundle) {
        return "Unzip it into the judge's folder of problems. On the site, create the problem " + code(bundle)
                + " with " + bundle.resourcesText()
                + (bundle.isScored() ? ", and " + bundle.points() + " partial points." : ".");
    }
}

package cairn.formats.dmoj;

import cairn.exec.source.Syntax;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.kattis.KattisFiles;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.TestGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes the problem folder that DMOJ's judge reads. The statement and the limits are entered on DMOJ's site. */
public record DmojWriter(PackageContents contents) implements PackageWriter.Zipped {
    private static final int DEFAULT_OUTPUT_MIB = 24;
    private static final Map<Syntax, String> EXECUTORS = Map.of(Syntax.PYTHON, "PY3", Syntax.C, "C11");

    @Override
    public void addFiles(ZipWriter root) {
        ZipWriter zip = root.folder(problemCode() + "/");
        contents.storeTests(zip);
        YamlMapping init = new YamlMapping();
        if (!contents.checking().isExact()) {
            SingleSource source = new SingleSource(contents.checking(), TargetJudge.DMOJ);
            zip.add(source.name(), source.bytes());
            YamlMapping program = new YamlMapping()
                    .with("files", source.name())
                    .with("lang", EXECUTORS.getOrDefault(source.syntax(), "CPP17"))
                    .with("type", "testlib");
            if (contents.isInteractive()) {
                init.with("interactive", program);
            } else {
                init.with("checker", new YamlMapping().with("name", "bridged").with("args", program));
            }
        }
        if (contents.outputMib() > DEFAULT_OUTPUT_MIB) {
            init.with("output_limit_length", contents.outputMib() << 20);
        }
        List<YamlMapping> batches = new ArrayList<>();
        for (TestGroup group : contents.groups()) {
            batches.add(new YamlMapping()
                    .with("points", group.points())
                    .withUnlessEmpty("dependencies", group.dependencies())
                    .with("batched", contents.ownFiles(group, "in", "out")));
        }
        zip.add("init.yml", init.with("test_cases", batches));
    }

    private String problemCode() {
        String name = KattisFiles.shortName(contents.id());
        return name.substring(0, Math.min(20, name.length()));
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        warnings.checkTotalPoints("DMOJ scales them to the points that the site gives the problem");
    }

    @Override
    public String howToImport() {
        return "Unzip it into the judge's folder of problems. On the site, create the problem " + problemCode()
                + " with " + contents.limitsText()
                + (contents.isScored() ? ", and " + contents.points() + " partial points." : ".");
    }
}

package cairn.formats.hydro;

import static cairn.formats.write.Capability.CREDITS;
import static cairn.formats.write.Capability.EDITORIAL;
import static cairn.formats.write.Capability.FILE_IO;
import static cairn.formats.write.Capability.LINES;
import static cairn.formats.write.Capability.POINTS_BY_TEST;
import static cairn.formats.write.Capability.ROUNDS;
import static cairn.formats.write.Capability.STATEMENT;

import cairn.formats.file.ZipWriter;
import cairn.formats.program.TargetJudge;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.YamlMap;
import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageFormat;
import cairn.problem.Checking;
import cairn.problem.OriginalText;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The format in which Hydro exports and imports problems. */
public final class HydroFormat extends PackageFormat {
    public HydroFormat() {
        super(
                "hydro",
                HydroWriter::new,
                TargetJudge.HYDRO,
                Set.of(STATEMENT, EDITORIAL, CREDITS, FILE_IO, LINES, POINTS_BY_TEST, ROUNDS));
    }

    @Override
    public Optional<OriginalText.Kind> markup() {
        return Optional.of(OriginalText.Kind.HYDRO);
    }

    @Override
    public Optional<Opener> recognize(PackageRoot folder) {
        return folder.hasAny("config.yaml", "testdata/config.yaml")
                        || (folder.hasAny("testdata") && folder.hasAny("problem.yaml"))
                ? Optional.of((root, id, students) -> new HydroReader(
                        root, id, YamlMap.read(root, "problem.yaml").descriptive(), students))
                : Optional.empty();
    }

    @Override
    public void writeRound(String name, List<PackageContents> problems, OutputStream out) {
        ZipWriter.write(out, zip -> HydroWriter.addRound(problems, zip));
    }

    @Override
    public Optional<String> whyUnsupported(Checking checking) {
        return HydroWriter.isHydroOnly(checking.protocol()) ? Optional.empty() : super.whyUnsupported(checking);
    }

    @Override
    public boolean keeps(Capability capability, PackageContents contents) {
        return capability == FILE_IO
                ? HydroWriter.fileStem(contents.task().runSettings().fileIo()).isPresent()
                : can(capability);
    }
}

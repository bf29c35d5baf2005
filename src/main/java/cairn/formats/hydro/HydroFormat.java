package cairn.formats.hydro;

import static cairn.formats.write.Capability.ATTACHMENTS;
import static cairn.formats.write.Capability.CREDITS;
import static cairn.formats.write.Capability.EDITORIAL;
import static cairn.formats.write.Capability.FILE_IO;
import static cairn.formats.write.Capability.LINES;
import static cairn.formats.write.Capability.PDF;
import static cairn.formats.write.Capability.ROUNDS;
import static cairn.formats.write.Capability.STATEMENT;
import static cairn.formats.write.Capability.TAGS;

import cairn.formats.file.ZipWriter;
import cairn.formats.program.TargetJudge;
import cairn.formats.read.PackageRoot;
import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageFormat;
import cairn.problem.Checking;
import cairn.problem.OriginalText;
import cairn.problem.Solution;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The format in which Hydro exports and imports problems. */
public final class HydroFormat extends PackageFormat {
    private static final Pattern HYDRO_KEY =
            Pattern.compile("(?m)^\\W?(type|time|memory|subtasks|cases|checker_type|filename) *:");

    public HydroFormat() {
        super(
                "hydro",
                HydroWriter::new,
                TargetJudge.HYDRO,
                Set.of(STATEMENT, PDF, EDITORIAL, ATTACHMENTS, CREDITS, TAGS, FILE_IO, LINES, ROUNDS));
    }

    @Override
    public Optional<OriginalText.Kind> markup() {
        return Optional.of(OriginalText.Kind.HYDRO);
    }

    @Override
    public Optional<Opener> recognize(PackageRoot folder) {
        // Luogu has a config.yml too, whose keys are the names of files.
        boolean hasConfig = folder.hasAny("config.yaml", "testdata/config.yaml", "testdata/config.yml")
                || folder.find("config.yml")
                        .map(folder::text)
                        .filter(HYDRO_KEY.asPredicate())
                        .isPresent();
        boolean isHydro = hasConfig || (folder.hasAny("testdata") && folder.hasAny("problem.yaml"));
        return isHydro ? Optional.of(HydroReader::new) : Optional.empty();
    }

    @Override
    public void writeRound(String name, List<PackageContents> problems, OutputStream out) {
        ZipWriter.write(out, zip -> HydroWriter.addRound(problems, zip));
    }

    @Override
    public Optional<String> whyUnsupported(Checking checking) {
        return HydroChecker.isHydroOnly(checking.protocol()) ? Optional.empty() : super.whyUnsupported(checking);
    }

    @Override
    public boolean keepsPartialPoints(PackageContents contents) {
        return new HydroChecker(contents).keepsPartialPoints();
    }

    @Override
    public boolean keeps(Capability capability, PackageContents contents) {
        return switch (capability) {
            case FILE_IO ->
                HydroWriter.fileStem(contents.task().runSettings().fileIo()).isPresent();
            case SOLUTIONS -> contents.task().solutions().stream().allMatch(Solution::isAccepted);
            case VALIDATOR -> HydroWriter.isAsItCame(contents);
            default -> can(capability);
        };
    }
}

package cairn.formats.polygon;

import static cairn.formats.polygon.PolygonWriter.tutorialOf;
import static cairn.formats.write.Capability.ATTACHMENTS;
import static cairn.formats.write.Capability.EDITORIAL;
import static cairn.formats.write.Capability.FILE_IO;
import static cairn.formats.write.Capability.LINES;
import static cairn.formats.write.Capability.PDF;
import static cairn.formats.write.Capability.SOLUTIONS;
import static cairn.formats.write.Capability.STATEMENT;
import static cairn.formats.write.Capability.TAGS;
import static cairn.formats.write.Capability.VALIDATOR;

import cairn.formats.program.TargetJudge;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.XmlElement;
import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageFormat;
import cairn.problem.OriginalText;
import java.util.Optional;
import java.util.Set;

/** A full package of Polygon. */
public final class PolygonFormat extends PackageFormat {
    public PolygonFormat() {
        super(
                "polygon",
                PolygonWriter::new,
                TargetJudge.POLYGON,
                Set.of(STATEMENT, PDF, EDITORIAL, ATTACHMENTS, TAGS, SOLUTIONS, VALIDATOR, FILE_IO, LINES));
    }

    @Override
    public boolean keeps(Capability capability, PackageContents contents) {
        long kept = contents.statements().stream()
                .filter(each -> tutorialOf(each, contents).isPresent())
                .count();
        int all = contents.task().extras().editorials().size();
        return capability == EDITORIAL ? kept == all : can(capability);
    }

    @Override
    public Optional<OriginalText.Kind> markup() {
        return Optional.of(OriginalText.Kind.POLYGON_TEX);
    }

    @Override
    public Optional<Opener> recognize(PackageRoot folder) {
        return folder.hasAny("problem.xml")
                ? Optional.of(
                        (root, id, students) -> new PolygonReader(root, id, XmlElement.parse(root, "problem.xml")))
                : Optional.empty();
    }
}

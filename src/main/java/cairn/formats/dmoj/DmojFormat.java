package cairn.formats.dmoj;

import static cairn.formats.write.Capability.CREDITS;
import static cairn.formats.write.Capability.LINES;

import cairn.formats.program.TargetJudge;
import cairn.formats.read.PackageRoot;
import cairn.formats.write.PackageFormat;
import cairn.statement.markup.MarkdownDialect;
import java.util.Optional;
import java.util.Set;

/** The folder of a problem on a DMOJ judge. */
public final class DmojFormat extends PackageFormat {
    public DmojFormat() {
        super("dmoj", DmojWriter::new, TargetJudge.DMOJ, Set.of(CREDITS, LINES));
    }

    @Override
    public Optional<Opener> recognize(PackageRoot folder) {
        return folder.find(DmojReader.FILE).map(any -> (root, id, students) -> new DmojReader(root, id));
    }

    @Override
    public Optional<MarkdownDialect> dialect() {
        return Optional.of(MarkdownDialect.DMOJ);
    }
}

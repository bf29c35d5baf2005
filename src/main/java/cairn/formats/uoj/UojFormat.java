package cairn.formats.uoj;

import static cairn.formats.write.Capability.ATTACHMENTS;
import static cairn.formats.write.Capability.CREDITS;
import static cairn.formats.write.Capability.LINES;

import cairn.formats.program.TargetJudge;
import cairn.formats.read.PackageRoot;
import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageFormat;
import cairn.statement.markup.MarkdownDialect;
import java.util.Optional;
import java.util.Set;

/** The data of a problem on UOJ. */
public final class UojFormat extends PackageFormat {
    public UojFormat() {
        super("uoj", UojWriter::new, TargetJudge.UOJ, Set.of(CREDITS, ATTACHMENTS, LINES));
    }

    @Override
    public boolean keeps(Capability capability, PackageContents contents) {
        return switch (capability) {
            case SOLUTIONS, VALIDATOR ->
                UojWriter.hackProgram(capability, contents.task()).isPresent();
            default -> can(capability);
        };
    }

    @Override
    public Optional<Opener> recognize(PackageRoot folder) {
        return folder.find(UojReader.FILE).map(any -> (root, id, students) -> new UojReader(root, id));
    }

    @Override
    public Optional<MarkdownDialect> dialect() {
        return Optional.of(MarkdownDialect.UOJ);
    }
}

package cairn.formats.dmoj;

import static cairn.formats.write.Capability.CREDITS;

import cairn.formats.program.TargetJudge;
import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageFormat;
import cairn.formats.write.PackageWriter;
import cairn.statement.markup.MarkdownDialect;
import java.util.Optional;
import java.util.Set;

/** The folder of a problem on a DMOJ judge. */
public final class DmojFormat implements PackageFormat {
    @Override
    public String name() {
        return "dmoj";
    }

    @Override
    public Set<Capability> capabilities() {
        return Set.of(CREDITS);
    }

    @Override
    public PackageWriter writer(PackageContents contents) {
        return new DmojWriter(contents);
    }

    @Override
    public Optional<TargetJudge> judge() {
        return Optional.of(TargetJudge.DMOJ);
    }

    @Override
    public Optional<MarkdownDialect> dialect() {
        return Optional.of(MarkdownDialect.DMOJ);
    }
}

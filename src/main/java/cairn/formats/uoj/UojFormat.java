package cairn.formats.uoj;

import static cairn.formats.write.Capability.CREDITS;

import cairn.formats.program.TargetJudge;
import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageFormat;
import cairn.formats.write.PackageWriter;
import cairn.statement.markup.MarkdownDialect;
import java.util.Optional;
import java.util.Set;

/** The data of a problem on UOJ. */
public final class UojFormat implements PackageFormat {
    @Override
    public String name() {
        return "uoj";
    }

    @Override
    public Set<Capability> capabilities() {
        return Set.of(CREDITS);
    }

    @Override
    public PackageWriter writer(PackageContents contents) {
        return new UojWriter(contents);
    }

    @Override
    public Optional<TargetJudge> judge() {
        return Optional.of(TargetJudge.UOJ);
    }

    @Override
    public Optional<MarkdownDialect> dialect() {
        return Optional.of(MarkdownDialect.UOJ);
    }
}

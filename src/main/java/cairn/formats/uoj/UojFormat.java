package cairn.formats.uoj;

import static cairn.formats.write.Capability.CREDITS;

import cairn.formats.program.TargetJudge;
import cairn.formats.write.PackageFormat;
import cairn.statement.markup.MarkdownDialect;
import java.util.Optional;
import java.util.Set;

/** The data of a problem on UOJ. */
public final class UojFormat extends PackageFormat {
    public UojFormat() {
        super("uoj", UojWriter::new, TargetJudge.UOJ, Set.of(CREDITS));
    }

    @Override
    public Optional<MarkdownDialect> dialect() {
        return Optional.of(MarkdownDialect.UOJ);
    }
}

package cairn.formats.plain;

import static cairn.formats.write.Capability.LINES;

import cairn.formats.read.PackageRoot;
import cairn.formats.write.PackageFormat;
import cairn.problem.Checking;
import cairn.statement.markup.MarkdownDialect;
import java.util.Optional;
import java.util.Set;

/** Bare tests: a folder or a zip of inputs and answers. */
public final class PlainFormat extends PackageFormat {
    public PlainFormat() {
        super("zip", PlainZipWriter::new, null, Set.of(LINES));
    }

    @Override
    public Optional<Opener> recognize(PackageRoot folder) {
        return PairsReader.hasInputs(folder) ? Optional.of(PairsReader::new) : Optional.empty();
    }

    @Override
    public Optional<String> whyUnsupported(Checking checking) {
        return !checking.isExact()
                ? Optional.of("it holds only data. Use luogu for Luogu, fps for HUSTOJ and QDUOJ, or any other format")
                : super.whyUnsupported(checking);
    }

    @Override
    public Optional<MarkdownDialect> dialect() {
        return Optional.empty();
    }
}

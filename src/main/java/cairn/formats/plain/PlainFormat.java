package cairn.formats.plain;

import static cairn.formats.write.Capability.LINES;

import cairn.formats.read.PackageRoot;
import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageFormat;
import cairn.formats.write.PackageWriter;
import cairn.problem.Checking;
import cairn.statement.markup.MarkdownDialect;
import java.util.Optional;
import java.util.Set;

/** Bare tests: a folder or a zip of inputs and answers. */
public final class PlainFormat implements PackageFormat {
    @Override
    public String name() {
        return "zip";
    }

    @Override
    public Set<Capability> capabilities() {
        return Set.of(LINES);
    }

    @Override
    public PackageWriter writer(PackageContents contents) {
        return new PlainZipWriter(contents);
    }

    @Override
    public Optional<Opener> recognize(PackageRoot folder) {
        return PairsReader.hasInputs(folder) ? Optional.of(PairsReader::new) : Optional.empty();
    }

    @Override
    public Optional<String> whyUnsupported(Checking checking) {
        return !checking.isExact()
                ? Optional.of("it holds only data. Use luogu for Luogu, fps for HUSTOJ and QDUOJ, or any other format")
                : PackageFormat.super.whyUnsupported(checking);
    }

    @Override
    public Optional<MarkdownDialect> dialect() {
        return Optional.empty();
    }
}

package cairn.formats.lemon;

import static cairn.formats.write.Capability.CREDITS;
import static cairn.formats.write.Capability.FILE_IO;
import static cairn.formats.write.Capability.LINES;
import static cairn.formats.write.Capability.ROUNDS;

import cairn.formats.file.ZipWriter;
import cairn.formats.program.TargetJudge;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageFormat;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A contest of LemonLime, which marks on a teacher's own computer. */
public final class LemonFormat extends PackageFormat {
    public LemonFormat() {
        super("lemon", LemonWriter::new, TargetJudge.LEMON, Set.of(CREDITS, FILE_IO, LINES, ROUNDS));
    }

    @Override
    public void writeRound(String name, List<PackageContents> problems, OutputStream out) {
        ZipWriter.write(out, zip -> LemonWriter.addRound(name, problems, zip));
    }

    @Override
    public Optional<String> whyUnsupported(Checking checking) {
        if (checking.protocol() == CheckerProtocol.LEMON
                && checking.program().orElseThrow().isCFamily()) {
            return Optional.empty();
        }
        return checking.isInteractive()
                ? Optional.of("LemonLime only links an interactor into the solution. Use any other format but zip")
                : super.whyUnsupported(checking);
    }
}

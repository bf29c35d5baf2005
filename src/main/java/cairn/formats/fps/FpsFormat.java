package cairn.formats.fps;

import static cairn.formats.write.Capability.CREDITS;
import static cairn.formats.write.Capability.ROUNDS;
import static cairn.formats.write.Capability.STATEMENT;

import cairn.formats.program.TargetJudge;
import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageFormat;
import cairn.problem.OriginalText;
import cairn.problem.Solution;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** FreeProblemSet: one XML file of many problems, for HUSTOJ and QDUOJ. */
public final class FpsFormat extends PackageFormat {
    public FpsFormat() {
        super("fps", FpsWriter::new, TargetJudge.HUSTOJ, Set.of(STATEMENT, CREDITS, ROUNDS));
    }

    @Override
    public Optional<OriginalText.Kind> markup() {
        return Optional.of(OriginalText.Kind.HTML);
    }

    @Override
    public void writeRound(String name, List<PackageContents> problems, OutputStream out) throws IOException {
        FpsWriter.writeRound(problems, out);
    }

    @Override
    public boolean keeps(Capability capability, PackageContents contents) {
        return switch (capability) {
            case ATTACHMENTS ->
                contents.task().extras().attachments().values().stream().allMatch(FpsWriter::isTemplate);
            case SOLUTIONS -> contents.task().solutions().stream().allMatch(Solution::isAccepted);
            default -> can(capability);
        };
    }

    @Override
    public String extension() {
        return ".xml";
    }
}

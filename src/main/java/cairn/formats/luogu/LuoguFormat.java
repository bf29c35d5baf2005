package cairn.formats.luogu;

import static cairn.formats.write.Capability.CREDITS;
import static cairn.formats.write.Capability.LINES;

import cairn.formats.program.TargetJudge;
import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageFormat;
import cairn.formats.write.PackageWriter;
import java.util.Optional;
import java.util.Set;

/** The test data of a problem on Luogu. */
public final class LuoguFormat implements PackageFormat {
    @Override
    public String name() {
        return "luogu";
    }

    @Override
    public Set<Capability> capabilities() {
        return Set.of(CREDITS, LINES);
    }

    @Override
    public PackageWriter writer(PackageContents contents) {
        return new LuoguWriter(contents);
    }

    @Override
    public Optional<TargetJudge> judge() {
        return Optional.of(TargetJudge.LUOGU);
    }
}

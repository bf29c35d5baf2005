package cairn.formats.luogu;

import static cairn.formats.write.Capability.CREDITS;
import static cairn.formats.write.Capability.LINES;

import cairn.formats.program.TargetJudge;
import cairn.formats.write.PackageFormat;
import java.util.Set;

/** The test data of a problem on Luogu. */
public final class LuoguFormat extends PackageFormat {
    public LuoguFormat() {
        super("luogu", LuoguWriter::new, TargetJudge.LUOGU, Set.of(CREDITS, LINES));
    }
}

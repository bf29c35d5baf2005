package cairn.formats.kattis;

import cairn.formats.write.Capability;
import java.util.Set;

/** The problem package format of 2025-09. */
public final class IcpcFormat extends KattisFormat {
    public IcpcFormat() {
        super("icpc", IcpcWriter::new, Set.of(Capability.EDITORIAL));
    }
}

package cairn.formats.kattis;

import cairn.formats.write.Capability;

/** The problem package format of 2025-09. */
public final class IcpcFormat extends KattisFormat {
    public IcpcFormat() {
        super("icpc", IcpcWriter::new);
    }

    @Override
    public boolean can(Capability capability) {
        return capability == Capability.EDITORIAL || super.can(capability);
    }
}

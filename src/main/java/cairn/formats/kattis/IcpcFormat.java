package cairn.formats.kattis;

import static cairn.formats.write.Capability.CHECKER_FLAGS;
import static cairn.formats.write.Capability.CREDITS;
import static cairn.formats.write.Capability.EDITORIAL;
import static cairn.formats.write.Capability.POINTS_BY_TEST;
import static cairn.formats.write.Capability.SOLUTIONS;
import static cairn.formats.write.Capability.STATEMENT;
import static cairn.formats.write.Capability.VALIDATOR;

import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWriter;
import java.util.Set;

/** The problem package format of 2025-09. */
public final class IcpcFormat extends KattisFormat {
    @Override
    public String name() {
        return "icpc";
    }

    @Override
    public Set<Capability> capabilities() {
        return Set.of(STATEMENT, CREDITS, SOLUTIONS, VALIDATOR, CHECKER_FLAGS, POINTS_BY_TEST, EDITORIAL);
    }

    @Override
    public PackageWriter writer(PackageContents contents) {
        return new IcpcWriter(contents);
    }
}

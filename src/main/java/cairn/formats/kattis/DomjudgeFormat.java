package cairn.formats.kattis;

import static cairn.formats.write.Capability.CHECKER_FLAGS;
import static cairn.formats.write.Capability.CREDITS;
import static cairn.formats.write.Capability.POINTS_BY_TEST;
import static cairn.formats.write.Capability.SOLUTIONS;
import static cairn.formats.write.Capability.STATEMENT;
import static cairn.formats.write.Capability.VALIDATOR;

import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWriter;
import cairn.problem.OriginalText;
import java.util.Optional;
import java.util.Set;

/** The variant of the Kattis format that DOMjudge imports. */
public final class DomjudgeFormat extends KattisFormat {
    @Override
    public String name() {
        return "domjudge";
    }

    @Override
    public Set<Capability> capabilities() {
        return Set.of(STATEMENT, CREDITS, SOLUTIONS, VALIDATOR, CHECKER_FLAGS, POINTS_BY_TEST);
    }

    @Override
    public Optional<OriginalText.Kind> markup() {
        return Optional.empty();
    }

    @Override
    public PackageWriter writer(PackageContents contents) {
        return new DomjudgeWriter(contents);
    }

    @Override
    public long memoryMib(long stated) {
        return stated <= DomjudgeWriter.JVM_MIB ? stated + DomjudgeWriter.JVM_MIB : stated;
    }

    @Override
    public String shortName(String id) {
        return id;
    }
}

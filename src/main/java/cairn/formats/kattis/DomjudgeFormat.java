package cairn.formats.kattis;

import cairn.problem.OriginalText;
import java.util.Optional;

/** The variant of the Kattis format that DOMjudge imports. */
public final class DomjudgeFormat extends KattisFormat {
    public DomjudgeFormat() {
        super("domjudge", DomjudgeWriter::new);
    }

    @Override
    public Optional<OriginalText.Kind> markup() {
        return Optional.empty();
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

package cairn.support.message;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticTest {
    private static Diagnostic unused(String file, String advice) {
        return Diagnostic.warning("unused-file", file, file + " is not used: " + advice);
    }

    @Test
    void diagnosticsThatDifferOnlyInTheirSubjectArePrintedAsOne() {
        List<Diagnostic> all = List.of(
                unused("a.in", "move it"),
                unused("x.md", "rename it"),
                unused("b.in", "move it"),
                unused("c.in", "move it"));
        assertEquals(
                List.of(
                        "warning: a.in is not used: move it (likewise b.in, c.in)",
                        "warning: x.md is not used: rename it"),
                Diagnostic.merged(all).stream().map(Diagnostic::toString).toList());
    }

    @Test
    void anotherSeverityOrKindIsNeverMerged() {
        List<Diagnostic> all = List.of(
                Diagnostic.note("one", "a", "a fails"),
                Diagnostic.error("one", "b", "b fails"),
                Diagnostic.error("two", "c", "c fails"));
        assertEquals(all, Diagnostic.merged(all));
    }
}

package cairn.problem;

import cairn.input.finding.ValidationReport;
import cairn.support.io.DataFile;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;

/** How a problem's input files are validated, repaired and described, under one set of limits. */
public interface Inputs {
    ValidationReport validate(DataFile input);

    /** Writes the input in its valid layout. Unless the report is readable, what was written must be thrown away. */
    ValidationReport normalize(InputStream in, OutputStream out);

    InputFacts inspect(DataFile input);

    /** The same for a test that its own judge has taken, so that no validator program need run. */
    default InputFacts measure(DataFile input) {
        return inspect(input);
    }

    /** The same inputs as cases that can be drawn, edited and shrunk, if their layout is known. */
    Optional<CaseFormat<?>> asCases();

    /** An input in its valid layout, and what was wrong with the layout of the original. */
    record Repaired(Path file, ValidationReport report) {
        /** What was changed in the original, if anything. */
        public Optional<String> repairs(DataFile original) {
            return report.isValid() ? Optional.empty() : Optional.of(report.repairs(original.name()));
        }
    }
}

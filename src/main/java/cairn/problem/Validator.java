package cairn.problem;

import cairn.input.finding.ValidationReport;
import cairn.support.io.DataFile;

/** Decides whether an input is valid. A problem's format is a validator, unless it is only a draft, and so is each validator program. */
public interface Validator {
    ValidationReport validate(Task task, DataFile input);
}

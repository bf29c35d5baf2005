package cairn.generate;

import cairn.input.BrokenRuleException;
import cairn.input.CaseInput;
import cairn.input.CaseValues;

/** Draws the cases of one file, one after another. */
interface CaseSupply {
    /** The slots that add up the file's totals. */
    CaseInput input();

    /** A case of at most so many values and letters. Throws {@link BrokenRuleException} if a rule cannot be met. */
    CaseValues next(long budget);

    RelaxedOptions concessions();

    /** The values and letters that chance has drawn so far, those that were thrown away included. */
    long work();
}

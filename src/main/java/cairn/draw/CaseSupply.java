package cairn.draw;

import cairn.text.BrokenRule;
import cairn.text.CaseInput;
import cairn.text.Tape;

/** Draws the cases of one file, one after another. */
interface CaseSupply {
    /** The slots that add up the file's totals. */
    CaseInput input();

    /** A case of at most so many values and letters. Throws {@link BrokenRule} if a rule cannot be met. */
    Tape next(long budget);

    Concessions concessions();

    /** The values and letters that chance has drawn so far, those that were thrown away included. */
    long work();
}

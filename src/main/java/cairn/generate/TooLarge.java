package cairn.generate;

import cairn.support.message.ControlFlowException;
import cairn.support.message.Phrases;

/** The case being drawn would be longer than a test should be. */
final class TooLarge extends ControlFlowException {
    static final String CAP =
            "the cap of " + Phrases.grouped(CaseGenerator.MOST_VALUES) + " drawn values and letters in a file";

    private static final long serialVersionUID = 1;

    /** How many times too long, at the least. */
    final double excess;

    TooLarge(double excess) {
        super(CAP);
        this.excess = excess;
    }
}

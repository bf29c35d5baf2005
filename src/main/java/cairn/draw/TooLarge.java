package cairn.draw;

import cairn.message.Unwind;
import cairn.message.Words;

/** The case being drawn would be longer than a test should be. */
final class TooLarge extends Unwind {
    static final String CAP = "the cap of " + Words.grouped(Drawer.MOST_VALUES) + " drawn values and letters in a file";

    private static final long serialVersionUID = 1;

    /** How many times too long, at the least. */
    final double excess;

    TooLarge(double excess) {
        super(CAP);
        this.excess = excess;
    }
}

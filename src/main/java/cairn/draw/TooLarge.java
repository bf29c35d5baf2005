package cairn.draw;

import cairn.io.Unwind;
import cairn.io.Words;

/** The case being drawn would be longer than a test should be. */
final class TooLarge extends Unwind {
    private static final long serialVersionUID = 1;

    TooLarge() {
        super("a file holds at most " + Words.grouped(Drawer.MOST_VALUES) + " drawn values and letters");
    }
}

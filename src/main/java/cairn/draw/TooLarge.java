package cairn.draw;

import cairn.message.Unwind;
import cairn.message.Words;

/** The case being drawn would be longer than a test should be. */
final class TooLarge extends Unwind {
    private static final long serialVersionUID = 1;

    TooLarge() {
        super("a file holds at most " + Words.grouped(Drawer.MOST_VALUES) + " drawn values and letters");
    }
}

package cairn.text;

import cairn.message.Unwind;

/** Values that did not come from a file break a rule, which is the message. */
public final class BrokenRule extends Unwind {
    private static final long serialVersionUID = 1;

    public BrokenRule(String rule) {
        super(rule);
    }
}

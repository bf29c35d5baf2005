package cairn.input;

import cairn.support.message.ControlFlowException;

/** Values that did not come from a file break a rule, which is the message. */
public final class BrokenRuleException extends ControlFlowException {
    private static final long serialVersionUID = 1;

    public BrokenRuleException(String rule) {
        super(rule);
    }
}

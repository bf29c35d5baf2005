package cairn.input;

import cairn.support.message.ControlFlowException;

/** Thrown when generated or replayed values break a rule of the format. The message is the rule. */
public final class BrokenRuleException extends ControlFlowException {
    private static final long serialVersionUID = 1;

    public BrokenRuleException(String rule) {
        super(rule);
    }
}

package cairn.generate;

import cairn.input.BrokenRuleException;
import cairn.support.message.ControlFlowException;
import cairn.support.message.Phrases;

/** Thrown when the case being drawn would exceed its budget of values and characters. */
final class TooLargeException extends ControlFlowException {
    static final String CAP =
            "the cap of " + Phrases.grouped(CaseGenerator.MAX_VALUES) + " values and characters per generated file";

    /** Stands for the cap wherever a broken rule is expected. It has no stack trace, and is recognised by identity. */
    @SuppressWarnings("StaticAssignmentOfThrowable")
    static final BrokenRuleException AS_RULE = new BrokenRuleException(CAP);

    private static final long serialVersionUID = 1;

    /** A lower bound on the factor by which the budget would be exceeded. */
    final double excess;

    TooLargeException(double excess) {
        super(CAP);
        this.excess = excess;
    }
}

package cairn.problem.output;

import cairn.support.message.ControlFlowException;

/** Carries a {@link Mismatch} out of the setter's checker or interactor. The {@link OutputReader} throws and catches it. */
public final class Rejection extends ControlFlowException {
    private static final long serialVersionUID = 1;

    private final transient Mismatch mismatch;

    Rejection(Mismatch mismatch) {
        super(mismatch.message());
        this.mismatch = mismatch;
    }

    public Mismatch mismatch() {
        return mismatch;
    }
}

package cairn.support.message;

/** Thrown by cairn through a plugin's code to leave it early, and caught by whoever called that code. No fault of it. */
public class ControlFlowException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ControlFlowException(String reason) {
        super(reason, null, false, false);
    }
}

package cairn.support.message;

/** Thrown by cairn through a plugin's code to leave it early, and caught by that code's caller. It signals no error. */
public class ControlFlowException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ControlFlowException(String reason) {
        super(reason, null, false, false);
    }
}

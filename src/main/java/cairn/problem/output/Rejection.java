package cairn.problem.output;

import cairn.support.message.ControlFlowException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why an output is not accepted. Thrown through the checker, and caught by whoever called it. */
public final class Rejection extends ControlFlowException {
    private static final long serialVersionUID = 1;

    private final long line;
    private final long column;
    private final boolean malformed;

    Rejection(String message, long line, long column, boolean malformed) {
        super(message);
        this.line = line;
        this.column = column;
        this.malformed = malformed;
    }

    /** The same as a mismatch in a case, with what a message shows of that. */
    public Mismatch in(
            int caseNumber, List<String> input, List<String> expected, List<String> found, @Nullable String why) {
        return new Mismatch(caseNumber, line, column, reason(), malformed, input, expected, found, why);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    public long line() {
        return line;
    }

    public long column() {
        return column;
    }
}

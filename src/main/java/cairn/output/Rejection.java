package cairn.output;

import cairn.io.Unwind;

/** Why an output is not accepted. Thrown through the checker, and caught by whoever called it. */
public final class Rejection extends Unwind {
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

    public String reason() {
        return String.valueOf(getMessage());
    }

    public long line() {
        return line;
    }

    public long column() {
        return column;
    }

    /** Whether the output could not be read as an answer at all, rather than being a wrong one. */
    public boolean malformed() {
        return malformed;
    }
}

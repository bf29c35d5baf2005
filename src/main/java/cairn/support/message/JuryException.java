package cairn.support.message;

import java.util.regex.Matcher;

/** An error on the jury's side: in a plugin, a jury program, or the input or answer that an output is judged by. */
public final class JuryException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public JuryException(String message) {
        super(message);
    }

    public JuryException(String message, Throwable cause) {
        super(message, cause);
    }

    /** A copy of this exception with text appended to the first line of its message. */
    public JuryException withSuffix(String more) {
        return new JuryException(
                String.valueOf(getMessage()).replaceFirst("(?m)$", Matcher.quoteReplacement(more)), this);
    }
}

package cairn.support.message;

import java.util.regex.Matcher;

/** The jury's side is at fault: a plugin, or the input or answer that an output was to be judged by. */
public final class JuryException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public JuryException(String message) {
        super(message);
    }

    public JuryException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same with more at the end of its first line. */
    public JuryException adding(String more) {
        return new JuryException(
                String.valueOf(getMessage()).replaceFirst("(?m)$", Matcher.quoteReplacement(more)), this);
    }
}

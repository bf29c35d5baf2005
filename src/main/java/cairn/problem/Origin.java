package cairn.problem;

import cairn.support.message.JuryException;
import java.util.function.Supplier;

/** Whoever has supplied a problem or one of its parts, and so is to blame for it. */
public interface Origin {
    /** A fault of theirs; {@code what} starts with the part. */
    JuryException fault(String what);

    /** Whether that is cairn itself, whose own tests vouch for its parts. */
    boolean bundled();

    /** Calls a part of theirs, which is named as in "the checker of sum". */
    <T> T call(String part, Supplier<T> code);
}

package cairn.plugin;

import cairn.text.CaseReader;
import cairn.text.Tape;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A file's cases for the problem's Java. Contest code sorts what it is given, so each part of a user's plugin gets a copy
 * of its own, made when it is asked for. cairn's own cases cannot change, and are shared.
 */
public final class FreshCases<C> {
    private final CaseReader<C> reader;
    private final PosedProblem<C> posed;

    public FreshCases(PosedProblem<C> posed, CaseReader<C> reader) {
        this.reader = mayChange(posed) ? reader.recording() : reader;
        this.posed = posed;
    }

    /** The next case, or null as for {@link CaseReader#next}. */
    public @Nullable Supplier<C> next() {
        C c = reader.next();
        if (c == null) {
            return null;
        }
        return mayChange(posed) ? copies(posed, c, reader.tape()) : () -> c;
    }

    /** The case that these values make. */
    public static <C> Supplier<C> of(PosedProblem<C> posed, Tape tape) {
        C c = posed.replay().value(tape);
        return mayChange(posed) ? copies(posed, c, tape) : () -> c;
    }

    private static <C> Supplier<C> copies(PosedProblem<C> posed, C first, Tape tape) {
        Deque<C> unused = new ArrayDeque<>(List.of(first));
        return () -> !unused.isEmpty() ? unused.pop() : posed.replay().value(tape);
    }

    private static boolean mayChange(PosedProblem<?> posed) {
        return !posed.parts().origin().bundled() && !posed.parts().isSpec;
    }
}

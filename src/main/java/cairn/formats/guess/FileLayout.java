package cairn.formats.guess;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Framing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A guessed layout of an input file: the blocks of one case, and how the cases are framed.
 *
 * @param terminator the line that ends cases which have no count; empty if only the end of the file does
 */
record FileLayout(Framing framing, String terminator, List<LineBlock> blocks) {

    /** Returns the number of cases read, or -1 if the file does not fit. Refills {@code scalars} for each case. */
    long read(TokenLines in, List<@Nullable Long> scalars, LineBlock.Listener listener) {
        long stated = framing == Framing.ONE_CASE ? 1 : Long.MAX_VALUE;
        if (framing == Framing.COUNTED) {
            stated = in.peek().length == 1 ? requireNonNullElse(TokenLines.integer(in.take()[0]), -1L) : -1;
        }
        long cases = 0;
        boolean isUncounted = framing == Framing.ENDED_BY_ZERO;
        while (cases < stated && !(isUncounted && String.join(" ", in.peek()).equals(terminator))) {
            cases++;
            scalars.clear();
            int before = in.taken();
            if (!blocks.stream().allMatch(block -> block.read(in, scalars, listener)) || in.taken() == before) {
                return -1;
            }
        }
        if (!terminator.isEmpty()) {
            in.take();
        }
        return in.peek().length == 0 && cases > 0 ? cases : -1;
    }
}

package cairn.formats.guess;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Framing;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of a case, and how cases make a file.
 *
 * @param closingLine for cases that follow each other without a count, what ends them; empty if only the file's end does
 */
record FileLayout(Framing framing, String closingLine, List<Block> blocks) {
    FileLayout with(Block next) {
        return new FileLayout(
                framing,
                closingLine,
                Stream.concat(blocks.stream(), Stream.of(next)).toList());
    }

    /** Returns the number of cases, or -1 if the file does not fit. {@code numbers} holds the lone values of the case being read. */
    long read(TokenLines in, List<@Nullable Long> numbers, Block.Listener listener) {
        long stated = framing == Framing.ONE_CASE ? 1 : Long.MAX_VALUE;
        if (framing == Framing.COUNTED) {
            stated = in.peek().length == 1 ? requireNonNullElse(TokenLines.integer(in.take()[0]), -1L) : -1;
        }
        long cases = 0;
        for (;
                cases < stated
                        && !(framing == Framing.ENDED_BY_ZERO
                                && String.join(" ", in.peek()).equals(closingLine));
                cases++) {
            numbers.clear();
            int before = in.taken;
            if (!blocks.stream().allMatch(block -> block.read(in, numbers, listener)) || in.taken == before) {
                return -1;
            }
        }
        if (!closingLine.isEmpty()) {
            in.take();
        }
        return in.peek().length == 0 && cases > 0 ? cases : -1;
    }
}

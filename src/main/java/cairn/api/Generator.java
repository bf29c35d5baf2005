package cairn.api;

import java.util.List;

/** Generates the cases of one test. */
@FunctionalInterface
public interface Generator<C> {
    /**
     * Returns the cases of one file, or an empty list if this test is impossible under the limits. Take all sizes from
     * {@code limits} and all randomness from {@code dice}.
     */
    List<C> generate(Limits limits, Dice dice);
}

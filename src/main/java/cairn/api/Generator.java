package cairn.api;

import java.util.List;

/** Makes the cases of one test. */
@FunctionalInterface
public interface Generator<C> {
    /**
     * The cases of one file, or none if the limits leave no room for this test. All sizes must come from {@code limits}
     * and all chance from {@code dice}.
     */
    List<C> generate(Limits limits, Dice dice);
}

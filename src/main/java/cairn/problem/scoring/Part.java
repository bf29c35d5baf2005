package cairn.problem.scoring;

import java.math.BigDecimal;
import java.util.List;

/** A node of the tree of scoring: a test, or a {@link Group}. */
public sealed interface Part permits Part.Test, Group {
    String name();

    /** What a right solution earns here. */
    BigDecimal points();

    /** This part with other points, in which everything keeps its proportion. */
    Part scaledTo(BigDecimal other);

    /** The tests at or below this part, in order. */
    List<Test> tests();

    /** A test in one group. It may have other points in another. */
    record Test(String name, BigDecimal points) implements Part {
        @Override
        public Test scaledTo(BigDecimal other) {
            return new Test(name, other);
        }

        @Override
        public List<Test> tests() {
            return List.of(this);
        }
    }
}

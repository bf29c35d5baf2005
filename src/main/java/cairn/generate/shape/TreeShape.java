package cairn.generate.shape;

import cairn.api.Dice;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The shapes of a rooted tree. */
public enum TreeShape {
    RANDOM("a random tree"),
    PATH("a path"),
    STAR("a star"),
    CATERPILLAR("a path with leaves along it"),
    BROOM("a path that ends in a star"),
    BINARY("a complete binary tree"),
    SPIDER("long legs from one centre"),
    DEEP("a deep random tree");

    public final String description;

    TreeShape(String description) {
        this.description = description;
    }

    /** The parent of each vertex, which is a smaller vertex, and -1 for the root 0. */
    public int[] parents(int n, Dice dice) {
        int spine = (n + 1) / 2;
        int legs = 3 + dice.below(1 + (int) StrictMath.sqrt(n) / 2);
        IntUnaryOperator parent = switch (this) {
            case RANDOM -> dice::below;
            case PATH -> v -> v - 1;
            case STAR -> v -> 0;
            case CATERPILLAR -> v -> v < spine ? v - 1 : v - spine;
            case BROOM -> v -> Math.min(v, spine) - 1;
            case BINARY -> v -> (v - 1) / 2;
            case SPIDER -> v -> Math.max(0, v - legs);
            case DEEP -> v -> v - 1 - dice.below(Math.min(v, 5));
        };
        return IntStream.range(0, n)
                .map(v -> v == 0 ? -1 : parent.applyAsInt(v))
                .toArray();
    }

    /** The parents in a tuned tree: a path whose last vertices carry legs, or whose end carries a tree of fixed arity. */
    public static int[] tuned(int n, ShapeParameters parameters) {
        int spine = 1 + (int) (parameters.get("spine") * n);
        int width = parameters.length("width", n);
        boolean hasLegs = parameters.get("legs") < 0.5;
        IntUnaryOperator offSpine = v -> hasLegs ? Math.max(0, v - width) : spine - 1 + (v - spine) / width;
        return IntStream.range(0, n)
                .map(v -> v < spine ? v - 1 : offSpine.applyAsInt(v))
                .toArray();
    }
}

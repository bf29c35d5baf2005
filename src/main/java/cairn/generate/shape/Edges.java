package cairn.generate.shape;

import cairn.api.Dice;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Edge i leads from {@code from[i]} to {@code to[i]}. Vertices count from 0. Only some shapes have weights. */
@SuppressWarnings("ArrayRecordComponent") // Millions of edges are too many to box, and lists are never compared.
public record Edges(int[] from, int[] to, long[] weights) {
    Edges(int[] from, int[] to) {
        this(from, to, new long[0]);
    }

    /** An edge from each parent to its child. The root is vertex 0. */
    public static Edges ofParents(int[] parents) {
        int[] from = new int[Math.max(0, parents.length - 1)];
        int[] to = new int[from.length];
        Arrays.setAll(from, i -> parents[i + 1]);
        Arrays.setAll(to, i -> i + 1);
        return new Edges(from, to);
    }

    /** The same graph with each edge turned, and with its vertices numbered from the other end, so that its far ends stay. */
    public Edges reversed(int n) {
        return new Edges(
                IntStream.of(to).map(v -> n - 1 - v).toArray(),
                IntStream.of(from).map(v -> n - 1 - v).toArray(),
                weights);
    }

    /** The same graph with its vertices renamed, its edges reordered and, unless directed, their ends swapped. */
    public Edges shuffled(int n, boolean directed, Dice dice) {
        return renamed(Shuffle.permutation(n, dice), directed, dice);
    }

    /** The same, but the first and the last vertex keep their numbers. */
    public Edges shuffledBetweenEnds(int n, boolean directed, Dice dice) {
        int[] inner = Shuffle.permutation(Math.max(0, n - 2), dice);
        return renamed(
                IntStream.range(0, n)
                        .map(v -> v == 0 || v == n - 1 ? v : inner[v - 1] + 1)
                        .toArray(),
                directed,
                dice);
    }

    private Edges renamed(int[] label, boolean directed, Dice dice) {
        int[] order = Shuffle.permutation(from.length, dice);
        int[] tails = new int[order.length];
        int[] heads = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            boolean flip = !directed && dice.flip();
            tails[i] = label[flip ? to[order[i]] : from[order[i]]];
            heads[i] = label[flip ? from[order[i]] : to[order[i]]];
        }
        return new Edges(
                tails,
                heads,
                weights.length == 0
                        ? weights
                        : IntStream.of(order).mapToLong(edge -> weights[edge]).toArray());
    }
}

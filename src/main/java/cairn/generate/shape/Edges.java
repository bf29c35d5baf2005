package cairn.generate.shape;

import cairn.api.Dice;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** An edge list: edge i leads from {@code from[i]} to {@code to[i]}. Vertices count from 0, and weights are optional. */
@SuppressWarnings("ArrayRecordComponent") // Millions of edges are too many to box, and lists are never compared.
public record Edges(int[] from, int[] to, long[] weights) {
    Edges(int[] from, int[] to) {
        this(from, to, new long[0]);
    }

    /** An edge from each parent to its child. The root is vertex 0. */
    public static Edges ofParents(int[] parents) {
        int[] children = IntStream.range(1, parents.length).toArray();
        return new Edges(IntStream.of(children).map(child -> parents[child]).toArray(), children);
    }

    /** The parents of vertices 1 to n - 1 of a tree made by {@link #ofParents}. Shuffling relabels all but the root. */
    public int[] parents(boolean shuffled, Dice dice) {
        long[] labels = LongStream.rangeClosed(1, from.length).toArray();
        if (shuffled) {
            Shuffle.inPlace(labels, dice);
        }
        int[] row = new int[from.length];
        for (int i = 0; i < row.length; i++) {
            row[(int) labels[i] - 1] = from[i] == 0 ? 0 : (int) labels[from[i] - 1];
        }
        return row;
    }

    /** This graph with each edge reversed and its vertices numbered backwards, so that 0 is still the source. */
    public Edges reversed(int n) {
        int[] tails = IntStream.of(to).map(v -> n - 1 - v).toArray();
        return new Edges(tails, IntStream.of(from).map(v -> n - 1 - v).toArray(), weights);
    }

    /** This graph with its vertices relabelled, its edges reordered and, unless directed, their endpoints swapped at random. */
    public Edges shuffled(int n, boolean keepsFirstAndLast, boolean directed, Dice dice) {
        int kept = keepsFirstAndLast ? 1 : 0;
        int[] inner = Shuffle.permutation(Math.max(0, n - 2 * kept), dice);
        int[] label = new int[n];
        Arrays.setAll(label, v -> v < kept || v >= n - kept ? v : inner[v - kept] + kept);
        int[] order = Shuffle.permutation(from.length, dice);
        int[] tails = new int[order.length];
        int[] heads = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            boolean flip = !directed && dice.flip();
            tails[i] = label[flip ? to[order[i]] : from[order[i]]];
            heads[i] = label[flip ? from[order[i]] : to[order[i]]];
        }
        long[] reordered = new long[weights.length];
        Arrays.setAll(reordered, i -> weights[order[i]]);
        return new Edges(tails, heads, reordered);
    }
}

package cairn.input.structure;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.LongStream;

/** Where the edges of a graph lead. */
public final class Adjacency {
    private Adjacency() {}

    /** The vertices that can be reached from one. {@code ends} has the two vertices of each edge in turn. */
    public static BitSet from(int start, long[] ends, boolean directed) {
        // The ends at each vertex form a linked list, and the other end of an edge lies at its place xor 1.
        int[] last = new int[(int) Math.max(start, LongStream.of(ends).max().orElse(0)) + 1];
        int[] before = new int[ends.length];
        Arrays.fill(last, -1);
        for (int end = 0; end < ends.length; end += directed ? 2 : 1) {
            before[end] = last[(int) ends[end]];
            last[(int) ends[end]] = end;
        }
        BitSet reached = new BitSet();
        reached.set(start);
        Deque<Integer> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            for (int end = last[open.pop()]; end >= 0; end = before[end]) {
                int next = (int) ends[end ^ 1];
                if (!reached.get(next)) {
                    reached.set(next);
                    open.push(next);
                }
            }
        }
        return reached;
    }
}

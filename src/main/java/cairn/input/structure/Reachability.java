package cairn.input.structure;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.LongStream;

/** Finds the vertices of a graph that are reachable from a given one. */
public final class Reachability {
    private Reachability() {}

    /** The vertices reachable from {@code start}. {@code ends} lists the two endpoints of each edge in turn. */
    public static BitSet from(int start, long[] ends, boolean directed) {
        // Adjacency lists as linked lists of indices into ends. The other endpoint of index i is at i ^ 1.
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

package cairn.input.structure;

import java.util.Arrays;
import java.util.OptionalInt;

/** Finds the edge that first closes a cycle in a directed graph. */
public final class DirectedCycles {
    private DirectedCycles() {}

    /** The first edge that closes a cycle, by binary search. {@code ends} lists each edge's two endpoints. */
    public static OptionalInt firstClosingEdge(int vertices, int[] ends) {
        int acyclic = 0;
        int cyclic = ends.length / 2;
        if (Arrays.stream(ends).anyMatch(vertex -> vertex >= vertices) || !hasCycle(vertices, ends, cyclic)) {
            return OptionalInt.empty();
        }
        while (cyclic - acyclic > 1) {
            int middle = (acyclic + cyclic) >>> 1;
            if (hasCycle(vertices, ends, middle)) {
                cyclic = middle;
            } else {
                acyclic = middle;
            }
        }
        return OptionalInt.of(acyclic);
    }

    /** True if the first {@code edges} edges contain a cycle, by Kahn's topological sort. */
    private static boolean hasCycle(int vertices, int[] ends, int edges) {
        int[] incoming = new int[vertices];
        int[] lastEdge = new int[vertices];
        int[] edgeBefore = new int[edges + 1];
        for (int edge = 1; edge <= edges; edge++) {
            edgeBefore[edge] = lastEdge[ends[2 * edge - 2]];
            lastEdge[ends[2 * edge - 2]] = edge;
            incoming[ends[2 * edge - 1]]++;
        }
        int[] free = new int[vertices];
        int found = 0;
        for (int vertex = 0; vertex < vertices; vertex++) {
            if (incoming[vertex] == 0) {
                free[found++] = vertex;
            }
        }
        for (int i = 0; i < found; i++) {
            for (int edge = lastEdge[free[i]]; edge > 0; edge = edgeBefore[edge]) {
                if (--incoming[ends[2 * edge - 1]] == 0) {
                    free[found++] = ends[2 * edge - 1];
                }
            }
        }
        return found < vertices;
    }
}

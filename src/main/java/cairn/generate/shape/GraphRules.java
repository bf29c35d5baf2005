package cairn.generate.shape;

import cairn.api.Kind;
import cairn.api.Trait;
import java.math.BigInteger;
import java.util.Set;

/**
 * The traits that a graph must have. A simple directed graph may have both u to v and v to u, and a connected one is weakly
 * connected. An acyclic graph is a DAG if directed, and otherwise a forest.
 */
public record GraphRules(boolean simple, boolean loopless, boolean connected, boolean directed, boolean acyclic) {
    public static GraphRules of(Kind.Graph graph) {
        Set<Trait> traits = graph.traits();
        return new GraphRules(
                traits.contains(Trait.SIMPLE),
                traits.contains(Trait.SIMPLE) || traits.contains(Trait.LOOPLESS),
                traits.contains(Trait.CONNECTED),
                traits.contains(Trait.DIRECTED),
                traits.contains(Trait.ACYCLIC) || traits.containsAll(Set.of(Trait.DIRECTED, Trait.SORTED)));
    }

    public long minEdges(long n) {
        return connected ? Math.max(0, n - 1) : 0;
    }

    /** The most edges on n vertices, or {@link Long#MAX_VALUE} if there is no bound that a long can hold. */
    public long maxEdges(long n) {
        if (n <= 0 || (n == 1 && !allowsLoops())) {
            return 0;
        }
        if (forest()) {
            return n - 1;
        }
        if (!simple) {
            return Long.MAX_VALUE;
        }
        BigInteger pairs =
                BigInteger.valueOf(n).multiply(BigInteger.valueOf(n - 1)).shiftRight(twoWay() ? 0 : 1);
        return pairs.min(BigInteger.valueOf(Long.MAX_VALUE)).longValueExact();
    }

    boolean allowsLoops() {
        return !simple && !loopless && !acyclic;
    }

    boolean forest() {
        return acyclic && !directed;
    }

    /** True if the edges from u to v and from v to u may both exist. */
    boolean twoWay() {
        return directed && !acyclic;
    }
}

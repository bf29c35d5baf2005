package cairn.formats.guess;

import static java.util.Objects.requireNonNull;

import cairn.api.Trait;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lines that are taken for the edges of a graph, with the traits that it has in every file. */
record GraphGuess(Seen vertices, boolean isTree, List<Trait> traits) {
    /** Nothing unless some lone number is the greatest vertex, and the edges keep to some trait. */
    static Optional<GraphGuess> of(Survey survey, Block block) {
        EdgeFacts facts = survey.edges.get(block);
        List<Seen> all = survey.of(block);
        if (facts == null
                || !facts.areVertices
                || all.size() < 2
                || block.count().a() < 0
                || all.stream().anyMatch(seen -> seen.letters.get(' '))) {
            return Optional.empty();
        }
        long first = Math.min(all.get(0).values.least, all.get(1).values.least);
        Seen lines = survey.lone.get(block.count().a());
        return survey.lone.stream()
                .filter(number -> number.isNumber() && first <= 1 && excess(all, number) == first - 1)
                .filter(number -> !facts.disconnected.contains(number)
                        || (facts.loopless && !(block.count().isPlain() && number.equals(lines))))
                .findFirst()
                .map(number -> withTraits(number, first == 0, block, all, facts));
    }

    /** The most by which the end of an edge has exceeded a number. */
    private static long excess(List<Seen> line, Seen number) {
        return line.stream()
                .limit(2)
                .map(end -> end.gaps.get(number))
                .mapToLong(gap -> gap == null ? 1 : gap.greatest)
                .max()
                .orElseThrow();
    }

    private static GraphGuess withTraits(
            Seen vertices, boolean fromZero, Block block, List<Seen> line, EdgeFacts facts) {
        boolean connected = !facts.disconnected.contains(vertices);
        boolean sorted = requireNonNull(line.get(1).gaps.get(line.get(0))).least >= 0;
        boolean isTree = connected && facts.forest && block.count().offset() == -1;
        boolean dag = !sorted && !facts.forest && facts.acyclicIfDirected;
        Map<Trait, Boolean> traits = new EnumMap<>(Map.of(Trait.FROM_ZERO, fromZero, Trait.SORTED, sorted));
        if (!isTree) {
            traits.put(facts.simpleIfDirected ? Trait.SIMPLE : Trait.LOOPLESS, facts.loopless);
            traits.put(Trait.CONNECTED, connected);
            traits.put(Trait.DIRECTED, dag || (facts.simpleIfDirected && !facts.simple));
            traits.put(Trait.ACYCLIC, dag || facts.forest);
        }
        return new GraphGuess(
                vertices,
                isTree,
                traits.entrySet().stream()
                        .filter(Map.Entry::getValue)
                        .map(Map.Entry::getKey)
                        .toList());
    }
}

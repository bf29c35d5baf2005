package cairn.draw;

import cairn.api.Kind;
import cairn.shape.GraphShape;
import cairn.shape.GridShape;
import cairn.shape.RowShape;
import cairn.shape.TreeShape;
import cairn.shape.WordShape;
import cairn.text.Slot;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The names by which setters and tests know the shapes. */
final class ShapeNames {
    /** Starts the name of a tree's or graph's shape if its vertices and edges are in no order. */
    static final String SHUFFLED = "shuffled-";

    /** Starts a tag's word if nearly all the items are of that kind. */
    static final String MOSTLY = "mostly-";

    static final String MIXED = "mixed";
    static final String IN_ORDER = "in-order";
    static final String IN_REVERSE = "in-reverse";

    /** For an index, the vertex with the most edges. */
    static final String BUSIEST = "busiest";

    /** For words, a few that come again and again. */
    static final String REPEATED = "repeated";

    /** For words, pieces and edits of earlier ones, of the samples' and of those in the model's source. */
    static final String PIECES = "pieces";

    private ShapeNames() {}

    static String of(Enum<?> shape) {
        return shape.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static <E extends Enum<E>> E parse(Class<E> type, String name) {
        return Enum.valueOf(
                type, name.replace(SHUFFLED, "").toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** The shapes that a variable of this kind can take. The first is the plainest. */
    static List<String> of(Kind kind) {
        if (kind instanceof Kind.Graph graph) {
            return names(graph.isTree() ? TreeShape.values() : GraphShape.values())
                    .flatMap(name -> Stream.of(SHUFFLED + name, name))
                    .toList();
        }
        if (kind instanceof Kind.Grid) {
            return names(GridShape.values()).toList();
        }
        if (kind instanceof Kind.Tag tag) {
            return Stream.concat(
                            Stream.of(MIXED, IN_ORDER, IN_REVERSE),
                            tag.words().stream().flatMap(word -> Stream.of(MOSTLY + word, word)))
                    .toList();
        }
        if (!Slot.letters(kind).isEmpty()) {
            return Stream.concat(names(WordShape.values()), Stream.of(REPEATED, PIECES))
                    .toList();
        }
        return Stream.concat(names(RowShape.values()), kind instanceof Kind.Index ? Stream.of(BUSIEST) : Stream.empty())
                .toList();
    }

    private static Stream<String> names(Enum<?>[] shapes) {
        return Stream.of(shapes).map(ShapeNames::of);
    }
}

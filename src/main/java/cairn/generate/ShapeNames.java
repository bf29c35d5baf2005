package cairn.generate;

import cairn.api.Kind;
import cairn.api.Trait;
import cairn.generate.shape.GraphShape;
import cairn.generate.shape.GridShape;
import cairn.generate.shape.PatternShape;
import cairn.generate.shape.PointShape;
import cairn.generate.shape.RowShape;
import cairn.generate.shape.TreeShape;
import cairn.generate.shape.WordShape;
import cairn.input.Slot;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The names by which setters and tests know the shapes. */
final class ShapeNames {
    /** Starts the name of a tree's or graph's shape if its vertices and edges are in no order. */
    static final String SHUFFLED = "shuffled-";
    /** Starts the name of a directed graph's shape if each edge is turned, so that a star's lead to its centre. */
    static final String REVERSED = "reversed-";
    /** Starts a tag's word if nearly all the items are of that kind. */
    static final String MOSTLY = "mostly-";

    /** For numbers, words, trees and graphs, the shape that the steering's knobs give. Only a climb asks for it. */
    static final String TUNED = "tuned";

    static final String MIXED = "mixed";
    static final String IN_ORDER = "in-order";
    static final String IN_REVERSE = "in-reverse";
    /** For an index, the vertex with the most edges. */
    static final String BUSIEST = "busiest";
    /** For numbers, each above the last one of any variable in this shape, as the ends of intervals in order are. */
    static final String RISING = "rising";

    static final String FALLING = "falling";
    /** For a number whose bounds move. As a vertex's parent, these make a binary tree and a deep one. */
    static final String MIDDLE = "middle";

    static final String NEAR_GREATEST = "near-greatest";
    /** For words, a few that come again and again. */
    static final String REPEATED = "repeated";
    /** For words, pieces of earlier ones, of the samples' and of those in the model's source, some with a slip. */
    static final String PIECES = "pieces";

    static final String COMMON_PREFIX = "common-prefix";

    /** The purposes of the shapes that need more than a row or a word to be drawn. */
    private static final Map<String, String> PURPOSES = Map.of(
            BUSIEST, "mostly the busiest place",
            RISING, "rising values",
            FALLING, "falling values",
            MIDDLE, "the middle of what each place allows",
            NEAR_GREATEST, "nearly the most that each place allows",
            REPEATED, "a few words, repeated",
            PIECES, "pieces of other words",
            COMMON_PREFIX, "words with a long common start");

    private ShapeNames() {}

    static String of(Enum<?> shape) {
        return shape.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The shape of this type that a name stands for, if any. */
    static <E extends Enum<E>> Optional<E> find(Class<E> type, String name) {
        String bare = name.replace(SHUFFLED, "").replace(REVERSED, "");
        return Stream.of(type.getEnumConstants())
                .filter(shape -> of(shape).equals(bare))
                .findFirst();
    }

    static <E extends Enum<E>> E parse(Class<E> type, String name) {
        return Enum.valueOf(
                type,
                name.replace(SHUFFLED, "")
                        .replace(REVERSED, "")
                        .toUpperCase(Locale.ROOT)
                        .replace('-', '_'));
    }

    /** The shapes that chance picks from for a variable of this kind. The first is the plainest. */
    static List<String> of(Kind kind) {
        if (kind instanceof Kind.Graph graph) {
            List<String> ways =
                    graph.traits().contains(Trait.DIRECTED) ? List.of(SHUFFLED, "", REVERSED) : List.of(SHUFFLED, "");
            return names(graph.isTree() ? TreeShape.values() : GraphShape.values())
                    .flatMap(name -> ways.stream().map(way -> way + name))
                    .toList();
        }
        if (kind instanceof Kind.Grid) {
            return names(GridShape.values()).toList();
        }
        if (kind instanceof Kind.Tag tag) {
            return with(
                    Stream.of(MIXED, IN_ORDER, IN_REVERSE),
                    tag.words().stream()
                            .flatMap(word -> Stream.of(MOSTLY + word, word))
                            .toArray(String[]::new));
        }
        if (kind instanceof Kind.Pattern) {
            return with(names(PatternShape.values()), REPEATED);
        }
        if (!Slot.letters(kind).isEmpty()) {
            return with(names(WordShape.values()), REPEATED, PIECES, COMMON_PREFIX);
        }
        return kind instanceof Kind.Index ? with(names(RowShape.values()), BUSIEST) : with(names(RowShape.values()));
    }

    /** The same with those that it takes only when they are asked for. */
    static List<String> known(Kind kind) {
        boolean isNumber = of(kind).contains(of(RowShape.ZIGZAG)) && !(kind instanceof Kind.Tag);
        return isNumber
                ? with(
                        Stream.concat(of(kind).stream(), names(PointShape.values())),
                        RISING,
                        FALLING,
                        MIDDLE,
                        NEAR_GREATEST)
                : of(kind);
    }

    /** What a variable in this shape is, as in "a path, shuffled". */
    static String purposeOf(Kind kind, String shape) {
        if (kind instanceof Kind.Graph graph) {
            return (graph.isTree()
                            ? parse(TreeShape.class, shape).purpose()
                            : parse(GraphShape.class, shape).purpose())
                    + (shape.startsWith(SHUFFLED)
                            ? ", shuffled"
                            : shape.startsWith(REVERSED) ? ", with each edge turned" : "");
        }
        if (kind instanceof Kind.Grid) {
            return parse(GridShape.class, shape).purpose();
        }
        return Optional.ofNullable(PURPOSES.get(shape))
                .or(() -> find(PatternShape.class, shape)
                        .filter(any -> kind instanceof Kind.Pattern)
                        .map(PatternShape::purpose))
                .or(() -> find(WordShape.class, shape)
                        .filter(any -> !Slot.letters(kind).isEmpty())
                        .map(WordShape::purpose))
                .or(() -> find(RowShape.class, shape).map(RowShape::purpose))
                .or(() -> find(PointShape.class, shape).map(PointShape::purpose))
                .orElse(shape);
    }

    private static List<String> with(Stream<String> names, String... further) {
        return Stream.concat(names, Stream.of(further)).toList();
    }

    private static Stream<String> names(Enum<?>[] shapes) {
        return Stream.of(shapes).map(ShapeNames::of);
    }
}

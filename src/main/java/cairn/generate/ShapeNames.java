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
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names of the shapes, as setters write them and test names show them, and which shapes each kind of variable has. */
final class ShapeNames {
    /** The prefix of a tree's or graph's shape with its vertices relabelled and its edges in random order. */
    static final String SHUFFLED = "shuffled-";
    /** The prefix of a directed graph's shape with each edge reversed, so that a star's edges lead to its centre. */
    static final String REVERSED = "reversed-";
    /** The prefix of a tag's word, for the shape in which nearly all items have that tag. */
    static final String MOSTLY = "mostly-";

    /** The shape that {@link GeneratorOptions#parameters} define. Only the search for slow inputs uses it. */
    static final String TUNED = "tuned";

    static final String MIXED = "mixed";
    static final String IN_ORDER = "in-order";
    static final String IN_REVERSE = "in-reverse";
    /** For an index: mostly the vertex of highest degree. */
    static final String BUSIEST = "busiest";
    /** For numbers: each exceeds the previous one of any variable in this shape, like the ends of ordered intervals. */
    static final String RISING = "rising";

    static final String FALLING = "falling";
    /** For a number whose bounds move: the middle of its range. As a vertex's parent, it makes a binary tree. */
    static final String MIDDLE = "middle";

    static final String NEAR_GREATEST = "near-greatest";
    /** For words: a few words, repeated many times. */
    static final String REPEATED = "repeated";
    /** For words: pieces of earlier words, of the samples and of the model's source, some with a typo. */
    static final String PIECES = "pieces";

    static final String COMMON_PREFIX = "common-prefix";

    /** The descriptions of the planned shapes that are not constants of a shape enum. */
    private static final Map<String, String> DESCRIPTIONS = Map.of(
            BUSIEST, "mostly one position, such as a graph's hub",
            MIDDLE, "the middle of each allowed range",
            NEAR_GREATEST, "values near the top of each allowed range",
            REPEATED, "a few words, repeated",
            PIECES, "pieces of other words",
            COMMON_PREFIX, "words with a long common prefix");

    private static final Map<Class<?>, Map<String, Enum<?>>> BY_NAME = new ConcurrentHashMap<>();

    private ShapeNames() {}

    static String of(Enum<?> shape) {
        return shape.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The shape of this type that a name stands for, if any. */
    static <E extends Enum<E>> Optional<E> find(Class<E> type, String name) {
        Map<String, Enum<?>> shapes = BY_NAME.computeIfAbsent(
                type,
                first -> Stream.of(type.getEnumConstants()).collect(Collectors.toMap(ShapeNames::of, shape -> shape)));
        return Optional.ofNullable(
                type.cast(shapes.get(name.replace(SHUFFLED, "").replace(REVERSED, ""))));
    }

    static <E extends Enum<E>> E parse(Class<E> type, String name) {
        return find(type, name).orElseThrow();
    }

    /** The shapes that a variable of this kind may get at random. The first is the default. */
    static List<String> of(Kind kind) {
        if (kind instanceof Kind.Graph graph) {
            List<String> prefixes =
                    graph.traits().contains(Trait.DIRECTED) ? List.of(SHUFFLED, "", REVERSED) : List.of(SHUFFLED, "");
            return names(graph.isTree() ? TreeShape.values() : GraphShape.values())
                    .flatMap(name -> prefixes.stream().map(prefix -> prefix + name))
                    .toList();
        }
        if (kind instanceof Kind.Grid) {
            return names(GridShape.values()).toList();
        }
        if (kind instanceof Kind.Tag tag) {
            Stream<String> byWord = tag.words().stream().flatMap(word -> Stream.of(MOSTLY + word, word));
            return Stream.concat(Stream.of(MIXED, IN_ORDER, IN_REVERSE), byWord).toList();
        }
        if (kind instanceof Kind.Pattern) {
            return with(names(PatternShape.values()), REPEATED);
        }
        if (!Slot.alphabetOf(kind).isEmpty()) {
            return with(names(WordShape.values()), REPEATED, PIECES, COMMON_PREFIX);
        }
        return kind instanceof Kind.Index ? with(names(RowShape.values()), BUSIEST) : with(names(RowShape.values()));
    }

    /** All the shapes of a kind of variable, including those that it gets only on request. */
    static List<String> known(Kind kind) {
        boolean isNumber = of(kind).contains(of(RowShape.ZIGZAG)) && !(kind instanceof Kind.Tag);
        Stream<String> withPoints = Stream.concat(of(kind).stream(), names(PointShape.values()));
        return isNumber ? with(withPoints, RISING, FALLING, MIDDLE, NEAR_GREATEST) : of(kind);
    }

    /** Describes a planned test's shape, as in "a path, shuffled". */
    static String describe(Kind kind, String shape) {
        if (kind instanceof Kind.Graph graph) {
            String base = graph.isTree()
                    ? parse(TreeShape.class, shape).description
                    : parse(GraphShape.class, shape).description;
            return base + (shape.startsWith(SHUFFLED) ? ", shuffled" : shape.startsWith(REVERSED) ? ", reversed" : "");
        } else if (kind instanceof Kind.Grid) {
            return parse(GridShape.class, shape).description;
        } else if (DESCRIPTIONS.containsKey(shape)) {
            return DESCRIPTIONS.get(shape);
        } else if (kind instanceof Kind.Pattern) {
            return parse(PatternShape.class, shape).description;
        } else if (!Slot.alphabetOf(kind).isEmpty()) {
            return parse(WordShape.class, shape).description;
        }
        Optional<RowShape> row = find(RowShape.class, shape);
        return row.isPresent() ? row.get().description : parse(PointShape.class, shape).description;
    }

    private static List<String> with(Stream<String> names, String... further) {
        return Stream.concat(names, Stream.of(further)).toList();
    }

    private static Stream<String> names(Enum<?>[] shapes) {
        return Stream.of(shapes).map(ShapeNames::of);
    }
}

package cairn.generate;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.RandomCases.Sample;
import cairn.generate.shape.PointShape;
import cairn.input.CaseValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Options that satisfy rules which random values would not, such as the shape "path" for "the tree is a path".
 *
 * @param rule the rule that random values break
 * @param hints alternatives that each satisfy all the rules; those that give the most distinct values come first
 */
record RuleHints(String rule, List<GeneratorOptions> hints) {
    static final RuleHints NONE = new RuleHints("", List.of());

    private static final int DRAWS = 6;
    private static final long BUDGET = 20_000;
    /** The sizes to try, since random values satisfy some rules only in a short case. */
    private static final List<Long> SIZES = List.of(40L, 1500L);

    /**
     * Tries each candidate hint on a few cases. {@code mayBeUniform} admits hints that give one value throughout: a
     * subtask's rule may ask for that, but for the whole problem it would only hide that no real cases can be drawn.
     */
    static RuleHints find(CaseGenerator generator, boolean mayBeUniform) {
        for (long size : SIZES) {
            GeneratorOptions plain = GeneratorOptions.relaxable();
            plain.maxSize = size;
            Sample unhinted = sample(generator, plain, DRAWS - 1);
            if (unhinted.cases().size() < 2 && !unhinted.tooLarge()) {
                Map<GeneratorOptions, Long> variety = search(generator, plain, unhinted.obstacle(), 2);
                List<GeneratorOptions> hints = new ArrayList<>(variety.keySet());
                hints.removeIf(hint -> !worksAtLargeSize(generator, hint));
                if (hints.isEmpty()) {
                    hints.addAll(variety.keySet());
                }
                hints.removeIf(
                        hint -> !mayBeUniform && variety.getOrDefault(hint, 0L) <= 3L * DRAWS * hint.hinted.size());
                hints.sort(Comparator.comparing(hint -> -variety.getOrDefault(hint, 0L)));
                return new RuleHints(unhinted.obstacle(), hints);
            }
        }
        return NONE;
    }

    private static boolean worksAtLargeSize(CaseGenerator generator, GeneratorOptions hint) {
        GeneratorOptions longer = hint.copy();
        longer.maxSize = SIZES.get(SIZES.size() - 1);
        Sample sample = sample(generator, longer, 2);
        return sample.tooLarge() || sample.cases().size() >= DRAWS - 1;
    }

    /** The hints that work, each with its variety. If none does alone, those that get past the first rule are combined with others. */
    private static Map<GeneratorOptions, Long> search(
            CaseGenerator generator, GeneratorOptions base, String obstacle, int depth) {
        Map<GeneratorOptions, Long> found = new LinkedHashMap<>();
        Map<GeneratorOptions, String> partial = new LinkedHashMap<>();
        for (GeneratorOptions hint : candidates(generator, base.hinted)) {
            GeneratorOptions both = merged(base, hint);
            Sample sample = sample(generator, both, 2);
            if (sample.cases().size() >= DRAWS - 1) {
                found.put(both, variety(sample.cases(), both.hinted));
            } else if (sample.cases().isEmpty() && !sample.tooLarge() && !obstacle.equals(sample.obstacle())) {
                partial.put(both, sample.obstacle());
            }
        }
        partial.entrySet().stream()
                .limit(depth > 0 ? 3 : 0)
                .takeWhile(next -> found.isEmpty())
                .forEach(next -> found.putAll(search(generator, next.getKey(), next.getValue(), depth - 1)));
        return found;
    }

    private static Sample sample(CaseGenerator generator, GeneratorOptions options, int maxFailures) {
        return new RandomCases(generator, options, new Dice(0), false).sample(DRAWS, maxFailures, BUDGET);
    }

    /** How many distinct values of these variables each case has, summed. */
    private static long variety(List<CaseValues> cases, Set<Variable> variables) {
        return cases.stream()
                .flatMap(values -> ValueMutator.positions(values, variables::contains).stream()
                        .map(at -> values.number(at) + " " + values.text(at))
                        .distinct())
                .count();
    }

    /** The hints on variables not yet taken. Small sizes satisfy most rules trivially, so the only one tried is a tree's few edges. */
    private static List<GeneratorOptions> candidates(CaseGenerator generator, Set<Variable> taken) {
        FormatProfile profile = generator.profile();
        List<GeneratorOptions> all = new ArrayList<>();
        Map<Range, List<Variable>> alike = new LinkedHashMap<>();
        for (Variable variable : generator.limits.variables()) {
            if (variable.kind() instanceof Kind.Graph graph
                    && graph.edges().items().isPresent()) {
                all.add(new GeneratorOptions().smallest(graph.edges()));
            }
            if (profile.isRead(variable) && !profile.sizes.contains(variable)) {
                ShapeNames.of(variable.kind()).forEach(shape -> all.add(new GeneratorOptions().shape(variable, shape)));
            }
            if (profile.isRead(variable) && (profile.isValue(variable) || variable.kind() instanceof Kind.Index)) {
                all.add(new GeneratorOptions().smallest(variable));
                all.add(new GeneratorOptions().largest(variable));
                if (profile.isRepeated(variable)) {
                    alike.computeIfAbsent(generator.limits.of(variable), range -> new ArrayList<>())
                            .add(variable);
                }
            }
        }
        List<List<Variable>> chains = new ArrayList<>(alike.values());
        chains.add(alike.values().stream().flatMap(List::stream).toList());
        chains.get(chains.size() - 1).forEach(variable -> chains.add(List.of(variable)));
        for (List<Variable> chain : new LinkedHashSet<>(chains)) {
            for (String shape : List.of(ShapeNames.RISING, ShapeNames.FALLING)) {
                GeneratorOptions hint = new GeneratorOptions();
                chain.forEach(variable -> hint.shape(variable, shape));
                // These shapes never repeat a value, so they still work at sizes where sorted random values do not.
                all.add(0, hint);
            }
        }
        String parabola = ShapeNames.of(PointShape.PARABOLA);
        profile.pairs.keySet().forEach(x -> all.add(new GeneratorOptions().shape(x, parabola)));
        all.forEach(hint -> hint.hinted.addAll(hint.variables()));
        all.removeIf(hint -> hint.hinted.isEmpty() || !Collections.disjoint(hint.hinted, taken));
        return all;
    }

    private static GeneratorOptions merged(GeneratorOptions options, GeneratorOptions hint) {
        GeneratorOptions both = options.copy();
        hint.hinted.stream().filter(variable -> !options.has(variable)).forEach(both.hinted::add);
        both.ranges.putAll(hint.ranges);
        both.shapes.putAll(hint.shapes);
        return both;
    }

    private List<GeneratorOptions> compatibleWith(GeneratorOptions options) {
        return hints.stream()
                .filter(hint -> agree(hint.shapes, options.shapes) && agree(hint.ranges, options.ranges))
                .filter(hint -> Collections.disjoint(hint.ranges.keySet(), options.shapes.keySet()))
                .toList();
    }

    private static <V> boolean agree(Map<Variable, V> a, Map<Variable, V> b) {
        return a.keySet().stream().filter(b::containsKey).allMatch(key -> Objects.equals(a.get(key), b.get(key)));
    }

    boolean areCompatibleWith(GeneratorOptions options) {
        return hints.isEmpty() || !compatibleWith(options).isEmpty();
    }

    /** The options with a compatible hint added, if there is one. Tiny cases often need none, so half get none. */
    GeneratorOptions applyTo(GeneratorOptions options, Dice dice) {
        List<GeneratorOptions> fitting = compatibleWith(options);
        if (fitting.isEmpty() || (options.randomSizes && options.maxSize <= 5 && dice.flip())) {
            return options;
        }
        return merged(options, options.randomShapes && dice.flip() ? dice.pick(fitting) : fitting.get(0));
    }
}

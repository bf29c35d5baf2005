package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.shape.PointShape;
import cairn.input.CaseValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The shapes and extremes that meet the rules which chance alone would not, such as "the tree is a path". */
final class RuleHints {
    static final RuleHints NONE = new RuleHints("", List.of());

    private static final int DRAWS = 6;
    private static final long BUDGET = 20_000;
    /** Some rules are met by chance in a short case only. */
    private static final List<Long> SIZES = List.of(40L, 1500L);

    final String rule;
    /** Each is a way to meet all the rules. Those that give the most different values come first. */
    private final List<GeneratorOptions> hints;

    private RuleHints(String rule, List<GeneratorOptions> hints) {
        this.rule = rule;
        this.hints = hints;
    }

    /** What a few cases under one steering came to: how many values and how many different ones, or the rule in their way. */
    private record Trial(List<CaseValues> cases, String obstacle, boolean tooLarge) {
        long variety(Set<Variable> variables) {
            return cases.stream()
                    .mapToLong(tape -> IntStream.range(0, tape.size())
                            .filter(at -> variables.contains(tape.variable(at)))
                            .mapToObj(at -> tape.number(at) + " " + tape.text(at))
                            .distinct()
                            .count())
                    .sum();
        }
    }

    /**
     * Tries each hint on a few cases. A subtask's rule may ask for one value throughout, but for the whole problem such a
     * hint would only hide that chance has no real way.
     */
    static RuleHints find(CaseGenerator drawer, boolean mayBeUniform) {
        for (long size : SIZES) {
            GeneratorOptions plain = TestPlan.yielding();
            plain.items = size;
            Trial unaided = trial(drawer, plain, DRAWS - 1);
            if (unaided.cases.size() < 2 && !unaided.tooLarge) {
                Map<GeneratorOptions, Long> variety = new LinkedHashMap<>();
                search(drawer, plain, unaided.obstacle, 2, variety);
                Set<GeneratorOptions> lasting = variety.keySet().stream()
                        .filter(hint -> lasts(drawer, hint))
                        .collect(Collectors.toSet());
                return new RuleHints(
                        unaided.obstacle,
                        variety.keySet().stream()
                                .filter(hint -> lasting.isEmpty() || lasting.contains(hint))
                                .filter(hint -> mayBeUniform
                                        || requireNonNull(variety.get(hint)) > 3L * DRAWS * hint.hinted.size())
                                .sorted(Comparator.comparing(hint -> -requireNonNull(variety.get(hint))))
                                .toList());
            }
        }
        return NONE;
    }

    private static boolean lasts(CaseGenerator drawer, GeneratorOptions hint) {
        GeneratorOptions longer = hint.copy();
        longer.items = SIZES.get(SIZES.size() - 1);
        Trial trial = trial(drawer, longer, 2);
        return trial.tooLarge || trial.cases.size() >= DRAWS - 1;
    }

    /** If no one hint meets all the rules, one that gets past the first of them is joined by others. */
    private static void search(
            CaseGenerator drawer,
            GeneratorOptions base,
            String obstacle,
            int depth,
            Map<GeneratorOptions, Long> found) {
        Map<GeneratorOptions, String> partial = new LinkedHashMap<>();
        for (GeneratorOptions hint : candidates(drawer)) {
            if (Collections.disjoint(hint.hinted, base.hinted)) {
                GeneratorOptions both = joined(base, hint);
                Trial trial = trial(drawer, both, 2);
                if (trial.cases.size() >= DRAWS - 1) {
                    found.put(both, trial.variety(both.hinted));
                } else if (!trial.obstacle.equals(obstacle) && !trial.tooLarge && trial.cases.isEmpty()) {
                    partial.put(both, trial.obstacle);
                }
            }
        }
        partial.entrySet().stream()
                .limit(depth > 0 ? 3 : 0)
                .takeWhile(next -> found.isEmpty())
                .forEach(next -> search(drawer, next.getKey(), next.getValue(), depth - 1, found));
    }

    private static Trial trial(CaseGenerator drawer, GeneratorOptions steering, int mostFailures) {
        CaseAttempts attempts = new CaseAttempts(drawer, steering, new Dice(0), false);
        attempts.input().assumeCases(drawer.limits().of(Variable.T).min());
        List<CaseValues> cases = new ArrayList<>();
        for (int tries = 0; tries < DRAWS && tries - cases.size() < mostFailures && !attempts.wasTooLarge(); tries++) {
            attempts.once(BUDGET).ifPresent(cases::add);
        }
        return new Trial(cases, String.valueOf(attempts.obstacle().getMessage()), attempts.wasTooLarge());
    }

    /** The least size meets most rules, and says nothing. The fewest edges of a connected graph make a tree. */
    private static List<GeneratorOptions> candidates(CaseGenerator drawer) {
        FormatProfile anatomy = drawer.anatomy();
        List<GeneratorOptions> all = new ArrayList<>();
        Map<Range, List<Variable>> alike = new LinkedHashMap<>();
        for (Variable variable : drawer.limits().variables()) {
            if (variable.kind() instanceof Kind.Graph graph
                    && graph.edges().items().isPresent()) {
                all.add(new GeneratorOptions().smallest(graph.edges()));
            }
            if (anatomy.isRead(variable) && !anatomy.sizes.contains(variable)) {
                ShapeNames.of(variable.kind()).forEach(shape -> all.add(new GeneratorOptions().shape(variable, shape)));
            }
            if (anatomy.isRead(variable) && (anatomy.isValue(variable) || variable.kind() instanceof Kind.Index)) {
                all.addAll(
                        List.of(new GeneratorOptions().smallest(variable), new GeneratorOptions().largest(variable)));
                if (anatomy.isRepeated(variable)) {
                    alike.computeIfAbsent(drawer.limits().of(variable), range -> new ArrayList<>())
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
                // These never repeat a value, so they last to sizes at which sorted ones no longer do.
                all.add(0, hint);
            }
        }
        anatomy.pairs
                .keySet()
                .forEach(x -> all.add(new GeneratorOptions().shape(x, ShapeNames.of(PointShape.PARABOLA))));
        all.forEach(hint -> hint.hinted.addAll(hint.steered()));
        all.removeIf(hint -> hint.hinted.isEmpty());
        return all;
    }

    private static GeneratorOptions joined(GeneratorOptions steering, GeneratorOptions hint) {
        GeneratorOptions both = steering.copy();
        hint.hinted.stream()
                .filter(variable -> !steering.steered().contains(variable))
                .forEach(both.hinted::add);
        both.wishes.putAll(hint.wishes);
        both.shapes.putAll(hint.shapes);
        return both;
    }

    private static boolean fits(GeneratorOptions hint, GeneratorOptions steering) {
        return hint.shapes.entrySet().stream()
                        .allMatch(shape -> steering.shapes
                                .getOrDefault(shape.getKey(), shape.getValue())
                                .equals(shape.getValue()))
                && hint.wishes.entrySet().stream()
                        .allMatch(wish -> !steering.shapes.containsKey(wish.getKey())
                                && steering.wishes
                                        .getOrDefault(wish.getKey(), wish.getValue())
                                        .equals(wish.getValue()));
    }

    boolean leaveRoomFor(GeneratorOptions steering) {
        return hints.isEmpty() || hints.stream().anyMatch(hint -> fits(hint, steering));
    }

    /** The steering with a hint that fits it, if one does. A tiny case often meets the rules without. */
    GeneratorOptions over(GeneratorOptions steering, Dice dice) {
        List<GeneratorOptions> fitting =
                hints.stream().filter(hint -> fits(hint, steering)).toList();
        if (fitting.isEmpty() || (steering.varied && steering.items <= 5 && dice.flip())) {
            return steering;
        }
        return joined(steering, steering.loose && dice.flip() ? dice.pick(fitting) : fitting.get(0));
    }
}

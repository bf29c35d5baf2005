package cairn.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.api.Dice;
import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Trait;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.generate.CaseGenerator;
import cairn.generate.GeneratorOptions;
import cairn.generate.TestPlan;
import cairn.input.report.ValidationReport;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the traits of rows, trees and graphs against brute-force implementations. */
class TraitsTest {
    private static final List<Trait> OF_GRAPHS =
            List.of(Trait.SIMPLE, Trait.LOOPLESS, Trait.CONNECTED, Trait.DIRECTED, Trait.ACYCLIC, Trait.FROM_ZERO);

    static Stream<Set<Trait>> graphTraits() {
        return IntStream.range(0, 1 << OF_GRAPHS.size())
                .mapToObj(bits -> OF_GRAPHS.stream()
                        .filter(trait -> (bits >> OF_GRAPHS.indexOf(trait) & 1) == 1)
                        .collect(Collectors.toSet()));
    }

    private static Declared graphs(Set<Trait> traits) {
        return Declared.of(new Spec() {
            final Variable n = count("n", 1, 5);
            final Variable m = count("m", 0, 7);
            final Variable edges = graph(n, m, traits.toArray(new Trait[0]));

            @Override
            protected void input(Input in) {
                in.line(n, m);
                in.edges(edges);
            }
        });
    }

    @ParameterizedTest
    @MethodSource("graphTraits")
    void aGraphIsValidExactlyWhenItHasItsTraits(Set<Trait> traits) {
        Declared declared = graphs(traits);
        int first = traits.contains(Trait.FROM_ZERO) ? 0 : 1;
        Dice dice = new Dice(1);
        for (int round = 0; round < Rounds.of(120); round++) {
            int n = 1 + dice.below(5);
            List<List<Integer>> edges = Stream.generate(() -> List.of(dice.below(n), dice.below(n)))
                    .limit(dice.below(n + 2))
                    .toList();
            StringBuilder file = new StringBuilder(n + " " + edges.size() + "\n");
            edges.forEach(edge -> file.append((edge.get(0) + first) + " " + (edge.get(1) + first) + "\n"));
            ValidationReport report = declared.validate(file.toString());
            assertEquals(has(traits, n, edges) ? 0 : 1, report.errors().size(), file::toString);
        }
    }

    @ParameterizedTest
    @MethodSource("graphTraits")
    void aDrawnGraphHasItsTraits(Set<Trait> traits) throws IOException {
        Declared declared = graphs(traits);
        CaseGenerator drawer = new CaseGenerator(declared.format(), declared.limits(), List.of());
        List<GeneratorOptions> steerings = new ArrayList<>(Collections.nCopies(20, GeneratorOptions.random(7, 7)));
        new TestPlan(drawer).cornerCases().forEach(test -> steerings.add(test.options()));
        new TestPlan(drawer).shaped().forEach(test -> steerings.add(test.options()));
        Dice dice = new Dice(2);
        for (GeneratorOptions steering : steerings) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            drawer.write(steering, dice, file);
            assertEquals(List.of(), declared.validate(file.toByteArray()).errors(), file.toString(UTF_8));
        }
    }

    private static boolean has(Set<Trait> traits, int n, List<List<Integer>> edges) {
        boolean directed = traits.contains(Trait.DIRECTED);
        boolean loop = false;
        boolean repeat = false;
        boolean cycle = false;
        for (List<Integer> edge : edges) {
            List<List<Integer>> others = new ArrayList<>(edges);
            others.remove(edge);
            loop |= edge.get(0).equals(edge.get(1));
            repeat |= others.contains(edge) || (!directed && others.contains(List.of(edge.get(1), edge.get(0))));
            cycle |= reached(edge.get(1), others, directed).contains(edge.get(0));
        }
        return !(traits.contains(Trait.LOOPLESS) && loop)
                && !(traits.contains(Trait.SIMPLE) && (loop || repeat))
                && !(traits.contains(Trait.ACYCLIC) && cycle)
                && !(traits.contains(Trait.CONNECTED)
                        && reached(0, edges, false).size() < n);
    }

    private static Set<Integer> reached(int from, List<List<Integer>> edges, boolean directed) {
        Set<Integer> reached = new HashSet<>(Set.of(from));
        for (int round = 0; round < edges.size(); round++) {
            for (List<Integer> edge : edges) {
                if (reached.contains(edge.get(0)) || (!directed && reached.contains(edge.get(1)))) {
                    reached.addAll(edge);
                }
            }
        }
        return reached;
    }

    @Test
    void edgesOrParentsAreATreeExactlyWhenTheyJoinAllVertices() {
        Dice dice = new Dice(3);
        for (int round = 0; round < Rounds.of(1000); round++) {
            int n = 1 + dice.below(5);
            List<List<Integer>> edges = new ArrayList<>();
            List<List<Integer>> toParents = new ArrayList<>();
            StringBuilder file = new StringBuilder(n + "\n");
            for (int child = 1; child < n; child++) {
                edges.add(List.of(dice.below(n), dice.flip() ? child : dice.below(n)));
                toParents.add(List.of(child, dice.below(n)));
            }
            edges.forEach(edge -> file.append((edge.get(0) + 1) + " " + (edge.get(1) + 1) + " 1\n"));
            file.append(row(Collections.nCopies(n - 1, 0)));
            file.append(row(toParents.stream().map(edge -> edge.get(1) + 1).toList()));
            assertEquals(
                    reached(0, edges, false).size() == n
                            && reached(0, toParents, false).size() == n,
                    Specimen.TREES.declared.validate(file.toString()).isValid(),
                    file::toString);
        }
    }

    private static String row(List<?> values) {
        return values.stream().map(Object::toString).collect(Collectors.joining(" ", "", "\n"));
    }

    @ParameterizedTest
    @CsvSource({"narrow", "wide", "digits", "real", "fine real", "word"})
    void aRowIsDistinctOrSortedExactlyWhenItsValuesAre(String kind) {
        Comparator<String> order =
                kind.equals("word") ? Comparator.naturalOrder() : Comparator.comparing(BigDecimal::new);
        List<String> endings = switch (kind) {
            case "real" -> List.of("", ".0", ".5", ".50");
            case "fine real" -> List.of(".5", ".50", ".50000000000000000001");
            case "narrow" -> List.of("");
            default -> List.of("", "0", "00000000001");
        };
        Dice dice = new Dice(4);
        for (int round = 0; round < Rounds.of(600); round++) {
            List<Trait> traits =
                    List.of(Trait.DISTINCT, Trait.SORTED).subList(round % 3 / 2, 1 + Math.min(1, round % 3));
            List<String> values = Stream.generate(() -> dice.between(1, 40) + dice.pick(endings))
                    .limit(dice.below(25))
                    .collect(Collectors.toCollection(ArrayList::new));
            values.subList(Math.min(values.size(), dice.below(2)), values.size())
                    .sort(order);
            Set<String> different = new TreeSet<>(order);
            different.addAll(values);
            boolean sorted = values.equals(values.stream().sorted(order).toList());
            assertEquals(
                    (different.size() == values.size() || !traits.contains(Trait.DISTINCT))
                            && (sorted || !traits.contains(Trait.SORTED)),
                    rows(kind, values.size(), traits).validate(row(values)).isValid() || values.isEmpty(),
                    traits + " " + values);
        }
    }

    private static Declared rows(String kind, int length, List<Trait> traits) {
        return Declared.of(new Spec() {
            final Variable a = switch (kind) {
                case "narrow" -> number("a", 1, 40);
                case "wide" -> number("a", -Long.MAX_VALUE, Long.MAX_VALUE);
                case "digits" -> digits("a", 1, 20);
                case "real" -> real("a", 0, 50, 2);
                case "fine real" -> real("a", 0, 50, 20);
                default -> word("a", "0-9", 1, 20);
            };

            @Override
            protected void input(Input in) {
                in.row(a, length, traits.toArray(new Trait[0]));
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"false, 1 2/3 2, true", "true, 1 2/3 2, false", "true, 2 3/1 2, true", "false, 1 2/1 1, false"})
    void aRuleCanAskForAPathBetweenTwoVertices(boolean directed, String lines, boolean valid) {
        Declared declared = Declared.of(new Spec() {
            final Variable n = count("n", 1, 5);
            final Variable roads =
                    directed ? graph(n, Variable.constant(2), Trait.DIRECTED) : graph(n, Variable.constant(2));

            @Override
            protected void input(Input in) {
                in.line(n);
                Values values = in.keep();
                in.edges(roads);
                in.require(values.reaches(roads, 1, in.get(n)), "a way leads from 1 to n");
            }
        });
        assertEquals(
                valid,
                declared.validate("3\n" + lines.replace('/', '\n') + "\n").isValid());
    }
}

package cairn.draw;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.text.BrokenRule;
import cairn.text.Tape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shapes and extremes that meet a rule which chance alone would not, such as "the tree is a path". */
public final class RuleHints {
    private static final int DRAWS = 6;
    private static final long ITEMS = 40;

    /** A variable in a shape or, without one, at an end of its range. */
    private record Hint(Variable variable, @Nullable String shape, Range end) {
        boolean fits(Steering steering) {
            return shape == null
                    ? steering.wishes.getOrDefault(variable, end).equals(end) && !steering.shapes.containsKey(variable)
                    : steering.shapes.getOrDefault(variable, shape).equals(shape);
        }

        Steering over(Steering steering) {
            Steering copy = steering.copy();
            if (shape == null) {
                copy.wishes.put(variable, end);
            } else {
                copy.shapes.put(variable, shape);
            }
            return copy;
        }
    }

    private final String rule;

    /** Those that give the most different values come first. */
    private final List<Hint> hints = new ArrayList<>();

    /** Finds the hints by trying each on a few cases of a drawer that does not know the rule. */
    public RuleHints(String rule, Predicate<Tape> holds, Drawer drawer) {
        this.rule = rule;
        Steering plain = TestPlan.yielding();
        plain.items = ITEMS;
        if (meeting(plain, holds, drawer).size() >= DRAWS / 2) {
            return;
        }
        Map<Hint, Long> variety = new HashMap<>();
        candidates(drawer).forEach(hint -> {
            List<Tape> cases = meeting(hint.over(plain), holds, drawer);
            if (cases.size() >= DRAWS - 1) {
                hints.add(hint);
                variety.put(
                        hint,
                        cases.stream()
                                .mapToLong(tape -> variety(tape, hint.variable))
                                .sum());
            }
        });
        hints.sort(Comparator.comparing(hint -> -variety.getOrDefault(hint, 0L)));
    }

    /** The least size meets most rules, and says nothing. The fewest edges of a connected graph make a tree. */
    private static List<Hint> candidates(Drawer drawer) {
        List<Hint> all = new ArrayList<>();
        for (Variable variable : drawer.limits().variables()) {
            if (variable.kind() instanceof Kind.Graph graph
                    && graph.edges().items().isPresent()) {
                all.add(new Hint(graph.edges(), null, Steering.LEAST));
            }
            if (drawer.anatomy().isRead(variable) && !drawer.anatomy().sizes.contains(variable)) {
                ShapeNames.of(variable.kind()).forEach(shape -> all.add(new Hint(variable, shape, Steering.LEAST)));
                if (drawer.anatomy().isValue(variable) || variable.kind() instanceof Kind.Index) {
                    all.add(new Hint(variable, null, Steering.LEAST));
                    all.add(new Hint(variable, null, Steering.GREATEST));
                }
            }
        }
        return all;
    }

    private static List<Tape> meeting(Steering steering, Predicate<Tape> holds, Drawer drawer) {
        Dice dice = new Dice(0);
        try {
            return Stream.generate(() -> drawer.oneCase(steering, dice))
                    .limit(DRAWS)
                    .filter(holds)
                    .toList();
        } catch (BrokenRule broken) {
            return List.of();
        }
    }

    private static long variety(Tape tape, Variable variable) {
        return IntStream.range(0, tape.size())
                .filter(at -> tape.variable(at).equals(variable))
                .mapToObj(at -> tape.number(at) + " " + tape.text(at))
                .distinct()
                .count();
    }

    boolean leaveRoomFor(Steering steering) {
        return hints.isEmpty() || hints.stream().anyMatch(hint -> hint.fits(steering));
    }

    /** The steering with a hint that fits it. A setter's own steering is left as it is. */
    Steering over(Steering steering, Dice dice) {
        if (hints.isEmpty() || !steering.yielding) {
            return steering;
        }
        List<Hint> fitting = hints.stream().filter(hint -> hint.fits(steering)).toList();
        if (fitting.isEmpty()) {
            throw new BrokenRule(rule);
        }
        return (steering.varied && dice.flip() ? dice.pick(fitting) : fitting.get(0)).over(steering);
    }
}

package cairn.generate;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.shape.RowShape;
import cairn.generate.shape.ShapeParameters;
import cairn.input.Slot;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns knobs into a steering, at any size: a share of each size's limit, and a shape and a scale for every other variable. */
public final class ParameterizedOptions {
    /** A size is its limit to one of these powers, times one of the shares. */
    private static final List<Double> POWERS = List.of(1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.75, 0.5, 0.2);

    private static final List<Double> SHARES = List.of(1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.7, 0.5, 0.5, 0.25);

    private final Limits limits;
    private final FormatProfile anatomy;
    private final boolean byOwn;
    private final boolean withNamedGraphs;
    private final List<Variable> sizes;

    /** A named shape is good at once and gets no better, so it would win over a tuned one that has yet to find its way. */
    public ParameterizedOptions(CaseGenerator drawer, boolean withNamedGraphs) {
        this.withNamedGraphs = withNamedGraphs;
        this.limits = drawer.limits();
        this.anatomy = drawer.anatomy();
        this.byOwn = drawer.own().isPresent();
        this.sizes = new TestPlan(drawer).sizes;
    }

    /** The greatest limit of any size. */
    public long greatestSize() {
        return sizes.stream().mapToLong(this::limitOf).max().orElse(0);
    }

    private long limitOf(Variable size) {
        return Math.min(CaseGenerator.MOST_VALUES, limits.of(size).max());
    }

    /** The largest sizes to a power, which keeps a dense graph dense and a square grid square, with nothing else asked. */
    public GeneratorOptions plain(double power) {
        GeneratorOptions steering = TestPlan.yielding().smallest(Variable.T);
        sizes.forEach(size -> wish(steering, size, StrictMath.pow((double) limitOf(size), power)));
        steering.items = power < 1 ? 1 + (long) StrictMath.pow((double) greatestSize(), power) : Long.MAX_VALUE;
        return steering;
    }

    /** The same with all else as the knobs say. */
    public GeneratorOptions of(ShapeParameters knobs, double power) {
        GeneratorOptions steering = plain(power);
        steering.knobs = knobs;
        if (byOwn) {
            steering.turn = (int) (knobs.get("turn") * 100);
            return steering;
        }
        if (limits.of(Variable.T).max() > 1 && knobs.get("cases") > 0.9) {
            wish(steering, Variable.T, StrictMath.pow((double) limitOf(Variable.T), power));
        }
        for (Variable variable : limits.variables()) {
            ShapeParameters own = knobs.of(variable.name());
            if (sizes.contains(variable) && sizes.size() > 1) {
                wish(
                        steering,
                        variable,
                        StrictMath.pow((double) limitOf(variable), power * own.pick("power", POWERS))
                                * own.pick("share", SHARES));
            }
            boolean isWeight = anatomy.onEdges.contains(variable) && own.get("by its edge") < 0.85;
            if (anatomy.isRead(variable) && !anatomy.sizes.contains(variable) && !isWeight) {
                steering.shapes.put(variable, own.pick("shape", shapesOf(variable)));
                narrow(steering, variable, own);
            }
        }
        return steering;
    }

    private static void wish(GeneratorOptions steering, Variable size, double value) {
        long rounded = Math.max(1, Math.round(value));
        steering.wishes.put(size, new Range(rounded, rounded));
    }

    private void narrow(GeneratorOptions steering, Variable variable, ShapeParameters knobs) {
        Range range = limits.of(variable);
        if (anatomy.isValue(variable) && range.max() > 1 && knobs.get("narrow") > 0.75) {
            long top = (long) StrictMath.pow((double) range.max(), knobs.get("top"));
            steering.wishes.put(variable, new Range(range.clamp(-top), range.clamp(top)));
        }
    }

    /** Tuned shapes take about half of the choices. A lone number is mostly at one of its ends. */
    private List<String> shapesOf(Variable variable) {
        Kind kind = variable.kind();
        List<String> named = ShapeNames.of(kind);
        List<String> ends = List.of(ShapeNames.of(RowShape.LEAST), ShapeNames.of(RowShape.GREATEST));
        List<String> likely;
        if (kind instanceof Kind.Graph graph) {
            likely = List.of(ShapeNames.TUNED, ShapeNames.SHUFFLED + ShapeNames.TUNED);
            named = withNamedGraphs || graph.isTree() ? named : likely;
        } else if (kind instanceof Kind.Word || kind instanceof Kind.Digits) {
            likely = List.of(ShapeNames.TUNED);
        } else if (kind instanceof Kind.Tag || Slot.hasLetters(variable)) {
            return named;
        } else {
            likely = !anatomy.isRepeated(variable)
                    ? ends
                    : List.of(
                            ends.get(0),
                            ends.get(1),
                            ShapeNames.NEAR_GREATEST,
                            ShapeNames.TUNED,
                            ShapeNames.TUNED,
                            ShapeNames.TUNED);
        }
        int times = Math.max(1, named.size() / likely.size());
        return Stream.concat(
                        named.stream(), likely.stream().flatMap(shape -> Collections.nCopies(times, shape).stream()))
                .toList();
    }

    /** As in "a tuned, q greatest". */
    public String describe(ShapeParameters knobs) {
        GeneratorOptions steering = of(knobs, 1);
        return limits.variables().stream()
                .filter(steering.shapes::containsKey)
                .map(variable ->
                        (variable.kind() instanceof Kind.Graph graph ? graph.isTree() ? "tree" : "graph" : variable)
                                + " " + steering.shapes.get(variable))
                .collect(Collectors.joining(", "));
    }
}

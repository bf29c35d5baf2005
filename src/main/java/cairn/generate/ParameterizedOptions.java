package cairn.generate;

import static cairn.generate.ShapeNames.TUNED;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.shape.RowShape;
import cairn.generate.shape.ShapeParameters;
import cairn.input.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Turns {@link ShapeParameters} into generator options at any size, so that a search for slow inputs can tune them. */
public final class ParameterizedOptions {
    /** A size is its limit raised to one of these powers, times one of {@link #SHARES}. */
    private static final List<Double> POWERS = List.of(1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.75, 0.5, 0.2);

    private static final List<Double> SHARES = List.of(1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.7, 0.5, 0.5, 0.25);

    private final boolean withNamedGraphs;
    private final TestPlan plan;

    /** Named graph shapes are optional: they start well but never improve, so they would crowd out tuned ones. */
    public ParameterizedOptions(CaseGenerator generator, boolean withNamedGraphs) {
        this.withNamedGraphs = withNamedGraphs;
        this.plan = new TestPlan(generator);
    }

    /** The greatest limit of any size. */
    public long greatestSize() {
        return plan.greatestSize();
    }

    /** Options with each size at its limit to this power, which keeps a dense graph dense and a square grid square. */
    public GeneratorOptions plain(double power) {
        GeneratorOptions options = GeneratorOptions.relaxable().smallest(Variable.T);
        plan.sizes.forEach(size -> setSize(options, size, power, 1));
        options.maxSize = power < 1 ? 1 + (long) StrictMath.pow((double) greatestSize(), power) : Long.MAX_VALUE;
        return options;
    }

    /** Options with sizes scaled as by {@link #plain}, and shapes and ranges chosen by the parameters. */
    public GeneratorOptions of(ShapeParameters parameters, double power) {
        GeneratorOptions options = plain(power);
        options.parameters = parameters;
        if (plan.isCustom) {
            options.shapeIndex = (int) (parameters.get("turn") * 100);
            return options;
        }
        if (plan.limits.of(Variable.T).max() > 1 && parameters.get("cases") > 0.9) {
            setSize(options, Variable.T, power, 1);
        }
        for (Variable variable : plan.limits.variables()) {
            ShapeParameters local = parameters.of(variable.name());
            if (plan.sizes.contains(variable) && plan.sizes.size() > 1) {
                setSize(options, variable, power * local.pick("power", POWERS), local.pick("share", SHARES));
            }
            boolean isWeight = plan.profile.onEdges.contains(variable) && local.get("by its edge") < 0.85;
            if (plan.profile.isRead(variable) && !plan.profile.sizes.contains(variable) && !isWeight) {
                options.shapes.put(variable, local.pick("shape", shapesOf(variable)));
                narrow(options, variable, local);
            }
        }
        return options;
    }

    private void setSize(GeneratorOptions options, Variable size, double power, double share) {
        long rounded = Math.max(1, Math.round(StrictMath.pow((double) plan.cappedMax(size), power) * share));
        options.ranges.put(size, new Range(rounded, rounded));
    }

    private void narrow(GeneratorOptions options, Variable variable, ShapeParameters parameters) {
        Range range = plan.limits.of(variable);
        if (plan.profile.isValue(variable) && range.max() > 1 && parameters.get("narrow") > 0.75) {
            long top = (long) StrictMath.pow((double) range.max(), parameters.get("top"));
            options.ranges.put(variable, new Range(range.clamp(-top), range.clamp(top)));
        }
    }

    /** The shapes to pick from. About half are tuned shapes or, for a scalar, the ends of its range. */
    private List<String> shapesOf(Variable variable) {
        Kind kind = variable.kind();
        List<String> named = ShapeNames.of(kind);
        String least = ShapeNames.of(RowShape.LEAST);
        String greatest = ShapeNames.of(RowShape.GREATEST);
        List<String> likely;
        if (kind instanceof Kind.Graph graph) {
            likely = List.of(TUNED, ShapeNames.SHUFFLED + TUNED);
            named = withNamedGraphs || graph.isTree() ? named : likely;
        } else if (kind instanceof Kind.Word || kind instanceof Kind.Digits) {
            likely = List.of(TUNED);
        } else if (kind instanceof Kind.Tag || Slot.isText(variable)) {
            return named;
        } else {
            likely = plan.profile.isRepeated(variable)
                    ? List.of(least, greatest, ShapeNames.NEAR_GREATEST, TUNED, TUNED, TUNED)
                    : List.of(least, greatest);
        }
        int times = Math.max(1, named.size() / likely.size());
        List<String> all = new ArrayList<>(named);
        likely.forEach(shape -> all.addAll(Collections.nCopies(times, shape)));
        return all;
    }

    /** Lists the shapes that the parameters choose, as in "a tuned, q greatest". */
    public String describe(ShapeParameters parameters) {
        GeneratorOptions options = of(parameters, 1);
        return plan.limits.variables().stream()
                .filter(options.shapes::containsKey)
                .map(variable ->
                        (variable.kind() instanceof Kind.Graph graph ? graph.isTree() ? "tree" : "graph" : variable)
                                + " " + options.shapes.get(variable))
                .collect(Collectors.joining(", "));
    }
}

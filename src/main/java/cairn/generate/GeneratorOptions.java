package cairn.generate;

import cairn.api.DrawnTest;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.shape.ShapeParameters;
import cairn.support.message.Phrases;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a drawn test is to be like. Unless it says otherwise, sizes are at their largest and values are uniform. */
public final class GeneratorOptions implements DrawnTest {
    static final Range LEAST = new Range(Long.MIN_VALUE, Long.MIN_VALUE);
    static final Range GREATEST = new Range(Long.MAX_VALUE, Long.MAX_VALUE);

    /** Wishes give way to the limits: each end is moved to the nearest value that is allowed in its place. */
    final Map<Variable, Range> wishes = new HashMap<>();

    final Map<Variable, String> shapes = new HashMap<>();

    /** The most that a size is, unless it is wished otherwise. */
    long items = Long.MAX_VALUE;

    /** How far a number gets from the allowed one nearest 0. */
    long spread = Long.MAX_VALUE;

    /** The most values and letters in the file. */
    long mostValues = CaseGenerator.MOST_VALUES;

    /** How far sizes, and what is wished to be greatest, stay below that. */
    long inset;
    /** Whether chance picks, for each case, a shape and a scale for each variable that is not steered. */
    boolean loose;
    /** Whether it picks the sizes too. */
    boolean varied;
    /** The variables that are steered only so that a rule is met. */
    final Set<Variable> hinted = new HashSet<>();
    /** If the cases are to come from the setter's {@code draw}, which of cairn's shapes that gets, from 0. Otherwise -1. */
    int turn = -1;

    /** Whether a rule may move a value away from what is wished. A setter's wishes hold. */
    boolean yielding;

    /** The variable whose wish holds even so. */
    @Nullable
    Variable firm;

    /** The parameters of the variables whose shape is tuned. */
    @Nullable
    ShapeParameters knobs;

    GeneratorOptions copy() {
        GeneratorOptions copy = new GeneratorOptions();
        copy.wishes.putAll(wishes);
        copy.shapes.putAll(shapes);
        copy.items = items;
        copy.spread = spread;
        copy.mostValues = mostValues;
        copy.inset = inset;
        copy.loose = loose;
        copy.varied = varied;
        copy.hinted.addAll(hinted);
        copy.turn = turn;
        copy.yielding = yielding;
        copy.firm = firm;
        copy.knobs = knobs;
        return copy;
    }

    boolean yields(Variable variable) {
        return yielding && !variable.equals(firm);
    }

    /** Whether a variable keeps to its wish or its hint, whatever rule that breaks. */
    boolean holds(Variable variable) {
        return hinted.contains(variable) || (wishes.containsKey(variable) && !yields(variable));
    }

    /** The variables that it says something about. */
    public Set<Variable> steered() {
        return Stream.concat(wishes.keySet().stream(), shapes.keySet().stream()).collect(Collectors.toSet());
    }

    /** Cases with sizes up to {@code items} and numbers within {@code spread}, each in shapes of its own. */
    public static GeneratorOptions varied(long items, long spread) {
        GeneratorOptions steering = new GeneratorOptions();
        steering.items = items;
        steering.spread = spread;
        steering.loose = true;
        steering.varied = true;
        steering.yielding = true;
        return steering;
    }

    @Override
    public GeneratorOptions largest(Variable... variables) {
        Stream.of(variables).forEach(variable -> wishes.put(variable, GREATEST));
        return this;
    }

    @Override
    public GeneratorOptions smallest(Variable... variables) {
        Stream.of(variables).forEach(variable -> wishes.put(variable, LEAST));
        return this;
    }

    @Override
    public GeneratorOptions limit(Variable variable, long min, long max) {
        long unit = variable.kind() instanceof Kind.Real real
                ? BigInteger.TEN.pow(real.scale()).longValue()
                : 1;
        wishes.put(variable, new Range(Math.multiplyExact(min, unit), Math.multiplyExact(max, unit)));
        return this;
    }

    @Override
    public GeneratorOptions shape(Variable variable, String shape) {
        List<String> known = ShapeNames.known(variable.kind());
        if (!known.contains(shape)) {
            throw new IllegalArgumentException(Phrases.unknown("shape of " + variable, shape, known));
        }
        shapes.put(variable, shape);
        return this;
    }
}

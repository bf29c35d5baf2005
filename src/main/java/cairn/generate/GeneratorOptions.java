package cairn.generate;

import cairn.api.DrawnTest;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.shape.ShapeParameters;
import cairn.support.message.Phrases;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The options for generating one test. By default, sizes are at their maximum and values are uniform. */
public final class GeneratorOptions implements DrawnTest {
    static final Range LEAST = new Range(Long.MIN_VALUE, Long.MIN_VALUE);
    static final Range GREATEST = new Range(Long.MAX_VALUE, Long.MAX_VALUE);

    /** The requested range of a variable. The limits win: each end is clamped to what its position allows. */
    final Map<Variable, Range> ranges = new HashMap<>();

    final Map<Variable, String> shapes = new HashMap<>();

    /** The upper bound on every size that has no requested range. */
    long maxSize = Long.MAX_VALUE;

    /** How far a number may be from the allowed value nearest 0. */
    long magnitude = Long.MAX_VALUE;

    /** The cap on the values and characters in the file. */
    long maxValues = CaseGenerator.MAX_VALUES;

    /** How far sizes, and variables requested at their maximum, stay below that maximum. */
    long belowMax;
    /** True if each case gives a random shape and scale to every variable that has no option. */
    boolean randomShapes;
    /** True if sizes are random too. */
    boolean randomSizes;
    /** The variables whose options were added by {@link RuleHints}, only to satisfy a rule. */
    final Set<Variable> hinted = new HashSet<>();
    /** Which shapes the setter's {@code draw} gets from its sketch, counted from 0, or -1 for random ones. */
    int shapeIndex = -1;

    /** True if a value may depart from its option to satisfy a rule. False for options that a setter gave. */
    boolean relaxable;

    /** The one variable whose option is never relaxed, if there is one. */
    @Nullable
    Variable strict;

    /** The parameters for the variables that have the shape {@link ShapeNames#TUNED}. */
    @Nullable
    ShapeParameters parameters;

    /** Default options that may be relaxed to meet a rule, as those of every automatic test may. */
    static GeneratorOptions relaxable() {
        GeneratorOptions options = new GeneratorOptions();
        options.relaxable = true;
        return options;
    }

    GeneratorOptions copy() {
        GeneratorOptions copy = new GeneratorOptions();
        copy.ranges.putAll(ranges);
        copy.shapes.putAll(shapes);
        copy.maxSize = maxSize;
        copy.magnitude = magnitude;
        copy.maxValues = maxValues;
        copy.belowMax = belowMax;
        copy.randomShapes = randomShapes;
        copy.randomSizes = randomSizes;
        copy.hinted.addAll(hinted);
        copy.shapeIndex = shapeIndex;
        copy.relaxable = relaxable;
        copy.strict = strict;
        copy.parameters = parameters;
        return copy;
    }

    boolean mayRelax(Variable variable) {
        return relaxable && !variable.equals(strict);
    }

    /** True if a size may be changed to satisfy a rule. */
    boolean mayResize(Variable size) {
        return mayRelax(size) || !ranges.containsKey(size);
    }

    /** True if a variable keeps to its option or hint, even if that breaks a rule. */
    boolean isFixed(Variable variable) {
        return hinted.contains(variable) || (ranges.containsKey(variable) && !mayRelax(variable));
    }

    /** True if a variable has a requested range or shape. */
    boolean has(Variable variable) {
        return shapes.containsKey(variable) || ranges.containsKey(variable);
    }

    /** The variables that have a requested range or shape. */
    public Set<Variable> variables() {
        return Stream.concat(ranges.keySet().stream(), shapes.keySet().stream()).collect(Collectors.toSet());
    }

    /** Options for cases in random shapes, with sizes up to {@code maxSize} and numbers within {@code magnitude}. */
    public static GeneratorOptions random(long maxSize, long magnitude) {
        GeneratorOptions options = relaxable();
        options.maxSize = maxSize;
        options.magnitude = magnitude;
        options.randomShapes = true;
        options.randomSizes = true;
        return options;
    }

    @Override
    public GeneratorOptions largest(Variable... variables) {
        return largest(List.of(variables));
    }

    GeneratorOptions largest(List<Variable> variables) {
        variables.forEach(variable -> ranges.put(variable, GREATEST));
        return this;
    }

    GeneratorOptions smallest(List<Variable> variables) {
        variables.forEach(variable -> ranges.put(variable, LEAST));
        return this;
    }

    @Override
    public GeneratorOptions smallest(Variable... variables) {
        return smallest(List.of(variables));
    }

    @Override
    public GeneratorOptions limit(Variable variable, long min, long max) {
        long unit = NumberGenerator.unit(variable.kind());
        ranges.put(variable, new Range(Math.multiplyExact(min, unit), Math.multiplyExact(max, unit)));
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

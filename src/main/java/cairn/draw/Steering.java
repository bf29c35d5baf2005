package cairn.draw;

import cairn.api.DrawnTest;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.message.Words;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a drawn test is to be like. Unless it says otherwise, sizes are at their largest and values are uniform. */
public final class Steering implements DrawnTest {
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
    long mostValues = Drawer.MOST_VALUES;

    /** Whether chance picks, for each case, its sizes and a shape for each variable that has none. */
    boolean varied;

    /** Whether a rule may move a value away from what is wished. A setter's wishes hold. */
    boolean yielding;

    /** The variable whose wish holds even so. */
    @Nullable
    Variable firm;

    Steering copy() {
        Steering copy = new Steering();
        copy.wishes.putAll(wishes);
        copy.shapes.putAll(shapes);
        copy.items = items;
        copy.spread = spread;
        copy.mostValues = mostValues;
        copy.varied = varied;
        copy.yielding = yielding;
        copy.firm = firm;
        return copy;
    }

    boolean yields(Variable variable) {
        return yielding && !variable.equals(firm);
    }

    /** Cases with sizes up to {@code items} and numbers within {@code spread}, each in shapes of its own. */
    public static Steering varied(long items, long spread) {
        Steering steering = new Steering();
        steering.items = items;
        steering.spread = spread;
        steering.varied = true;
        steering.yielding = true;
        return steering;
    }

    @Override
    public Steering largest(Variable... variables) {
        Stream.of(variables).forEach(variable -> wishes.put(variable, GREATEST));
        return this;
    }

    @Override
    public Steering smallest(Variable... variables) {
        Stream.of(variables).forEach(variable -> wishes.put(variable, LEAST));
        return this;
    }

    @Override
    public Steering limit(Variable variable, long min, long max) {
        long unit = variable.kind() instanceof Kind.Real real
                ? BigInteger.TEN.pow(real.scale()).longValue()
                : 1;
        wishes.put(variable, new Range(Math.multiplyExact(min, unit), Math.multiplyExact(max, unit)));
        return this;
    }

    @Override
    public Steering shape(Variable variable, String shape) {
        List<String> known = ShapeNames.of(variable.kind());
        if (!known.contains(shape)) {
            throw new IllegalArgumentException(Words.unknown("shape of " + variable, shape, known));
        }
        shapes.put(variable, shape);
        return this;
    }
}

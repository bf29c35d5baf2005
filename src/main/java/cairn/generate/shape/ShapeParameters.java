package cairn.generate.shape;

import cairn.api.Dice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The parameters of a drawn input, by name, each from 0 up to 1. One that has not been turned stands where the seed puts
 * it. No parameter is a size, so the same knobs give an input of the same build at any size.
 */
public final class ShapeParameters {
    private final long seed;
    private final String prefix;
    private final Map<String, Double> turned;

    /** Those that have had any effect, and so are worth turning. */
    private final Set<String> read;

    public ShapeParameters(long seed) {
        this(seed, "", Map.of(), new TreeSet<>());
    }

    private ShapeParameters(long seed, String prefix, Map<String, Double> turned, Set<String> read) {
        this.seed = seed;
        this.prefix = prefix;
        this.turned = turned;
        this.read = read;
    }

    /** The knobs of one part, such as a variable. */
    public ShapeParameters of(String part) {
        return new ShapeParameters(seed, prefix + part + ".", turned, read);
    }

    public double get(String name) {
        read.add(prefix + name);
        return turned.getOrDefault(prefix + name, fraction(Dice.named(seed, prefix + name)));
    }

    /** A choice that stands several times is so much likelier. */
    public <T> T pick(String name, List<T> choices) {
        return choices.get((int) (get(name) * choices.size()));
    }

    /** A length from 1 to n: a small number that stays the same at any size, or a power of n. */
    int length(String name, int n) {
        double knob = get(name);
        return (int) Math.max(
                1,
                Math.min(n, knob < 0.6 ? StrictMath.pow(400, knob * knob / 0.6) : StrictMath.pow(n, (knob - 0.5) * 2)));
    }

    /** A copy with a few of the knobs that were read moved a little, or set anew. */
    public ShapeParameters turned(Dice dice) {
        List<String> names = List.copyOf(read);
        Map<String, Double> next = new HashMap<>(turned);
        for (int left = names.isEmpty() ? 0 : 1 + dice.below(3); left > 0; left--) {
            String name = dice.pick(names);
            double nudged = get(name) + (fraction(dice) - 0.5) / 4;
            next.put(name, dice.below(3) == 0 && nudged >= 0 && nudged < 1 ? nudged : fraction(dice));
        }
        return new ShapeParameters(seed, prefix, next, new TreeSet<>());
    }

    private static double fraction(Dice dice) {
        return (double) (dice.next() >>> 11) * 0x1p-53;
    }
}

package cairn.generate.shape;

import cairn.api.Dice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The named parameters of tuned shapes, each in [0, 1), which a search for slow inputs mutates. One that has not been
 * mutated is derived from the seed. None is a size, so they give inputs of the same structure at any size.
 */
public final class ShapeParameters {
    private final long seed;
    private final String prefix;
    private final Map<String, Double> overrides;

    /** The names of the parameters that have been read, and so are worth mutating. */
    private final Set<String> read;

    public ShapeParameters(long seed) {
        this(seed, "", Map.of(), new TreeSet<>());
    }

    private ShapeParameters(long seed, String prefix, Map<String, Double> overrides, Set<String> read) {
        this.seed = seed;
        this.prefix = prefix;
        this.overrides = overrides;
        this.read = read;
    }

    /** The parameters of one part of the input, such as a variable. */
    public ShapeParameters of(String part) {
        return new ShapeParameters(seed, prefix + part + ".", overrides, read);
    }

    public double get(String name) {
        read.add(prefix + name);
        return overrides.getOrDefault(prefix + name, fraction(Dice.named(seed, prefix + name)));
    }

    /** Picks a choice by a parameter. A choice that is listed several times is that much likelier. */
    public <T> T pick(String name, List<T> choices) {
        return choices.get((int) (get(name) * choices.size()));
    }

    /** A length from 1 to n: a small number that stays the same at any size, or a power of n. */
    int length(String name, int n) {
        double parameter = get(name);
        double length = parameter < 0.6
                ? StrictMath.pow(400, parameter * parameter / 0.6)
                : StrictMath.pow(n, (parameter - 0.5) * 2);
        return (int) Math.max(1, Math.min(n, length));
    }

    /** A copy in which a few of the parameters that were read are nudged or drawn anew. */
    public ShapeParameters mutated(Dice dice) {
        List<String> names = List.copyOf(read);
        Map<String, Double> next = new HashMap<>(overrides);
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

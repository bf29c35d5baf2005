package cairn.generate.shape;

import cairn.api.Range;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One number of a range at which arithmetic goes wrong or slow, with its part of a test's name and what it is. */
public record SpecialValue(long value, String name, String purpose) {
    /** Those of a range other than its ends, each number once, the most telling first. */
    public static List<SpecialValue> in(Range range) {
        long top = Math.max(4, range.max());
        long square = SpecialNumbers.powerUpTo(top, 2);
        long cube = SpecialNumbers.powerUpTo(top, 3);
        long prime = SpecialNumbers.primeUpTo(BigInteger.valueOf(top).sqrt().longValue());
        long pseudoprime = SpecialNumbers.PSEUDOPRIMES.stream()
                .filter(number -> number <= top)
                .reduce(561L, Math::max);
        Set<Long> taken = new HashSet<>(List.of(range.min(), range.max()));
        return Stream.of(
                        new SpecialValue(range.max() - 1, "below-max", "just below its greatest value"),
                        new SpecialValue(range.min() + 1, "above-min", "just above its least value"),
                        new SpecialValue(SpecialNumbers.primeUpTo(top), "prime", "the greatest prime"),
                        new SpecialValue(square, "square", "the greatest square"),
                        new SpecialValue(square - 1, "below-square", "just below the greatest square"),
                        new SpecialValue(prime * prime, "prime-square", "the greatest square of a prime"),
                        new SpecialValue(Long.highestOneBit(top), "power-of-two", "the greatest power of two"),
                        new SpecialValue(
                                SpecialNumbers.highlyCompositeUpTo(top),
                                "most-divisors",
                                "the first number with the most divisors"),
                        new SpecialValue(pseudoprime, "pseudoprime", "a composite that quick tests take for a prime"),
                        new SpecialValue(252_601, "carmichael", "a Carmichael number"),
                        new SpecialValue(cube, "cube", "the greatest cube"),
                        new SpecialValue(cube - 1, "below-cube", "just below the greatest cube"),
                        new SpecialValue(
                                prime * SpecialNumbers.primeUpTo(prime - 1),
                                "two-primes",
                                "a product of two large primes"),
                        new SpecialValue(
                                3_215_031_751L, "large-carmichael", "a Carmichael number without small factors"),
                        new SpecialValue(
                                Long.highestOneBit(top) - 1, "all-bits", "just below the greatest power of two"),
                        new SpecialValue(0, "zero", "zero"),
                        new SpecialValue(1L << 31, "past-int", "just past a 32-bit integer"),
                        new SpecialValue((1L << 53) + 1, "past-double", "the first integer that a double cannot hold"))
                .filter(landmark -> range.contains(landmark.value) && taken.add(landmark.value))
                .toList();
    }
}

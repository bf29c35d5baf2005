package cairn.generate.shape;

import cairn.api.Dice;
import cairn.api.Range;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A number at which arithmetic tends to go wrong or slow, such as a large prime, with its name and purpose in a test. */
public record SpecialValue(long value, String name, String purpose) {
    private static final long[] PRIMES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};
    private static final NavigableMap<Long, Long> HIGHLY_COMPOSITE = highlyComposite();
    private static final List<Long> TYPE_LIMITS = List.of(0L, 1L << 31, 1L << 32, 1L << 53);
    private static final int TRIES = 8;

    /** Composites that pass Fermat's test to every coprime base, or Miller and Rabin's to the first few primes. */
    private static final List<Long> PSEUDOPRIMES = List.of(
            561L,
            2047L,
            252_601L,
            1_373_653L,
            25_326_001L,
            3_215_031_751L,
            4_759_123_141L,
            2_152_302_898_747L,
            3_474_749_660_383L,
            341_550_071_728_321L,
            3_825_123_056_546_413_051L);

    /** The distinct special values strictly inside a range, the most useful first. */
    public static List<SpecialValue> in(Range range) {
        long top = Math.max(4, range.max());
        long square = powerUpTo(top, 2);
        long cube = powerUpTo(top, 3);
        long prime = primeUpTo(BigInteger.valueOf(top).sqrt().longValue());
        long pseudoprime = PSEUDOPRIMES.stream().filter(number -> number <= top).reduce(561L, Math::max);
        long mostDivisors = HIGHLY_COMPOSITE.floorKey(top);
        long twoPrimes = prime * primeUpTo(prime - 1);
        long powerOfTwo = Long.highestOneBit(top);
        Set<Long> taken = new HashSet<>(List.of(range.min(), range.max()));
        return Stream.of(
                        new SpecialValue(range.max() - 1, "below-max", "just below its greatest value"),
                        new SpecialValue(range.min() + 1, "above-min", "just above its least value"),
                        new SpecialValue(primeUpTo(top), "prime", "the greatest prime"),
                        new SpecialValue(square, "square", "the greatest square"),
                        new SpecialValue(square - 1, "below-square", "just below the greatest square"),
                        new SpecialValue(prime * prime, "prime-square", "the greatest square of a prime"),
                        new SpecialValue(powerOfTwo, "power-of-two", "the greatest power of two"),
                        new SpecialValue(mostDivisors, "most-divisors", "the first number with the most divisors"),
                        new SpecialValue(pseudoprime, "pseudoprime", "a pseudoprime"),
                        new SpecialValue(252_601, "carmichael", "a Carmichael number"),
                        new SpecialValue(cube, "cube", "the greatest cube"),
                        new SpecialValue(cube - 1, "below-cube", "just below the greatest cube"),
                        new SpecialValue(twoPrimes, "two-primes", "a product of two large primes"),
                        new SpecialValue(
                                3_215_031_751L, "large-carmichael", "a Carmichael number without small factors"),
                        new SpecialValue(powerOfTwo - 1, "all-bits", "just below the greatest power of two"),
                        new SpecialValue(0, "zero", "zero"),
                        new SpecialValue(1L << 31, "past-int", "just past a 32-bit integer"),
                        new SpecialValue((1L << 53) + 1, "past-double", "the first integer that a double cannot hold"))
                .filter(special -> range.contains(special.value) && taken.add(special.value))
                .toList();
    }

    /** A power of two or a neighbour, of either sign; the nearest end if the range has none. */
    static long nearPowerOfTwo(Range range, Dice dice) {
        long anchor = dice.skewed(range);
        long power = Long.highestOneBit(Math.abs(anchor));
        return range.clamp(Long.signum(anchor) * (power + dice.between(-1, 1)));
    }

    /** A special number in the range, often the largest of its kind; any member if a few tries find none. */
    static long random(Range range, Dice dice) {
        for (int i = 0; i < TRIES; i++) {
            long end = range.min() < -1 && dice.flip() ? range.min() : range.max();
            long anchor = dice.below(3) == 0 ? end : dice.skewed(range);
            long size = Math.abs(Math.max(anchor, -Long.MAX_VALUE));
            long special = (anchor < 0 ? -1 : 1) * near(Math.max(1, size), dice);
            if (range.contains(special)) {
                return special;
            }
        }
        return dice.in(range);
    }

    private static long near(long limit, Dice dice) {
        long step = dice.flip() ? 0 : dice.between(-1, 1);
        return switch (dice.below(7)) {
            case 5 -> dice.pick(PSEUDOPRIMES);
            case 0 -> powerUpTo(limit, 2) + step;
            case 1 -> powerUpTo(limit, 3) + step;
            case 2 -> primeUpTo(limit);
            case 3 -> BigInteger.TEN.pow(Long.toString(limit).length() - 1).longValue() + step;
            case 4 -> HIGHLY_COMPOSITE.floorKey(limit);
            default -> dice.pick(TYPE_LIMITS) + dice.between(-1, 1);
        };
    }

    private static long powerUpTo(long limit, int exponent) {
        BigInteger root = BigInteger.valueOf((long) StrictMath.pow((double) limit, 1.0 / exponent) + 1);
        while (root.pow(exponent).compareTo(BigInteger.valueOf(limit)) > 0) {
            root = root.subtract(BigInteger.ONE);
        }
        return root.pow(exponent).longValueExact();
    }

    static long primeUpTo(long limit) {
        long candidate = Math.max(2, limit);
        while (!isPrime(candidate)) {
            candidate--;
        }
        return candidate;
    }

    /** Miller-Rabin, which is exact below 2^64 with the first twelve primes as bases. */
    private static boolean isPrime(long n) {
        for (long prime : PRIMES) {
            if (n % prime == 0) {
                return n == prime;
            }
        }
        return Arrays.stream(PRIMES).limit(12).allMatch(base -> isStrongProbablePrime(n, base));
    }

    private static boolean isStrongProbablePrime(long n, long base) {
        int twos = Long.numberOfTrailingZeros(n - 1);
        BigInteger modulus = BigInteger.valueOf(n);
        BigInteger x = BigInteger.valueOf(base).modPow(BigInteger.valueOf((n - 1) >> twos), modulus);
        boolean passes = x.equals(BigInteger.ONE);
        for (int i = 0; i < twos && !passes; i++) {
            passes = x.longValue() == n - 1;
            x = x.multiply(x).mod(modulus);
        }
        return passes;
    }

    /** Every highly composite long, with its number of divisors. Without its largest prime, each holds the record among smaller primes. */
    private static NavigableMap<Long, Long> highlyComposite() {
        NavigableMap<Long, Long> records = new TreeMap<>(Map.of(1L, 1L));
        for (long prime : PRIMES) {
            Map<Long, Long> divisors = new TreeMap<>(records);
            records.forEach((number, count) -> {
                long product = number;
                for (int exponent = 1; product <= Long.MAX_VALUE / prime; exponent++) {
                    product *= prime;
                    divisors.put(product, count * (exponent + 1));
                }
            });
            records.clear();
            divisors.forEach((number, count) -> {
                if (records.isEmpty() || count > records.lastEntry().getValue()) {
                    records.put(number, count);
                }
            });
        }
        return records;
    }
}

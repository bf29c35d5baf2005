package cairn.generators;

import static cairn.games.John.A;
import static cairn.games.John.N;
import static cairn.games.John.print;
import static cairn.games.John.wins;

import cairn.api.Limits;
import cairn.api.Mistake;
import cairn.api.Plugin;
import cairn.api.Registry;
import cairn.api.Variable;
import cairn.games.John;
import cairn.games.Piles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Wrong solutions to bzoj1022 that the tests are aimed at. */
public final class JohnMistakes implements Plugin {
    @Override
    public void register(Registry registry) {
        for (List<Mistake<Piles>> kind :
                List.of(theoryMistakes(), allOnesMistakes(), arithmeticMistakes(), ioMistakes(), stateMistakes())) {
            kind.forEach(mistake -> registry.mistake(John.PROBLEM, mistake));
        }
    }

    private static List<Mistake<Piles>> theoryMistakes() {
        return List.of(
                rule("plain-nim", "plays normal Nim, with no rule for all ones", p -> p.xor() != 0),
                rule("inverted-nim", "takes misère Nim for Nim with the winner swapped", p -> p.xor() == 0),
                rule(
                        "ones-parity-swapped",
                        "gives John an odd number of ones",
                        p -> p.bigPiles() == 0 ? p.count() % 2 == 1 : wins(p)),
                rule("ones-always-lose", "gives Brother every all-ones position", p -> p.bigPiles() > 0 && wins(p)),
                rule(
                        "xor-minus-one",
                        "xors a - 1, as if each pile had its own last stone",
                        p -> mapped(p, a -> a - 1).xor() != 0),
                rule("big-is-two", "treats every big pile as 2", p -> wins(mapped(p, a -> Math.min(a, 2)))),
                rule("any-big-wins", "gives John every position with a big pile", p -> p.bigPiles() > 0 || wins(p)),
                rule("xor-one-loses", "gives Brother every position whose xor is 1", p -> wins(p) && p.xor() != 1),
                rule(
                        "sum-parity",
                        "uses the parity of the sum for the xor",
                        p -> p.bigPiles() == 0 ? wins(p) : (p.xor() & 1) == 1),
                rule("only-pairs-cancel", "calls a position lost only if its piles pair up", JohnMistakes::pairsUp));
    }

    private static boolean pairsUp(Piles piles) {
        Set<Long> unpaired = new HashSet<>();
        piles.sizes().filter(size -> !unpaired.add(size)).forEach(unpaired::remove);
        return piles.bigPiles() == 0 ? wins(piles) : !unpaired.isEmpty();
    }

    private static List<Mistake<Piles>> allOnesMistakes() {
        return List.of(
                allOnesIf(
                        "big-from-three",
                        "counts a pile as big from 3 stones",
                        p -> p.sizes().allMatch(a -> a <= 2)),
                allOnesIf(
                        "big-from-last-pile",
                        "lets each pile overwrite the all-ones flag",
                        p -> p.size(p.count() - 1) == 1),
                allOnesIf(
                        "big-skips-first",
                        "never tests the first pile for being big",
                        p -> p.sizes().skip(1).allMatch(a -> a == 1)),
                allOnesIf(
                        "big-skips-last",
                        "never tests the last pile for being big",
                        p -> first(p, p.count() - 1).bigPiles() == 0),
                allOnesIf("needs-two-big", "applies the all-ones rule unless two piles are big", p -> p.bigPiles() < 2),
                allOnesIf(
                        "all-equal-as-ones",
                        "applies the all-ones rule to any equal piles",
                        p -> p.sizes().allMatch(a -> a == p.size(0))),
                allOnesIf(
                                "first-digit-one",
                                "tests only the first digit for being 1",
                                p -> p.sizes().allMatch(a -> Long.toString(a).charAt(0) == '1'))
                        .onlyWhen(limits -> limits.of(A).max() >= 10),
                rule(
                                "counts-empty-piles",
                                "takes the parity of N though some piles are empty",
                                p -> p.bigPiles() == 0 ? p.count() % 2 == 0 : wins(p))
                        .onlyWhen(limits -> limits.of(A).contains(0)));
    }

    private static List<Mistake<Piles>> arithmeticMistakes() {
        return List.of(
                rule("byte-piles", "stores piles in a byte", p -> wins(mapped(p, a -> a & 0xFF)))
                        .onlyWhen(pilesReach(1L << 8)),
                rule(
                                "twelve-bits",
                                "counts the piles' bits only up to the twelfth",
                                p -> p.bigPiles() == 0 ? wins(p) : (p.xor() & 0xFFF) != 0)
                        .onlyWhen(pilesReach(1L << 12)),
                rule("int-total", "keeps the xor in 32 bits", p -> p.bigPiles() == 0 ? wins(p) : (int) p.xor() != 0)
                        .onlyWhen(pilesReach(1L << 32)),
                rule("double-piles", "reads piles as doubles", p -> wins(mapped(p, a -> (long) (double) a)))
                        .onlyWhen(pilesReach(1L << 54)),
                allOnesIf(
                                "int-sum",
                                "tests for all ones by a 32-bit sum equal to N",
                                p -> (int) p.sizes().sum() == p.count())
                        .onlyWhen(pilesReach(1L << 32)));
    }

    private static List<Mistake<Piles>> ioMistakes() {
        return List.of(
                rule("drops-last-pile", "stops one pile short", p -> wins(first(p, p.count() - 1))),
                rule(
                        "drops-duplicates",
                        "keeps the piles in a set",
                        p -> wins(Piles.of(p.sizes().distinct().toArray()))),
                rule("array-of-46", "has room for 46 piles, one short of SEERC's limit", p -> wins(first(p, 46)))
                        .onlyWhen(limits -> limits.of(N).max() > 46),
                rule(
                                "table-to-4747",
                                "has a table of sizes that ends just below SEERC's limit",
                                p -> wins(mapped(p, a -> a < 4747 ? a : 0)))
                        .onlyWhen(pilesReach(4747)),
                Mistake.<Piles>of(
                                "first-473-cases",
                                "stops one case short of SEERC's limit",
                                (k, p) -> k < 474 ? print(wins(p)) : "")
                        .onlyWhen(limits -> limits.of(Variable.T).max() >= 474),
                Mistake.of(
                        "lower-case",
                        "prints the names in lower case",
                        (k, p) -> print(wins(p)).toLowerCase(Locale.ROOT)));
    }

    private static List<Mistake<Piles>> stateMistakes() {
        return Stream.<Mistake<Piles>>of(
                        Mistake.stateful("xor-not-reset", "carries the xor into the next case", () -> {
                            long[] xor = {0};
                            return (k, p) -> {
                                xor[0] ^= p.xor();
                                return print(p.bigPiles() == 0 ? wins(p) : xor[0] != 0);
                            };
                        }),
                        Mistake.stateful("flag-not-reset", "remembers a big pile from an earlier case", () -> {
                            boolean[] big = {false};
                            return (k, p) -> {
                                big[0] |= p.bigPiles() > 0;
                                return print(big[0] ? p.xor() != 0 : wins(p));
                            };
                        }),
                        Mistake.stateful(
                                "stale-pile", "reads one place past N, where an earlier case left a pile", () -> {
                                    List<Long> array = new ArrayList<>();
                                    return (k, p) -> {
                                        array.subList(0, Math.min(array.size(), p.count()))
                                                .clear();
                                        array.addAll(0, p.sizes().boxed().toList());
                                        return print(wins(Piles.of(array.stream()
                                                .limit(p.count() + 1L)
                                                .mapToLong(a -> a)
                                                .toArray())));
                                    };
                                }))
                .map(mistake -> mistake.onlyWhen(limits -> limits.of(Variable.T).max() > 1))
                .toList();
    }

    private static Mistake<Piles> rule(String name, String description, Predicate<Piles> johnWins) {
        return Mistake.of(name, description, (caseNumber, piles) -> print(johnWins.test(piles)));
    }

    /** The right solution with a wrong test for "every pile is 1". */
    private static Mistake<Piles> allOnesIf(String name, String description, Predicate<Piles> allOnes) {
        return rule(name, description, piles -> allOnes.test(piles) ? piles.count() % 2 == 0 : piles.xor() != 0);
    }

    private static Predicate<Limits> pilesReach(long size) {
        return limits -> limits.of(A).max() >= size;
    }

    private static Piles mapped(Piles piles, LongUnaryOperator change) {
        return Piles.of(piles.sizes().map(change).toArray());
    }

    private static Piles first(Piles piles, int count) {
        return piles.count() <= count
                ? piles
                : Piles.of(piles.sizes().limit(count).toArray());
    }
}

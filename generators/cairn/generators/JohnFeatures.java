package cairn.generators;

import static cairn.games.John.A;
import static cairn.games.John.N;

import cairn.api.Feature;
import cairn.api.Limits;
import cairn.api.Plugin;
import cairn.api.Registry;
import cairn.games.John;
import cairn.games.Piles;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** The edge cases that the tests of bzoj1022 must cover. */
public final class JohnFeatures implements Plugin {
    @Override
    public void register(Registry registry) {
        List<Feature<Piles>> features = List.of(
                Feature.of("all ones, an odd number", (p, limits) -> allOnes(p) && p.count() % 2 == 1),
                Feature.of("all ones, an even number", (p, limits) -> allOnes(p) && p.count() % 2 == 0),
                Feature.of(
                        "all ones, at the greatest N",
                        (p, limits) -> allOnes(p) && p.count() == limits.of(N).max()),
                Feature.of("a single pile of one stone", (p, limits) -> p.count() == 1 && p.size(0) == 1),
                Feature.of("a single big pile", (p, limits) -> p.count() == 1 && p.size(0) > 1),
                loneBigPile("first", p -> p.size(0) > 1),
                loneBigPile("in the middle", p -> p.size(0) <= 1 && p.size(p.count() - 1) <= 1),
                loneBigPile("last", p -> p.size(p.count() - 1) > 1),
                inLoss(
                        "big piles among ones",
                        (p, limits) -> p.bigPiles() >= 2 && p.sizes().anyMatch(a -> a == 1)),
                inLoss(
                        "no pile above 2",
                        (p, limits) -> p.bigPiles() > 0 && p.sizes().allMatch(a -> a <= 2)),
                inLoss(
                        "three different big piles",
                        (p, limits) -> p.count() == 3
                                && p.bigPiles() == 3
                                && p.sizes().distinct().count() == 3),
                inLoss("the largest pile", (p, limits) -> has(p, limits.of(A).max())),
                inLoss(
                        "the greatest N, with big piles",
                        (p, limits) -> p.count() == limits.of(N).max() && p.bigPiles() > 0),
                inLoss("an empty pile", (p, limits) -> has(p, 0))
                        .onlyWhen(limits -> limits.of(A).contains(0)),
                Feature.of("a xor of 1 with big piles", (p, limits) -> p.xor() == 1 && p.bigPiles() > 0),
                Feature.of(
                        "a xor of only the top bit",
                        (p, limits) ->
                                p.xor() == Long.highestOneBit(limits.of(A).max())));
        features.forEach(feature -> registry.feature(John.PROBLEM, feature));
    }

    private static boolean allOnes(Piles piles) {
        return piles.bigPiles() == 0 && !has(piles, 0);
    }

    private static boolean has(Piles piles, long size) {
        return piles.sizes().anyMatch(a -> a == size);
    }

    /** Taking a lone big pile for a 1 changes the answer only if the number of piles is odd. */
    private static Feature<Piles> loneBigPile(String where, Predicate<Piles> there) {
        return Feature.<Piles>of(
                        "the only big pile " + where,
                        (p, limits) -> p.count() > 1 && p.bigPiles() == 1 && there.test(p))
                .decidingWhen(piles -> piles.count() % 2 == 1);
    }

    private static Feature<Piles> inLoss(String name, BiPredicate<Piles, Limits> occurs) {
        return Feature.of(name, occurs).decidingWhen(piles -> !John.wins(piles));
    }
}

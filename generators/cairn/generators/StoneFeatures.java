package cairn.generators;

import static cairn.games.StoneGame.N;
import static cairn.games.StoneGame.S;

import cairn.api.Feature;
import cairn.api.Limits;
import cairn.api.Plugin;
import cairn.api.Registry;
import cairn.games.Boxes;
import cairn.games.Grundy;
import cairn.games.StoneGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** The edge cases that the tests of hdu1729 must cover. A box affects the answer when it is in a lost position. */
public final class StoneFeatures implements Plugin {
    /** The number of nested thresholds of the largest box, 10^18, down to a threshold of 1. */
    private static final int MAX_DEPTH = 5;

    /** A condition on a box. */
    @FunctionalInterface
    private interface Kind {
        boolean has(long size, long stones);
    }

    @Override
    public void register(Registry registry) {
        List<Feature<Boxes>> features = new ArrayList<>(List.of(
                box("an empty box, c=0", (s, c) -> c == 0 && s > 0),
                box("a full box, s=c", (s, c) -> s == c && s > 0),
                box("the box 0 0", (s, c) -> s == 0),
                box("one stone in a box of 3 or more", (s, c) -> c == 1 && s >= 3),
                inLoss("large s: the largest box, partly filled", (b, limits) -> {
                    long largest = limits.of(S).max();
                    return any(b, (s, c) -> s == largest && c > 0 && c < s);
                }),
                inLoss(
                        "the greatest N",
                        (b, limits) -> b.count() == limits.of(N).max()),
                Feature.of("a single box, won", (b, limits) -> b.count() == 1 && StoneGame.xor(b) != 0),
                Feature.of("a single box, lost", (b, limits) -> b.count() == 1 && StoneGame.xor(b) == 0),
                Feature.of("several boxes and a xor of 1", (b, limits) -> b.count() > 1 && StoneGame.xor(b) == 1),
                Feature.of("a xor of only the top bit", (b, limits) -> StoneGame.xor(b) == topBit(limits)),
                box("s = c*c + c, which just fills", (s, c) -> c > 1 && c <= Integer.MAX_VALUE && s == c * c + c),
                box(
                        "s = c*c + c + 1, which just does not",
                        (s, c) -> c > 1 && c <= Integer.MAX_VALUE && s == c * c + c + 1),
                squarePast("2^31", 46_341),
                squarePast("2^32", 65_536),
                squarePast("2^63", 3_037_000_500L)));
        for (int depth = 1; depth <= MAX_DEPTH; depth++) {
            features.add(beside("one below", depth, -1));
            features.add(beside("at", depth, 0));
            features.add(beside("one above", depth, 1));
        }
        features.forEach(feature -> registry.feature(StoneGame.PROBLEM, feature));
    }

    private static long topBit(Limits limits) {
        long largest = limits.of(S).max();
        return Long.highestOneBit(largest - Grundy.threshold(largest) - 1);
    }

    private static Feature<Boxes> squarePast(String power, long root) {
        return box("c*c past " + power, (s, c) -> c >= root && c < s)
                .onlyWhen(limits -> limits.of(S).max() > root);
    }

    /** {@code c} at an offset from a box's first, second or later threshold, with the box neither empty nor full. */
    private static Feature<Boxes> beside(String side, int depth, int offset) {
        Kind kind = (s, c) -> c > 0 && c < s && threshold(s, depth) > 0 && c == threshold(s, depth) + offset;
        return box("c " + side + " the threshold at depth " + depth, kind)
                .onlyWhen(limits -> threshold(limits.of(S).max(), depth) >= Math.max(1, 1 - offset));
    }

    private static long threshold(long size, int depth) {
        return depth == 0 ? size : threshold(Grundy.threshold(size), depth - 1);
    }

    private static Feature<Boxes> box(String name, Kind kind) {
        return inLoss(name, (boxes, limits) -> any(boxes, kind));
    }

    private static Feature<Boxes> inLoss(String name, BiPredicate<Boxes, Limits> occurs) {
        return Feature.of(name, occurs).decidingWhen(boxes -> StoneGame.xor(boxes) == 0);
    }

    private static boolean any(Boxes boxes, Kind kind) {
        for (int i = 0; i < boxes.count(); i++) {
            if (kind.has(boxes.size(i), boxes.stones(i))) {
                return true;
            }
        }
        return false;
    }
}

package cairn.generators;

import static cairn.games.Grundy.threshold;
import static cairn.games.Grundy.value;
import static cairn.games.StoneGame.print;
import static cairn.games.StoneGame.xor;

import cairn.api.Limits;
import cairn.api.Mistake;
import cairn.api.Plugin;
import cairn.api.Registry;
import cairn.api.Variable;
import cairn.games.Boxes;
import cairn.games.Grundy;
import cairn.games.StoneGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Wrong solutions to hdu1729 that the tests are aimed at. */
public final class StoneMistakes implements Plugin {
    @Override
    public void register(Registry registry) {
        for (List<Mistake<Boxes>> kind : List.of(
                theoryMistakes(),
                boundaryMistakes(),
                arithmeticMistakes(),
                combiningMistakes(),
                ioMistakes(),
                stateMistakes())) {
            kind.forEach(mistake -> registry.mistake(StoneGame.PROBLEM, mistake));
        }
    }

    private static List<Mistake<Boxes>> theoryMistakes() {
        return List.of(
                box("plain-nim", "values a box at its free room", (s, c) -> c == 0 ? 0 : s - c),
                box(
                        "initial-square",
                        "limits every move by the square of the first count",
                        (s, c) -> c > 1_000_000_000 ? s - c : (s - c) % (c * c + 1)),
                box(
                        "no-descent",
                        "values every box at or below its threshold at 0",
                        (s, c) -> c > threshold(s) ? s - c : 0),
                box(
                                "two-levels",
                                "stops the descent at the second threshold",
                                (s, c) -> descend(s, c, Grundy::threshold, 1))
                        .onlyWhen(sizesReach(43)),
                box(
                                "three-levels",
                                "stops the descent at the third threshold",
                                (s, c) -> descend(s, c, Grundy::threshold, 2))
                        .onlyWhen(sizesReach(1807)),
                box(
                        "room-of-outer-box",
                        "descends, but measures the room in the whole box",
                        (s, c) -> value(s, c) == 0 ? 0 : s - c));
    }

    private static List<Mistake<Boxes>> boundaryMistakes() {
        return List.of(
                thresholdBy("threshold-inclusive", "takes t*t + t <= s for the threshold", s -> threshold(s + 1)),
                thresholdBy(
                        "threshold-root",
                        "takes the square root of s for the threshold",
                        s -> Grundy.fewestStonesToFill(s + 1) - 1),
                thresholdBy(
                        "threshold-forgets-c",
                        "takes t*t < s for the threshold",
                        s -> Grundy.fewestStonesToFill(s) - 1),
                box(
                        "at-threshold-wins",
                        "values c = t at s - c",
                        (s, c) -> c > 0 && c == threshold(s) ? s - c : value(s, c)),
                box("one-stone-is-one", "values every box with c = 1 at 1", (s, c) -> c == 1 ? 1 : value(s, c)),
                box("empty-is-room", "values an empty box at its size", (s, c) -> c == 0 ? s : value(s, c)),
                box("full-is-one", "values a full box at 1", (s, c) -> s == c && c > 0 ? 1 : value(s, c)),
                thresholdBy(
                                "table-to-998",
                                "looks thresholds up in a table that ends one short",
                                s -> Math.min(998, threshold(s)))
                        .onlyWhen(sizesReach(999_001)));
    }

    private static List<Mistake<Boxes>> arithmeticMistakes() {
        return List.of(
                fillsIf("int-square", "tests c + c*c >= s in 32 bits", (s, c) -> (int) (c * c + c) >= s ? 1 : 0)
                        .onlyWhen(sizesReach(50_000)),
                fillsIf(
                                "unsigned-square",
                                "tests c + c*c >= s in 32 unsigned bits",
                                (s, c) -> ((c * c + c) & 0xFFFFFFFFL) >= s ? 1 : 0)
                        .onlyWhen(sizesReach(70_000)),
                fillsIf("long-square", "tests c + c*c >= s in 64 bits", (s, c) -> c * c + c >= s ? 1 : 0)
                        .onlyWhen(sizesReach(1L << 32)),
                thresholdBy(
                                "double-root",
                                "solves t*t + t < s in floating point",
                                s -> (long) Math.ceil((Math.sqrt(1 + 4.0 * (double) s) - 1) / 2) - 1)
                        .onlyWhen(sizesReach(1L << 56)),
                rule("short-total", "keeps the xor in 16 bits", b -> (short) xor(b) != 0)
                        .onlyWhen(sizesReach(70_000)),
                rule("int-total", "keeps the xor in 32 bits", b -> (int) xor(b) != 0)
                        .onlyWhen(sizesReach(1L << 33)));
    }

    private static List<Mistake<Boxes>> combiningMistakes() {
        return List.of(
                rule(
                        "any-box-wins",
                        "adds the values instead of xoring them",
                        b -> values(b).anyMatch(v -> v != 0)),
                rule(
                        "counts-won-boxes",
                        "xors win and loss instead of values",
                        b -> values(b).filter(v -> v != 0).count() % 2 == 1),
                rule(
                        "misere",
                        "gives the win to whoever cannot move",
                        b -> values(b).allMatch(v -> v <= 1) ? xor(b) == 0 : xor(b) != 0),
                rule(
                        "empty-box-loses",
                        "answers No if any box is empty",
                        b -> firstWhere(b, i -> b.stones(i) == 0) == b.count() && xor(b) != 0));
    }

    private static List<Mistake<Boxes>> ioMistakes() {
        return List.of(
                rule(
                        "stops-at-zero-box",
                        "takes the box 0 0 for the end of the case",
                        b -> winsWithFirst(b, firstWhere(b, i -> b.size(i) == 0))),
                rule(
                        "stops-at-full-box",
                        "breaks out of the loop at a full box",
                        b -> winsWithFirst(b, firstWhere(b, i -> b.size(i) == b.stones(i)))),
                rule("drops-last-box", "stops one box short", b -> winsWithFirst(b, b.count() - 1)),
                rule("array-of-49", "has room for 49 boxes", b -> winsWithFirst(b, 49))
                        .onlyWhen(limits -> limits.of(StoneGame.N).max() > 49),
                Mistake.of("cases-from-zero", "numbers the cases from 0", (k, b) -> print(k - 1, xor(b) != 0)),
                Mistake.<Boxes>of(
                                "case-number-byte",
                                "counts the cases in a byte",
                                (k, b) -> print(k & 0xFF, xor(b) != 0))
                        .onlyWhen(limits -> limits.of(Variable.T).max() > 255),
                Mistake.of(
                        "upper-case",
                        "prints YES and NO",
                        (k, b) -> "Case " + k + (xor(b) != 0 ? ":\nYES\n" : ":\nNO\n")));
    }

    private static List<Mistake<Boxes>> stateMistakes() {
        return List.of(
                Mistake.<Boxes>stateful("xor-not-reset", "carries the xor into the next case", () -> {
                            long[] total = {0};
                            return (k, b) -> {
                                total[0] ^= xor(b);
                                return print(k, total[0] != 0);
                            };
                        })
                        .onlyWhen(limits -> limits.of(Variable.T).max() > 1),
                wrongMemo("memo-by-size", "remembers a value by the box's size alone", (s, c) -> s),
                wrongMemo("memo-by-stones", "remembers a value by the box's stones alone", (s, c) -> c));
    }

    private static Mistake<Boxes> wrongMemo(String name, String description, LongBinaryOperator key) {
        return Mistake.stateful(name, description, () -> {
            Map<Long, Long> memo = new HashMap<>();
            return (k, b) ->
                    print(k, b.xor((s, c) -> memo.computeIfAbsent(key.applyAsLong(s, c), unseen -> value(s, c))) != 0);
        });
    }

    private static Mistake<Boxes> rule(String name, String description, Predicate<Boxes> wins) {
        return Mistake.of(name, description, (caseNumber, boxes) -> print(caseNumber, wins.test(boxes)));
    }

    /** The right solution with a wrong value for a box. */
    private static Mistake<Boxes> box(String name, String description, LongBinaryOperator value) {
        return rule(name, description, boxes -> boxes.xor(value) != 0);
    }

    private static Mistake<Boxes> thresholdBy(String name, String description, LongUnaryOperator threshold) {
        return box(name, description, (s, c) -> descend(s, c, threshold, 10));
    }

    /** The right solution with a wrong test, nonzero for true, of whether the box can be filled at once. */
    private static Mistake<Boxes> fillsIf(String name, String description, LongBinaryOperator fills) {
        return box(
                name, description, (s, c) -> fills.applyAsLong(s, c) != 0 ? s - c : c > threshold(s) ? 0 : value(s, c));
    }

    private static long descend(long size, long stones, LongUnaryOperator threshold, int levels) {
        long t = threshold.applyAsLong(size);
        if (stones == 0 || stones == t) {
            return 0;
        }
        return stones > t || levels == 0 ? size - stones : descend(t, stones, threshold, levels - 1);
    }

    private static LongStream values(Boxes boxes) {
        return IntStream.range(0, boxes.count()).mapToLong(i -> value(boxes.size(i), boxes.stones(i)));
    }

    private static boolean winsWithFirst(Boxes boxes, int count) {
        return values(boxes).limit(count).reduce(0, (a, b) -> a ^ b) != 0;
    }

    private static int firstWhere(Boxes boxes, IntPredicate test) {
        return IntStream.range(0, boxes.count()).filter(test).findFirst().orElse(boxes.count());
    }

    private static Predicate<Limits> sizesReach(long size) {
        return limits -> limits.of(StoneGame.S).max() >= size;
    }
}

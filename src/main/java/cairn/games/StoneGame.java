package cairn.games;

import static cairn.api.Variable.T;

import cairn.api.Limits;
import cairn.api.Problem;
import cairn.api.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.LongStream;

/** hdu1729: a move adds 1 to {@code c*c} stones to a box that holds {@code c}, and whoever cannot move loses. */
public final class StoneGame implements Problem<Boxes> {
    private static final long LARGEST = 1_000_000_000_000_000_000L;

    /** The number of boxes. */
    public static final Variable N = Variable.count("N", "boxes").within(1, Integer.MAX_VALUE);

    /** The size of a box. */
    public static final Variable S = Variable.each("s", N).within(0, LARGEST);

    /** The stones in a box. */
    public static final Variable C = Variable.each("c", N).within(0, LARGEST);

    /** The number of boxes in a file. */
    public static final Variable TOTAL = Variable.sum("total", N);

    /** The key under which this problem's parts are registered. */
    public static final Problem<Boxes> PROBLEM = new StoneGame();

    private StoneGame() {}

    @Override
    public String id() {
        return "hdu1729";
    }

    @Override
    public List<Limits> profiles() {
        return List.of(
                Limits.profile("official", 1000, 128)
                        .with(T, 1, 1000)
                        .with(N, 1, 50)
                        .with(S, 0, 1_000_000)
                        .with(C, 0, S),
                Limits.profile("hard", 2000, 256)
                        .with(T, 1, 10_000)
                        .with(N, 1, 200_000)
                        .with(S, 0, LARGEST)
                        .with(C, 0, S)
                        .with(TOTAL, 1, 200_000));
    }

    /** The xor of the boxes' Grundy values. The first player wins unless it is 0. */
    public static long xor(Boxes boxes) {
        long xor = 0;
        for (int i = 0; i < boxes.count(); i++) {
            xor ^= Grundy.value(boxes.size(i), boxes.stones(i));
        }
        return xor;
    }

    /** The expected output of a case with this result. */
    public static String print(int caseNumber, boolean firstPlayerWins) {
        return "Case " + caseNumber + (firstPlayerWins ? ":\nYes\n" : ":\nNo\n");
    }

    @Override
    public String answer(int caseNumber, Boxes boxes) {
        return print(caseNumber, xor(boxes) != 0);
    }

    @Override
    public Optional<String> oracle(int caseNumber, Boxes boxes) {
        return StoneOracle.isQuick(boxes) ? Optional.of(print(caseNumber, StoneOracle.wins(boxes))) : Optional.empty();
    }

    @Override
    public Optional<String> explain(Boxes boxes) {
        long[] values = values(boxes);
        StringJoiner shown =
                new StringJoiner(", ", values.length == 1 ? "the box is worth " : "the boxes are worth ", "");
        Arrays.stream(values).limit(8).forEach(value -> shown.add(Long.toString(value)));
        long xor = xor(boxes);
        String reason = shown + (values.length > 8 ? ", ..." : "") + " and the xor is " + xor;
        if (xor == 0) {
            return Optional.of(reason + ", so there is no winning move");
        }
        int box = 0;
        while ((values[box] ^ xor) >= values[box]) {
            box++;
        }
        // A box of value v is v stones short of its goal, and any number of stones up to v can be added.
        long added = values[box] - (values[box] ^ xor);
        return Optional.of(reason + "; winning move: add " + added + " to box " + (box + 1) + ", making "
                + (boxes.stones(box) + added));
    }

    @Override
    public Optional<String> outcome(Boxes boxes) {
        return Optional.of(xor(boxes) != 0 ? "win" : "loss");
    }

    @Override
    public List<Boxes> smaller(Boxes boxes, Limits limits) {
        return XorShrinker.candidates(values(boxes), (keptBoxes, newValues) -> {
            LongStream.Builder numbers = LongStream.builder();
            for (int box : keptBoxes) {
                numbers.add(boxes.size(box)).add(boxes.stones(box));
            }
            for (long value : newValues) {
                long stones = limits.of(C).clamp(Grundy.fewestStonesToFill(value));
                numbers.add(value + stones).add(stones);
            }
            return Boxes.of(numbers.build().toArray());
        });
    }

    private static long[] values(Boxes boxes) {
        long[] values = new long[boxes.count()];
        Arrays.setAll(values, box -> Grundy.value(boxes.size(box), boxes.stones(box)));
        return values;
    }

    @Override
    public Optional<String> source() {
        return Optional.of("HDU 1729");
    }
}

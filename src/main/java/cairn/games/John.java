package cairn.games;

import static cairn.api.Variable.T;

import cairn.api.Limits;
import cairn.api.Problem;
import cairn.api.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** bzoj1022, misère Nim: players take stones from one pile in turn, and whoever takes the last stone loses. */
public final class John implements Problem<Piles> {
    private static final long LARGEST = 1_000_000_000_000_000_000L;

    /** The number of piles. */
    public static final Variable N = Variable.count("N", "piles").within(1, Integer.MAX_VALUE);

    /** The stones in a pile. */
    public static final Variable A = Variable.each("a", N).within(0, LARGEST);

    /** The number of piles in a file. */
    public static final Variable TOTAL = Variable.sum("total", N);

    /** The key under which this problem's parts are registered. */
    public static final Problem<Piles> PROBLEM = new John();

    private John() {}

    @Override
    public String id() {
        return "bzoj1022";
    }

    @Override
    public List<Limits> profiles() {
        return List.of(
                Limits.profile("official", 1000, 162)
                        .with(T, 1, 500)
                        .with(N, 1, 50)
                        .with(A, 1, 5000),
                Limits.profile("seerc", 1000, 64).with(T, 1, 474).with(N, 1, 47).with(A, 1, 4747),
                Limits.profile("hard", 2000, 256)
                        .with(T, 1, 10_000)
                        .with(N, 1, 200_000)
                        .with(A, 1, LARGEST)
                        .with(TOTAL, 1, 200_000));
    }

    /** True if John, who moves first, wins. */
    public static boolean wins(Piles piles) {
        // With no pile above 1 all moves are forced, and an even number of stones (xor 0) leaves the last to Brother.
        // Otherwise the winner of plain Nim wins: he is the one who faces the last big pile, and picks the parity.
        return piles.bigPiles() == 0 ? piles.xor() == 0 : piles.xor() != 0;
    }

    /** The expected output of a case with this result. */
    public static String print(boolean johnWins) {
        return johnWins ? "John\n" : "Brother\n";
    }

    @Override
    public String answer(int caseNumber, Piles piles) {
        return print(wins(piles));
    }

    @Override
    public Optional<String> oracle(int caseNumber, Piles piles) {
        return JohnOracle.isQuick(piles) ? Optional.of(print(JohnOracle.wins(piles))) : Optional.empty();
    }

    @Override
    public Optional<String> explain(Piles piles) {
        if (piles.bigPiles() > 0) {
            String reason = "some pile is above 1 and the xor of the piles is " + piles.xor();
            return Optional.of(reason + (wins(piles) ? winningMove(piles) : ", so every move loses"));
        }
        long ones = piles.sizes().sum();
        if (ones == 0) {
            return Optional.of("there is no stone, so John cannot be the one to take the last");
        }
        String reason = "no pile is above 1 and the number of stones, " + ones + ", is ";
        return Optional.of(reason + (wins(piles) ? "even" + winningMove(piles) : "odd, so John must take the last"));
    }

    private static String winningMove(Piles piles) {
        // Leave a xor of 0, unless no big pile will remain: then leave an odd number of single stones.
        long change = piles.xor() ^ (piles.bigPiles() <= 1 ? 1 : 0);
        int pile = 0;
        while ((piles.size(pile) ^ change) >= piles.size(pile)) {
            pile++;
        }
        long left = piles.size(pile) ^ change;
        return "; winning move: take " + (piles.size(pile) - left) + " from pile " + (pile + 1) + ", leaving " + left;
    }

    @Override
    public Optional<String> outcome(Piles piles) {
        return Optional.of(wins(piles) ? "win" : "loss");
    }

    @Override
    public List<Piles> smaller(Piles piles, Limits limits) {
        return XorShrinker.candidates(piles.sizes().toArray(), (keptPiles, newSizes) -> {
            LongStream keptSizes = Arrays.stream(keptPiles).mapToLong(piles::size);
            return Piles.of(
                    LongStream.concat(keptSizes, Arrays.stream(newSizes)).toArray());
        });
    }

    @Override
    public Optional<String> source() {
        return Optional.of("SEERC 2007; SHOI 2008; BZOJ 1022");
    }
}

import cairn.api.Dice;
import cairn.api.Input;
import cairn.api.Sketch;
import cairn.api.Spec;
import cairn.api.Values;
import cairn.api.Variable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

public class Coins extends Spec {
    final Variable N = count("n", 2, 100_000);
    final Variable S = number("s", 2, 2_000_000_000);
    final Variable A = number("a", 1, 1_000_000_000);

    protected void input(Input in) {
        Values values = in.keep();
        in.line(N, S);
        in.row(A, N);
        in.promise(pairs(values.all(A), in.get(S)) == 1, "exactly one pair of coins is worth s");
    }

    protected void setUp() {
        draw(this::plant);
    }

    /** Two coins leave the remainder 1 when divided by 3, and the others none, so only those two can make their sum. */
    void plant(Dice dice, int size, Sketch out) {
        int n = Math.max(2, size);
        long[] a = out.anyRow(n, 1, out.range(A).max() / 3);
        Arrays.setAll(a, i -> 3 * a[i]);
        int first = dice.below(n);
        int second = (first + 1 + dice.below(n - 1)) % n;
        a[first] -= 2;
        a[second] -= 2;
        out.line(n, a[first] + a[second]);
        out.line(a);
    }

    static long pairs(long[] a, long s) {
        Map<Long, Integer> seen = new HashMap<>();
        long pairs = 0;
        for (long coin : a) {
            pairs += seen.getOrDefault(s - coin, 0);
            seen.merge(coin, 1, Integer::sum);
        }
        return pairs;
    }
}

import cairn.api.Dice;
import cairn.api.Expected;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Input;
import cairn.api.Limits;
import cairn.api.Mistake;
import cairn.api.Output;
import cairn.api.Plugin;
import cairn.api.Problem;
import cairn.api.Registry;
import cairn.api.Reply;
import cairn.api.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One case a file, negative numbers, a rule across values, and several right answers. */
public final class PairSum implements Plugin, Problem<PairSum.Case>, Format<PairSum.Case> {
    static final Variable N = Variable.count("n", "numbers");
    static final Variable K = Variable.number("k");
    static final Variable A = Variable.each("a", N);
    static final String NONE = "none\n";

    record Case(long k, long[] a) {}

    @Override
    public String id() {
        return "pairsum";
    }

    @Override
    public List<Limits> profiles() {
        return List.of(Limits.profile("official", 1000, 256)
                .with(N, 2, 10_000)
                .with(K, -1_000_000_000, 1_000_000_000)
                .with(A, -1_000_000_000, 1_000_000_000));
    }

    @Override
    public Framing framing() {
        return Framing.ONE_CASE;
    }

    @Override
    public Case read(Input in) {
        int n = in.count(N);
        long k = in.number(K);
        in.endLine();
        long[] a = in.numbers(A, n);
        in.require(Arrays.stream(a).distinct().count() == n, "the numbers a must all differ");
        in.endLine();
        return new Case(k, a);
    }

    @Override
    public void write(Case c, Output out) {
        out.line(c.a.length, c.k);
        out.line(c.a);
    }

    @Override
    public String answer(int caseNumber, Case c) {
        Map<Long, Integer> seen = new HashMap<>();
        for (int j = 1; j <= c.a.length; j++) {
            Integer i = seen.get(c.k - c.a[j - 1]);
            if (i != null) {
                return i + " " + j + "\n";
            }
            seen.put(c.a[j - 1], j);
        }
        return NONE;
    }

    /** It may name another pair than the reference does: the checker decides whether they agree. */
    @Override
    public Optional<String> oracle(int caseNumber, Case c) {
        return c.a.length <= 1000 ? Optional.of(everyPair(c, 1)) : Optional.empty();
    }

    private static String everyPair(Case c, int leastGap) {
        for (int i = c.a.length - 1; i >= 0; i--) {
            for (int j = i + leastGap; j < c.a.length; j++) {
                if (c.a[i] + c.a[j] == c.k) {
                    return (j + 1) + " " + (i + 1) + "\n";
                }
            }
        }
        return NONE;
    }

    @Override
    public Optional<String> outcome(Case c) {
        return Optional.of(answer(1, c).equals(NONE) ? "none" : "pair");
    }

    private static void check(Case c, String reference, Reply reply) {
        if (reference.equals(NONE)) {
            reply.expect("the answer", NONE);
            return;
        }
        int i = (int) reply.number("the first position", 1, c.a.length);
        int j = (int) reply.number("the second position", 1, c.a.length);
        reply.require(i != j, "the two positions are the same");
        reply.require(c.a[i - 1] + c.a[j - 1] == c.k, "the numbers at " + i + " and " + j + " do not add up to k");
    }

    @Override
    public void register(Registry registry) {
        registry.format(this, this);
        registry.checker(this, PairSum::check);
        registry.statement(this, "en", resource("/statement.md"));
        registry.sample(this, "4 1\n-2 0 3 1\n");
        registry.test(
                this,
                "half",
                "k is twice a number, and no pair exists",
                (limits, dice) -> List.of(new Case(2, new long[] {1, 0})));
        registry.test(
                this,
                "lowest",
                "the lowest k, made by the lowest number and 0",
                (limits, dice) -> ends(limits.of(K).min(), limits, dice));
        registry.test(
                this,
                "highest",
                "the highest k, made by the highest number and 0",
                (limits, dice) -> ends(limits.of(K).max(), limits, dice));
        registry.feature(
                this,
                Feature.of(
                        "k is twice a number", (c, limits) -> Arrays.stream(c.a).anyMatch(a -> 2 * a == c.k)));
        registry.mistake(this, Mistake.of("same-twice", "may pair a number with itself", (k, c) -> everyPair(c, 0)));
        registry.solution(this, Expected.ACCEPTED, "two_ends.py", resource("/solutions/two_ends.py"));
    }

    /** The longest case, with k first, 0 last and distinct random numbers between. */
    private static List<Case> ends(long k, Limits limits, Dice dice) {
        Set<Long> numbers = new LinkedHashSet<>(List.of(0L, k));
        while (numbers.size() < limits.of(N).max()) {
            numbers.add(dice.in(limits.of(A)));
        }
        List<Long> a = new ArrayList<>(numbers);
        a.add(a.remove(0));
        return List.of(new Case(k, a.stream().mapToLong(number -> number).toArray()));
    }
}

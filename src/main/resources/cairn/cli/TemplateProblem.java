import static cairn.api.Variable.T;

import cairn.api.Dice;
import cairn.api.Expected;
import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Input;
import cairn.api.Limits;
import cairn.api.Mistake;
import cairn.api.Output;
import cairn.api.Plugin;
import cairn.api.Problem;
import cairn.api.Registry;
import cairn.api.Variable;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A whole problem: add up some numbers. One case is a long[]; a record serves when there is more to it. */
public final class TemplateProblem implements Plugin, Problem<long[]>, Format<long[]> {
    static final Variable N = Variable.count("N", "numbers");
    static final Variable A = Variable.each("a", N);

    @Override
    public String id() {
        return "template-id";
    }

    /** The only place for limits: the validator, the tests, the statement and the audit all read them here. */
    @Override
    public List<Limits> profiles() {
        Limits oneSecond = Limits.profile("official", 1000, 256);
        return List.of(oneSecond.with(T, 1, 20).with(N, 1, 1000).with(A, -1_000_000_000, 1_000_000_000));
    }

    /** A file starts with T, the number of cases. cairn reads and writes that line. */
    @Override
    public Framing framing() {
        return Framing.COUNTED;
    }

    /** Reading a case is validating it. */
    @Override
    public long[] read(Input in) {
        int n = in.count(N);
        in.endLine();
        long[] a = in.numbers(A, n);
        in.endLine();
        return a;
    }

    @Override
    public void write(long[] a, Output out) {
        out.line(a.length);
        out.line(a);
    }

    /** The reference solution. */
    @Override
    public String answer(int caseNumber, long[] a) {
        return Arrays.stream(a).sum() + "\n";
    }

    /** A naive twin that every build compares with the reference. Return nothing for cases too large for it. */
    @Override
    public Optional<String> oracle(int caseNumber, long[] a) {
        return Optional.of(
                Arrays.stream(a).mapToObj(BigInteger::valueOf).reduce(BigInteger.ZERO, BigInteger::add) + "\n");
    }

    @Override
    public void register(Registry registry) {
        registry.format(this, this);
        registry.statement(this, "en", """
                # template-id
                Add up some integers.
                ## Input
                A line with *T*, then *T* cases: a line with *N*, and a line with *N* integers *a*.
                ## Output
                For each case, a line with the sum.
                """);
        registry.sample(this, "2\n3\n1 2 3\n1\n-5\n");
        // A test returns the cases of one file. Its sizes come from the limits, and its chance from the dice.
        registry.test(
                this,
                "smallest",
                "one case of the fewest numbers",
                (limits, dice) -> List.of(random(limits.of(N).min(), limits, dice)));
        registry.test(
                this,
                "extremes",
                "the lowest and the highest sum",
                (limits, dice) -> List.of(
                        LongStream.generate(limits.of(A)::min)
                                .limit(limits.of(N).max())
                                .toArray(),
                        LongStream.generate(limits.of(A)::max)
                                .limit(limits.of(N).max())
                                .toArray()));
        registry.test(
                this,
                "largest",
                "the most cases and numbers",
                (limits, dice) -> Stream.generate(() -> random(limits.of(N).max(), limits, dice))
                        .limit(limits.of(T).max())
                        .toList());
        // A wrong solution that the tests must reject.
        registry.mistake(
                this,
                Mistake.of(
                        "int-sum",
                        "adds in 32 bits",
                        (k, a) -> (int) Arrays.stream(a).sum() + "\n"));
        registry.solution(this, Expected.ACCEPTED, "sum.py", """
                for _ in range(int(input())):
                    input()
                    print(sum(map(int, input().split())))
                """);
    }

    private static long[] random(long n, Limits limits, Dice dice) {
        return LongStream.generate(() -> dice.in(limits.of(A))).limit(n).toArray();
    }
}

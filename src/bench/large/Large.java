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
import java.util.Arrays;
import java.util.List;

/** The benchmark's large suite: sums of one row of numbers, in as many tests of 10 MB as {@code -Dtests} says. */
public final class Large implements Plugin, Problem<long[]>, Format<long[]> {
    private static final Variable N = Variable.count("N", "numbers");
    private static final Variable A = Variable.each("a", N);

    @Override
    public String id() {
        return "large";
    }

    /** In both, the longest row takes 10 MB as text. In memory, the row of digits takes five times the other. */
    @Override
    public List<Limits> profiles() {
        return List.of(profile("wide", 1_000_000, 999_999_999), profile("digits", 5_000_000, 9));
    }

    private static Limits profile(String name, long numbers, long highest) {
        return Limits.profile(name, 1000, 256)
                .with(Variable.T, 1, 1)
                .with(N, 1, numbers)
                .with(A, 0, highest);
    }

    @Override
    public Framing framing() {
        return Framing.COUNTED;
    }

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

    @Override
    public String answer(int caseNumber, long[] a) {
        return Arrays.stream(a).sum() + "\n";
    }

    @Override
    public void register(Registry registry) {
        registry.format(this, this);
        registry.statement(this, "en", "# Large\nAdd.\n## Input\nOne row of numbers.\n## Output\nTheir sum.\n");
        registry.sample(this, "1\n1\n0\n");
        for (int i = 0; i < Integer.getInteger("tests", 50); i++) {
            registry.test(this, "random-" + i, "the longest row", (limits, dice) -> {
                long[] a = new long[(int) limits.of(N).max()];
                Arrays.setAll(a, index -> dice.in(limits.of(A)));
                return List.of(a);
            });
        }
        registry.solution(this, Expected.ACCEPTED, "sum.c", """
                #include <stdio.h>
                int main(void) {
                    long long a, sum = 0;
                    scanf("%lld %lld", &a, &a);
                    while (scanf("%lld", &a) == 1) sum += a;
                    printf("%lld\\n", sum);
                }
                """);
        registry.mistake(
                this,
                Mistake.of(
                        "short-array",
                        "has room for 900,000 numbers, so only a large test rejects it",
                        (caseNumber, a) -> Arrays.stream(a).limit(900_000).sum() + "\n"));
    }
}

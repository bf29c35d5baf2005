import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Variable;
import java.util.stream.IntStream;

public class Pairs extends Spec {
    final Variable N = count("n", 2, 200_000);
    final Variable A = number("a", 1, 1_000_000_000);

    protected void input(Input in) {
        in.line(N);
        in.row(A, N);
    }

    protected void setUp() {
        subtask("small", 30).limit(N, 2, 1000);
        subtask("sorted", 20).where("the numbers are in order", values -> isSorted(values.all(A)));
        subtask("all", 50);
        expectPoints("quadratic.cpp", 30);
        expectPoints("neighbours.cpp", 20);
    }

    static boolean isSorted(long[] a) {
        return IntStream.range(1, a.length).allMatch(i -> a[i - 1] <= a[i]);
    }
}

import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Variable;

public class Window extends Spec {
    final Variable T = cases(10_000);
    final Variable N = count("n", 1, 200_000);
    final Variable K = number("k", 1, N);
    final Variable A = number("a", -1_000_000_000, 1_000_000_000);
    final Variable SUM = total(200_000, N);

    protected void input(Input in) {
        in.line(N, K);
        in.row(A, N);
    }
}

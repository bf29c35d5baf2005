import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Variable;

public class Tiny extends Spec {
    final Variable N = count("n", 1, 10);
    final Variable A = number("a", 1, 1_000_000_000);

    protected void input(Input in) {
        in.line(N);
        in.row(A, N);
    }
}

import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Variable;

public class Fence extends Spec {
    final Variable N = count("n", 2, 1000);
    final Variable X = real("x", -1000, 1000, 3);
    final Variable Y = real("y", -1000, 1000, 3);

    protected void input(Input in) {
        in.line(N);
        in.repeat(N, () -> {
            in.line(X, Y);
            in.requireDistinct(X, Y);
        });
    }

    protected void setUp() {
        tolerance(1e-6);
    }
}

import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Variable;

/** Many points, to be validated. */
public class Reals extends Spec {
    final Variable N = count("n", 1, 100_000_000);
    final Variable X = real("x", -1000, 1000, 6);
    final Variable Y = real("y", -1000, 1000, 6);

    protected void input(Input in) {
        in.line(N);
        in.lines(N, X, Y);
    }
}

import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Variable;

/** The longest way in a weighted tree. */
public class Roads extends Spec {
    final Variable N = count("n", 2, 200_000);
    final Variable ROADS = tree(N);
    final Variable W = number("w", 1, 1_000_000_000);

    protected void input(Input in) {
        in.line(N);
        in.edges(ROADS, W);
    }
}

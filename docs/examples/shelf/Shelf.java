import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Variable;

public class Shelf extends Spec {
    final Variable N = count("n", 2, 50_000);
    final Variable Q = count("q", 1, 50_000);
    final Variable ROADS = tree(N);
    final Variable W = number("w", 1, 1_000_000_000);
    final Variable OP = tag("op", "set", "ask");
    final Variable U = index("u", N);
    final Variable V = index("v", N);

    protected void input(Input in) {
        in.line(N, Q);
        in.edges(ROADS, W);
        in.repeat(Q, () -> {
            if (in.tag(OP).equals("set")) {
                in.line(U, W);
            } else {
                in.line(U, V);
                in.require(in.get(U) != in.get(V), "u and v differ");
            }
        });
    }

    protected void setUp() {
        limits(2000, 512);
        test("light-star").shape(ROADS, "star").smallest(W).shape(OP, "ask");
    }
}

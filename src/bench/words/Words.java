import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Variable;

/** Many short words, to be validated. */
public class Words extends Spec {
    final Variable N = count("n", 1, 100_000_000);
    final Variable S = word("s", "a-z", 1, 20);

    protected void input(Input in) {
        in.line(N);
        in.column(S, N);
    }
}

import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Variable;

public class Guess extends Spec {
    final Variable N = number("n", 1, 1_000_000);
    final Variable X = number("x", 1, N);

    protected void input(Input in) {
        in.line(N, X);
    }

    protected void setUp() {
        interactor((secret, hear, say) -> {
            say.line(secret.get(N));
            for (int asked = 1; ; asked++) {
                long guess = hear.number("a guess", 1, secret.get(N));
                hear.require(asked <= 20, "more than 20 guesses");
                say.line(guess < secret.get(X) ? "higher" : guess > secret.get(X) ? "lower" : "right");
                if (guess == secret.get(X)) {
                    return;
                }
            }
        });
    }
}

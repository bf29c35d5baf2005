import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Variable;
import java.util.HashSet;
import java.util.Set;

public class Bag extends Spec {
    final Variable Q = count("q", 1, 100_000);
    final Variable OP = tag("op", "put", "take");
    final Variable X = number("x", 1, 1_000_000_000);

    protected void input(Input in) {
        Set<Long> bag = new HashSet<>();
        in.line(Q);
        in.repeat(Q, () -> {
            if (in.tag(OP).equals("put")) {
                in.promise(bag.add(in.number(X)), "a number that is put is not in the bag yet");
            } else {
                in.promise(bag.remove(in.number(X)), "a number that is taken is in the bag");
            }
            in.endLine();
        });
    }
}

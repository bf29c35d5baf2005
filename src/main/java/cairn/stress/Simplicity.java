package cairn.stress;

import cairn.api.Kind;
import cairn.input.CaseValues;
import cairn.input.Slot;

/** Orders cases as a reader would: fewer values and letters are simpler, and then smaller ones. */
final class Simplicity {
    private Simplicity() {}

    static int compare(CaseValues a, CaseValues b) {
        int order = Long.compare(a.weight(), b.weight());
        return order != 0 ? order : Double.compare(magnitude(a), magnitude(b));
    }

    private static double magnitude(CaseValues tape) {
        double sum = 0;
        for (int at = 0; at < tape.size(); at++) {
            String text = tape.text(at);
            if (text == null) {
                sum += Math.abs((double) tape.number(at));
            } else if (tape.variable(at).kind() instanceof Kind.Real) {
                sum += Math.abs(Double.parseDouble(text)) + 10.0 * text.length();
            } else {
                String letters = Slot.letters(tape.variable(at).kind());
                sum += letters.isEmpty()
                        ? 0
                        : text.chars().map(letters::indexOf).asLongStream().sum();
            }
        }
        return sum;
    }
}

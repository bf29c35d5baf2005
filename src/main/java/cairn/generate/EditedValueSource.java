package cairn.generate;

import cairn.api.Kind;
import cairn.input.BrokenRuleException;
import cairn.input.Slot;
import cairn.input.ValueSource;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Gives a format the values of a draft, each moved to the nearest that its place allows. */
final class EditedValueSource implements ValueSource {
    private EditableCase draft = new EditableCase();
    private int next;

    void start(EditableCase values) {
        draft = values;
        next = draft.nextKept(0);
    }

    boolean isUsedUp() {
        return next < 0;
    }

    @Override
    public long next(Slot slot, long min, long max, boolean isCount) {
        if (next < 0 || min > max) {
            throw new BrokenRuleException("a value is missing");
        }
        String text = draft.text(next);
        long number = draft.number(next);
        next = draft.nextKept(next + 1);
        long value = give(slot, text, number, min, max);
        return isCount && text == null ? within(number, min, max) : value;
    }

    /** Puts a value into its slot. */
    static long give(Slot slot, @Nullable String text, long number, long min, long max) {
        if (slot.kind instanceof Kind.Tag tag) {
            return within(text == null ? number : tag.words().indexOf(text), min, max);
        }
        if (slot.hasLetters()) {
            return word(slot, text, min, max);
        }
        long value = Math.max(min, Math.min(max, number));
        if (slot.kind instanceof Kind.Real real) {
            return real(slot, real, text, value);
        }
        within(text == null ? 0 : 1, 0, 0);
        return value;
    }

    private static long real(Slot slot, Kind.Real real, @Nullable String text, long value) {
        if (text == null) {
            slot.setText(slot.variable.show(value));
            return value;
        }
        within(text.matches("-?[0-9]{1,18}([.][0-9]+)?") ? new BigDecimal(text).scale() : -1, 0, real.decimals());
        slot.setText(text);
        return within(
                new BigDecimal(text).movePointRight(real.scale()).longValue(), slot.range.min(), slot.range.max());
    }

    private static long word(Slot slot, @Nullable String text, long min, long max) {
        String word = text == null ? "\n" : text.substring(0, (int) Math.min(max, text.length()));
        String letters = Slot.letters(slot.kind);
        boolean padded = slot.kind instanceof Kind.Digits
                ? word.length() > 1 && word.startsWith("0")
                : slot.kind instanceof Kind.Word && (word.startsWith(" ") || word.endsWith(" "));
        if (padded || !word.chars().allMatch(letter -> letters.indexOf(letter) >= 0)) {
            throw new BrokenRuleException("a word is misspelled");
        }
        slot.setText(word);
        return within(word.length(), min, max);
    }

    private static long within(long value, long min, long max) {
        if (value < min || value > max) {
            throw new BrokenRuleException("a value is out of place");
        }
        return value;
    }
}

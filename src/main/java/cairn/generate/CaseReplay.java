package cairn.generate;

import cairn.api.Format;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.input.BrokenRuleException;
import cairn.input.CaseInput;
import cairn.input.CaseValues;
import cairn.input.Slot;
import cairn.input.ValueSource;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Feeds a format the values of the cases of one file, each clamped to the range that its position allows. */
final class CaseReplay implements ValueSource {
    /** Tracks the sums over the cases that have been replayed. */
    final CaseInput input;

    private EditableCase editable = new EditableCase();
    private int next;

    /** Starts a file of this many cases. */
    CaseReplay(Limits limits, long cases) {
        input = new CaseInput(limits, self -> this);
        input.assumeCases(cases);
    }

    /** Reads one case, and records it in {@code onto} if given. Throws {@link BrokenRuleException} unless it uses all the values. */
    <C> C read(Format<C> format, EditableCase values, @Nullable CaseValues onto) {
        editable = values;
        next = editable.nextKept(0);
        C c = input.read(format, onto);
        if (next >= 0) {
            throw new BrokenRuleException("a value is left over");
        }
        return c;
    }

    <C> C read(Format<C> format, CaseValues values) {
        return read(format, new EditableCase(values), null);
    }

    @Override
    public long next(Slot slot, long min, long max, boolean isCount) {
        if (next < 0 || min > max) {
            throw new BrokenRuleException("a value is missing");
        }
        String text = editable.text(next);
        long number = editable.number(next);
        next = editable.nextKept(next + 1);
        long value = fit(slot, text, number, min, max);
        return isCount && text == null ? requireInRange(number, min, max) : value;
    }

    /** Clamps a number or truncates a word to fit a slot, or throws {@link BrokenRuleException} if that cannot be done. */
    static long fit(Slot slot, @Nullable String text, long number, long min, long max) {
        if (slot.kind instanceof Kind.Tag tag) {
            return requireInRange(text == null ? number : tag.words().indexOf(text), min, max);
        }
        if (slot.hasLetters()) {
            return word(slot, text, min, max);
        }
        long value = Math.max(min, Math.min(max, number));
        if (slot.kind instanceof Kind.Real real) {
            return real(slot, real, text, value);
        }
        requireInRange(text == null ? 0 : 1, 0, 0);
        return value;
    }

    private static long real(Slot slot, Kind.Real real, @Nullable String text, long value) {
        if (text == null) {
            slot.setText(slot.variable.show(value));
            return value;
        }
        requireInRange(
                text.matches("-?[0-9]{1,18}([.][0-9]+)?") ? new BigDecimal(text).scale() : -1, 0, real.decimals());
        slot.setText(text);
        return requireInRange(
                new BigDecimal(text).movePointRight(real.scale()).longValue(), slot.range.min(), slot.range.max());
    }

    private static long word(Slot slot, @Nullable String text, long min, long max) {
        String word = text == null ? "\n" : text.substring(0, (int) Math.min(max, text.length()));
        String alphabet = Slot.letters(slot.kind);
        boolean padded = slot.kind instanceof Kind.Digits
                ? word.length() > 1 && word.startsWith("0")
                : slot.kind instanceof Kind.Word && (word.startsWith(" ") || word.endsWith(" "));
        if (padded || !word.chars().allMatch(letter -> alphabet.indexOf(letter) >= 0)) {
            throw new BrokenRuleException("a word has a forbidden character");
        }
        slot.setText(word);
        return requireInRange(word.length(), min, max);
    }

    private static long requireInRange(long value, long min, long max) {
        if (value < min || value > max) {
            throw new BrokenRuleException("a value is out of range");
        }
        return value;
    }
}

package cairn.generate;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Output;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.BrokenRuleException;
import cairn.input.CaseInput;
import cairn.input.CaseValues;
import cairn.input.Slot;
import cairn.input.ValueSource;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Validates a case held in memory by feeding its values to the problem's format, and packs such cases into files. */
public record CaseReplayer<C>(Format<C> format, Limits limits) {
    /** Replays edited values. Empty unless they form exactly one valid case. */
    public Optional<CaseValues> read(EditableCase editable) {
        return ifValid(onto -> new FileReplay(limits.of(Variable.T).min()).read(editable, onto));
    }

    /** Reads one case from a source of values. Empty if the case breaks a rule. */
    Optional<CaseValues> read(ValueSource source) {
        CaseInput input = new CaseInput(limits, self -> source);
        input.assumeCaseCount(limits.of(Variable.T).min());
        return ifValid(onto -> input.read(format, onto));
    }

    private Optional<CaseValues> ifValid(Consumer<CaseValues> reading) {
        CaseValues values = new CaseValues();
        boolean isValid =
                breaksNoRule(() -> reading.accept(values)) && breaksNoRule(() -> requireNotClosingLine(format, values));
        return isValid ? Optional.of(values) : Optional.empty();
    }

    private static boolean breaksNoRule(Runnable reading) {
        try {
            reading.run();
            return true;
        } catch (BrokenRuleException broken) {
            return false;
        }
    }

    /** Rejects a case that a reader would take for the line that ends the file, such as "0 0". */
    static void requireNotClosingLine(Format<?> format, CaseValues values) {
        if (format.framing() == Framing.ENDED_BY_ZERO && values.startsWithLine(format.closingLine())) {
            throw new BrokenRuleException("no case starts like the closing line");
        }
    }

    /** Converts a valid case to the object that the problem's Java code works with. */
    public C toObject(CaseValues values) {
        return new FileReplay(limits.of(Variable.T).max()).read(values);
    }

    /** Converts an object of the problem's Java code to a case's values. Empty if the case is invalid. */
    public Optional<CaseValues> fromObject(C c) {
        EditableCase editable = new EditableCase(new CaseValues());
        format.write(c, new Output() {
            @Override
            public void number(long value) {
                editable.add(value, null);
            }

            @Override
            public void word(String word) {
                editable.add(word.length(), word);
            }

            @Override
            public void endLine() {}
        });
        return read(editable)
                .filter(values -> IntStream.range(0, values.size())
                        .allMatch(at -> values.text(at) != null || values.number(at) == editable.number(at)));
    }

    /** Packs cases in order into as few files as the limits allow. */
    public List<List<CaseValues>> pack(List<CaseValues> cases) {
        long most = limits.of(Variable.T).max();
        List<List<CaseValues>> files = new ArrayList<>();
        FileReplay file = new FileReplay(most);
        for (CaseValues values : cases) {
            if (files.isEmpty() || files.get(files.size() - 1).size() >= most || !fitsTotals(file, values)) {
                files.add(new ArrayList<>());
                file = new FileReplay(most);
                fitsTotals(file, values);
            }
            files.get(files.size() - 1).add(values);
        }
        return files;
    }

    /** Makes valid cases a valid file, repeating the last if the limits require more. Empty if that is impossible. */
    public Optional<List<CaseValues>> asFile(List<CaseValues> cases) {
        Range counts = limits.of(Variable.T);
        if (cases.isEmpty() || cases.size() > counts.max()) {
            return Optional.empty();
        }
        List<CaseValues> file = new ArrayList<>(cases);
        while (file.size() < counts.min()) {
            file.add(cases.get(cases.size() - 1));
        }
        boolean isValid = !hasTotals()
                || breaksNoRule(() -> {
                    FileReplay replay = new FileReplay(file.size());
                    file.forEach(replay::read);
                    replay.input.checkTotals();
                });
        return isValid ? Optional.of(file) : Optional.empty();
    }

    /** Adds a case to the sums over a file's cases, and returns whether they stay within their limits. */
    private boolean fitsTotals(FileReplay file, CaseValues values) {
        return !hasTotals() || breaksNoRule(() -> file.read(values));
    }

    private boolean hasTotals() {
        return limits.variables().stream().anyMatch(variable -> variable.sumOf().isPresent());
    }

    /** Feeds the format the cases of one file in turn, with each value clamped to the range that its position allows. */
    final class FileReplay implements ValueSource {
        /** Tracks the sums over the cases that have been replayed. */
        final CaseInput input = new CaseInput(limits, self -> this);

        private EditableCase editable = new EditableCase(new CaseValues());
        private int next;

        FileReplay(long cases) {
            input.assumeCaseCount(cases);
        }

        /** Reads one case, and records it in {@code onto} if given. Throws {@link BrokenRuleException} unless it uses all the values. */
        C read(EditableCase values, @Nullable CaseValues onto) {
            editable = values;
            next = editable.nextKept(0);
            C c = input.read(format, onto);
            if (next >= 0) {
                throw new BrokenRuleException("a value is left over");
            }
            return c;
        }

        C read(CaseValues values) {
            return read(new EditableCase(values), null);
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
    }

    /** Clamps a number or truncates a word to fit a slot, or throws {@link BrokenRuleException} if that cannot be done. */
    static long fit(Slot slot, @Nullable String text, long number, long min, long max) {
        if (slot.kind instanceof Kind.Tag tag) {
            return requireInRange(text == null ? number : tag.words().indexOf(text), min, max);
        }
        if (slot.isText()) {
            return word(slot, text, min, max);
        }
        if (text == null) {
            return RandomValueSource.withText(slot, Math.max(min, Math.min(max, number)));
        }
        if (!(slot.kind instanceof Kind.Real real) || !text.matches("-?[0-9]{1,18}([.][0-9]+)?")) {
            throw new BrokenRuleException("a value is out of range");
        }
        BigDecimal exact = new BigDecimal(text);
        requireInRange(exact.scale(), 0, real.decimals());
        slot.setText(text);
        return requireInRange(exact.movePointRight(real.scale()).longValue(), slot.range.min(), slot.range.max());
    }

    private static long word(Slot slot, @Nullable String text, long min, long max) {
        String word = text == null ? "\n" : text.substring(0, (int) Math.min(max, text.length()));
        String alphabet = Slot.alphabetOf(slot.kind);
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

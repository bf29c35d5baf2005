package cairn.generate;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Limits;
import cairn.api.Output;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.BrokenRuleException;
import cairn.input.CaseInput;
import cairn.input.CaseValues;
import cairn.input.ValueSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Validates a case held in memory by feeding its values to the problem's format, and packs such cases into files. */
public record CaseReplayer<C>(Format<C> format, Limits limits) {
    /** Replays edited values. Empty unless they form exactly one valid case. */
    public Optional<CaseValues> read(EditableCase editable) {
        return ifValid(onto -> new CaseReplay(limits, limits.of(Variable.T).min()).read(format, editable, onto));
    }

    /** Reads one case from a source of values. Empty if the case breaks a rule. */
    Optional<CaseValues> read(ValueSource source) {
        CaseInput input = new CaseInput(limits, self -> source);
        input.assumeCases(limits.of(Variable.T).min());
        return ifValid(onto -> input.read(format, onto));
    }

    private Optional<CaseValues> ifValid(Consumer<CaseValues> reading) {
        CaseValues values = new CaseValues();
        try {
            reading.accept(values);
            requireNotClosingLine(format, values);
            return Optional.of(values);
        } catch (BrokenRuleException broken) {
            return Optional.empty();
        }
    }

    /** Rejects a case that a reader would take for the line that ends the file, such as "0 0". */
    static void requireNotClosingLine(Format<?> format, CaseValues values) {
        if (format.framing() == Framing.ENDED_BY_ZERO && values.startsLike(format.closingLine())) {
            throw new BrokenRuleException("no case starts like the closing line");
        }
    }

    /** Converts a valid case to the object that the problem's Java code works with. */
    public C toObject(CaseValues values) {
        return new CaseReplay(limits, limits.of(Variable.T).max()).read(format, values);
    }

    /** Converts an object of the problem's Java code to a case's values. Empty if the case is invalid. */
    public Optional<CaseValues> fromObject(C c) {
        EditableCase editable = new EditableCase();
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
        CaseReplay file = new CaseReplay(limits, most);
        for (CaseValues values : cases) {
            if (files.isEmpty() || files.get(files.size() - 1).size() >= most || !fitsTotals(file, values)) {
                files.add(new ArrayList<>());
                file = new CaseReplay(limits, most);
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
        try {
            if (hasTotals()) {
                CaseReplay replay = new CaseReplay(limits, file.size());
                file.forEach(values -> replay.read(format, values));
                replay.input.checkTotals();
            }
            return Optional.of(file);
        } catch (BrokenRuleException broken) {
            return Optional.empty();
        }
    }

    /** Adds a case to the sums over a file's cases, and returns whether they stay within their limits. */
    private boolean fitsTotals(CaseReplay file, CaseValues values) {
        try {
            if (hasTotals()) {
                file.read(format, values);
            }
            return true;
        } catch (BrokenRuleException broken) {
            return false;
        }
    }

    private boolean hasTotals() {
        return limits.variables().stream().anyMatch(variable -> variable.sumOf().isPresent());
    }
}

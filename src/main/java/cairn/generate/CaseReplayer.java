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
import cairn.input.FormatRules;
import cairn.input.ValueSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Feeds chosen values to a problem's own format. Whatever that reads without complaint is a valid case. */
public record CaseReplayer<C>(Format<C> format, Limits limits) {
    /** The cases of one file, read in turn, so that their totals add up. */
    private final class Reading {
        private final EditedValueSource source = new EditedValueSource();
        private final CaseInput input = new CaseInput(limits, self -> source);

        Reading(long cases) {
            input.assumeCases(cases);
        }

        C value(EditableCase draft, @Nullable CaseValues onto) {
            source.start(draft);
            C c = input.read(format, onto);
            if (!source.isUsedUp()) {
                throw new BrokenRuleException("a value is left over");
            }
            return c;
        }

        boolean add(CaseValues tape) {
            try {
                value(new EditableCase(tape), null);
                return true;
            } catch (BrokenRuleException broken) {
                return false;
            }
        }
    }

    /** The case that these values make, if they make one and no more. */
    public Optional<CaseValues> read(EditableCase draft) {
        EditedValueSource source = new EditedValueSource();
        source.start(draft);
        return read(source).filter(tape -> source.isUsedUp());
    }

    /** The case that the format reads from a source, if that breaks no rule. */
    Optional<CaseValues> read(ValueSource source) {
        CaseValues tape = new CaseValues();
        CaseInput input = new CaseInput(limits, self -> source);
        input.assumeCases(limits.of(Variable.T).min());
        try {
            input.read(format, tape);
        } catch (BrokenRuleException broken) {
            return Optional.empty();
        }
        return format.framing() == Framing.ENDED_BY_ZERO && tape.startsLike(format.closingLine())
                ? Optional.empty()
                : Optional.of(tape);
    }

    /** A valid case as the problem's own Java sees it. */
    public C value(CaseValues tape) {
        return new Reading(limits.of(Variable.T).max()).value(new EditableCase(tape), null);
    }

    /** Notes what the format promises of a valid case. */
    void note(CaseValues tape, FormatRules promises) {
        Reading reading = new Reading(limits.of(Variable.T).max());
        reading.input.noting(promises);
        reading.value(new EditableCase(tape), null);
    }

    /** The values of a case that the problem's own Java has made, if it is valid. */
    public Optional<CaseValues> of(C c) {
        EditableCase draft = new EditableCase();
        format.write(c, new Output() {
            @Override
            public void number(long value) {
                draft.add(value, null);
            }

            @Override
            public void word(String word) {
                draft.add(word.length(), word);
            }

            @Override
            public void endLine() {}
        });
        return read(draft)
                .filter(tape -> IntStream.range(0, tape.size())
                        .allMatch(at -> tape.text(at) != null || tape.number(at) == draft.number(at)));
    }

    /** Packs cases in order into as few files as the limits allow. */
    public List<List<CaseValues>> pack(List<CaseValues> cases) {
        long most = limits.of(Variable.T).max();
        List<List<CaseValues>> files = new ArrayList<>();
        Reading reading = new Reading(most);
        for (CaseValues tape : cases) {
            if (files.isEmpty() || files.get(files.size() - 1).size() >= most || (hasTotals() && !reading.add(tape))) {
                files.add(new ArrayList<>());
                reading = new Reading(most);
                if (hasTotals()) {
                    reading.add(tape);
                }
            }
            files.get(files.size() - 1).add(tape);
        }
        return files;
    }

    /** Valid cases as a valid file: the last is repeated if the limits ask for more. Nothing if that cannot work. */
    public Optional<List<CaseValues>> asFile(List<CaseValues> cases) {
        Range counts = limits.of(Variable.T);
        if (cases.isEmpty() || cases.size() > counts.max()) {
            return Optional.empty();
        }
        List<CaseValues> file = new ArrayList<>(cases);
        while (file.size() < counts.min()) {
            file.add(cases.get(cases.size() - 1));
        }
        if (!hasTotals()) {
            return Optional.of(file);
        }
        Reading reading = new Reading(file.size());
        try {
            file.forEach(tape -> reading.value(new EditableCase(tape), null));
            reading.input.checkTotals();
            return Optional.of(file);
        } catch (BrokenRuleException broken) {
            return Optional.empty();
        }
    }

    private boolean hasTotals() {
        return limits.variables().stream().anyMatch(variable -> variable.sumOf().isPresent());
    }
}

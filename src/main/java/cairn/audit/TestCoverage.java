package cairn.audit;

import static java.util.Objects.requireNonNull;

import cairn.api.Feature;
import cairn.api.Variable;
import cairn.check.MistakeRunner;
import cairn.io.DataFile;
import cairn.io.HashedFile;
import cairn.io.Scratch;
import cairn.io.UsageException;
import cairn.judge.Jury;
import cairn.judge.SolvedTest;
import cairn.judge.StoredAnswers;
import cairn.plugin.FreshCases;
import cairn.plugin.Inspection;
import cairn.plugin.PosedProblem;
import cairn.plugin.ScoredSubtask;
import cairn.store.TestFiles;
import cairn.text.CaseReader;
import cairn.text.RefusedInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one test does towards the goals of an audit, and what is wrong with its files. */
final class TestCoverage<C> {
    final String name;
    final List<AuditReport.Fault> faults = new ArrayList<>();

    /** Each goal that it meets, with the first case that does, or 0 if it takes the whole file. */
    final Map<Goal, Integer> met = new LinkedHashMap<>();

    /** The features that occur, whether or not they decide. */
    final Set<String> features = new HashSet<>();

    final Map<String, Integer> outcomes = new TreeMap<>();
    final Map<Variable, Histogram> values = new LinkedHashMap<>();

    /** Null for an input whose numbers cannot be trusted, which counts for nothing. */
    @Nullable
    SolvedTest solved;

    List<String> subtasks = List.of();
    int cases;
    long numbers;

    /** The hash of the input in its valid layout. */
    String fingerprint = "";

    private final PosedProblem<C> posed;

    private TestCoverage(PosedProblem<C> posed, String name) {
        this.posed = posed;
        this.name = name;
        posed.limits()
                .variables()
                .forEach(variable ->
                        values.put(variable, new Histogram(posed.limits().of(variable))));
    }

    /** Measures a test that cairn has built. */
    static <C> TestCoverage<C> of(Jury<C> jury, SolvedTest test) {
        TestCoverage<C> coverage = new TestCoverage<>(jury.posed(), test.name());
        coverage.measure(test);
        return coverage;
    }

    /** Measures anyone's test, and finds its faults. */
    static <C> TestCoverage<C> of(Jury<C> jury, TestFiles.Pair pair, Scratch scratch) {
        TestCoverage<C> coverage = new TestCoverage<>(jury.posed(), pair.name());
        DataFile answer = pair.answer();
        if (answer == null) {
            coverage.fault("missing-answer", pair.input().name() + " has no .out or .ans file");
        }
        coverage.repair(pair.input(), scratch).ifPresent(input -> {
            SolvedTest test = jury.model().solve(pair.name(), input, scratch);
            coverage.measure(test);
            if (answer != null) {
                coverage.check(jury, test, answer);
            }
        });
        return coverage;
    }

    boolean isReadable() {
        return solved != null;
    }

    private Optional<Path> repair(DataFile input, Scratch scratch) {
        try {
            PosedProblem.Repaired repaired = posed.repair(input, scratch);
            if (!repaired.report().isValid()) {
                fault(
                        "layout",
                        repaired.report().worst().headline(input.name())
                                + "; only the layout is off, so it was measured");
            }
            return Optional.of(repaired.file());
        } catch (RefusedInput refused) {
            fault(
                    "invalid",
                    refused.getMessage() + ". " + refused.report().worst().advice());
        } catch (UsageException failure) {
            unreadable(input, failure);
        }
        return Optional.empty();
    }

    private void check(Jury<C> jury, SolvedTest test, DataFile answer) {
        try {
            jury.check(test, answer)
                    .ifPresent(wrong -> fault("wrong-answer", wrong.place(answer.name()) + wrong.summary()));
        } catch (UsageException failure) {
            solved = null;
            unreadable(answer, failure);
        }
    }

    /** Any other failure, such as a full disk, is no fault of the data. */
    private void unreadable(DataFile file, UsageException failure) {
        String message = String.valueOf(failure.getMessage());
        if (!message.contains(file.name())) {
            throw failure;
        }
        fault("unreadable", message);
    }

    private void fault(String kind, String message) {
        faults.add(new AuditReport.Fault(name, kind, message));
    }

    private void measure(SolvedTest test) {
        if (!posed.parts().subtasks().isEmpty()) {
            measureSubtasks(Inspection.of(posed, test.inputFile()));
        }
        solved = test.satisfying(subtasks);
        fingerprint = HashedFile.of(test.input()).sha256();
        posed.read(test.inputFile(), in -> {
            CaseReader<C> reader = posed.reader(in).heardBy((slot, atMost) -> {
                numbers++;
                note(slot.variable, slot.latest(), cases + 1);
            });
            try (StoredAnswers<C> stored = test.caseLengths() == null ? null : new StoredAnswers<>(test)) {
                readCases(reader, stored);
            }
            reader.wholeFile().forEach((variable, value) -> note(variable, value, 0));
            return true;
        });
    }

    private void measureSubtasks(Inspection seen) {
        subtasks = seen.subtasks();
        for (ScoredSubtask subtask : posed.parts().subtasks()) {
            if (subtasks.contains(subtask.name())) {
                Goal.ofSubtask(subtask, posed.limits()).forEach((goal, reaches) -> {
                    if (reaches.test(seen.reached())) {
                        met.put(goal, 0);
                    }
                });
            }
        }
    }

    private void readCases(CaseReader<C> reader, @Nullable StoredAnswers<C> stored) {
        MistakeRunner<C> mistakes = new MistakeRunner<>(posed, posed.mistakes());
        List<Feature<C>> undecided = new ArrayList<>(posed.features());
        FreshCases<C> fresh = new FreshCases<>(posed, reader);
        for (Supplier<C> c = fresh.next(); c != null; c = fresh.next()) {
            cases++;
            if (stored != null) {
                mistakes.run(cases, c, stored.answer(cases, c.get()));
            }
            noteFeatures(undecided, c);
            posed.problem().outcome(c.get()).ifPresent(outcome -> outcomes.merge(outcome, 1, Integer::sum));
        }
        mistakes.rejected().forEach((mistake, number) -> met.put(new Goal(Goal.Kind.MISTAKE, mistake), number));
    }

    private void note(Variable variable, long value, int caseNumber) {
        Histogram histogram = requireNonNull(values.get(variable));
        histogram.add(value);
        if ((value == histogram.range.min() || value == histogram.range.max()) && histogram.count(value) == 1) {
            met.putIfAbsent(Goal.bound(variable, value), caseNumber);
        }
    }

    private void noteFeatures(List<Feature<C>> undecided, Supplier<C> c) {
        undecided.removeIf(feature -> {
            if (!feature.occursIn(c.get(), posed.limits())) {
                return false;
            }
            features.add(feature.name());
            return feature.decides(c.get())
                    && met.putIfAbsent(new Goal(Goal.Kind.FEATURE, feature.name()), cases) == null;
        });
    }
}

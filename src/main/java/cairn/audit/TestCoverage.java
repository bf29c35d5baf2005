package cairn.audit;

import static java.util.Objects.requireNonNull;

import cairn.api.Feature;
import cairn.api.Variable;
import cairn.input.CaseReader;
import cairn.input.finding.InvalidInputException;
import cairn.input.finding.ValidationReport;
import cairn.problem.CaseFormat;
import cairn.problem.InputFacts;
import cairn.problem.Inputs;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.problem.store.TestFiles;
import cairn.suite.AnswerKind;
import cairn.suite.SameAnswerCheck;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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
final class TestCoverage {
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

    SameAnswerCheck.@Nullable Test answer;
    /** The greatest value of each variable, by name. */
    final Map<String, Long> greatest = new HashMap<>();

    List<String> subtasks = List.of();
    int cases;
    long numbers;

    /** The hash of the input in its valid layout. */
    String fingerprint = "";

    private final Task task;

    private TestCoverage(Task task, String name) {
        this.task = task;
        this.name = name;
        task.limits()
                .variables()
                .forEach(variable ->
                        values.put(variable, new Histogram(task.limits().of(variable))));
    }

    /** Measures a test that cairn has built. */
    static TestCoverage of(Task task, SolvedTest test) {
        TestCoverage coverage = new TestCoverage(task, test.name());
        coverage.measure(test);
        return coverage;
    }

    /** Measures anyone's test, and finds its faults. */
    static TestCoverage of(Task task, TestFiles.Pair pair) {
        TempDir temp = task.context().temp();
        TestCoverage coverage = new TestCoverage(task, pair.name());
        DataFile answer = pair.answer();
        if (answer == null) {
            coverage.fault("missing-answer", pair.input().name() + " has no .out or .ans file");
        }
        coverage.repair(pair.input(), temp).ifPresent(input -> {
            SolvedTest test = answer != null
                            && task.tests().areImported()
                            && task.solver().model().isEmpty()
                    ? task.withAnswer(pair.name(), input, answer, temp)
                    : task.solver().solve(pair.name(), input, temp);
            coverage.measure(test);
            if (answer != null) {
                coverage.check(test, answer);
            }
        });
        return coverage;
    }

    boolean isReadable() {
        return solved != null;
    }

    private Optional<Path> repair(DataFile input, TempDir temp) {
        try {
            Inputs.Repaired repaired = task.inputs().repair(input, temp);
            if (!repaired.report().isValid()) {
                fault(
                        "layout",
                        repaired.report().worst().headline(input.name())
                                + "; only the layout is off, so it was measured");
            }
            return Optional.of(repaired.file());
        } catch (InvalidInputException refused) {
            fault(
                    "invalid",
                    refused.getMessage() + ". " + refused.report().worst().advice());
        } catch (UsageException failure) {
            unreadable(input, failure);
        }
        return Optional.empty();
    }

    private void check(SolvedTest test, DataFile answer) {
        try {
            task.type()
                    .judge(answer, test)
                    .ifPresent(wrong -> fault("wrong-answer", wrong.place(answer.name()) + wrong.summary()));
        } catch (UsageException failure) {
            solved = null;
            unreadable(answer, failure);
        }
    }

    /** Any other failure, such as a full disk, is no fault of the data. */
    private void unreadable(DataFile file, UsageException failure) {
        if (!failure.isAbout(file.name())) {
            throw failure;
        }
        fault("unreadable", String.valueOf(failure.getMessage()));
    }

    private void fault(String kind, String message) {
        faults.add(new AuditReport.Fault(name, kind, message));
    }

    private void measure(SolvedTest test) {
        if (!task.subtasks().isEmpty()) {
            measureSubtasks(test, task.inputs().measure(test.inputFile()));
        }
        solved = test.withSubtasks(subtasks);
        fingerprint = HashedFile.of(test.input()).sha256();
        answer = new SameAnswerCheck.Test(
                test.input().toFile().length(), AnswerKind.of(test.inputFile(), DataFile.of(test.answer())));
        task.format().ifPresent(format -> task.read(test.inputFile(), in -> readCases(format, in)));
        cases = Math.max(1, cases);
        task.mistakes()
                .rejectedBy(test)
                .forEach((mistake, number) -> met.put(new Goal(Goal.Kind.MISTAKE, mistake), number));
    }

    private void measureSubtasks(SolvedTest test, InputFacts seen) {
        subtasks = test.subtasks().isEmpty()
                ? task.scoring().subtasksOf(seen)
                : test.subtasks().stream().filter(seen.subtasks()::contains).toList();
        for (SubtaskDefinition subtask : task.subtasks()) {
            if (subtasks.contains(subtask.name())) {
                met.put(Goal.anyTestIn(subtask), 0);
                Goal.boundsOf(subtask, task.limits()).forEach((goal, bound) -> {
                    if (bound.isIn(seen.reached())) {
                        met.put(goal, 0);
                    }
                });
            }
        }
    }

    private <C> ValidationReport readCases(CaseFormat<C> format, InputStream in) throws IOException {
        List<Feature<C>> undecided = new ArrayList<>(format.features());
        CaseReader<C> reader = format.reader(in).heardBy((slot, atMost) -> {
            numbers++;
            note(slot.variable, slot.latest(), cases + 1);
            if (slot.hasLetters() || slot.variable.items().isPresent() || numbers < 100) {
                greatest.merge(slot.variable.name(), slot.latest(), Math::max);
            }
        });
        ValidationReport report = format.forEach(reader, c -> {
            cases++;
            noteFeatures(undecided, c);
            format.problem().outcome(c.get()).ifPresent(outcome -> outcomes.merge(outcome, 1, Integer::sum));
        });
        reader.wholeFile().forEach((variable, value) -> note(variable, value, 0));
        return report;
    }

    private void note(Variable variable, long value, int caseNumber) {
        Histogram histogram = requireNonNull(values.get(variable));
        histogram.add(value);
        if ((value == histogram.range.min() || value == histogram.range.max()) && histogram.count(value) == 1) {
            met.putIfAbsent(Goal.bound(variable, value), caseNumber);
        }
    }

    private <C> void noteFeatures(List<Feature<C>> undecided, Supplier<C> c) {
        undecided.removeIf(feature -> {
            if (!feature.occursIn(c.get(), task.limits())) {
                return false;
            }
            features.add(feature.name());
            return feature.decides(c.get())
                    && met.putIfAbsent(new Goal(Goal.Kind.FEATURE, feature.name()), cases) == null;
        });
    }
}

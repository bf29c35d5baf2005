package cairn.audit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.api.Feature;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.FormatProfile;
import cairn.input.BoundsHit;
import cairn.input.CaseReader;
import cairn.input.Slot;
import cairn.input.report.ValidationReport;
import cairn.problem.CaseFormat;
import cairn.problem.Inputs;
import cairn.problem.ProblemFolder;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.store.Manifest;
import cairn.problem.store.SolvedTest;
import cairn.suite.AnswerKind;
import cairn.suite.UndersizedTests;
import cairn.suite.VariableBound;
import cairn.support.Lists;
import cairn.support.cache.CacheKey;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.message.Diagnostic;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * What one pass over a test shows: its sizes and its answer and, in an audit, the goals that it meets and the faults of
 * its files. {@code list --json} and {@code audit --json} print the fields that are not transient, so their names are fixed.
 */
public final class TestFacts {
    private final String file;
    private final String name;
    private final String purpose;
    private long bytes;
    private final Map<String, Range> sizes = new LinkedHashMap<>();

    /** For each tag variable, how often each of its words occurs. */
    private final Map<String, Map<String, Integer>> tags = new LinkedHashMap<>();

    private String answer = "";
    private List<String> subtasks = List.of();
    private @Nullable String fault;

    /** False if the test cannot be read, or its input is invalid in more than layout. It then counts for nothing. */
    private boolean measured;

    private int cases;

    /** The number of cases of each outcome. Only an audit counts them. */
    private final Map<String, Integer> outcomes = new TreeMap<>();

    private final transient Task task;
    private final transient FormatProfile profile;
    final transient List<Diagnostic> faults = new ArrayList<>();

    /** Each goal that the test meets, with the first case that does, or 0 if it takes the whole file. */
    final transient Map<Goal, Integer> metGoals = new LinkedHashMap<>();

    /** The features that occur, whether or not they decide an answer. */
    final transient Set<String> features = new HashSet<>();

    private final transient Map<Variable, Histogram> histograms = new HashMap<>();
    private final transient Map<String, Long> greatest = new HashMap<>();
    private transient @Nullable SolvedTest solved;
    private transient @Nullable AnswerKind answerKind;
    private transient String inputHash = "";
    private transient long valueCount;

    TestFacts(Task task, FormatProfile profile, String file, String name, String purpose) {
        this.task = task;
        this.profile = profile;
        this.file = file;
        this.name = name;
        this.purpose = purpose;
    }

    /** The profile that says which variables are sizes. It takes some work, so tests that are measured together share it. */
    static FormatProfile profileOf(Task task) {
        return task.format().map(CaseFormat::profile).orElseGet(() -> new FormatProfile(task.limits()));
    }

    /** Describes the stored suite in a folder, without the costly search for goals. */
    public static List<TestFacts> ofStored(Path folder, Manifest manifest, Task task) {
        FormatProfile profile = profileOf(task);
        return task.workers().map(manifest.tests(), test -> {
            Path input = folder.resolve(test.input().file());
            Path answer = folder.resolve(test.output().file());
            TestFacts facts = new TestFacts(task, profile, ProblemFolder.nameOf(input), test.name(), test.purpose());
            facts.subtasks = requireNonNullElse(test.subtasks(), List.of());

            try {
                facts.describe(new SolvedTest(test.name(), input, answer, 0), DataFile.of(input), false);
            } catch (UsageException unreadable) {
                facts.fault = unreadable.getMessage();
            }
            return facts;
        });
    }

    /** Measures a test for an audit. {@code isLarge} says whether it meets {@link Goal#LARGE_FILE}. */
    void measure(SolvedTest test, boolean isLarge) {
        if (!task.subtasks().isEmpty()) {
            findSubtasks(test, task.inputs().measure(test.inputFile()));
        }
        solved = test.withSubtasks(subtasks);
        inputHash = HashedFile.of(test.input()).sha256();
        Limits limits = task.limits();
        limits.variables().forEach(variable -> histograms.put(variable, new Histogram(limits.of(variable))));
        describe(test, test.inputFile(), true);
        Map<String, Integer> rejected = task.mistakes().rejectedBy(test);
        rejected.forEach((mistake, at) -> metGoals.put(new Goal(Goal.Kind.MISTAKE, mistake), at));
        if (isLarge) {
            metGoals.put(Goal.LARGE_FILE, 0);
        }
    }

    private void findSubtasks(SolvedTest test, Inputs.Facts input) {
        subtasks = test.subtasks().isEmpty()
                ? task.scoring().subtasksOf(input)
                : Lists.filter(test.subtasks(), input.subtasks()::contains);
        for (SubtaskDefinition subtask : Lists.filter(task.subtasks(), each -> subtasks.contains(each.name()))) {
            metGoals.put(Goal.anyTestIn(subtask), 0);
            Map<Goal, VariableBound> bounds = Goal.boundsOf(subtask, task.limits());
            bounds.values().removeIf(bound -> !bound.isReachedIn(input.reached()));
            bounds.keySet().forEach(goal -> metGoals.put(goal, 0));
        }
    }

    private void describe(SolvedTest test, DataFile input, boolean isAudit) {
        bytes = test.input().toFile().length();

        task.format().ifPresent(format -> task.read(input, in -> scan(format, in, isAudit)));
        cases = Math.max(1, cases);
        if (task.checker().isPresent()) {
            answerKind = AnswerKind.of(test.input(), test.answer());
            answer = answerKind.shown();
        } else {
            long lines = DataFile.of(test.answer())
                    .read(in -> new BufferedReader(new InputStreamReader(in, ISO_8859_1))
                            .lines()
                            .count());
            answer = "the model prints " + Phrases.count(lines, "line");
        }
        measured = fault == null;
    }

    private <C> ValidationReport scan(CaseFormat<C> format, InputStream in, boolean isAudit) throws IOException {
        BoundsHit bounds = new BoundsHit(task.limits());
        CaseReader<C> reader = format.reader(in).withListener((slot, atMost) -> {
            bounds.value(slot, atMost);
            if (slot.kind instanceof Kind.Tag tag) {
                Map<String, Integer> counts = tags.computeIfAbsent(slot.variable.name(), first -> new TreeMap<>());
                counts.merge(tag.words().get((int) slot.latest()), 1, Integer::sum);
            }
            if (isAudit) {
                valueCount++;
                countValue(slot.variable, slot.latest(), cases + 1);
            }
        });
        if (isAudit) {
            List<Feature<C>> undecided = new ArrayList<>(format.features());
            format.forEachCase(reader, copies -> {
                cases++;
                findFeatures(undecided, copies);
                format.problem().outcome(copies.get()).ifPresent(outcome -> outcomes.merge(outcome, 1, Integer::sum));
            });
            reader.fileVariables().forEach((variable, value) -> countValue(variable, value, 0));
        }
        ValidationReport report = reader.finish();
        if (!isAudit) {
            cases = report.cases();
            fault = report.isReadable()
                    ? null
                    : "invalid now: " + report.worst().summary();
        }
        bounds.finish(reader).forEach((variable, seen) -> {
            greatest.put(variable.name(), seen.max());
            if (isShownAsSize(variable)) {
                String label = Slot.isText(variable) ? "|" + variable + "|" : variable.name();
                sizes.put(label, new Range(seen.min(), seen.max()));
            }
        });
        return report;
    }

    /** A problem that has no size but its number of cases shows all its integers instead. */
    private boolean isShownAsSize(Variable variable) {
        boolean hasSize =
                task.limits().variables().stream().anyMatch(each -> !each.equals(Variable.T) && profile.isSize(each));
        return profile.isSize(variable) || (variable.kind() instanceof Kind.Integral && !hasSize);
    }

    private void countValue(Variable variable, long value, int caseNumber) {
        if (histogram(variable).add(value)) {
            metGoals.putIfAbsent(Goal.bound(variable, value), caseNumber);
        }
    }

    /** Records the features of the current case, and removes from the list those that decide its answer. */
    private <C> void findFeatures(List<Feature<C>> undecided, Supplier<C> copies) {
        undecided.removeIf(feature -> {
            if (!feature.occursIn(copies.get(), task.limits())) {
                return false;
            }
            features.add(feature.name());
            Goal goal = new Goal(Goal.Kind.FEATURE, feature.name());
            return feature.decides(copies.get()) && metGoals.putIfAbsent(goal, cases) == null;
        });
    }

    public String name() {
        return name;
    }

    public boolean isMeasured() {
        return measured;
    }

    public int cases() {
        return cases;
    }

    public Map<String, Integer> outcomes() {
        return Collections.unmodifiableMap(outcomes);
    }

    /** The files of a test that an audit has measured. They last as long as the task's temporary folder. */
    public SolvedTest solved() {
        return requireNonNull(solved);
    }

    /** The facts as text, by the heading of their column in {@code list}. */
    public Map<String, String> columns() {
        StringJoiner ranges = new StringJoiner(" ");
        sizes.forEach((label, range) -> ranges.add(label + "=" + (range.min() == range.max() ? range.max() : range)));
        Map<String, String> columns = new LinkedHashMap<>();
        columns.put("test", FilenameUtils.getBaseName(file));
        columns.put("input", Phrases.size(bytes));
        columns.put("sizes", ranges.toString());
        columns.put("tags", Lists.join(tags.values(), Phrases::shares, "; "));
        columns.put("answer", answer);
        columns.put("subtasks", String.join(" ", subtasks));
        columns.put("purpose", requireNonNullElse(fault, purpose));
        return columns;
    }

    boolean meets(Goal goal) {
        return metGoals.containsKey(goal);
    }

    boolean hasHugeCases() {
        return valueCount > 10_000L * cases;
    }

    boolean isFullSize(UndersizedTests wanted) {
        return wanted.isFullSize(subtasks, variable -> greatest.getOrDefault(variable, 0L));
    }

    Histogram histogram(Variable variable) {
        return requireNonNull(histograms.get(variable));
    }

    AnswerKind answerKind() {
        return requireNonNull(answerKind);
    }

    /** The hash of the input in its valid layout. */
    String inputHash() {
        return inputHash;
    }

    /** The cache key of all that a solution's result on this test depends on. */
    CacheKey key() {
        return CacheKey.of(name, inputHash, subtasks, solved().answer());
    }

    void addFault(String kind, String message) {
        faults.add(Diagnostic.error(kind, name, message));
    }
}

package cairn.stress;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Variable;
import cairn.exec.source.SourceText;
import cairn.exec.source.Syntax;
import cairn.input.CaseValues;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.stress.CandidateInput.Origin;
import cairn.stress.CandidateInputs.SmallInputs;
import cairn.stress.CandidateRunner.Outcome;
import cairn.support.message.Phrases;
import cairn.support.work.Deadline;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Searches for an input on which a program fails. Small inputs, large ones and a {@link SlowInputSearch} take turns by counted
 * work, and not by the clock. So the seed decides the order of the inputs, and the budget only how far the search gets.
 * It counts what it has tried, so that a report of "no failure found" can say how much that proves.
 */
public final class StressTest {
    /** The kind of failure to look for, as the shares of the work that go to small, large and tuned inputs. */
    public record Focus(double small, double large, double tuned) {
        public static final Focus ANYTHING = new Focus(5, 2, 4);
        public static final Focus SLOWNESS = new Focus(1, 3, 8);

        /** Ignores slowness, for a brute force that may exceed the limits. */
        static final Focus WRONG_ANSWERS = new Focus(8, 1, 0);
    }

    /** The unit of work is one run of a native program in a fork server. Generating and reading this many values takes as long. */
    private static final int VALUES_PER_RUN = 600;

    /** Small inputs get this much work before anything else: most bugs show in them, and they need little shrinking. */
    private static final int HEAD_START = 600;

    /** After this many repeated inputs in a row, the small inputs are taken to be exhausted. */
    private static final int MAX_REPEATS = 20_000;

    /** A new input of a batch, and its index among those. */
    private record Attempt(int index, CandidateInput input, List<CaseValues> file) {}

    private final CandidateRunner runner;
    private final Task task;
    private final Focus focus;
    private final SeenFiles seen = new SeenFiles();
    private final long workPerRun;
    private final Map<Variable, Long> maxima = new HashMap<>();
    private final Map<Origin, Long> filesByOrigin = new EnumMap<>(Origin.class);
    private final long startNanos = System.nanoTime();

    /** The number of valid cases, or 0 if they are too many to enumerate. */
    private long validCases;

    private long enumeratedCases;
    private long tuningRuns;
    private long cases;
    private StressReport.@Nullable Slowest slowest;
    private long repeats;
    private Optional<Counterexample> found = Optional.empty();

    /** Cases of this weight or more are skipped, since they would take a brute force over its limits. */
    private long tooHeavy = Long.MAX_VALUE;

    public StressTest(CandidateRunner runner, Focus focus) {
        Syntax syntax = runner.program.syntax();
        this.runner = runner;
        this.task = runner.task;
        this.focus = focus;

        this.workPerRun = task.checker().isEmpty() ? 60 : syntax.isCFamily() ? 1 : syntax == Syntax.PYTHON ? 4 : 60;
    }

    /** Tries the given inputs, and then generated ones until the budget runs out. */
    public Optional<Counterexample> find(List<CandidateInput> given, long seed, long budgetMillis) {
        Deadline deadline = Deadline.in(budgetMillis);
        CandidateInputs inputs = new CandidateInputs(task);
        List<SourceText> sources = new ArrayList<>(List.of(runner.program.text()));
        task.solver().model().ifPresent(model -> sources.add(model.source().text()));
        SmallInputs small = inputs.new SmallInputs(sources, seed);
        validCases = small.validCases;
        for (int i = 0; i < given.size() && found.isEmpty(); i++) {
            tryBatch(List.of(given.get(i)), small, Deadline.NEVER);
        }
        try (SlowInputSearch slow = new SlowInputSearch(inputs, runner.program, seed)) {
            takeTurns(small, inputs.large(seed).iterator(), slow, deadline);
        }
        return found;
    }

    /** Alternates between the kinds of input, always picking the one that is furthest below its share of the work. */
    private void takeTurns(SmallInputs small, Iterator<CandidateInput> large, SlowInputSearch slow, Deadline deadline) {
        boolean forSlowness = focus.equals(Focus.SLOWNESS);
        boolean tunes = focus.tuned > 0 && task.checker().isPresent() && (slow.allowsLongInputs() || forSlowness);
        double smallWork = forSlowness ? 0 : -HEAD_START / focus.small;
        double largeWork = 0;
        double tunedWork = tunes ? 1 : Double.POSITIVE_INFINITY;
        int batch = 1;
        while (found.isEmpty() && !isOver(slow, deadline)) {
            String rate = Phrases.count(files() * 1_000_000_000 / (System.nanoTime() - startNanos + 1), "input");
            task.workers()
                    .beginStage("searching for a failure of " + runner.program.name() + ", " + rate + " a second");
            if (smallWork <= largeWork && smallWork <= tunedWork) {
                smallWork += tryBatch(small.next(batch), small, deadline) / focus.small;
                batch = (int) Math.min(2L * batch, 256 / workPerRun);
            } else if (largeWork <= tunedWork) {
                // Where the largest files are tiny, they are no different from the small ones.
                largeWork += Math.max(100, tryBatch(List.of(large.next()), small, deadline)) / focus.large;
            } else {
                long work = tryBatch(List.of(slow.next(deadline)), small, deadline);
                tunedWork += (work + (slow.runs() - tuningRuns) * (2 + workPerRun)) / focus.tuned;
                tuningRuns = slow.runs();
            }
        }
    }

    /** True if the inputs are exhausted, or time is up. However short the budget, at least one input is tried. */
    private boolean isOver(SlowInputSearch slow, Deadline deadline) {
        return hasTriedEveryInput()
                || (repeats > MAX_REPEATS && !slow.allowsLongInputs())
                || (deadline.hasPassed() && (files() > 0 || repeats >= 100));
    }

    /** Runs the program on those of the inputs that are new, and returns the work done. */
    private long tryBatch(List<CandidateInput> inputs, SmallInputs small, Deadline deadline) {
        List<Attempt> attempts = new ArrayList<>();
        long work = 0;
        for (CandidateInput input : inputs) {
            Optional<List<CaseValues>> file = input.cases().get();
            boolean isNew = file.isPresent()
                    && heaviest(file.get()) < tooHeavy
                    && (seen.add(file.get()) || input.origin() == Origin.ENUMERATED);
            work += (isNew ? workPerRun : 1) + file.map(CandidateRunner::weight).orElse(0L) / VALUES_PER_RUN;
            repeats = isNew ? 0 : repeats + 1;
            file.filter(any -> isNew).ifPresent(fresh -> attempts.add(new Attempt(attempts.size(), input, fresh)));
        }
        // Results past the first failure are dropped, so that the search does not depend on the number of threads.
        AtomicInteger firstFailure = new AtomicInteger(attempts.size());
        boolean isFirst = files() == 0;
        List<Optional<Outcome>> outcomes = task.solver().workers().map(attempts, attempt -> {
            boolean late = deadline.hasPassed() && !isFirst && attempt.input.origin() != Origin.TUNED;
            if (late || attempt.index > firstFailure.get()) {
                return Optional.empty();
            }
            Outcome outcome = runner.run(attempt.file);
            firstFailure.accumulateAndGet(outcome.result().failed() ? attempt.index : attempts.size(), Math::min);
            return Optional.of(outcome);
        });
        for (Attempt attempt : attempts.subList(0, Math.min(attempts.size(), firstFailure.get() + 1))) {
            outcomes.get(attempt.index).ifPresent(outcome -> record(attempt, outcome, small));
        }
        return work;
    }

    private void record(Attempt attempt, Outcome outcome, SmallInputs small) {
        TestResult result = outcome.result();
        if (focus.equals(Focus.WRONG_ANSWERS) && result.verdict().exceedsLimit()) {
            tooHeavy = Math.min(tooHeavy, Math.max(20, heaviest(attempt.file) / 4));
            return;
        }
        count(attempt.input, attempt.file, result.cpuMillis());
        outcome.answer().ifPresent(answer -> small.recordAnswer(attempt.file, answer));
        if (result.failed()) {
            found = Optional.of(new Counterexample(attempt.file, result, false));
        }
    }

    private static long heaviest(List<CaseValues> file) {
        return file.stream().mapToLong(CaseValues::weight).max().orElse(0);
    }

    private void count(CandidateInput input, List<CaseValues> file, long cpuMillis) {
        cases += file.size();
        filesByOrigin.merge(input.origin(), 1L, Long::sum);
        enumeratedCases += input.origin() == Origin.ENUMERATED ? new HashSet<>(file).size() : 0;
        maxima.merge(Variable.T, (long) file.size(), Math::max);
        for (CaseValues values : file) {
            for (int at = 0; at < values.size(); at++) {
                maxima.merge(values.variable(at), values.number(at), Math::max);
            }
        }
        if (!input.name().isEmpty() && (slowest == null || cpuMillis > slowest.cpuMillis())) {
            slowest = new StressReport.Slowest(input.name(), cpuMillis);
        }
    }

    long files() {
        return filesByOrigin.values().stream().mapToLong(Long::longValue).sum();
    }

    private boolean hasTriedEveryCase() {
        return validCases > 0 && enumeratedCases == validCases;
    }

    boolean hasTriedEveryInput() {
        return hasTriedEveryCase() && task.limits().of(Variable.T).max() == 1;
    }

    long cases() {
        return cases;
    }

    StressReport.@Nullable Slowest slowest() {
        return slowest;
    }

    /** Describes the inputs that were tried, with a line for each origin. */
    List<String> tried() {
        if (hasTriedEveryInput()) {
            return List.of(
                    "every valid input: there " + (validCases == 1 ? "is " : "are ") + Phrases.grouped(validCases));
        }
        List<String> lines = new ArrayList<>();
        filesByOrigin.forEach((origin, count) -> lines.add(
                origin == Origin.ENUMERATED && hasTriedEveryCase()
                        ? "each of the " + Phrases.count(validCases, "valid case") + ", though not in every order"
                        : Phrases.count(count, "file") + " " + origin.description));
        if (tuningRuns > 0) {
            lines.add(Phrases.count(tuningRuns, "shape") + " at a small size, in search of the slowest");
        }
        return lines;
    }

    /** Describes each variable that has stayed below half of its limit, as in "N above 10 (its limit is 200,000)". */
    List<String> unreached() {
        List<String> lines = new ArrayList<>();
        for (Variable variable : task.limits().variables()) {
            Kind kind = variable.kind();
            boolean isSize = !(kind instanceof Kind.Real || kind instanceof Kind.Graph || kind instanceof Kind.Grid);
            long limit = task.limits().of(variable).max();
            long reached = maxima.getOrDefault(variable, limit);
            if (isSize && limit > 0 && reached < limit / 2 && !hasTriedEveryInput()) {
                lines.add(variable + " above " + Phrases.grouped(reached) + " (its limit is " + Phrases.bound(limit)
                        + ")");
            }
        }
        return lines;
    }

    /** A Bloom filter of the inputs that a stress test has tried. After two million, it mistakes one new input in 100,000 for an old one. */
    static final class SeenFiles {
        private static final int BITS = 1 << 27;
        private static final int HASHES = 4;

        private final BitSet bits = new BitSet(BITS);

        /** Adds a file, and returns true if it is new. */
        boolean add(List<CaseValues> file) {
            long hash = file.size();
            for (CaseValues values : file) {
                for (int at = 0; at < values.size(); at++) {
                    hash = mix(hash, values.number(at));
                    String text = values.text(at);
                    for (int i = 0; text != null && i < text.length(); i++) {
                        hash = mix(hash, text.charAt(i));
                    }
                }
            }
            Dice indices = new Dice(hash);
            boolean isNew = false;
            for (int i = 0; i < HASHES; i++) {
                int index = indices.below(BITS);
                isNew |= !bits.get(index);
                bits.set(index);
            }
            return isNew;
        }

        private static long mix(long hash, long value) {
            return new Dice(hash).next() ^ value;
        }
    }
}

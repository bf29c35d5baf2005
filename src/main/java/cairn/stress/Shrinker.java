package cairn.stress;

import cairn.api.Dice;
import cairn.api.Variable;
import cairn.generate.CaseGenerator;
import cairn.generate.CaseReplayer;
import cairn.generate.EditableCase;
import cairn.generate.GeneratorOptions;
import cairn.input.CaseValues;
import cairn.problem.Task;
import cairn.problem.TestResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a failing file as simple as it can, while it stays valid and still fails. */
public final class Shrinker {
    /** A crash names no case, so a file is split into this many parts. Parts that pass are cheap; a hang is not. */
    private static final int PARTS = 8;

    /** A case of this many numbers is readable as it is. */
    private static final int SHORT_CASE = 8;

    private static final int NUMBERS_A_BATCH = 20_000;

    private final Task task;
    private final CaseReplayer<?> replay;
    private final CaseGenerator drawer;
    private final Function<List<CaseValues>, TestResult> target;
    private final LongPredicate mayGoOn;
    private List<CaseValues> file;
    private TestResult outcome;
    private long numbersTried;
    private boolean stopped;
    private boolean regrown;

    private Shrinker(
            Task task, Function<List<CaseValues>, TestResult> target, Counterexample start, LongPredicate mayGoOn) {
        this.task = task;
        this.replay = task.requireFormat().replayer();
        this.drawer = task.requireFormat().generator();
        this.target = target;
        this.mayGoOn = mayGoOn;
        this.file = start.cases();
        this.outcome = start.outcome();
    }

    /** Shrinks for as long as {@code mayGoOn} allows, given how many numbers the target has been fed. */
    public static Counterexample shrink(
            Task task, Function<List<CaseValues>, TestResult> target, Counterexample start, LongPredicate mayGoOn) {
        Shrinker shrinker = new Shrinker(task, target, start, mayGoOn);
        boolean progress = true;
        while (progress) {
            shrinker.dropCases();
            progress = shrinker.shortenTogether();
            boolean batches = shrinker.failsAnywhereInAFile();
            for (int index = shrinker.file.size() - 1; index >= 0; index--) {
                while (shrinker.simplify(index, batches)) {
                    progress = shrinker.file.size() > 1;
                }
            }
        }
        List<CaseValues> cases = shrinker.replay.asFile(shrinker.file).orElseThrow();
        return new Counterexample(cases, shrinker.outcome, !shrinker.stopped);
    }

    private void dropCases() {
        int wrong = outcome.caseNumber();
        if (wrong > 0
                && wrong <= file.size()
                && file.size() > 1
                && !keep(List.of(file.get(wrong - 1)))
                && wrong < file.size()) {
            keep(file.subList(0, wrong));
        }
        boolean narrowed = true;
        while (narrowed && file.size() > 1) {
            narrowed = parts(file).stream().anyMatch(this::keep);
        }
        // What is left needs several cases, through state that the solution keeps between them.
        for (int run = file.size() / 2; run >= Math.max(1, file.size() / 32); run /= 2) {
            int from = 0;
            while (from < file.size()) {
                List<CaseValues> rest = new ArrayList<>(file);
                rest.subList(from, Math.min(file.size(), from + run)).clear();
                from += keep(rest) ? 0 : run;
            }
        }
        if (file.size() > 2 && file.stream().limit(PARTS).noneMatch(c -> keep(List.of(c, c)))) {
            // Perhaps only their number matters.
            plainest()
                    .filter(c -> file.stream().anyMatch(other -> Simplicity.compare(c, other) < 0))
                    .ifPresent(c -> keep(Collections.nCopies(file.size(), c)));
        }
    }

    /** Cases that fail only together, through what the solution keeps between them, may need to stay as long as each other. */
    private boolean shortenTogether() {
        List<CaseValues> shorter = file.stream()
                .flatMap(c -> replay
                        .read(new ShrinkMoves(c, task.limits()).withoutFirstItem())
                        .filter(less -> less.weight() < c.weight())
                        .stream())
                .toList();
        return drawer.mayEdit() && file.size() > 1 && shorter.size() == file.size() && keep(shorter);
    }

    private Optional<CaseValues> plainest() {
        return CandidateInputs.plainest(task, drawer);
    }

    /** Whether the file is one case that also fails after another, so that many candidates can share a run. */
    private boolean failsAnywhereInAFile() {
        return file.size() == 1
                && task.limits().of(Variable.T).max() > 1
                && plainest()
                        .flatMap(lead -> failure(List.of(lead, file.get(0))))
                        .filter(failure -> failure.caseNumber() != 1)
                        .isPresent();
    }

    private boolean simplify(int index, boolean batches) {
        if (stopped) {
            return false;
        }
        if (!drawer.mayEdit()) {
            return regrow(index, batches);
        }
        CaseValues current = file.get(index);
        ShrinkMoves moves = new ShrinkMoves(current, task.limits());
        Stream<EditableCase> shorter = Stream.concat(moves.fewerItems(), moves.allAlike());
        List<Optional<CaseValues>> offered =
                task.requireFormat().smaller(current).toList();
        Stream<Optional<CaseValues>> reshaped = Stream.concat(offered.stream(), shorter.map(replay::read));
        if (keepAny(index, reshaped, batches) || (offered.isEmpty() && regrow(index, batches))) {
            return true;
        }
        Stream<EditableCase> lower =
                Stream.concat(Stream.concat(moves.allLower(), moves.plainerLetters()), moves.someLower());
        return keepAny(index, lower.map(replay::read), batches);
    }

    /** Once, for a long case that has lost all the items it can: looks for a failure among ever longer generated cases. */
    private boolean regrow(int index, boolean batches) {
        CaseValues current = file.get(index);
        if (regrown || (current.weight() <= SHORT_CASE && drawer.mayEdit())) {
            return false;
        }
        regrown = true;
        return IntStream.iterate(1, most -> most < current.weight() && !stopped, most -> most + 1 + most / 4)
                .anyMatch(most ->
                        keepAny(index, Stream.concat(task.requireFormat().generated(most), planted(most)), batches));
    }

    /** Cases of one size from the setter's {@code draw}, if there is one. */
    private Stream<Optional<CaseValues>> planted(int size) {
        Dice dice = new Dice(size);
        int draws = drawer.customGenerator()
                .map(own -> own.isProgram() || size > 100 ? 6 : 60)
                .orElse(0);
        return Stream.generate(() -> CandidateInputs.drawn(task, drawer, GeneratorOptions.random(size, size), dice))
                .limit(draws);
    }

    /** The distinct valid candidates that are simpler than a case, the simplest first. */
    private List<CaseValues> simpler(CaseValues than, Stream<Optional<CaseValues>> candidates) {
        Set<String> seen = new HashSet<>();
        return candidates
                .flatMap(Optional::stream)
                .filter(c -> Simplicity.compare(c, than) < 0
                        && seen.add(task.requireFormat().text(List.of(c))))
                .sorted(Simplicity::compare)
                .toList();
    }

    private boolean keepAny(int index, Stream<Optional<CaseValues>> candidates, boolean batches) {
        CaseValues current = file.get(index);
        if (current.weight() > NUMBERS_A_BATCH) {
            // Sorting these would hold them all in memory.
            return candidates
                    .takeWhile(c -> !stopped)
                    .flatMap(Optional::stream)
                    .anyMatch(c -> Simplicity.compare(c, current) < 0 && keepAt(index, c));
        }
        List<CaseValues> simpler = simpler(current, candidates);
        return batches
                ? batched(simpler).stream().anyMatch(this::keepFirstFailing)
                : simpler.stream().anyMatch(c -> keepAt(index, c));
    }

    private boolean keepAt(int index, CaseValues candidate) {
        List<CaseValues> changed = new ArrayList<>(file);
        changed.set(index, candidate);
        return keep(changed);
    }

    private List<List<CaseValues>> batched(List<CaseValues> candidates) {
        List<List<CaseValues>> batches = new ArrayList<>();
        long size = Math.max(
                1,
                Math.min(
                        task.limits().of(Variable.T).max(),
                        NUMBERS_A_BATCH / file.get(0).weight()));
        for (int from = 0; from < candidates.size(); from += (int) size) {
            batches.add(candidates.subList(from, (int) Math.min(candidates.size(), from + size)));
        }
        return batches;
    }

    /** Tries many candidates in one run, and keeps the first that also fails on its own. */
    private boolean keepFirstFailing(List<CaseValues> batch) {
        if (batch.size() <= 1) {
            return keep(batch);
        }
        if (replay.asFile(batch).isPresent()) {
            Optional<TestResult> failure = failure(batch);
            if (failure.isEmpty()) {
                return false;
            }
            int wrong = failure.get().caseNumber();
            if (wrong > 0 && wrong <= batch.size() && keep(batch.subList(wrong - 1, wrong))) {
                return true;
            }
        }
        return parts(batch).stream().anyMatch(this::keepFirstFailing);
    }

    private static <T> List<List<T>> parts(List<T> whole) {
        int parts = Math.min(PARTS, whole.size());
        return IntStream.range(0, parts)
                .mapToObj(i -> whole.subList(i * whole.size() / parts, (i + 1) * whole.size() / parts))
                .toList();
    }

    /** Makes this the file, if it fails. */
    private boolean keep(List<CaseValues> candidate) {
        Optional<TestResult> failure = failure(candidate);
        if (failure.isPresent()) {
            file = List.copyOf(candidate);
            outcome = failure.get();
        }
        return failure.isPresent();
    }

    private Optional<TestResult> failure(List<CaseValues> candidate) {
        stopped |= !mayGoOn.test(numbersTried);
        if (stopped) {
            return Optional.empty();
        }
        candidate.forEach(c -> numbersTried += c.weight());
        return replay.asFile(candidate)
                .map(target)
                .filter(result -> result.failed()
                        && result.verdict().exceedsALimit() == outcome.verdict().exceedsALimit());
    }
}

package cairn.search;

import cairn.api.Variable;
import cairn.judge.TestResult;
import cairn.plugin.PosedProblem;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a failing file as simple as it can, while it stays valid and still fails. */
public final class Shrinker<C> {
    /** A crash names no case, so a file is split into this many parts. Parts that pass are cheap; a hang is not. */
    private static final int PARTS = 8;

    /** A case of this many numbers is readable as it is. */
    private static final int SHORT_CASE = 8;

    private static final int NUMBERS_A_BATCH = 20_000;

    private final PosedProblem<C> posed;
    private final Replay<C> replay;
    private final StressTarget<C> subject;
    private final LongPredicate mayGoOn;
    private List<Replay.Case<C>> file;
    private TestResult outcome;
    private long numbersTried;
    private boolean stopped;
    private boolean regrown;

    private Shrinker(PosedProblem<C> posed, StressTarget<C> subject, Counterexample<C> start, LongPredicate mayGoOn) {
        this.posed = posed;
        this.replay = new Replay<>(posed);
        this.subject = subject;
        this.mayGoOn = mayGoOn;
        this.file = start.cases().stream().map(c -> replay.of(c).orElseThrow()).toList();
        this.outcome = start.outcome();
    }

    /** Shrinks for as long as {@code mayGoOn} allows, given how many numbers the subject has been fed. */
    public static <C> Counterexample<C> shrink(
            PosedProblem<C> posed, StressTarget<C> subject, Counterexample<C> start, LongPredicate mayGoOn) {
        Shrinker<C> shrinker = new Shrinker<>(posed, subject, start, mayGoOn);
        boolean progress = true;
        while (progress) {
            shrinker.dropCases();
            progress = false;
            boolean batches = shrinker.failsAnywhereInAFile();
            for (int index = shrinker.file.size() - 1; index >= 0; index--) {
                while (shrinker.simplify(index, batches)) {
                    progress = shrinker.file.size() > 1;
                }
            }
        }
        List<C> cases = shrinker.replay.asFile(values(shrinker.file)).orElseThrow();
        return new Counterexample<>(cases, shrinker.outcome, !shrinker.stopped);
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
                List<Replay.Case<C>> rest = new ArrayList<>(file);
                rest.subList(from, Math.min(file.size(), from + run)).clear();
                from += keep(rest) ? 0 : run;
            }
        }
        if (file.size() > 2 && file.stream().limit(PARTS).noneMatch(c -> keep(List.of(c, c)))) {
            // Perhaps only their number matters.
            plainest()
                    .filter(c -> file.stream().anyMatch(other -> Replay.Case.bySimplicity(c, other) < 0))
                    .ifPresent(c -> keep(Collections.nCopies(file.size(), c)));
        }
    }

    private Optional<Replay.Case<C>> plainest() {
        return replay.choose((index, variable, range) -> range.clamp(1));
    }

    /** Whether the file is one case that also fails after another, so that many candidates can share a run. */
    private boolean failsAnywhereInAFile() {
        return file.size() == 1
                && plainest()
                        .flatMap(lead -> failure(List.of(lead, file.get(0))))
                        .filter(failure -> failure.caseNumber() != 1)
                        .isPresent();
    }

    private boolean simplify(int index, boolean batches) {
        if (stopped) {
            return false;
        }
        Replay.Case<C> current = file.get(index);
        Stream<long[]> shorter = Stream.concat(ShrinkMoves.fewerItems(current), ShrinkMoves.allAlike(current));
        List<C> offered = posed.problem().smaller(current.value, posed.limits());
        Stream<Optional<Replay.Case<C>>> reshaped =
                Stream.concat(offered.stream().map(replay::of), shorter.map(replay::read));
        if (keepAny(index, reshaped, batches) || (offered.isEmpty() && regrow(index, batches))) {
            return true;
        }
        Stream<long[]> lower = Stream.concat(ShrinkMoves.allLower(current), ShrinkMoves.someLower(current).stream());
        return keepAny(index, lower.map(replay::read), batches);
    }

    /** Once, for a long case that has lost all the items it can: looks for a failure among ever longer generated cases. */
    private boolean regrow(int index, boolean batches) {
        Replay.Case<C> current = file.get(index);
        if (regrown || current.numbers.length <= SHORT_CASE) {
            return false;
        }
        regrown = true;
        return IntStream.iterate(1, most -> most < current.numbers.length && !stopped, most -> most + 1 + most / 4)
                .anyMatch(most -> keepAny(
                        index, SmallGenerations.cases(posed, most).stream().map(replay::of), batches));
    }

    /** The distinct valid candidates that are simpler than a case, the simplest first. */
    private List<Replay.Case<C>> simpler(Replay.Case<C> than, Stream<Optional<Replay.Case<C>>> candidates) {
        Set<LongBuffer> seen = new HashSet<>();
        return candidates
                .flatMap(Optional::stream)
                .filter(c -> Replay.Case.bySimplicity(c, than) < 0 && seen.add(LongBuffer.wrap(c.numbers)))
                .sorted(Replay.Case::bySimplicity)
                .toList();
    }

    private boolean keepAny(int index, Stream<Optional<Replay.Case<C>>> candidates, boolean batches) {
        Replay.Case<C> current = file.get(index);
        if (current.numbers.length > NUMBERS_A_BATCH) {
            // Sorting these would hold them all in memory.
            return candidates
                    .takeWhile(c -> !stopped)
                    .flatMap(Optional::stream)
                    .anyMatch(c -> Replay.Case.bySimplicity(c, current) < 0 && keepAt(index, c));
        }
        List<Replay.Case<C>> simpler = simpler(current, candidates);
        return batches
                ? batched(simpler).stream().anyMatch(this::keepFirstFailing)
                : simpler.stream().anyMatch(c -> keepAt(index, c));
    }

    private boolean keepAt(int index, Replay.Case<C> candidate) {
        List<Replay.Case<C>> changed = new ArrayList<>(file);
        changed.set(index, candidate);
        return keep(changed);
    }

    private List<List<Replay.Case<C>>> batched(List<Replay.Case<C>> candidates) {
        List<List<Replay.Case<C>>> batches = new ArrayList<>();
        long size = Math.max(
                1, Math.min(posed.limits().of(Variable.T).max(), NUMBERS_A_BATCH / file.get(0).numbers.length));
        for (int from = 0; from < candidates.size(); from += (int) size) {
            batches.add(candidates.subList(from, (int) Math.min(candidates.size(), from + size)));
        }
        return batches;
    }

    /** Tries many candidates in one run, and keeps the first that also fails on its own. */
    private boolean keepFirstFailing(List<Replay.Case<C>> batch) {
        if (batch.size() <= 1) {
            return keep(batch);
        }
        if (replay.asFile(values(batch)).isPresent()) {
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
    private boolean keep(List<Replay.Case<C>> candidate) {
        Optional<TestResult> failure = failure(candidate);
        if (failure.isPresent()) {
            file = List.copyOf(candidate);
            outcome = failure.get();
        }
        return failure.isPresent();
    }

    private Optional<TestResult> failure(List<Replay.Case<C>> candidate) {
        stopped |= !mayGoOn.test(numbersTried);
        if (stopped) {
            return Optional.empty();
        }
        candidate.forEach(c -> numbersTried += c.numbers.length);
        return replay.asFile(values(candidate)).map(subject::run).filter(TestResult::failed);
    }

    private static <C> List<C> values(List<Replay.Case<C>> cases) {
        return cases.stream().map(c -> c.value).toList();
    }
}

package cairn.stress;

import cairn.exec.source.Language;
import cairn.exec.source.SourceText;
import cairn.input.CaseValues;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.support.work.Deadline;
import cairn.support.work.Workers;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Searches for an input on which a program fails. Small inputs, the largest shapes and climbs take turns, by counted
 * work and not by the clock: so the seed decides the order of the inputs, and the budget only how far it gets.
 */
public final class StressTest {
    /** What is suspected of a program, as the shares of the work that go to small inputs, large shapes and climbs. */
    public enum Suspicion {
        ANYTHING(5, 2, 4),
        SLOWNESS(1, 3, 8),
        /** It is a brute force, so it is no fault of it to be slow. */
        WRONG_ANSWERS(8, 1, 0);

        private final double small;
        private final double large;
        private final double climbs;

        Suspicion(double small, double large, double climbs) {
            this.small = small;
            this.large = large;
            this.climbs = climbs;
        }
    }

    /** Work is counted in quick runs of machine code. So many values take as long to draw and to read as one of those. */
    private static final int VALUES_A_RUN = 600;

    /** Small inputs get this much work before anything else: most bugs show in them, and they need little shrinking. */
    private static final int HEAD_START = 600;

    /** After so many small files in a row that were tried before, there are taken to be no others. */
    private static final int MOST_REPEATS = 20_000;

    private record Attempt(CandidateInput probe, List<CaseValues> file) {}

    final SearchStatistics tally;
    private final CandidateRunner runner;
    private final Task task;
    private final Suspicion suspicion;
    private final Workers workers;
    private final SeenFiles seen = new SeenFiles();
    private final long workOfARun;
    private long work;
    private long repeats;
    private long tooHeavy = Long.MAX_VALUE;
    private Optional<Counterexample> found = Optional.empty();

    public StressTest(CandidateRunner runner, Suspicion suspicion) {
        Language language = runner.program.language();
        this.runner = runner;
        this.task = runner.task;
        this.suspicion = suspicion;
        this.workers = task.solver().workers();
        this.tally = new SearchStatistics(task.limits());
        this.workOfARun =
                task.checker().isEmpty() ? 60 : language.isCFamily() ? 1 : language == Language.PYTHON ? 4 : 60;
    }

    /** Tries the given files, and then its own for up to the budget. */
    public Optional<Counterexample> find(List<CandidateInput> given, long seed, long budgetMillis) {
        Deadline deadline = Deadline.in(budgetMillis);
        CandidateInputs files = new CandidateInputs(task);
        List<SourceText> sources = Stream.concat(
                        Stream.of(runner.program.text()),
                        task.solver().model().stream()
                                .map(model -> model.source().text()))
                .toList();
        SmallInputs small = new SmallInputs(files, sources, seed);
        tally.domain = small.domain.size();
        given.forEach(probe -> attempt(List.of(probe), small, Deadline.NEVER));
        try (SlowInputSearch climb = new SlowInputSearch(files, runner.program, seed)) {
            takeTurns(small, files.large(seed).iterator(), climb, deadline);
            tally.climbTries = climb.tries;
        }
        return found;
    }

    private void takeTurns(
            SmallInputs small, Iterator<CandidateInput> large, SlowInputSearch climb, Deadline deadline) {
        boolean climbs = task.checker().isPresent() && (climb.hasRoom() || suspicion == Suspicion.SLOWNESS);
        double smallTurn = suspicion == Suspicion.SLOWNESS ? 0 : -HEAD_START / suspicion.small;
        double largeTurn = 0;
        double climbTurn = climbs && suspicion.climbs > 0 ? 1 : Double.POSITIVE_INFINITY;
        int batch = 1;
        while (found.isEmpty()
                && !isExhausted(climb)
                && (!deadline.hasPassed() || (tally.files == 0 && repeats < 100))) {
            workers.begin("searching for a failure of " + runner.program.name() + ", " + tally.pace());
            long before = work;
            if (smallTurn <= largeTurn && smallTurn <= climbTurn) {
                attempt(small.next(batch), small, deadline);
                batch = (int) Math.min(2L * batch, 256 / workOfARun);
                smallTurn += (double) (work - before) / suspicion.small;
            } else if (largeTurn <= climbTurn) {
                attempt(List.of(large.next()), small, deadline);
                // Where the largest files are tiny, they are no different from the small ones.
                largeTurn += (double) Math.max(100, work - before) / suspicion.large;
            } else {
                long tries = climb.tries;
                attempt(List.of(climb.next(deadline)), small, deadline);
                climbTurn += (double) (work - before + (climb.tries - tries) * (2 + workOfARun)) / suspicion.climbs;
            }
        }
    }

    private boolean isExhausted(SlowInputSearch climb) {
        return tally.isProof() || (repeats > MOST_REPEATS && !climb.hasRoom());
    }

    /** What a worker has run ahead of a failure is dropped, so that the result does not depend on their number. */
    private void attempt(List<CandidateInput> probes, SmallInputs small, Deadline deadline) {
        List<Attempt> fresh = new ArrayList<>();
        for (CandidateInput probe : found.isEmpty() ? probes : List.<CandidateInput>of()) {
            Optional<List<CaseValues>> file = probe.cases().get();
            boolean isNew = file.isPresent()
                    && heaviest(file.get()) < tooHeavy
                    && (seen.add(file.get()) || probe.way() == CandidateInput.Way.WHOLE_DOMAIN);
            work += (isNew ? workOfARun : 1) + file.map(CandidateRunner::weight).orElse(0L) / VALUES_A_RUN;
            repeats = isNew ? 0 : repeats + 1;
            file.filter(any -> isNew).ifPresent(cases -> fresh.add(new Attempt(probe, cases)));
        }
        AtomicInteger end = new AtomicInteger(fresh.size());
        boolean isFirst = tally.files == 0;
        List<Optional<CandidateRunner.Outcome>> outcomes =
                workers.map(IntStream.range(0, fresh.size()).boxed().toList(), i -> {
                    if (i > end.get()
                            || (deadline.hasPassed()
                                    && !isFirst
                                    && fresh.get(i).probe.way() != CandidateInput.Way.CLIMBED)) {
                        return Optional.empty();
                    }
                    CandidateRunner.Outcome outcome = runner.run(fresh.get(i).file);
                    end.accumulateAndGet(outcome.result().failed() ? i : fresh.size(), Math::min);
                    return Optional.of(outcome);
                });
        for (int i = 0; i < fresh.size() && i <= end.get(); i++) {
            Attempt attempt = fresh.get(i);
            outcomes.get(i).ifPresent(outcome -> hear(attempt, outcome, small));
        }
    }

    private void hear(Attempt attempt, CandidateRunner.Outcome outcome, SmallInputs small) {
        TestResult result = outcome.result();
        if (suspicion == Suspicion.WRONG_ANSWERS && result.verdict().exceedsALimit()) {
            tooHeavy = Math.min(tooHeavy, Math.max(20, heaviest(attempt.file) / 4));
            return;
        }
        tally.add(attempt.probe, attempt.file, result.cpuMillis());
        outcome.answer().ifPresent(answer -> small.heard(attempt.file, answer));
        if (result.failed()) {
            found = Optional.of(new Counterexample(attempt.file, result, false));
        }
    }

    private static long heaviest(List<CaseValues> file) {
        return file.stream().mapToLong(CaseValues::weight).max().orElse(0);
    }
}

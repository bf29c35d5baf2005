package cairn.suite;

import cairn.generate.CaseGenerator;
import cairn.generate.PlannedTest;
import cairn.generate.RelaxedOptions;
import cairn.input.BrokenRuleException;
import cairn.input.report.InvalidInputException;
import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import cairn.support.work.Workers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Generates planned tests. A test whose answer is too common is retried, with its unconstrained variables randomized. */
final class LargeTests {
    /** Once the inputs have this many bytes in all, further tests are generated smaller. */
    private static final long MAX_BYTES = 160_000_000;
    /** Batches have a fixed size, so that the tests do not depend on the number of workers. */
    private static final int BATCH = 4;
    /** The values and characters that may be discarded for tests that still end up undersized. */
    private static final long MAX_WASTED = 6_000_000;
    /** Retrying stops for good after this many retries in a row that found no rarer answer. */
    private static final int MAX_FUTILE_RETRIES = 12;

    private static final int RETRIES_PER_TEST = 3;

    /** The outcome of generating a planned test. {@code obstacle} names what prevented the test or limited its size, or is empty. */
    record Result(PlannedTest planned, Optional<BuiltTest> test, RelaxedOptions relaxed, String obstacle) {
        long bytes() {
            return test.map(made -> made.input().bytes()).orElse(0L);
        }
    }

    private record Retried(Result best, int retries, boolean improved) {}

    private final TestMaker maker;
    private final List<Result> results = new ArrayList<>();
    /** How many tests so far have each guessable answer. */
    private final Map<AnswerKind.Guess, Integer> answers = new HashMap<>();

    private int futileRetries;

    LargeTests(TestMaker maker) {
        this.maker = maker;
    }

    /** Generates tests in chunks as long as are sure to fit the byte limit, since workers wait for each other after a chunk. */
    List<Result> generateAll(List<PlannedTest> planned) {
        Workers workers = maker.task.solver().workers();
        while (results.size() < planned.size() && !isHopeless()) {
            LongSummaryStatistics bytes =
                    results.stream().mapToLong(Result::bytes).summaryStatistics();
            boolean isPredictable = !results.isEmpty() && undersized(results).isEmpty();
            long fitting = isPredictable ? (MAX_BYTES - bytes.getSum()) / (bytes.getMax() + 1) : 0;
            List<PlannedTest> chunk = planned.stream()
                    .skip(results.size())
                    .limit(BATCH * Math.max(1, fitting / BATCH))
                    .map(test -> bytes.getSum() > MAX_BYTES ? test.smaller() : test)
                    .toList();
            for (List<Result> batch : Lists.chunks(workers.map(chunk, this::generate), BATCH)) {
                workers.map(batch, this::retry).forEach(this::accept);
            }
        }
        return List.copyOf(results);
    }

    /** The reports of the tests that a rule kept far below their target sizes. */
    static List<RelaxedOptions> undersized(List<Result> results) {
        return Lists.filter(Lists.map(results, Result::relaxed), RelaxedOptions::isUndersized);
    }

    /** True if a rule has kept most tests small at great cost, and so would do the same to the rest. */
    private boolean isHopeless() {
        List<RelaxedOptions> small = undersized(results);
        long wasted = small.stream().mapToLong(RelaxedOptions::wasted).sum();
        return 2 * small.size() > results.size() && wasted > MAX_WASTED;
    }

    private void accept(Retried retried) {
        results.add(retried.best);
        retried.best
                .test
                .flatMap(test -> AnswerKind.of(test).guess())
                .ifPresent(answer -> answers.merge(answer, 1, Integer::sum));
        futileRetries = retried.improved ? 0 : futileRetries + retried.retries;
    }

    private Retried retry(Result first) {
        PlannedTest planned = first.planned;
        boolean mayRetry = futileRetries < MAX_FUTILE_RETRIES
                && !CaseGenerator.isTooWasteful(first.relaxed.wasted(), first.bytes())
                && planned.hasFreeVariables(maker.generator().profile());
        Result best = first;
        int retries = 0;
        while (mayRetry && retries < RETRIES_PER_TEST && surplus(best) > 0) {
            Result other = generate(planned.randomized(), planned.name() + " again " + ++retries);
            boolean keepsName = other.test.map(BuiltTest::name).equals(best.test.map(BuiltTest::name));
            best = keepsName && surplus(other) < surplus(best) ? other : best;
        }
        return new Retried(best, retries, !best.equals(first));
    }

    /** How many earlier tests have this test's answer beyond its fair share: a half for a word, and a sixth for a number. */
    private int surplus(Result result) {
        if (result.test.isEmpty() || maker.task.checker().isEmpty()) {
            return 0;
        }
        AnswerKind kind = AnswerKind.of(result.test.get());
        int others = kind.guess().map(guess -> answers.getOrDefault(guess, 0)).orElse(0);
        return Math.max(0, others - Math.max(1, results.size() / (kind.isWord() ? 2 : 6)));
    }

    /** Generates one test. Some judges reject an empty answer file, so a small test with one is retried a few times. */
    Result generate(PlannedTest planned) {
        Result result = generate(planned, planned.name());
        Predicate<BuiltTest> asksNothing =
                test -> test.output().bytes() == 0 && test.input().bytes() < 1 << 16;
        for (int again = 1; again < 6 && result.test.filter(asksNothing).isPresent(); again++) {
            result = generate(planned, planned.name() + again);
        }
        return result;
    }

    private Result generate(PlannedTest planned, String stream) {
        try {
            TestMaker.Input input = maker.generate(planned.name(), planned.options(), stream);
            RelaxedOptions relaxed = input.relaxed();
            PlannedTest actual = planned.asGenerated(relaxed);
            BuiltTest test = maker.finish(new BuiltTest.Label(planned.name(), ""), input.file());
            BuiltTest named = test.named(actual.name(), actual.purpose());
            return new Result(planned, Optional.of(named), relaxed, relaxed.sizeCause());
        } catch (BrokenRuleException broken) {
            return new Result(planned, Optional.empty(), new RelaxedOptions(), RelaxedOptions.describe(broken));
        } catch (InvalidInputException invalid) {
            // A format that keeps counters in its own fields may be misled by an item that was redrawn.
            String fault = "the fault \"" + invalid.report().worst().message() + "\"";
            return new Result(planned, Optional.empty(), new RelaxedOptions(), fault);
        }
    }
}

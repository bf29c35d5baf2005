package cairn.audit.selftest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.suite.Suite;
import cairn.support.io.DataFile;
import cairn.support.message.Diagnostic;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the setter's checker or interactor spoilt copies of right outputs. It must refuse junk, and never fail itself. */
final class CheckerSelfTest {
    private static final long SMALL_BYTES = 1 << 18;
    private static final long MOST_BYTES = 1 << 23;

    /** Where a checker takes this many outputs that look right and are not the model's, and refuses none, it is no chance. */
    private static final int FEWEST_WELL_FORMED = 4;

    private static final int MOST_HALVED = 6;

    /** A test, and what a right solution prints on it. */
    private record Sound(SolvedTest test, String output) {}

    private record Attempt(SolvedTest test, CorruptedOutputs how, String output) {}

    /** What the checker has made of an attempt, or how it has failed on it. */
    private record Outcome(
            Attempt attempt, boolean accepted, @Nullable String failure) {}

    private final Task task;
    private final String role;
    private final AtomicInteger attempted = new AtomicInteger();
    private volatile boolean failed;

    private CheckerSelfTest(Task task) {
        this.task = task;
        this.role = "the " + task.checking().role();
    }

    static void run(Suite suite, SelfTests trials) {
        if (suite.task().checking().isOwnCode()) {
            CheckerSelfTest trial = new CheckerSelfTest(suite.task());
            List<Sound> sound = trial.soundTests(suite);
            List<Outcome> outcomes = suite.task().workers().map(attempts(ofEachForm(sound)), trial::attempt);
            trial.fault(outcomes)
                    .map(fault -> Diagnostic.error("checker", "", fault))
                    .or(() -> trial.doubt(sound).map(doubt -> Diagnostic.warning("checker", "", doubt)))
                    .ifPresent(trials.findings()::add);
            trials.tried().add(trial.role + " on " + Phrases.count(trial.attempted.get(), "spoilt output"));
        }
    }

    /** A small test for each output. */
    private List<Sound> soundTests(Suite suite) {
        Map<String, Sound> byOutput = new LinkedHashMap<>();
        for (SolvedTest test : suite.solved()) {
            long bytes = test.input().toFile().length() + test.answer().toFile().length();
            if (bytes <= (byOutput.isEmpty() ? MOST_BYTES : SMALL_BYTES)) {
                task.type()
                        .rightOutput(test)
                        .map(DataFile::rawText)
                        .filter(output -> !output.isBlank())
                        .ifPresent(output -> byOutput.putIfAbsent(output, new Sound(test, output)));
            }
        }
        return List.copyOf(byOutput.values());
    }

    /** The first, and those with the shortest and the longest output, which often have different forms. */
    private static List<Sound> ofEachForm(List<Sound> tests) {
        List<Sound> byLength = tests.stream()
                .sorted(Comparator.comparingInt(sound -> sound.output.length()))
                .toList();
        return byLength.isEmpty()
                ? byLength
                : Stream.of(tests.get(0), byLength.get(0), byLength.get(byLength.size() - 1))
                        .distinct()
                        .toList();
    }

    private static List<Attempt> attempts(List<Sound> tests) {
        List<Attempt> attempts = new ArrayList<>();
        for (int i = 0; i < tests.size(); i++) {
            Sound sound = tests.get(i);
            for (CorruptedOutputs how : EnumSet.complementOf(EnumSet.of(CorruptedOutputs.LAST_NUMBER_HALVED))) {
                String output = how.of(sound.output, tests.get((i + 1) % tests.size()).output);
                if (!output.equals(sound.output)) {
                    attempts.add(new Attempt(sound.test, how, output));
                }
            }
        }
        return attempts;
    }

    /** One failure is enough, and each may be a long wait. */
    private Outcome attempt(Attempt attempt) {
        attempted.incrementAndGet();
        try {
            return new Outcome(
                    attempt,
                    !failed && task.type().judge(file(attempt), attempt.test).isEmpty(),
                    null);
        } catch (JuryException | OutOfMemoryError failure) {
            failed = true;
            return new Outcome(
                    attempt,
                    false,
                    String.valueOf(failure.getMessage()).lines().findFirst().orElse(""));
        }
    }

    private static DataFile file(Attempt attempt) {
        return DataFile.of("a spoilt output", attempt.output.getBytes(ISO_8859_1));
    }

    private Optional<String> fault(List<Outcome> outcomes) {
        for (Outcome outcome : outcomes) {
            if (outcome.failure != null) {
                return Optional.of(role + " fails on " + describe(outcome.attempt) + ", which it should only judge: "
                        + outcome.failure);
            }
        }
        List<Outcome> junk = of(outcomes, CorruptedOutputs.JUNK).stream()
                .filter(Outcome::accepted)
                .toList();
        List<Outcome> empty = of(outcomes, CorruptedOutputs.EMPTY);
        List<Outcome> wellFormed = of(outcomes, CorruptedOutputs.TOKEN_CHANGED, CorruptedOutputs.ANOTHER_ANSWER);
        if (!junk.isEmpty()) {
            String all =
                    outcomes.stream().allMatch(Outcome::accepted) ? " accepts every spoilt output, even " : " accepts ";
            return Optional.of(role + all + describe(junk.get(0).attempt) + howToReject());
        }
        if (!empty.isEmpty() && empty.stream().allMatch(Outcome::accepted)) {
            return Optional.of(role + " accepts an empty output on every test that was tried, as "
                    + describe(empty.get(0).attempt));
        }
        if (wellFormed.size() >= FEWEST_WELL_FORMED && wellFormed.stream().allMatch(Outcome::accepted)) {
            return Optional.of(role + " accepts every changed answer and every other test's answer that was tried, as "
                    + describe(wellFormed.get(0).attempt));
        }
        return Optional.empty();
    }

    /**
     * A checker that only reads the last number still refuses coarser slips by its range. In some problems any number will do,
     * so this is only a doubt, and none once the setter has tried the checker with outputs of their own.
     */
    private Optional<String> doubt(List<Sound> tests) {
        CorruptedOutputs how = CorruptedOutputs.LAST_NUMBER_HALVED;
        List<Sound> some = tests.stream()
                .filter(sound -> sound.output.strip().matches("(?s)(.*\\s)?-?([2-9]|[1-9][0-9]{1,17})"))
                .toList();
        List<Attempt> attempts = some.stream()
                .skip(Math.max(0, some.size() - MOST_HALVED))
                .map(sound -> new Attempt(sound.test, how, how.of(sound.output, "")))
                .toList();
        boolean isTried =
                task.folder().filter(own -> !own.invalidOutputs().isEmpty()).isPresent();
        if (isTried
                || attempts.size() < FEWEST_WELL_FORMED
                || !attempts.stream().allMatch(each -> attempt(each).accepted)) {
            return Optional.empty();
        }
        return Optional.of(role + " accepts half of the right last number on all " + attempts.size()
                + " tests that were tried, as " + describe(attempts.get(0))
                + ". If that is meant, put an output that it must refuse into invalid_outputs");
    }

    private static List<Outcome> of(List<Outcome> outcomes, CorruptedOutputs... ways) {
        return outcomes.stream()
                .filter(outcome -> List.of(ways).contains(outcome.attempt.how))
                .toList();
    }

    private String describe(Attempt attempt) {
        String test = attempt.test.name();
        return "the output " + CorruptedOutputs.shown(attempt.output) + " for " + test + " (" + attempt.how
                + "; saved as "
                + task.context().saveFailure(task.id() + "-" + test + "-spoilt", ".out", file(attempt)) + ")";
    }

    private String howToReject() {
        return task.checking()
                .program()
                .map(program -> program.isKattis()
                        ? ". It gets the output on standard input, and rejects with exit code 43"
                        : ". It is called with INPUT OUTPUT ANSWER, and rejects with exit code 1")
                .orElse("");
    }
}

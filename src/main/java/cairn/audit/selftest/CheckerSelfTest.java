package cairn.audit.selftest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.problem.JuryProgram;
import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.suite.Suite;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the setter's checker or interactor corrupted copies of right outputs. It must reject junk, and never fail itself. */
final class CheckerSelfTest {
    /** The size limit for the first test that is used, and the smaller one for the others. */
    private static final long MAX_FIRST_BYTES = 1 << 23;

    private static final long MAX_BYTES = 1 << 18;

    /** A checker that accepts this many plausible but changed outputs, and rejects none, is unlikely to be right. */
    private static final int MIN_PLAUSIBLE = 4;

    private static final int MAX_HALVED = 6;

    private record RightOutput(SolvedTest test, String text) {}

    private record Attempt(SolvedTest test, Corruption corruption, String output) {
        DataFile file() {
            return DataFile.of("a corrupted output", output.getBytes(ISO_8859_1));
        }
    }

    /** The checker's decision on an attempt, or the message of its own failure. */
    private record Outcome(
            Attempt attempt, boolean accepted, @Nullable String failure) {}

    private final Task task;
    private int attempted;
    private volatile boolean hasFailed;

    private CheckerSelfTest(Task task) {
        this.task = task;
    }

    static void run(Suite suite, SelfTests log) {
        if (suite.task().checking().isOwnCode()) {
            CheckerSelfTest selfTest = new CheckerSelfTest(suite.task());
            String role = "the " + suite.task().checking().role();
            List<RightOutput> outputs = selfTest.distinctOutputs(suite);
            selfTest.findFault(outputs)
                    .ifPresentOrElse(
                            fault -> log.error("checker", "", role + fault),
                            () -> selfTest.findLeniency(outputs)
                                    .ifPresent(doubt -> log.warn("checker", "", role + doubt)));
            log.performed(role + " on " + Phrases.count(selfTest.attempted, "corrupted output"));
        }
    }

    /** The different right outputs of the small tests. */
    private List<RightOutput> distinctOutputs(Suite suite) {
        Map<String, RightOutput> byText = new LinkedHashMap<>();
        for (SolvedTest test : suite.solved()) {
            long bytes = test.input().toFile().length() + test.answer().toFile().length();
            if (bytes <= (byText.isEmpty() ? MAX_FIRST_BYTES : MAX_BYTES)) {
                String text =
                        task.type().rightOutput(test).map(DataFile::rawText).orElse("");
                if (!text.isBlank()) {
                    byText.putIfAbsent(text, new RightOutput(test, text));
                }
            }
        }
        return List.copyOf(byText.values());
    }

    /** Corrupts the first, the shortest and the longest output, which often have different forms. */
    private static List<Attempt> attempts(List<RightOutput> all) {
        List<RightOutput> byLength = new ArrayList<>(all);
        byLength.sort(Comparator.comparingInt(right -> right.text.length()));
        List<RightOutput> chosen = all.isEmpty()
                ? all
                : Stream.of(all.get(0), byLength.get(0), byLength.get(all.size() - 1))
                        .distinct()
                        .toList();
        List<Attempt> attempts = new ArrayList<>();
        for (int i = 0; i < chosen.size(); i++) {
            RightOutput right = chosen.get(i);
            for (Corruption corruption : EnumSet.range(Corruption.EMPTY, Corruption.ANOTHER_ANSWER)) {
                String output = corruption.apply(right.text, chosen.get((i + 1) % chosen.size()).text);
                if (!output.equals(right.text)) {
                    attempts.add(new Attempt(right.test, corruption, output));
                }
            }
        }
        return attempts;
    }

    /** Runs the checker, unless it has failed already: one failure is enough, and each may be a long wait. */
    private Outcome check(Attempt attempt) {
        try {
            return new Outcome(
                    attempt,
                    !hasFailed
                            && task.type().judge(attempt.file(), attempt.test).isEmpty(),
                    null);
        } catch (JuryException | OutOfMemoryError failure) {
            hasFailed = true;
            String message = String.valueOf(failure.getMessage());
            return new Outcome(attempt, false, message.lines().findFirst().orElse(""));
        }
    }

    /** Returns what the checker does wrong, as the rest of a sentence about the checker. */
    private Optional<String> findFault(List<RightOutput> outputs) {
        List<Outcome> outcomes = task.workers().map(attempts(outputs), this::check);
        attempted += outcomes.size();
        for (Outcome outcome : outcomes) {
            if (outcome.failure != null) {
                return Optional.of(
                        " fails on " + describe(outcome) + ", which it should only judge: " + outcome.failure);
            }
        }
        for (Outcome junk : select(outcomes, Corruption.JUNK)) {
            if (junk.accepted) {
                String accepts = acceptsAll(outcomes, 1) ? " accepts every corrupted output, even " : " accepts ";
                return Optional.of(accepts
                        + describe(junk)
                        + task.checking()
                                .program()
                                .map(CheckerSelfTest::howToReject)
                                .orElse(""));
            }
        }
        List<Outcome> empty = select(outcomes, Corruption.EMPTY);
        if (acceptsAll(empty, 1)) {
            return Optional.of(" accepts an empty output on every test that was tried, as " + describe(empty.get(0)));
        }
        List<Outcome> plausible = select(outcomes, Corruption.TOKEN_CHANGED, Corruption.ANOTHER_ANSWER);
        if (acceptsAll(plausible, MIN_PLAUSIBLE)) {
            return Optional.of(" accepts every changed answer and every other test's answer that was tried, as "
                    + describe(plausible.get(0)));
        }
        return Optional.empty();
    }

    /**
     * Finds a checker that only reads the last number: its range check still rejects the coarser corruptions. Some
     * problems accept any number, so this gives only a warning, and none if the setter has {@code invalid_outputs}.
     */
    private Optional<String> findLeniency(List<RightOutput> outputs) {
        List<RightOutput> numeric = new ArrayList<>(outputs);
        numeric.removeIf(right -> !right.text.strip().matches("(?s)(.*\\s)?-?([2-9]|[1-9][0-9]{1,17})"));
        if (numeric.size() < MIN_PLAUSIBLE
                || task.folder().stream().anyMatch(own -> !own.invalidOutputs().isEmpty())) {
            return Optional.empty();
        }
        List<Outcome> outcomes = new ArrayList<>();
        for (RightOutput right : numeric.subList(Math.max(0, numeric.size() - MAX_HALVED), numeric.size())) {
            Corruption halved = Corruption.LAST_NUMBER_HALVED;
            outcomes.add(check(new Attempt(right.test, halved, halved.apply(right.text, ""))));
            attempted++;
            if (!acceptsAll(outcomes, 1)) {
                return Optional.empty();
            }
        }
        return Optional.of(" accepts half of the right last number on all " + outcomes.size()
                + " tests that were tried, as " + describe(outcomes.get(0))
                + ". If that is meant, put an output that it must refuse into invalid_outputs");
    }

    private static List<Outcome> select(List<Outcome> outcomes, Corruption... corruptions) {
        return outcomes.stream()
                .filter(outcome -> List.of(corruptions).contains(outcome.attempt.corruption))
                .toList();
    }

    private static boolean acceptsAll(List<Outcome> outcomes, int minCount) {
        return outcomes.size() >= minCount && outcomes.stream().allMatch(Outcome::accepted);
    }

    /** Saves a corrupted output, and names it for a message. */
    private String describe(Outcome outcome) {
        Attempt attempt = outcome.attempt;
        String test = attempt.test.name();
        Path saved = task.context().saveFailure(task.id() + "-" + test + "-corrupted", ".out", attempt.file());
        return "the output " + Corruption.quote(attempt.output) + " for " + test + " (" + attempt.corruption
                + "; saved as " + saved + ")";
    }

    private static String howToReject(JuryProgram checker) {
        return checker.isKattis()
                ? ". It gets the output on standard input, and rejects with exit code 43"
                : ". It is called with INPUT OUTPUT ANSWER, and rejects with exit code 1";
    }
}

package cairn.audit.selftest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.suite.Suite;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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

    /** A corrupted output, and the checker's decision on it or the message of the checker's own failure. */
    private record Attempt(
            SolvedTest test,
            Corruption corruption,
            String output,
            boolean accepted,
            @Nullable String failure) {}

    private final Task task;
    private final SelfTests log;
    private final String role;
    private final AtomicInteger attempted = new AtomicInteger();
    private volatile boolean hasFailed;

    CheckerSelfTest(Task task, SelfTests log) {
        this.task = task;
        this.log = log;
        this.role = "the " + task.checking().role();
    }

    void run(Suite suite) {
        List<RightOutput> outputs = distinctOutputs(suite);
        Optional<String> fault = findFault(task.workers().map(corruptEachForm(outputs), Supplier::get));
        fault.ifPresentOrElse(message -> log.error("checker", "", role + message), () -> warnIfLenient(outputs));
        log.performed(role + " on " + Phrases.count(attempted.get(), "corrupted output"));
    }

    /** The different right outputs of the small tests. */
    private List<RightOutput> distinctOutputs(Suite suite) {
        Map<String, RightOutput> byText = new LinkedHashMap<>();
        for (SolvedTest test : suite.solved()) {
            long bytes = test.input().toFile().length() + test.answer().toFile().length();
            if (bytes <= (byText.isEmpty() ? MAX_FIRST_BYTES : MAX_BYTES)) {
                String text =
                        task.type().rightOutput(test).map(DataFile::latin1Text).orElse("");
                if (!text.isBlank()) {
                    byText.putIfAbsent(text, new RightOutput(test, text));
                }
            }
        }
        return List.copyOf(byText.values());
    }

    /** Corrupts the first, the shortest and the longest output, which often have different forms. */
    private List<Supplier<Attempt>> corruptEachForm(List<RightOutput> all) {
        List<RightOutput> byLength = Lists.sorted(all, Comparator.comparingInt(right -> right.text.length()));
        List<RightOutput> ends =
                all.isEmpty() ? all : List.of(all.get(0), byLength.get(0), byLength.get(all.size() - 1));
        List<RightOutput> chosen = ends.stream().distinct().toList();
        List<Supplier<Attempt>> attempts = new ArrayList<>();
        for (int i = 0; i < chosen.size(); i++) {
            RightOutput right = chosen.get(i);
            for (Corruption corruption : EnumSet.range(Corruption.EMPTY, Corruption.ANOTHER_ANSWER)) {
                String output = corruption.apply(right.text, chosen.get((i + 1) % chosen.size()).text);
                if (!output.equals(right.text)) {
                    attempts.add(() -> check(right.test, corruption, output));
                }
            }
        }
        return attempts;
    }

    /** Runs the checker, unless it has failed already: one failure is enough, and each may be a long wait. */
    private Attempt check(SolvedTest test, Corruption corruption, String output) {
        attempted.incrementAndGet();
        try {
            boolean accepted =
                    !hasFailed && task.type().judge(fileOf(output), test).isEmpty();
            return new Attempt(test, corruption, output, accepted, null);
        } catch (JuryException | OutOfMemoryError failure) {
            hasFailed = true;
            String firstLine = String.valueOf(failure.getMessage()).split("\\R", 2)[0];
            return new Attempt(test, corruption, output, false, firstLine);
        }
    }

    private static DataFile fileOf(String output) {
        return DataFile.of("a corrupted output", output.getBytes(ISO_8859_1));
    }

    /** Returns what the checker does wrong, as the rest of a sentence about the checker. */
    private Optional<String> findFault(List<Attempt> attempts) {
        Attempt failed =
                Lists.first(attempts, attempt -> attempt.failure != null).orElse(null);
        if (failed != null) {
            return Optional.of(" fails on " + describe(failed) + ", which it should only judge: " + failed.failure);
        }
        Optional<Attempt> junk = Lists.first(select(attempts, Corruption.JUNK), Attempt::accepted);
        if (junk.isPresent()) {
            String accepts = acceptsAll(attempts, 1) ? " accepts every corrupted output, even " : " accepts ";
            return Optional.of(accepts
                    + describe(junk.get())
                    + task.checking()
                            .program()
                            .map(own -> ". It is called by " + own.protocol().title())
                            .orElse(""));
        }
        List<Attempt> empty = select(attempts, Corruption.EMPTY);
        if (acceptsAll(empty, 1)) {
            return Optional.of(" accepts an empty output on every test that was tried, as " + describe(empty.get(0)));
        }
        List<Attempt> plausible = select(attempts, Corruption.TOKEN_CHANGED, Corruption.ANOTHER_ANSWER);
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
    private void warnIfLenient(List<RightOutput> outputs) {
        List<RightOutput> numeric =
                Lists.filter(outputs, right -> right.text.strip().matches("(?s)(.*\\s)?-?([2-9]|[1-9][0-9]{1,17})"));
        if (numeric.size() < MIN_PLAUSIBLE
                || task.folder().stream().anyMatch(own -> !own.invalidOutputs().isEmpty())) {
            return;
        }
        List<Attempt> attempts = new ArrayList<>();
        for (RightOutput right : numeric.subList(Math.max(0, numeric.size() - MAX_HALVED), numeric.size())) {
            Corruption halved = Corruption.LAST_NUMBER_HALVED;
            attempts.add(check(right.test, halved, halved.apply(right.text, "")));
            if (!acceptsAll(attempts, 1)) {
                return;
            }
        }
        String message = role + " accepts half of the right last number on all " + attempts.size()
                + " tests that were tried, as " + describe(attempts.get(0))
                + ". If that is meant, put an output that it must refuse into invalid_outputs";
        log.warn("checker", "", message);
    }

    private static List<Attempt> select(List<Attempt> attempts, Corruption... corruptions) {
        return Lists.filter(attempts, attempt -> List.of(corruptions).contains(attempt.corruption));
    }

    private static boolean acceptsAll(List<Attempt> attempts, int minCount) {
        return attempts.size() >= minCount && attempts.stream().allMatch(Attempt::accepted);
    }

    /** Saves a corrupted output, and names it for a message. */
    private String describe(Attempt attempt) {
        String test = attempt.test.name();
        Path saved = task.context().saveFailure(task.id() + "-" + test + "-corrupted", ".out", fileOf(attempt.output));
        return "the output " + SelfTests.quote(attempt.output) + " for " + test + " (" + attempt.corruption
                + "; saved as " + saved + ")";
    }

    /** A way to corrupt a right output. Where a test has many right outputs, any but {@link #JUNK} may give another of them. */
    private enum Corruption {
        EMPTY,
        CUT_SHORT,
        JUNK,
        TOKEN_CHANGED,
        TOKEN_ADDED,
        HUGE_FIRST_NUMBER,
        HUGE_LAST_NUMBER,
        ANOTHER_ANSWER,
        /** Applies only to an output that ends with an integer. */
        LAST_NUMBER_HALVED;

        private static final Pattern TOKEN = Pattern.compile("\\S+");
        private static final Pattern NUMBER = Pattern.compile("-?[0-9]+([.][0-9]+)?");
        private static final String HUGE = "1000000000000000000";

        /** Corrupts an output that is not blank, or returns it as it is if that is impossible. {@code another} is another test's. */
        String apply(String right, String another) {
            List<MatchResult> tokens = TOKEN.matcher(right).results().toList();
            List<MatchResult> numbers =
                    Lists.filter(tokens, token -> NUMBER.matcher(token.group()).matches());
            MatchResult last = tokens.get(tokens.size() - 1);
            return switch (this) {
                case EMPTY -> "";
                case CUT_SHORT ->
                    right.substring(0, tokens.get((tokens.size() - 1) / 2).end()) + "\n";
                case JUNK -> TOKEN.matcher(right).replaceAll("?junk!");
                case TOKEN_CHANGED -> replace(right, last, changed(last.group()));
                case TOKEN_ADDED -> right + "1\n";
                case HUGE_FIRST_NUMBER -> numbers.isEmpty() ? right : replace(right, numbers.get(0), HUGE);
                case HUGE_LAST_NUMBER ->
                    numbers.size() < 2 ? right : replace(right, numbers.get(numbers.size() - 1), HUGE);
                case ANOTHER_ANSWER -> another;
                case LAST_NUMBER_HALVED -> replace(right, last, Long.toString(Long.parseLong(last.group()) / 2));
            };
        }

        /** Moves a number further than any tolerance allows, or appends a word's first character to the word. */
        private static String changed(String token) {
            if (!NUMBER.matcher(token).matches()) {
                return token + token.charAt(0);
            }
            BigDecimal magnitude = new BigDecimal(token).abs();
            return magnitude.add(magnitude).add(BigDecimal.ONE).toPlainString();
        }

        private static String replace(String text, MatchResult token, String other) {
            return text.substring(0, token.start()) + other + text.substring(token.end());
        }

        /** The name for messages, as in "cut short". */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }
}

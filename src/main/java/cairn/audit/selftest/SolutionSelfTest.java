package cairn.audit.selftest;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.api.Limits;
import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.judge.Judge;
import cairn.judge.SolutionResult;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import cairn.suite.Suite;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks that the accepted solutions agree with each other, keep the time limit, and have no undefined behaviour. */
record SolutionSelfTest(Task task, Suite suite, SelfTests log) {
    /** The checks that are turned off object to code that works as intended with every judge's compiler. */
    private static final List<String> SANITIZER_FLAGS = List.of(
            "-O1",
            "-g",
            "-fsanitize=address,undefined",
            "-fno-sanitize=nonnull-attribute,shift-base,alignment,vptr",
            "-fno-sanitize-recover=all");

    /** Fills uninitialized variables with a pattern. GCC has this flag from version 12. */
    private static final String FILL_FLAG = "-ftrivial-auto-var-init=pattern";

    private static final Pattern SANITIZER_REPORT = Pattern.compile(
            ": runtime error: (.*)|ERROR: AddressSanitizer: (?!stack-overflow|out of memory|allocat|requested|failed)(\\S+)");

    /** Matches a program that reads the clock, and so may give another answer just because it runs more slowly. */
    private static final Pattern CLOCK =
            Pattern.compile("\\b(clock|chrono|time|gettimeofday|clock_gettime|random_device) *[(:{ ]");

    /** Runs the C and C++ solutions under the address and undefined-behaviour sanitizers, where the compiler has them. */
    void runSanitizers() {
        int checked = 0;
        for (Solution solution : task.solutions()) {

            // A solution that is wrong without sanitizers would only get a second, false explanation.
            if (solution.isAccepted()
                    && !solution.bundled()
                    && solution.source().syntax().isCFamily()
                    && !log.hasFaultIn(solution.path())) {
                SolutionResult result = judgeSanitized(solution, List.of(FILL_FLAG));
                result = result.compileError() == null ? result : judgeSanitized(solution, List.of());
                Optional<String> fault = findFault(result);
                String test = String.valueOf(result.failedTest());
                fault.ifPresent(message -> log.error("solution", test, message));
                if (result.passed() || fault.isPresent()) {
                    checked++;
                } else {
                    log.performed("not " + solution.path() + " under sanitizers, which do not work for it here");
                }
            }
        }
        if (checked > 0) {
            log.performed(Phrases.count(checked, "accepted solution") + " under sanitizers");
        }
    }

    private SolutionResult judgeSanitized(Solution solution, List<String> moreFlags) {
        Language language = solution.source().language();
        Limits limits = task.limits();
        RunSettings roomy = task.programs().runSettings(10L * limits.timeMillis(), 4L * limits.memoryMib() + 1024);
        RunSettings settings = roomy.withMoreFlags(language, SANITIZER_FLAGS).withMoreFlags(language, moreFlags);
        return suite.judge(settings).checkOwn(solution::equals).get(0);
    }

    private static Optional<String> findFault(SolutionResult result) {
        Solution solution = result.solution();
        if (result.verdict() == Verdict.WA
                && !CLOCK.matcher(solution.source().text().code).find()) {
            return Optional.of(solution.path() + " is wrong on " + result.failedTest()
                    + " when it is built with sanitizers, so it may read an uninitialized variable: "
                    + result.failure().orElseThrow().message());
        }
        String errors =
                String.join("\n", result.failure().map(TestResult::notes).orElse(List.of()));
        Matcher report = SANITIZER_REPORT.matcher(errors);
        Matcher line = Pattern.compile(Pattern.quote(solution.file().baseName()) + ":([0-9]+)")
                .matcher(errors);
        return report.find() && line.find()
                ? Optional.of(solution.path() + ":" + line.group(1) + ": undefined behaviour on " + result.failedTest()
                        + ": " + requireNonNullElse(report.group(1), report.group(2)))
                : Optional.empty();
    }

    /** Compares the model's time with the limit, and its answers with those of the other accepted solutions. */
    void crossCheck(Solution model) {
        long limit = task.runSettings().timeMillis(model.source().language());
        Optional<SolvedTest> slowest = suite.solved().stream().max(Comparator.comparingLong(SolvedTest::cpuMillis));
        slowest.filter(test -> test.cpuMillis() > limit).ifPresent(test -> {
            String time = "the model takes " + Phrases.seconds(test.cpuMillis()) + " s on " + test.name();
            log.warn("model", test.name(), time + ", over its limit of " + Phrases.seconds(limit) + " s");
        });
        boolean isImported = task.tests().areImported();
        Judge judge = suite.judge(task.runSettings());
        for (SolutionResult other : judge.checkOwn(each -> each.isAccepted() && (isImported || !each.equals(model)))) {
            String path = other.solution().path();
            if (other.verdict() == Verdict.WA && isImported) {
                log.error("solution", path, "an accepted solution disagrees with the answer files: " + other.summary());
            } else if (other.verdict() == Verdict.WA) {
                String test = requireNonNull(other.failedTest());
                Path saved = task.saveFailure(
                        test, requireNonNull(suite.byStem().get(test)).input().path());
                String message =
                        "the accepted solutions disagree: " + other.summary() + "; the input is saved as " + saved;
                String advice = ". If the answers are reals, put tolerance(1e-6) into setUp";
                log.fatal("solution", path, message + (task.checking().isExact() && expectsReal(other) ? advice : ""));
            } else if (!other.passed()) {
                log.warn("solution", path, other.summary());
            }
        }
    }

    /** True if the line of the answer that a solution got wrong contains a real number. */
    private static boolean expectsReal(SolutionResult result) {
        return result.failure().map(TestResult::mismatch).stream()
                .flatMap(wrong -> wrong.expected().stream())
                .anyMatch(line -> line.matches(".*[0-9][.][0-9].*"));
    }
}

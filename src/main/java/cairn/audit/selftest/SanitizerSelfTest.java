package cairn.audit.selftest;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Limits;
import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.judge.SolutionResult;
import cairn.problem.Solution;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.suite.Suite;
import cairn.support.message.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs the accepted C and C++ solutions under the address and undefined-behaviour sanitizers, where the compiler has them. */
final class SanitizerSelfTest {
    /** The checks that are turned off object to code that works as intended with every judge's compiler. */
    private static final List<String> FLAGS = List.of(
            "-O1",
            "-g",
            "-fsanitize=address,undefined",
            "-fno-sanitize=nonnull-attribute,shift-base,alignment,vptr",
            "-fno-sanitize-recover=all");

    /** Fills uninitialized variables with a pattern. GCC has this flag from version 12. */
    private static final String FILL = "-ftrivial-auto-var-init=pattern";

    private static final Pattern REPORT = Pattern.compile(
            ": runtime error: (.*)|ERROR: AddressSanitizer: (?!stack-overflow|out of memory|allocat|requested|failed)(\\S+)");

    /** Matches a program that reads the clock, and so may give another answer just because it runs more slowly. */
    private static final Pattern CLOCK =
            Pattern.compile("\\b(clock|chrono|time|gettimeofday|clock_gettime|random_device) *[(:{ ]");

    private SanitizerSelfTest() {}

    static void run(Suite suite, SelfTests log) {
        int checked = 0;
        for (Solution solution : suite.task().solutions()) {
            boolean isC = Language.of(solution.file().baseName())
                    .filter(Language::isCFamily)
                    .isPresent();
            // A solution that is wrong without sanitizers would only get a second, false explanation.
            if (isC && solution.isAccepted() && !solution.bundled() && !log.hasFaultIn(solution.path())) {
                SolutionResult result = judge(suite, solution, List.of(FILL));
                result = result.compileError() == null ? result : judge(suite, solution, List.of());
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

    private static SolutionResult judge(Suite suite, Solution solution, List<String> moreFlags) {
        Limits limits = suite.task().limits();
        Language language = solution.source().language();
        RunSettings settings = suite.task()
                .programs()
                .runSettings(10L * limits.timeMillis(), 4L * limits.memoryMib() + 1024)
                .withMoreFlags(language, FLAGS)
                .withMoreFlags(language, moreFlags);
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
        Matcher report = REPORT.matcher(errors);
        Matcher line = Pattern.compile(Pattern.quote(solution.file().baseName()) + ":([0-9]+)")
                .matcher(errors);
        return report.find() && line.find()
                ? Optional.of(solution.path() + ":" + line.group(1) + ": undefined behaviour on " + result.failedTest()
                        + ": " + requireNonNullElse(report.group(1), report.group(2)))
                : Optional.empty();
    }
}

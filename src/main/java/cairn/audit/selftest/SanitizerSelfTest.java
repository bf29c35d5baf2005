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
import cairn.support.message.Diagnostic;
import cairn.support.message.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs the accepted C and C++ under the address and undefined-behaviour sanitizers, where the compiler has them. */
final class SanitizerSelfTest {
    /** The checks that are left out object to what every judge's compiler does as it is meant. */
    private static final List<String> FLAGS = List.of(
            "-O1",
            "-g",
            "-fsanitize=address,undefined",
            "-fno-sanitize=nonnull-attribute,shift-base,alignment,vptr",
            "-fno-sanitize-recover=all");

    /** Gives each variable without a value an odd one. GCC has it from version 12. */
    private static final String FILL = "-ftrivial-auto-var-init=pattern";

    private static final Pattern REPORT = Pattern.compile(
            ": runtime error: (.*)|ERROR: AddressSanitizer: (?!stack-overflow|out of memory|allocat|requested|failed)(\\S+)");

    /** Such a program may give another answer just because it runs more slowly. */
    private static final Pattern CLOCK =
            Pattern.compile("\\b(clock|chrono|time|gettimeofday|clock_gettime|random_device) *[(:{ ]");

    private SanitizerSelfTest() {}

    static void run(Suite suite, SelfTests trials) {
        int checked = 0;
        for (Solution solution : suite.task().solutions()) {
            // One that is wrong as it is would only get a second, false explanation.
            boolean isWrong =
                    trials.findings().stream().anyMatch(flaw -> flaw.message().contains(solution.path() + " gets WA"));
            if (solution.isAccepted()
                    && !isWrong
                    && !solution.bundled()
                    && Language.of(solution.file().baseName())
                            .filter(Language::isCFamily)
                            .isPresent()) {
                SolutionResult result = judge(suite, solution, List.of(FILL));
                result = result.compileError() == null ? result : judge(suite, solution, List.of());
                Optional<String> fault = fault(result);
                fault.ifPresent(found -> trials.findings().add(Diagnostic.error("solution", "", found)));
                if (result.passed() || fault.isPresent()) {
                    checked++;
                } else {
                    trials.tried().add("not " + solution.path() + " under sanitizers, which do not work for it here");
                }
            }
        }
        if (checked > 0) {
            trials.tried().add(Phrases.count(checked, "accepted solution") + " under sanitizers");
        }
    }

    private static SolutionResult judge(Suite suite, Solution solution, List<String> more) {
        Limits limits = suite.task().limits();
        Language language = solution.source().language();
        RunSettings roomy =
                suite.task().programs().runSettings(10L * limits.timeMillis(), 4L * limits.memoryMib() + 1024);
        return suite.judge(roomy.withMoreFlags(language, FLAGS).withMoreFlags(language, more))
                .checkOwn(solution::equals)
                .get(0);
    }

    private static Optional<String> fault(SolutionResult result) {
        Solution solution = result.solution();
        TestResult failure = result.failure().orElse(null);
        if (failure == null) {
            return Optional.empty();
        }
        if (failure.verdict() == Verdict.WA
                && !CLOCK.matcher(solution.source().text().code).find()) {
            return Optional.of(solution.path() + " is wrong on " + result.failedTest()
                    + " when it is built with sanitizers, as a program is that reads a variable without a value: "
                    + failure.message());
        }
        String errors = String.join("\n", failure.notes());
        Matcher report = REPORT.matcher(errors);
        Matcher line = Pattern.compile(Pattern.quote(solution.file().baseName()) + ":([0-9]+)")
                .matcher(errors);
        return report.find() && line.find()
                ? Optional.of(solution.path() + ":" + line.group(1) + ": undefined behaviour on " + result.failedTest()
                        + ": " + requireNonNullElse(report.group(1), report.group(2)))
                : Optional.empty();
    }
}

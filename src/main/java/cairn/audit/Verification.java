package cairn.audit;

import cairn.judge.SolutionResult;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.Verdict;
import cairn.statement.Proofreading;
import cairn.statement.Statement;
import cairn.stress.TimeLimitAdvice;
import cairn.stress.WorstCase;
import cairn.suite.Suite;
import cairn.suite.SuiteBuilder;
import cairn.support.cache.CacheKey;
import cairn.support.cache.Fingerprint;
import cairn.support.message.Diagnostic;
import cairn.support.message.Escaper;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Tries all that a problem needs before its contest, and says what is left to do. */
public final class Verification implements AutoCloseable {
    private static final int GAPS_NAMED = 2;

    public final Audit audit;
    private final Suite suite;
    private final Task task;
    private final String source;
    private final List<SolutionResult> results;
    private final Optional<TimeLimitAdvice> advice;
    private final List<Readiness.Step> steps = new ArrayList<>();

    /** {@code source} is how the user has named the problem. */
    public Verification(Suite suite, String source) {
        this.suite = suite;
        this.task = suite.task();
        this.source = source;
        this.results = suite.judge(task.runSettings()).judgeOwn();
        this.advice = TimeLimitAdvice.of(task, results, task.limits().timeMillis(), WorstCase.of(task, suite.seed()));
        this.audit = new Audit(suite, results);
    }

    private record Cached(Readiness readiness, String suiteStamp) {}

    /**
     * Returns what {@code verify} has found before, if the problem, the options and the suite in the folder
     * {@code stored} are as they were. Otherwise it calls {@code verify}, which must store the suite.
     */
    public static Readiness cached(
            Task task, String source, long seed, Path stored, String options, Supplier<Readiness> verify) {
        Supplier<CacheKey> key = () -> task.isPackage()
                ? CacheKey.UNKNOWN
                : CacheKey.of(
                        options,
                        SuiteBuilder.key(task, seed),
                        task.solutions().stream().map(task.cache()::solutionKey).toList(),
                        task.files().stream()
                                .filter(Files::isRegularFile)
                                .map(file -> List.of(ProblemFolder.nameOf(file), file))
                                .toList(),
                        task.statements(),
                        task.folder().map(ProblemFolder::warnings));
        Predicate<Cached> reusable = cached -> cached.readiness.isRepeatable()
                // The steps spell out commands with the problem's path.
                && (cached.readiness.next().isEmpty()
                        || cached.readiness.source().equals(source))
                && cached.suiteStamp.equals(stampOf(stored));
        return task.cache()
                .get(key, Cached.class, () -> new Cached(verify.get(), stampOf(stored)), reusable)
                .readiness
                .withSource(source);
    }

    private static String stampOf(Path folder) {
        List<Path> files = Files.isDirectory(folder) ? ProblemFolder.list(folder) : List.of();
        return Fingerprint.of(files.stream()
                .map(file -> file.getFileName() + Fingerprint.stampOf(file))
                .toList());
    }

    public Readiness readiness() {
        AuditReport report = audit.report();
        steps.clear();
        if (task.inputRules().validators().isEmpty()) {
            require(
                    "spec",
                    task.isPackage()
                            ? "no validator says that its tests are valid; `cairn import " + source
                                    + " -o DIR` drafts a spec"
                            : "its spec is a draft; read it against the statement, and delete its line draft();");
        }
        checkSolutions();
        checkData(report);
        advice.ifPresent(this::checkTime);
        checkStatements();
        task.folder()
                .ifPresent(folder ->
                        Diagnostic.merged(folder.warnings()).forEach(warning -> advise("spec", warning.message())));
        return new Readiness(
                task.id(),
                task.title(),
                source,
                steps.stream().noneMatch(Readiness.Step::required),
                task.limits().timeMillis(),
                Math.max(advice.map(TimeLimitAdvice::acceptedMillis).orElse(0L), slowestAccepted()),
                results.stream()
                        .map(result -> new Readiness.Outcome(
                                result.solution().path(),
                                result.solution().folder(),
                                result.whyNotRun() == null ? result.verdict() : null,
                                result.whyNotRun() == null && result.isAsExpected()))
                        .toList(),
                report,
                steps.stream()
                        .distinct()
                        .sorted(Comparator.comparing(step -> !step.required()))
                        .toList());
    }

    /** Those that were stopped at the limit count too. */
    private long slowestAccepted() {
        return results.stream()
                .filter(result -> result.solution().isAccepted())
                .mapToLong(TimeLimitAdvice::slowestRun)
                .max()
                .orElse(0);
    }

    private void require(String kind, String message) {
        steps.add(new Readiness.Step(kind, true, Escaper.text(message)));
    }

    private void advise(String kind, String message) {
        steps.add(new Readiness.Step(kind, false, Escaper.text(message)));
    }

    /** A wrong solution that passes is the tests' fault, and is told of there. */
    private void checkSolutions() {
        if (results.stream().noneMatch(result -> result.solution().isAccepted())) {
            require("solution", "it has no accepted solution; put one in solutions/accepted");
        }
        for (SolutionResult result : results) {
            if (result.whyNotRun() != null) {
                require("solution", result.summary());
            } else if (!result.isAsExpected() && !result.survives()) {
                require(
                        "solution",
                        (result.fallsShort() ? result.pointsSummary() + ": " : "") + result.summary() + remedy(result));
            }
        }
    }

    /** The answers are only the model's word, so a solution that differs from them may be the right one. */
    private String remedy(SolutionResult result) {
        Solution solution = result.solution();
        Optional<Solution> model = task.answeringModel();
        if (solution.isAccepted() && result.verdict().exceedsALimit()) {
            return "; mend it, or raise the limits in setUp";
        }
        if (model.equals(Optional.of(solution))) {
            return "; mend it";
        }
        if (model.isPresent() && solution.isAccepted() && result.verdict() == Verdict.WA) {
            return ". Either it or the model " + model.get().path() + " is wrong; `cairn stress " + source + " "
                    + solution.file().baseName() + "` finds a small input to work out by hand";
        }
        return result.verdict() == Verdict.JE ? "" : "; mend it, or move it to the folder of its verdict";
    }

    private void checkData(AuditReport report) {
        List<String> told = results.stream()
                .filter(result -> !result.isAsExpected())
                .map(result -> result.solution().path() + " gets ")
                .toList();
        report.faults().stream()
                .map(AuditReport.Fault::message)
                .filter(fault -> told.stream().noneMatch(fault::contains))
                .forEach(fault -> require("jury", fault));
        report.warnings().stream()
                .filter(warning -> told.stream().noneMatch(warning::contains))
                .forEach(warning -> advise("jury", warning));
        // No search closes these: they take the setter's own way to an input.
        Predicate<AuditReport.Gap> needsPlanting = gap -> gap.kind().equals("largest");
        report.gaps().stream()
                .filter(needsPlanting)
                .limit(1)
                .forEach(gap -> require(
                        "tests",
                        gap.message() + "; plant such inputs with a draw in setUp, of which `cairn build " + source
                                + "` shows the outline"));
        List<String> gaps = report.gaps().stream()
                .filter(needsPlanting.negate())
                .sorted(Comparator.comparing(gap -> !gap.kind().equals("program")))
                .map(AuditReport.Gap::message)
                .toList();
        if (!gaps.isEmpty()) {
            String folder = task.folder()
                    .filter(any -> !task.isPackage())
                    .map(own -> own.path().resolve("tests").toString())
                    .orElse("DIR");
            require(
                    "tests",
                    String.join("; ", gaps.subList(0, Math.min(GAPS_NAMED, gaps.size())))
                            + (gaps.size() > GAPS_NAMED
                                    ? "; and " + Phrases.count(gaps.size() - GAPS_NAMED, "more gap")
                                    : "")
                            + "; run `cairn audit " + source + (report.mutants() == null ? "" : " --mutants")
                            + " --strengthen " + folder + "`" + otherCauses(report));
        } else if (!report.strengthTried()) {
            require("tests", "no wrong solution has tried its tests; " + report.wayToTry());
        } else if (report.mutants() != null && report.mutants().unfinished() > 0) {
            advise("tests", report.mutants().summary());
        }
    }

    /** What to do if a gap is no fault of the tests. */
    private String otherCauses(AuditReport report) {
        Set<String> kinds = report.gaps().stream().map(AuditReport.Gap::kind).collect(Collectors.toSet());
        return (kinds.contains("bound") ? ". If no valid input reaches a bound, narrow its range in the spec" : "")
                + (kinds.contains("program")
                        ? ". If that finds nothing, the solution may be right"
                                + (task.checking().isOwnCode()
                                        ? ", or the " + task.checking().role() + " too kind"
                                        : "")
                        : "");
    }

    private void checkTime(TimeLimitAdvice time) {
        long limit = task.limits().timeMillis();
        if (time.acceptedMillis() > limit) {
            require("time", "its time limit is " + Phrases.seconds(limit) + " s; " + String.join("; ", time.reasons()));
        } else if (2 * time.acceptedMillis() > limit) {
            advise(
                    "time",
                    "its time limit of " + Phrases.seconds(limit) + " s is tight; "
                            + time.reasons().get(0));
        }
    }

    private void checkStatements() {
        if (suite.samples().isEmpty()) {
            require("statement", "it has no sample; put an input in samples/1.in");
        }
        if (task.statements().areBlank()) {
            require("statement", "it has no statement; write statement.md");
            return;
        }
        try {
            Statement.of(suite, List.of())
                    .forEach(statement -> statement.warnings().forEach(warning -> advise("statement", warning)));
            Proofreading.faults(suite).forEach(fault -> require("statement", fault));
            Proofreading.untranslated(task).ifPresent(advice -> advise("statement", advice));
        } catch (JuryException broken) {
            require("statement", String.valueOf(broken.getMessage()));
        }
    }

    @Override
    public void close() {
        audit.close();
    }
}

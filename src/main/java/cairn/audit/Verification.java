package cairn.audit;

import cairn.judge.SolutionResult;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.Verdict;
import cairn.statement.Proofreader;
import cairn.statement.Statement;
import cairn.stress.TimeLimitAdvice;
import cairn.stress.WorstCase;
import cairn.suite.Suite;
import cairn.suite.SuiteBuilder;
import cairn.support.Lists;
import cairn.support.cache.CacheKey;
import cairn.support.cache.Fingerprint;
import cairn.support.message.Diagnostic;
import cairn.support.message.Escaper;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Runs every check that a problem needs before its contest, and lists the steps that are left. */
public final class Verification {
    private static final int MAX_GAPS_NAMED = 2;

    private final Suite suite;
    private final Task task;
    private final String source;
    private final List<SolutionResult> results;
    private final Optional<TimeLimitAdvice> timeAdvice;
    private final Set<Readiness.Step> steps = new LinkedHashSet<>();

    /** Judges all the problem's solutions. {@code source} is the name or path that the user gave for the problem. */
    public Verification(Suite suite, String source) {
        this.suite = suite;
        this.task = suite.task();
        this.source = source;
        this.results = suite.judge(task.runSettings()).judgeOwn();
        this.timeAdvice =
                TimeLimitAdvice.of(task, results, task.limits().timeMillis(), WorstCase.of(task, suite.seed()));
    }

    private record Cached(Readiness readiness, String suiteStamp) {}

    /**
     * Returns what {@code verify} has found before, if the problem, the options and the suite in the folder
     * {@code stored} are as they were. Otherwise it calls {@code verify}, which must store the suite.
     */
    public static Readiness cached(
            Task task, String source, long seed, Path stored, String options, Supplier<Readiness> verify) {
        Supplier<CacheKey> key = () -> task.isPackage() ? CacheKey.UNKNOWN : CacheKey.of(options, keyOf(task, seed));
        // The steps spell out commands with the problem's path.
        Predicate<Cached> reusable = cached -> cached.readiness.isCacheable()
                && (cached.readiness.next().isEmpty()
                        || cached.readiness.source().equals(source))
                && cached.suiteStamp.equals(stampOf(stored));
        Cached cached = task.cache().get(key, Cached.class, () -> new Cached(verify.get(), stampOf(stored)), reusable);
        return cached.readiness.withSource(source);
    }

    private static CacheKey keyOf(Task task, long seed) {
        List<Path> files = Lists.filter(task.files(), Files::isRegularFile);
        return CacheKey.of(
                SuiteBuilder.cacheKey(task, seed),
                task.workers().map(task.solutions(), task.cache()::solutionKey),
                Lists.map(files, ProblemFolder::nameOf),
                files,
                task.statements().byLanguage(),
                task.folder().map(ProblemFolder::warnings));
    }

    private static String stampOf(Path folder) {
        List<Path> files = Files.isDirectory(folder) ? ProblemFolder.list(folder) : List.of();
        return Fingerprint.of(Lists.map(files, file -> file.getFileName() + Fingerprint.stampOf(file)));
    }

    /** Audits the suite without running the solutions again. The caller must close the audit. */
    public Audit audit() {
        return new Audit(task.limits(), suite, null, results);
    }

    /** Concludes the verification with the result of {@link #audit}. */
    public Readiness readiness(Audit audit) {
        AuditReport report = audit.report();
        String noValidator =
                "no validator says that its tests are valid; `cairn import " + source + " -o DIR` drafts a spec";
        String draft = "its spec is a draft; read it against the statement, and delete its line draft();";
        if (report.unvouched()) {
            require("spec", task.isPackage() ? noValidator : draft);
        }
        checkSolutions(audit.findings);
        checkTests(report);
        timeAdvice.ifPresent(this::checkTime);
        checkStatements();
        List<Diagnostic> warnings = task.folder().map(ProblemFolder::warnings).orElse(List.of());
        for (Diagnostic warning : Diagnostic.merged(warnings)) {
            if (warning.kind().equals("unrunnable-accepted")) {
                require("solution", "an accepted solution cannot be run: " + warning.message());
            } else {
                advise("spec", warning.message());
            }
        }
        List<Readiness.Step> next = Lists.sorted(steps, Comparator.comparing(step -> !step.required()));
        boolean ready = next.stream().noneMatch(Readiness.Step::required);
        long limit = task.limits().timeMillis();
        // Unlike the advice, this includes the accepted solutions that were stopped at the time limit.
        long slowest = results.stream()
                .filter(result -> result.solution().isAccepted())
                .map(result -> TimeLimitAdvice.slowestRun(task, result))
                .reduce(timeAdvice.map(TimeLimitAdvice::acceptedMillis).orElse(0L), Math::max);
        return new Readiness(task.id(), task.title(), source, ready, limit, slowest, audit.solutions(), report, next);
    }

    private void require(String kind, String message) {
        steps.add(new Readiness.Step(kind, true, Escaper.text(message)));
    }

    private void advise(String kind, String message) {
        steps.add(new Readiness.Step(kind, false, Escaper.text(message)));
    }

    /** Reports each unexpected result once, and then the audit's other findings. A wrong solution that passes is a gap instead. */
    private void checkSolutions(List<Diagnostic> findings) {
        if (results.stream().noneMatch(result -> result.solution().isAccepted())) {
            require("solution", "it has no accepted solution; put one in solutions/accepted");
        }
        Set<String> reported = new HashSet<>();
        for (SolutionResult result : results) {
            if (result.whyNotRun() != null || (!result.isAsExpected() && !result.survives())) {
                String points = result.hasTooFewPoints() ? result.pointsSummary() + ": " : "";
                require("solution", points + result.summary() + adviceFor(result));
                reported.add(result.solution().path());
            }
        }
        for (Diagnostic finding : Lists.filter(findings, each -> !reported.contains(each.subject()))) {
            boolean isFault = finding.severity() != Diagnostic.Severity.WARNING;
            steps.add(new Readiness.Step("jury", isFault, Escaper.text(finding.message())));
        }
    }

    private String adviceFor(SolutionResult result) {
        Solution solution = result.solution();
        Optional<Solution> model = task.answeringModel();
        if (result.whyNotRun() != null || result.verdict() == Verdict.JE) {
            return "";
        }
        if (solution.isAccepted() && result.verdict().exceedsLimit()) {
            return "; fix it, or raise the limits in setUp";
        }
        if (model.equals(Optional.of(solution))) {
            return "; fix it";
        }
        // The answers come from the model alone, so a solution that differs from them may be the right one.
        if (model.isPresent() && solution.isAccepted() && result.verdict() == Verdict.WA) {
            return ". Either it or the model " + model.get().path() + " is wrong; `cairn stress " + source + " "
                    + solution.file().baseName() + "` finds a small input to work out by hand";
        }
        boolean failsInOneWay =
                result.results().values().stream().allMatch(run -> !run.failed() || run.verdict() == result.verdict());
        return "; fix it, or move it to "
                + (failsInOneWay ? "the folder of its verdict" : "rejected/, which allows any mix of verdicts");
    }

    private void checkTests(AuditReport report) {
        // No search closes a gap in the largest tests: that takes a custom generator.
        String plant =
                "; plant such inputs with a draw in setUp, of which `cairn build " + source + "` shows the outline";
        report.gapMessages("largest").stream().limit(1).forEach(gap -> require("tests", gap + plant));
        List<String> others = report.gapMessages("bound", "subtask", "balance", "feature", "mistake", "mutant");
        List<String> gaps = Lists.concat(report.gapMessages("program"), others);
        if (!gaps.isEmpty()) {
            int unnamed = gaps.size() - MAX_GAPS_NAMED;
            String named = String.join("; ", gaps.subList(0, Math.min(MAX_GAPS_NAMED, gaps.size())));
            String more = unnamed > 0 ? "; and " + Phrases.count(unnamed, "more gap") : "";
            require("tests", named + more + adviceForGaps(report));
        } else if (!report.strengthTried()) {
            require("tests", "no wrong solution has tried its tests; " + report.howToTryStrength());
        } else if (report.mutants() != null && report.mutants().unfinished() > 0) {
            advise("tests", report.mutants().summary());
        }
    }

    /** The command that closes the gaps, and what to do if the tests are not to blame. */
    private String adviceForGaps(AuditReport report) {
        Optional<ProblemFolder> folder = task.isPackage() ? Optional.empty() : task.folder();
        String advice = "; run `cairn audit " + source + (report.mutants() == null ? "" : " --mutants")
                + " --strengthen "
                + folder.map(own -> own.path().resolve("tests").toString()).orElse("DIR") + "`";
        if (!report.gapMessages("bound").isEmpty()) {
            advice += ". If no valid input reaches a bound, narrow its range in the spec";
        }
        if (!report.gapMessages("program").isEmpty()) {
            String checker = ", or the " + task.checking().role() + " too lenient";
            advice += ". If that finds nothing, the solution may be right"
                    + (task.checking().isOwnCode() ? checker : "");
        }
        return advice;
    }

    private void checkTime(TimeLimitAdvice advice) {
        long limit = task.limits().timeMillis();
        String seconds = Phrases.seconds(limit) + " s";
        List<String> reasons = advice.reasons();
        if (advice.acceptedMillis() > limit) {
            require("time", "its time limit is " + seconds + "; " + String.join("; ", reasons));
        } else if (2 * advice.acceptedMillis() > limit) {
            advise("time", "its time limit of " + seconds + " is tight; " + reasons.get(0));
        }
    }

    private void checkStatements() {
        if (suite.samples().isEmpty()) {
            require("statement", "it has no sample; put an input in samples/1.in");
        }
        if (task.statements().areBlank() && task.extras().pdfs().isEmpty()) {
            require("statement", "it has no statement; write statement.md");
            return;
        }
        try {
            Lists.flatMap(Statement.of(suite, List.of()), Statement::warnings)
                    .forEach(each -> advise("statement", each));
            Proofreader.contradictions(suite).forEach(fault -> require("statement", fault));
            Proofreader.untranslatedRule(task).ifPresent(advice -> advise("statement", advice));
        } catch (JuryException broken) {
            require("statement", String.valueOf(broken.getMessage()));
        }
    }
}

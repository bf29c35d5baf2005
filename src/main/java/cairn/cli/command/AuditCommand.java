package cairn.cli.command;

import cairn.audit.Audit;
import cairn.audit.AuditReport;
import cairn.audit.ComparisonLimits;
import cairn.cli.page.AuditPage;
import cairn.cli.view.AuditView;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.load.ProblemCatalog;
import cairn.problem.Task;
import cairn.problem.store.TestFiles;
import cairn.problem.store.TestSaver;
import cairn.stress.mutation.MutationTesting;
import cairn.suite.Suite;
import cairn.support.Lists;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@code cairn audit}: finds the faults and gaps in the tests of a problem, or of each problem of a round. */
record AuditCommand(Invocation call, AuditPage page) {
    static final Command COMMAND = new Command(
            "PROBLEM [PATH...]",
            "find the faults and gaps in a set of tests, by default the built ones",
            "hdu1729 old-data.zip --strengthen more --html report.html",
            Flag.withBareTests(
                    Flag.withTests(Flag.MUTANTS, Flag.STRENGTHEN, Flag.BUDGET, Flag.HTML, Flag.ADD, Flag.SUITE_FOLDER)),
            AuditCommand::run);

    private static int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, Integer.MAX_VALUE);
        List<ProblemCatalog.Member> round = call.catalog().guessingFormats().members(arguments.get(0));
        AuditCommand command = new AuditCommand(call, new AuditPage());
        if (round.isEmpty()) {
            return command.runOnProblem(arguments.get(0), arguments.subList(1, arguments.size()));
        }
        if (arguments.size() > 1 || call.has(Flag.ADD)) {
            throw new UsageException("paths of tests and --add go with one problem; name one, such as "
                    + round.get(0).name());
        }
        return command.runOnRound(round);
    }

    private int runOnProblem(String name, List<String> arguments) throws IOException {
        String id = call.catalog().find(name).id();
        Predicate<String> isSource = path -> Language.of(path).isPresent() && !new File(path).isDirectory();
        List<String> sources = call.has(Flag.MUTANTS) ? Lists.filter(arguments, isSource) : List.of();
        if (sources.size() > 1) {
            throw new UsageException("--mutants edits one source at a time, not " + String.join(" and ", sources));
        }
        List<String> paths = Lists.filter(arguments, path -> !sources.contains(path));
        try (TestFiles files = SuiteOptions.findTests(call, paths, id)) {
            Task task = SuiteOptions.taskForTests(call, name, files);
            Optional<Source> source = sources.stream().findFirst().map(file -> RunOptions.source(call, file, task));
            source = source.or(() -> usualMutationSource(task));
            String own = task.isPackage() ? "its own tests" : "the built suite";
            String data = paths.isEmpty() ? own : String.join(", ", paths);
            Optional<Path> folder = call.value(Flag.STRENGTHEN).map(Path::of);
            Job job = new Job(task, paths.isEmpty() ? null : files, data, source, folder);
            return audit(job, report -> printDetails(report, data)).passed() ? ExitCode.OK : ExitCode.FAULT;
        }
    }

    private void printDetails(AuditReport report, String data) {
        List<String> lines = new ArrayList<>(AuditView.details(report, data, call.terminal));
        if (!report.gaps().isEmpty() && !call.has(Flag.STRENGTHEN)) {
            lines.add(
                    "--strengthen DIR writes tests that close the gaps; with a problem folder's tests as DIR, every later build has them");
        }
        call.report(report, lines);
        writePage(report.problem() + ": " + report.headline(), report.passed(), List.of());
    }

    private int runOnRound(List<ProblemCatalog.Member> round) {
        RoundResults<AuditReport> each =
                RoundResults.of(call, round, (name, task) -> audit(jobInRound(task), report -> {}));
        List<AuditReport> reports = AuditView.weakestFirst(each.results());
        List<String> broken = Lists.map(each.broken(), RoundResults.Broken::source);
        call.report(
                new TreeMap<>(Map.of("problems", reports, "broken", each.broken())), AuditView.table(broken, reports));
        int exit = each.exitCode(reports.stream().allMatch(AuditReport::passed) ? ExitCode.OK : ExitCode.FAULT);
        writePage(Phrases.count(round.size(), "problem"), exit == ExitCode.OK, each.errors());
        return exit;
    }

    /** Each problem gets its own folder of new tests. One without a model or a format gets neither those nor mutants. */
    private Job jobInRound(Task task) {
        if (!MutationTesting.isPossible(task)) {
            return new Job(task, null, "its own tests", Optional.empty(), Optional.empty());
        }
        Optional<Path> folder = call.value(Flag.STRENGTHEN).map(parent -> Path.of(parent, task.id()));
        return new Job(task, null, "its own tests", usualMutationSource(task), folder);
    }

    private Optional<Source> usualMutationSource(Task task) {
        return call.has(Flag.MUTANTS) ? Optional.of(MutationTesting.defaultSource(task)) : Optional.empty();
    }

    /** The audit of one problem. Without {@code files}, its own suite is audited. {@code data} names the tests for the user. */
    private record Job(
            Task task, @Nullable TestFiles files, String data, Optional<Source> mutated, Optional<Path> newTests) {}

    /** Runs an audit. {@code onReport} is called before the search for new tests, which may be long. */
    private AuditReport audit(Job job, Consumer<AuditReport> onReport) {
        Task task = job.task;
        if (!task.isPackage() && (call.has(Flag.TIME_LIMIT) || call.has(Flag.MEMORY_LIMIT))) {
            throw new UsageException(task.id() + " states its limits, so leave out --time-limit and --memory-limit");
        }
        Suite suite = SuiteOptions.buildSuite(call, job.files == null ? task : ComparisonLimits.of(task), false);
        call.value(Flag.HTML).ifPresent(call.files::output);
        job.newTests.ifPresent(folder -> checkFolderForNewTests(task, folder));
        try (Audit audit = new Audit(task.limits(), suite, job.files, null)) {
            job.mutated.ifPresent(source -> audit.mutate(source, call.millis(Flag.BUDGET)));
            AuditReport report = audit.report();
            if (call.has(Flag.HTML)) {
                page.add(audit, report, "", job.data);
            }
            onReport.accept(report);
            job.newTests.ifPresent(folder -> addTests(audit.strengthen(call.millis(Flag.BUDGET)), folder, report));
            return report;
        }
    }

    private void writePage(String subject, boolean good, List<String> broken) {
        call.value(Flag.HTML)
                .ifPresent(file -> page.write(call.files.output(file), "Audit of " + subject, good, broken));
    }

    /** Refuses a folder in a package, and one from which tests that no validator has checked would join the suite. */
    private void checkFolderForNewTests(Task task, Path folder) {
        call.files.outsidePackages(folder);
        if (task.inputRules().validators().isEmpty() && task.format().isPresent()) {
            Path problem = task.folder().orElseThrow().path().toAbsolutePath().normalize();
            if (folder.toAbsolutePath().normalize().startsWith(problem)) {
                throw new UsageException(
                        "the spec of " + task.id() + " is a draft, so no drawn test may join its folder;"
                                + " check the spec and delete its line draft();");
            }
        }
    }

    private void addTests(Audit.NewTests added, Path folder, AuditReport report) {
        TestSaver.addTo(folder, "strong", added.tests());
        String open = added.stillOpen().isEmpty()
                ? "no gap is left"
                : "still open: " + String.join("; ", added.stillOpen())
                        + ". Run this again with the new tests, or write such a test yourself; if no valid input reaches a bound, narrow its range in the spec";
        call.terminal.printError(
                "wrote " + Phrases.count(added.tests().size(), "test") + " to " + folder + "; " + open);
        if (!added.tests().isEmpty() && report.unvouched()) {
            String doubt = "the new tests are drawn from a guessed spec; use each only if it is valid by the statement";
            call.warn(report.problem(), "guessed-spec", doubt);
        }
    }
}

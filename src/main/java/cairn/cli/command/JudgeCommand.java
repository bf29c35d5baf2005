package cairn.cli.command;

import cairn.cli.view.JudgeView;
import cairn.cli.view.MarksFiles;
import cairn.exec.RunSettings;
import cairn.judge.Judge;
import cairn.judge.ResultGrid;
import cairn.judge.SolutionResult;
import cairn.judge.Submissions;
import cairn.problem.Task;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import cairn.problem.store.TestFiles;
import cairn.stress.TimeLimitAdvice;
import cairn.stress.WorstCase;
import cairn.suite.Suite;
import cairn.support.cache.CacheKey;
import cairn.support.io.AtomicFile;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** {@code cairn judge}: runs solutions on a problem's tests, and reports their verdicts and points. */
final class JudgeCommand {
    static final Command COMMAND = new Command(
            "PROBLEM [SOURCE...]",
            "compile and run solutions, or a folder or zip of them; with none, the bundled ones",
            "bzoj1022 class.zip --csv marks.csv --html marks.html",
            RunOptions.flagsWith(
                    Flag.TESTS,
                    Flag.ADD,
                    Flag.SUITE_FOLDER,
                    Flag.KEEP_GOING,
                    Flag.POINTS,
                    Flag.GRID,
                    Flag.CSV,
                    Flag.HTML,
                    Flag.ZIP_ENCODING),
            JudgeCommand::run);

    private static int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, Integer.MAX_VALUE);
        String id = call.catalog().find(arguments.get(0)).id();
        if (call.has(Flag.TESTS) && call.has(Flag.ADD)) {
            throw new UsageException("--add joins the built suite; with --tests, give --tests again instead");
        }
        List<Path> paths = Invocation.paths(arguments.subList(1, arguments.size()));
        try (TestFiles files = SuiteOptions.findTests(call, call.values(Flag.TESTS), id)) {
            Task task = SuiteOptions.taskForTests(call, arguments.get(0), files);
            try (Submissions submissions = RunOptions.submissions(call, paths, task)) {
                return mark(call, task, files, submissions, paths.isEmpty());
            }
        }
    }

    private static Judge judge(Invocation call, Task task, TestFiles files, RunSettings settings, boolean own) {
        if (call.has(Flag.TESTS)) {
            List<SolvedTest> tests = Judge.prepareTests(task, files.pairs(), call.terminal::printError);
            return new Judge(task, tests, CacheKey.UNKNOWN, settings);
        }
        Suite suite = SuiteOptions.buildSuite(call, task, false);
        return own ? suite.judge(settings) : new Judge(task, suite.solved(), CacheKey.UNKNOWN, settings);
    }

    private static int mark(Invocation call, Task task, TestFiles files, Submissions submissions, boolean own) {
        RunSettings settings = RunOptions.runSettings(call, task);
        Optional<Path> sheet = call.value(Flag.CSV).map(call.files::output);
        Optional<Path> page = call.value(Flag.HTML).map(call.files::output);

        Judge judge = judge(call, task, files, settings, own);
        OptionalInt points = RunOptions.points(call, task);
        List<SolutionResult> results = new ArrayList<>(
                judge.judgeAll(submissions.solutions(), call.has(Flag.KEEP_GOING) || points.isPresent()));
        points.ifPresent(total -> results.replaceAll(result -> result.scoredByTest(total, judge.tests())));
        Optional<TimeLimitAdvice> advice = own
                ? TimeLimitAdvice.of(task, results, settings.timeMillis(), WorstCase.of(task, call.seed()))
                : Optional.empty();
        ResultGrid grid = ResultGrid.of(
                judge,
                results,
                submissions.skipped(),
                advice.map(TimeLimitAdvice::millis).orElse(null),
                advice.map(TimeLimitAdvice::reasons).orElse(List.of()));
        call.report(grid, new JudgeView(grid, settings, own, call.terminal).lines(call.has(Flag.GRID)));
        sheet.ifPresent(file -> AtomicFile.write(file, out -> MarksFiles.writeCsv(grid, out)));
        page.ifPresent(file -> AtomicFile.write(file, out -> MarksFiles.writeHtml(grid, out)));
        boolean isIncomplete = submissions.skipped().stream().anyMatch(Submissions.Skipped::program);
        int exit = isIncomplete ? ExitCode.USAGE : grid.passed() ? ExitCode.OK : ExitCode.FAULT;
        for (SolutionResult result : results) {
            if (result.verdict() == Verdict.JE) {
                String error = String.join("\n", result.failure().orElseThrow().lines());
                call.terminal.printError("cairn: " + result.solution().file().name() + " has no mark: " + error);
                exit = ExitCode.JURY;
            }
        }
        return exit;
    }
}

package cairn.cli.command;

import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.RunOptions;
import cairn.cli.call.SuiteOptions;
import cairn.cli.view.JudgeView;
import cairn.cli.view.Marks;
import cairn.cli.view.MarksCsv;
import cairn.cli.view.MarksPage;
import cairn.exec.RunSettings;
import cairn.judge.ExternalTests;
import cairn.judge.Judge;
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
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

final class JudgeCommand {
    static final Command COMMAND = new Command(
            "PROBLEM [SOURCE...]",
            "compile and run solutions, or a folder or zip of them; with none, the bundled ones",
            "bzoj1022 class.zip --csv marks.csv --html marks.html",
            RunOptions.after(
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
        try (TestFiles files = SuiteOptions.tests(call, call.values(Flag.TESTS), id)) {
            Task task = SuiteOptions.taskFor(call, arguments.get(0), files);
            try (Submissions submissions = RunOptions.submissions(call, paths, task)) {
                return mark(call, task, files, submissions, paths.isEmpty());
            }
        }
    }

    private static Judge judge(Invocation call, Task task, TestFiles files, RunSettings rules, boolean own) {
        if (call.has(Flag.TESTS)) {
            List<SolvedTest> tests = ExternalTests.adopt(task, files.pairs(), call.terminal::tell);
            return new Judge(task, tests, CacheKey.UNKNOWN, rules);
        }
        Suite suite = SuiteOptions.suite(call, task, false);
        return own ? suite.judge(rules) : new Judge(task, suite.solved(), CacheKey.UNKNOWN, rules);
    }

    private static int mark(Invocation call, Task task, TestFiles files, Submissions submissions, boolean own) {
        RunSettings rules = RunOptions.rules(call, task);
        Optional<Path> sheet = call.value(Flag.CSV).map(call::output);
        Optional<Path> page = call.value(Flag.HTML).map(call::output);

        Judge judge = judge(call, task, files, rules, own);
        OptionalInt points = RunOptions.points(call, task);
        List<SolutionResult> results =
                judge.judgeAll(submissions.solutions(), call.has(Flag.KEEP_GOING) || points.isPresent()).stream()
                        .map(result ->
                                points.isPresent() ? result.scoredByTest(points.getAsInt(), judge.tests()) : result)
                        .toList();
        Optional<TimeLimitAdvice> advice = own
                ? TimeLimitAdvice.of(task, results, rules.timeMillis(), WorstCase.of(task, call.seed()))
                : Optional.empty();
        Marks marks = Marks.of(judge, results, submissions.skipped(), advice);
        call.report(marks, new JudgeView(marks, rules, own, call.terminal).lines(call.has(Flag.GRID)));
        sheet.ifPresent(file -> AtomicFile.write(file, out -> MarksCsv.write(marks, out)));
        page.ifPresent(file -> AtomicFile.write(file, out -> MarksPage.write(marks, out)));
        List<SolutionResult> unmarked = results.stream()
                .filter(result -> result.verdict() == Verdict.JE)
                .toList();
        unmarked.forEach(result ->
                call.terminal.tell("cairn: " + result.solution().file().name() + " has no mark: "
                        + String.join("\n", result.failure().orElseThrow().lines())));
        if (!unmarked.isEmpty()) {
            return Exit.JURY;
        }
        return submissions.skipped().stream().anyMatch(Submissions.Skipped::program)
                ? Exit.USAGE
                : marks.passed() ? Exit.OK : Exit.FAULT;
    }
}

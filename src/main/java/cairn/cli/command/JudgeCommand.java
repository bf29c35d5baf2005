package cairn.cli.command;

import cairn.cli.view.JudgeView;
import cairn.cli.view.MarksPage;
import cairn.cli.view.MarksSheet;
import cairn.cli.view.RankingView;
import cairn.exec.RunSettings;
import cairn.judge.Judge;
import cairn.judge.Marking;
import cairn.judge.Ranking;
import cairn.judge.ResultGrid;
import cairn.judge.students.Assignment;
import cairn.judge.students.Roster;
import cairn.judge.students.Student;
import cairn.load.ProblemCatalog;
import cairn.problem.Task;
import cairn.problem.store.FileTree;
import cairn.problem.store.SolvedTest;
import cairn.problem.store.TestFiles;
import cairn.stress.TimeLimitAdvice;
import cairn.stress.WorstCase;
import cairn.suite.Suite;
import cairn.support.cache.CacheKey;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** {@code cairn judge}: runs solutions on the tests of a problem or a round, and reports their verdicts and points. */
final class JudgeCommand {
    static final Command COMMAND = new Command(
            "PROBLEM|ROUND [SOURCE...]",
            "compile and run solutions, or mark a class on a problem or a round; with none, the bundled ones",
            "bzoj1022 class.zip --csv marks.csv --html marks.html",
            Flag.withBareTests(RunOptions.flagsWith(
                    Flag.TESTS,
                    Flag.ADD,
                    Flag.SUITE_FOLDER,
                    Flag.KEEP_GOING,
                    Flag.GRID,
                    Flag.CSV,
                    Flag.HTML,
                    Flag.STUDENT_PAGES,
                    Flag.MAIN,
                    Flag.FORCE,
                    Flag.ZIP_ENCODING)),
            JudgeCommand::run);

    private static int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, Integer.MAX_VALUE);
        String name = arguments.get(0);
        List<Path> paths = Invocation.paths(arguments.subList(1, arguments.size()));
        paths.forEach(path -> call.files.protect(path.toString()));
        call.catalog().exclude(paths);
        List<ProblemCatalog.Member> members = call.catalog().members(name);
        List<Path> students =
                paths.isEmpty() ? call.catalog().studentsOf(name).stream().toList() : paths;
        if (members.size() > 1 && students.isEmpty()) {
            throw new UsageException(name + " holds " + Phrases.count(members.size(), "problem")
                    + "; name one, such as " + members.get(0).name() + ", or name a class to mark on all of them");
        }
        return members.isEmpty() || students.isEmpty()
                ? judgeProblem(call, name, paths)
                : judgeContest(call, name, members, students);
    }

    private static int judgeContest(
            Invocation call, String round, List<ProblemCatalog.Member> members, List<Path> paths) throws IOException {
        for (Flag flag : List.of(Flag.TESTS, Flag.ADD, Flag.GRID)) {
            if (call.has(flag)) {
                throw new UsageException(flag + " is for one problem; name one, such as "
                        + members.get(0).name());
            }
        }
        ContestProblems problems = new ContestProblems(call, members);
        try (Roster roster = RunOptions.roster(call, paths, problems.assignments())) {
            MarksReport report = new MarksReport(call, roster, true);
            Marking marking =
                    new Marking(problems.prepare(), student -> originOf(student, paths), call.workers, report);
            Ranking ranking = marking.mark(
                            call.catalog().roundName(List.of(round)).orElse(round), roster)
                    .sorted();
            call.report(ranking, new RankingView(ranking, call.terminal).lines());
            int exit = report.finish(ranking, out -> MarksSheet.writeContest(ranking, out), MarksPage::ofContest);
            return Math.max(exit, problems.exitCode());
        }
    }

    private static int judgeProblem(Invocation call, String name, List<Path> paths) throws IOException {
        String id = call.catalog().find(name).id();
        if (call.has(Flag.TESTS) && call.has(Flag.ADD)) {
            throw new UsageException("--add joins the built suite; with --tests, give --tests again instead");
        }
        try (TestFiles files = SuiteOptions.findTests(call, call.values(Flag.TESTS), id)) {
            Task task = SuiteOptions.taskForTests(call, name, files);
            try (Roster roster = RunOptions.roster(call, paths, List.of(Assignment.of(task)))) {
                return mark(call, task, files, roster, paths);
            }
        }
    }

    private static int mark(Invocation call, Task task, TestFiles files, Roster roster, List<Path> paths) {
        boolean own = paths.isEmpty();
        boolean isClass = paths.stream().anyMatch(JudgeCommand::isClass);
        RunSettings settings = RunOptions.runSettings(call, task);
        MarksReport report = new MarksReport(call, roster, isClass);

        Judge judge = judge(call, task, files, settings, own || isClass);
        Marking.Problem problem =
                new Marking.Problem(task.id(), judge, OptionalInt.empty(), call.has(Flag.KEEP_GOING), null);
        Ranking marks = new Marking(List.of(problem), student -> originOf(student, paths), call.workers, report)
                .mark(task.id(), roster);
        Optional<TimeLimitAdvice> advice = own
                ? TimeLimitAdvice.of(
                        task, report.resultsOf(task), settings.timeMillis(), WorstCase.of(task, call.seed()))
                : Optional.empty();
        ResultGrid grid = ResultGrid.of(
                marks,
                task.limits().name(),
                advice.map(TimeLimitAdvice::millis).orElse(null),
                advice.map(TimeLimitAdvice::reasons).orElse(List.of()));
        Ranking ranking = marks.sorted();
        call.report(grid, new JudgeView(grid, ranking, settings, own, call.terminal).lines(call.has(Flag.GRID)));
        return report.finish(
                ranking, out -> MarksSheet.writeProblem(ranking, grid.subtaskNames(), out), MarksPage::ofProblem);
    }

    /** Prepares the tests. Their key is worked out only if a result may be cached. */
    private static Judge judge(Invocation call, Task task, TestFiles files, RunSettings settings, boolean cached) {
        if (call.has(Flag.TESTS)) {
            List<SolvedTest> tests = Judge.prepareTests(task, files.pairs(), call.terminal::printError);
            return new Judge(task, tests, cached ? Judge.keyOf(task, tests) : CacheKey.UNKNOWN, settings);
        }
        Suite suite = SuiteOptions.buildSuite(call, task, false);
        return cached ? suite.judge(settings) : new Judge(task, suite.solved(), CacheKey.UNKNOWN, settings);
    }

    private static Marking.Origin originOf(Student student, List<Path> paths) {
        if (paths.isEmpty()) {
            return Marking.Origin.PROBLEM;
        }
        Predicate<Path> holdsStudent = path -> student.path().startsWith(path.toString()) && isClass(path);
        return !student.isSingleFile() || paths.stream().anyMatch(holdsStudent)
                ? Marking.Origin.CLASS
                : Marking.Origin.COMMAND_LINE;
    }

    private static boolean isClass(Path path) {
        return Files.isDirectory(path) || FileTree.isArchive(path.toString());
    }
}

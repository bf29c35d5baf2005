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
import cairn.load.ProblemCatalog.Member;
import cairn.problem.Checking;
import cairn.problem.Task;
import cairn.problem.store.TestFiles;
import cairn.stress.TimeLimitAdvice;
import cairn.stress.WorstCase;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** {@code cairn judge}: runs solutions on the tests of a problem or a round, and reports their verdicts and points. */
final class JudgeCommand {
    private static final int DEFAULT_POINTS = 100;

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
        for (Path path : paths) {
            // A name with an ending may still be that of one of the problem's solutions.
            if (!Files.exists(path)
                    && FilenameUtils.getExtension(path.toString()).isEmpty()) {
                throw UsageException.of("read", path, new NoSuchFileException(path.toString()));
            }
            call.files.protect(path.toString());
        }
        call.catalog().exclude(paths);
        List<Member> members = call.catalog().members(name);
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

    /** A problem that cannot be loaded or built keeps its column, and stops no other. */
    private static int judgeContest(Invocation call, String round, List<Member> members, List<Path> paths)
            throws IOException {
        for (Flag flag : List.of(Flag.TESTS, Flag.ADD, Flag.GRID)) {
            if (call.has(flag)) {
                throw new UsageException(flag + " is for one problem; name one, such as "
                        + members.get(0).name());
            }
        }
        Marking marking = new Marking(paths, call.has(Flag.KEEP_GOING), call.workers);
        Map<String, Task> tasks = new LinkedHashMap<>();
        Map<String, List<String>> names = new LinkedHashMap<>();
        int exit = ExitCode.OK;
        for (Member member : members) {
            String id = Phrases.uniqueName(FilenameUtils.getName(member.name()), names.keySet());
            try {
                Task task = ProblemOptions.apply(call, member.task().get(), List.of());
                id = Phrases.uniqueName(task.id(), names.keySet());
                tasks.put(id, task);
                Checking checking = task.checking();
                checking.checkerProgram().ifPresent(code -> task.programs().compiled("the checker", code));
                checking.interactorProgram().ifPresent(code -> task.programs().compiled("the interactor", code));
                marking.add(
                        id,
                        SuiteOptions.buildSuite(call, task, false).judge(RunOptions.runSettings(call, task)),
                        DEFAULT_POINTS);
            } catch (RuntimeException failure) {
                exit = Math.max(exit, failure instanceof UsageException ? ExitCode.USAGE : ExitCode.JURY);
                call.terminal.printError("cairn: " + id + ": " + Marking.reasonOf(failure));
                marking.addBroken(id, Marking.reasonOf(failure));
            }
            names.put(id, sourceNames(id, member, members));
        }
        if (tasks.isEmpty()) {
            return exit;
        }
        // A broken problem needs only its names, so another's task stands in for its own.
        Task any = tasks.values().iterator().next();
        List<Assignment> problems = new ArrayList<>();
        names.forEach((id, all) -> problems.add(new Assignment(tasks.getOrDefault(id, any), all)));
        try (Roster roster = RunOptions.roster(call, paths, problems)) {
            MarksReport report = MarksReport.of(call, roster);
            Ranking marks = report.mark(call.catalog().roundName(List.of(round)).orElse(round), marking);
            Ranking ranking = marks.sorted();
            call.report(ranking, RankingView.lines(ranking, call.terminal));
            return Math.max(exit, report.finish(marks, new MarksSheet(ranking), MarksPage.Kind.CONTEST));
        }
    }

    /** The names that a student's file or folder for a problem may have. */
    private static List<String> sourceNames(String id, Member member, List<Member> all) {
        Optional<String> demanded = member.sourceName();
        if (demanded.isPresent()
                && Collections.frequency(all.stream().map(Member::sourceName).toList(), demanded) > 1) {
            // A contest may judge one source on two problems. It counts for both if they have just the same names.
            return List.of(demanded.get());
        }
        String letter = all.indexOf(member) < 26 ? Character.toString('A' + all.indexOf(member)) : id;
        return Stream.of(demanded.orElse(id), id, FilenameUtils.getName(member.name()), letter)
                .distinct()
                .toList();
    }

    private static int judgeProblem(Invocation call, String name, List<Path> paths) throws IOException {
        String id = call.catalog().find(name).id();
        if (call.has(Flag.TESTS) && call.has(Flag.ADD)) {
            throw new UsageException("--add joins the built suite; with --tests, give --tests again instead");
        }
        try (TestFiles files = SuiteOptions.findTests(call, call.values(Flag.TESTS), id)) {
            Task task = SuiteOptions.taskForTests(call, name, files);
            try (Roster roster = RunOptions.roster(call, paths, List.of(Assignment.of(task)))) {
                return mark(call, task, files, MarksReport.of(call, roster), paths);
            }
        }
    }

    private static int mark(Invocation call, Task task, TestFiles files, MarksReport report, List<Path> paths) {
        boolean own = paths.isEmpty();
        RunSettings settings = RunOptions.runSettings(call, task);
        Judge judge = call.has(Flag.TESTS)
                ? Judge.onFiles(task, files.pairs(), settings, call.terminal::printError)
                : SuiteOptions.buildSuite(call, task, false).judge(settings);
        Marking marking = new Marking(paths, call.has(Flag.KEEP_GOING), call.workers);
        marking.add(task.id(), judge, null);
        Ranking marks = report.mark(task.id(), marking);
        Optional<TimeLimitAdvice> advice = own
                ? TimeLimitAdvice.of(
                        task, marking.resultsOf(task), settings.timeMillis(), WorstCase.of(task, call.seed()))
                : Optional.empty();
        ResultGrid grid = ResultGrid.of(
                marks,
                task.limits().name(),
                advice.map(TimeLimitAdvice::millis).orElse(null),
                advice.map(TimeLimitAdvice::reasons).orElse(List.of()));
        Ranking ranking = marks.sorted();
        call.report(grid, new JudgeView(grid, ranking, settings, own, call.terminal).lines(call.has(Flag.GRID)));
        return report.finish(marks, new MarksSheet(ranking, grid.subtaskNames()), MarksPage.Kind.PROBLEM);
    }
}

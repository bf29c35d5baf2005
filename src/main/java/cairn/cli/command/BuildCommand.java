package cairn.cli.command;

import cairn.audit.selftest.SelfTests;
import cairn.problem.Task;
import cairn.problem.scoring.Points;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.Manifest;
import cairn.problem.store.SuiteFolder;
import cairn.suite.Suite;
import cairn.support.Lists;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code cairn build}: generates and solves the tests of each problem, and writes them with a manifest. */
final class BuildCommand {
    static final Command COMMAND = new Command(
            "[PROBLEM...] [-o DIR]",
            "write each problem's .in and .out files and manifest, by default under out",
            "hdu1729 --profile hard -o data",
            Flag.withTests(Flag.FORCE, Flag.OUTPUT_FOLDER, Flag.ADD),
            BuildCommand::run);

    /** One suite, as {@code --json} prints it. */
    private record Built(
            String problem,
            String profile,
            String folder,
            int tests,
            int cases,
            long bytes,
            Map<String, Integer> outcomes,
            int casesConfirmedByOracle,
            int mistakes,
            List<String> survivingMistakes,
            List<SubtaskRow> subtasks,
            Manifest.@Nullable Changes sinceLastBuild) {}

    private record SubtaskRow(String name, BigDecimal points, int tests) {}

    private static int run(Invocation call) {
        Manifest.warmUp();
        List<Task> problems = ProblemOptions.problems(call, call.arguments(0, Integer.MAX_VALUE));
        List<Suite> suites = SuiteOptions.buildSuites(call, problems, true);
        suites.forEach(suite -> SelfTests.runQuick(suite)
                .forEach(warning -> call.warn(suite.task().id(), "self-test", warning)));
        List<SuiteFolder> folders = SuiteOptions.store(call, suites);
        List<Built> built = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < suites.size(); i++) {
            built.add(describe(suites.get(i), SuiteOptions.outputRoot(call), folders.get(i)));
            lines.addAll(summary(built.get(i), problems.get(i)));
        }
        call.report(Map.of("suites", built), lines);
        for (Built each : built) {
            if (!each.survivingMistakes.isEmpty()) {
                String gap = "no test rejects " + String.join(", ", each.survivingMistakes);
                call.warn(each.problem, "mistake", gap + "; cairn audit looks for inputs that do");
            }
        }
        return ExitCode.OK;
    }

    private static Built describe(Suite suite, Path root, SuiteFolder stored) {
        Task task = suite.task();
        BuiltTest.CaseCounts tally = suite.tally();
        List<SubtaskRow> subtasks = Lists.map(
                task.subtasks(),
                each -> new SubtaskRow(
                        each.name(), each.points(), suite.testsOf(each).size()));
        return new Built(
                task.id(),
                task.limits().name(),
                root.resolve(task.id()).toString(),
                suite.tests().size(),
                tally.cases(),
                suite.bytes(),
                tally.outcomes(),
                tally.byOracle(),
                task.mistakes().known().size(),
                suite.survivors(),
                subtasks,
                stored.changes().orElse(null));
    }

    private static List<String> summary(Built built, Task task) {
        String changes = built.sinceLastBuild == null ? "" : "; " + built.sinceLastBuild.summary();
        String shares = built.outcomes.isEmpty() ? "" : " (" + Phrases.shares(built.outcomes) + ")";
        List<String> lines = new ArrayList<>();
        lines.add(built.problem + " (" + built.profile + "): " + Phrases.count(built.tests, "test") + ", "
                + Phrases.size(built.bytes) + " in " + Escaper.text(built.folder) + changes);
        built.subtasks.forEach(subtask -> lines.add("  subtask " + subtask.name + ": " + Points.text(subtask.points)
                + ", " + Phrases.count(subtask.tests, "test")));
        String answers = task.tests().areImported()
                ? "with the answers that came with them"
                : task.answeringModel()
                        .map(model -> "answered by " + model.path())
                        .orElse(Phrases.grouped(built.casesConfirmedByOracle) + " confirmed by the oracle");
        lines.add("  " + Phrases.count(built.cases, "case") + shares + ", " + answers + "; " + strength(built, task));
        return lines;
    }

    /** How many known mistakes the tests reject, or else how to learn how strong they are. */
    private static String strength(Built built, Task task) {
        if (built.mistakes > 0 || task.folder().isEmpty()) {
            int rejected = built.mistakes - built.survivingMistakes.size();
            return rejected + " of " + Phrases.count(built.mistakes, "mistake") + " rejected";
        } else if (task.isPackage()) {
            return "next, `cairn audit` says how strong they are";
        }
        long wrong = Lists.count(task.solutions(), each -> !each.isAccepted());
        return wrong > 0
                ? "next, `cairn audit` tries the " + Phrases.count(wrong, "wrong or slow solution") + " on them"
                : "next, put a wrong solution in solutions/wrong_answer, and `cairn audit` says whether they reject it";
    }
}

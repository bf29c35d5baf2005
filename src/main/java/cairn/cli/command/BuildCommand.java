package cairn.cli.command;

import cairn.audit.selftest.SelfTests;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.SuiteOptions;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.Manifest;
import cairn.problem.store.SuiteFolder;
import cairn.suite.Suite;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

final class BuildCommand {
    static final Command COMMAND = new Command(
            "[PROBLEM...] [-o DIR]",
            "write each problem's .in and .out files and manifest, by default under out",
            "hdu1729 --profile hard -o data",
            Flag.withCompilers(
                    Flag.OUTPUT_FOLDER,
                    Flag.PROFILE,
                    Flag.LIMIT,
                    Flag.SEED,
                    Flag.ADD,
                    Flag.FORCE,
                    Flag.JOBS,
                    Flag.JSON,
                    Flag.PLUGIN),
            BuildCommand::run);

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

    private record SubtaskRow(String name, int points, int tests) {}

    private static int run(Invocation call) {
        Manifest.rehearse();
        Path root = SuiteOptions.root(call);
        List<Suite> suites = SuiteOptions.suites(call, call.arguments(0, Integer.MAX_VALUE), true);

        suites.forEach(suite -> SelfTests.beforeWriting(suite)
                .forEach(note -> call.terminal.tell(suite.task().id() + ": warning: " + note)));
        List<SuiteFolder> folders = SuiteOptions.store(call, suites);
        List<Built> built = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < suites.size(); i++) {
            built.add(built(suites.get(i), root, folders.get(i)));
            lines.addAll(summary(built.get(i), suites.get(i)));
        }
        call.report(Map.of("suites", built), lines);
        for (Built each : built) {
            if (!each.survivingMistakes.isEmpty()) {
                call.terminal.tell(each.problem + ": warning: no test rejects "
                        + String.join(", ", each.survivingMistakes) + "; cairn audit looks for inputs that do");
            }
        }
        return Exit.OK;
    }

    private static Built built(Suite suite, Path root, SuiteFolder stored) {
        Task task = suite.task();
        BuiltTest.Tally tally = suite.tally();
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
                task.subtasks().stream()
                        .map(subtask -> new SubtaskRow(
                                subtask.name(),
                                subtask.points(),
                                suite.testsOf(subtask).size()))
                        .toList(),
                stored.changes().orElse(null));
    }

    private static List<String> summary(Built built, Suite suite) {
        String shares = built.outcomes.isEmpty() ? "" : " (" + Phrases.shares(built.outcomes) + ")";
        List<String> lines = new ArrayList<>(List.of(
                built.problem + " (" + built.profile + "): " + Phrases.count(built.tests, "test") + ", "
                        + Phrases.size(built.bytes) + " in " + Escaper.text(built.folder)
                        + (built.sinceLastBuild == null ? "" : "; " + built.sinceLastBuild.summary()),
                "  " + Phrases.count(built.cases, "case") + shares + ", "
                        + credit(built, suite.task()) + "; "
                        + strength(built, suite.task())));
        built.subtasks.forEach(subtask -> lines.add(
                lines.size() - 1,
                "  subtask " + subtask.name + ": " + Phrases.count(subtask.points, "point") + ", "
                        + Phrases.count(subtask.tests, "test")));
        return lines;
    }

    private static String credit(Built built, Task task) {
        return task.tests().areImported()
                ? "with the answers that came with them"
                : task.answeringModel()
                        .map(model -> "answered by " + model.path())
                        .orElse(Phrases.grouped(built.casesConfirmedByOracle) + " confirmed by the oracle");
    }

    private static String strength(Built built, Task parts) {
        if (built.mistakes > 0 || parts.folder().isEmpty()) {
            return (built.mistakes - built.survivingMistakes.size()) + " of " + Phrases.count(built.mistakes, "mistake")
                    + " rejected";
        }
        long wrong = parts.solutions().stream()
                .filter(solution -> !solution.isAccepted())
                .count();
        return parts.isPackage()
                ? "next, `cairn audit` says how strong they are"
                : wrong > 0
                        ? "next, `cairn audit` tries the " + Phrases.count(wrong, "wrong or slow solution") + " on them"
                        : "next, put a wrong solution in solutions/wrong_answer, and `cairn audit` says whether they reject it";
    }
}

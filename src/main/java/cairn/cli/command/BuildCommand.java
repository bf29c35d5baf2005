package cairn.cli.command;

import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.SuiteOptions;
import cairn.message.Visible;
import cairn.message.Words;
import cairn.problem.PosedProblem;
import cairn.problem.ProblemParts;
import cairn.store.BuiltTest;
import cairn.store.Manifest;
import cairn.store.SuiteFolder;
import cairn.suite.Suite;
import cairn.trial.JuryTrials;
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

        suites.forEach(suite -> JuryTrials.beforeWriting(suite, call.workers())
                .forEach(note -> call.terminal.tell(suite.posed().id() + ": warning: " + note)));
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
        PosedProblem posed = suite.posed();
        BuiltTest.Tally tally = suite.tally();
        return new Built(
                posed.id(),
                posed.limits().name(),
                root.resolve(posed.id()).toString(),
                suite.tests().size(),
                tally.cases(),
                suite.bytes(),
                tally.outcomes(),
                tally.byOracle(),
                posed.answers().mistakes().size(),
                suite.survivors(),
                posed.subtasks().stream()
                        .map(subtask -> new SubtaskRow(
                                subtask.name(),
                                subtask.points(),
                                suite.testsOf(subtask).size()))
                        .toList(),
                stored.changes().orElse(null));
    }

    private static List<String> summary(Built built, Suite suite) {
        String shares = built.outcomes.isEmpty() ? "" : " (" + Words.shares(built.outcomes) + ")";
        List<String> lines = new ArrayList<>(List.of(
                built.problem + " (" + built.profile + "): " + Words.count(built.tests, "test") + ", "
                        + Words.size(built.bytes) + " in " + Visible.text(built.folder)
                        + (built.sinceLastBuild == null ? "" : "; " + built.sinceLastBuild.summary()),
                "  " + Words.count(built.cases, "case") + shares + ", "
                        + suite.posed().answers().credit(built.casesConfirmedByOracle) + "; "
                        + strength(built, suite.posed().parts())));
        built.subtasks.forEach(subtask -> lines.add(
                lines.size() - 1,
                "  subtask " + subtask.name + ": " + Words.count(subtask.points, "point") + ", "
                        + Words.count(subtask.tests, "test")));
        return lines;
    }

    private static String strength(Built built, ProblemParts parts) {
        if (built.mistakes > 0 || parts.folder().isEmpty()) {
            return (built.mistakes - built.survivingMistakes.size()) + " of " + Words.count(built.mistakes, "mistake")
                    + " rejected";
        }
        long wrong = parts.solutions().stream()
                .filter(solution -> !solution.isAccepted())
                .count();
        return parts.opened().isPresent()
                ? "next, `cairn audit` says how strong they are"
                : wrong > 0
                        ? "next, `cairn audit` tries the " + Words.count(wrong, "wrong or slow solution") + " on them"
                        : "next, put a wrong solution in solutions/wrong_answer, and `cairn audit` says whether they reject it";
    }
}

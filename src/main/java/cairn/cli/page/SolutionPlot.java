package cairn.cli.page;

import cairn.audit.TestFacts;
import cairn.judge.ResultGrid;
import cairn.judge.Score;
import cairn.problem.Task;
import cairn.support.message.Phrases;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Draws one row of the result grid on the page: a mark for each test, and the running times against the limit.
 *
 * @param dots an SVG path with a dot for each running time
 */
record SolutionPlot(ResultGrid.Row row, String result, List<Mark> marks, String dots, String slowest) {
    /** The position of the time limit on the axis, which is 1000 long. */
    private static final int LIMIT_X = 800;

    record Mark(String sign, String style, String title) {}

    static SolutionPlot of(ResultGrid.Row row, List<TestFacts> tests, Task task) {
        long limit = task.runSettings().timeMillis(row.sourceLanguage());
        String points = row.subtasks().isEmpty() ? "" : ", " + new Score(row.subtasks());
        List<Mark> marks = tests.stream()
                .map(test -> row.cell(test.name()).map(SolutionPlot::mark).orElse(new Mark("", "", "not run")))
                .toList();
        String dots = row.tests().stream()
                .map(cell -> "M" + Math.min(990, LIMIT_X * cell.cpuMillis() / limit) + " 10h0")
                .distinct()
                .collect(Collectors.joining());
        String slowest = Phrases.seconds(row.cpuMillis()) + " of " + Phrases.seconds(limit) + " s";
        return new SolutionPlot(row, row.notRun() != null ? "not run" : row.verdict() + points, marks, dots, slowest);
    }

    private static Mark mark(ResultGrid.Cell cell) {
        String time = Phrases.seconds(cell.cpuMillis()) + " s";
        String verdict = cell.verdict().name();
        String title = verdict + ", " + time + ": " + String.format("%.80s", cell.message());
        return cell.passed() ? new Mark("·", "ok", time) : new Mark(verdict.substring(0, 1), "no", title);
    }
}

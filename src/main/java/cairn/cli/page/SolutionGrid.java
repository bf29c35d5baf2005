package cairn.cli.page;

import cairn.audit.Audit;
import cairn.audit.AuditReport;
import cairn.judge.SolutionResult;
import cairn.problem.TestResult;
import cairn.support.message.Phrases;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Each solution's verdict on each test, and its running times against the limit. */
record SolutionGrid(List<String> tests, List<Row> rows) {
    /** Where the limit stands on the axis of the plot, which is 1000 long. */
    private static final int LIMIT = 800;

    /** {@code dots} is a path of SVG. */
    record Row(String name, boolean surprising, String result, List<Cell> cells, String dots, String slowest) {}

    record Cell(String sign, String style, String title) {}

    static SolutionGrid of(AuditReport report, Audit.Evidence evidence) {
        List<String> tests =
                report.tests().stream().map(AuditReport.TestRow::name).toList();
        return new SolutionGrid(
                tests,
                evidence.results().stream()
                        .map(result -> row(
                                result,
                                tests,
                                evidence.task()
                                        .runSettings()
                                        .timeMillis(result.solution().source().language())))
                        .toList());
    }

    private static Row row(SolutionResult result, List<String> tests, long limit) {
        String verdict = result.whyNotRun() != null
                ? "not run"
                : result.verdict() + (result.score().parts().isEmpty() ? "" : ", " + result.score());
        Collection<TestResult> runs = result.results().values();
        return new Row(
                result.solution().path(),
                result.whyNotRun() != null || !result.isAsExpected(),
                verdict,
                tests.stream().map(test -> cell(result.results().get(test))).toList(),
                runs.stream()
                        .map(run -> "M" + Math.min(990, LIMIT * run.cpuMillis() / limit) + " 10h0")
                        .distinct()
                        .collect(Collectors.joining()),
                Phrases.seconds(runs.stream()
                                .mapToLong(TestResult::cpuMillis)
                                .max()
                                .orElse(0)) + " of " + Phrases.seconds(limit) + " s");
    }

    private static Cell cell(@Nullable TestResult run) {
        if (run == null) {
            return new Cell("", "", "not run");
        }
        String time = Phrases.seconds(run.cpuMillis()) + " s";
        return run.failed()
                ? new Cell(
                        run.verdict().name().substring(0, 1),
                        "no",
                        run.verdict() + ", " + time + ": "
                                + run.message()
                                        .substring(0, Math.min(80, run.message().length())))
                : new Cell("·", "ok", time);
    }
}

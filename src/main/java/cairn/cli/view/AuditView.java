package cairn.cli.view;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.audit.AuditReport;
import cairn.judge.ResultGrid;
import cairn.problem.Verdict;
import cairn.stress.mutation.MutationReport;
import cairn.support.message.Escaper;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Renders the results of {@code audit} as text: the details of one problem, or a table of several. */
public final class AuditView {
    /** The most items of a section in text. The page and the JSON have all. */
    private static final int MAX_ITEMS = 20;

    private static final int MAX_SOLUTIONS = 40;
    private static final int MAX_EXEMPT_GOALS = 3;

    private AuditView() {}

    /** The details of one problem. {@code data} names the tests that were audited. */
    public static List<String> details(AuditReport report, String data, Terminal terminal) {
        List<String> lines = new ArrayList<>();
        lines.add(report.problem() + " (" + report.profile() + "), " + Escaper.text(data) + ": "
                + terminal.colored(report.headline(), report.passed()));
        report.summary().forEach(line -> lines.add("  " + line));
        addSection(lines, "faults", report.faultMessages(), MAX_ITEMS);
        List<String> warnings = report.warnings().stream().map(Escaper::text).toList();
        addSection(lines, "warnings", warnings, MAX_ITEMS);
        List<String> gaps = report.gapMessages("bound", "subtask", "largest", "balance", "feature", "program");
        addSection(lines, "gaps", gaps.stream().map(Escaper::text).toList(), MAX_ITEMS);
        Table mistakes = new Table("");
        for (AuditReport.MistakeCoverage mistake : report.survivors()) {
            String input = requireNonNullElse(mistake.smallestInput(), "(no such input was found)");
            mistakes.row(mistake.name(), oneLine(input));
        }
        String heading = " that pass, and an input that shows each";
        addSection(lines, "wrong solutions" + heading + " (/ is a line end)", mistakes.lines(), MAX_SOLUTIONS);
        Table programs = new Table("");
        report.programs().forEach(row -> programs.row(row.name(), describe(row)));
        addSection(lines, "wrong and slow programs", programs.lines(), MAX_SOLUTIONS);
        if (report.mutants() != null) {
            List<String> edits = report.mutants().survivors().stream()
                    .map(AuditView::describe)
                    .toList();
            String caveat = report.unvouched() ? ", if it is valid" : "";
            addSection(lines, "edits" + heading + caveat + " (/ is a line end)", edits, MAX_ITEMS);
        }
        Map<String, List<String>> exempt = new LinkedHashMap<>();
        for (AuditReport.Gap gap : report.notAsked()) {
            exempt.computeIfAbsent(whyExempt(gap), first -> new ArrayList<>()).add(Escaper.text(gap.name()));
        }
        exempt.forEach((why, names) -> lines.add(why + ": "
                + String.join("; ", names.subList(0, Math.min(MAX_EXEMPT_GOALS, names.size())))
                + (names.size() > MAX_EXEMPT_GOALS ? "; and " + (names.size() - MAX_EXEMPT_GOALS) + " more" : "")));
        return lines;
    }

    private static String whyExempt(AuditReport.Gap gap) {
        return switch (requireNonNull(gap.exemption())) {
            case GUESSED -> "not asked for, since these bounds are only guessed";
            case IMPOSSIBLE -> "not asked for, since the limits and rules leave no room for it";
            case MISSED_BY_OWN_TESTS -> "not asked for, since the problem's own tests miss it too";
            case COMPUTED_RANGE -> "not checked, since the spec computes the variable's range";
        };
    }

    private static String describe(ResultGrid.Row row) {
        if (row.verdict() == null) {
            return row.notRun() == null ? "passes every test" : "was not run: " + row.notRun();
        }
        BigDecimal points = row.points();
        return row.verdict() == Verdict.CE
                ? "does not compile"
                : row.verdict() + " on " + row.failedTest() + (row.verdict() == Verdict.RE ? ": " + row.message() : "")
                        + (points == null ? "" : "; " + points + (points.doubleValue() == 1 ? " point" : " points"));
    }

    private static String describe(MutationReport.Survivor edit) {
        return "line " + edit.line() + "\n    was: " + Escaper.text(edit.was()) + "\n    now: "
                + Escaper.text(edit.now()) + "\n    " + edit.verdict() + " on the input " + oneLine(edit.witness());
    }

    private static String oneLine(String input) {
        String line = input.substring(0, Math.min(200, input.length())).strip().replace("\n", " / ");
        return line.length() > 80 ? line.substring(0, 80) + "..." : line;
    }

    /** Adds a heading and the first {@code max} items below it, unless there is no item. */
    public static void addSection(List<String> lines, String heading, List<String> items, int max) {
        if (!items.isEmpty()) {
            lines.add(heading);
            items.stream().limit(max).forEach(item -> lines.add("  " + item));
        }
        if (items.size() > max) {
            lines.add("  ... and " + (items.size() - max) + " more; --html and --json list all");
        }
    }

    public static List<AuditReport> weakestFirst(List<AuditReport> reports) {
        return reports.stream()
                .sorted(Comparator.comparing(AuditReport::passed)
                        .thenComparing(report -> -survivorCount(report))
                        .thenComparing(report ->
                                -report.gaps().size() - report.faults().size())
                        .thenComparing(AuditReport::strengthTried))
                .toList();
    }

    /** A row for each problem that could not be audited, and then for each report. */
    public static List<String> table(List<String> broken, List<AuditReport> reports) {
        Table table = new Table("");
        table.row("problem", "tests", "faults", "gaps", "wrong programs that pass", "verdict");
        broken.forEach(name -> table.row(name, "-", "-", "-", "-", "broken"));
        reports.forEach(report -> table.row(
                report.problem(),
                Integer.toString(report.tests().size()),
                Integer.toString(report.faults().size()),
                Integer.toString(report.gaps().size()),
                report.strengthTried() ? Integer.toString(survivorCount(report)) : "-",
                report.headline()));
        List<String> lines = new ArrayList<>(table.lines());
        lines.add("the weakest come first; `cairn audit` of one problem names its faults and gaps");
        return lines;
    }

    private static int survivorCount(AuditReport report) {
        return report.gapMessages("program", "mistake", "mutant").size();
    }
}

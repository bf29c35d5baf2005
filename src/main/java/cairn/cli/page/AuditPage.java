package cairn.cli.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.audit.Audit;
import cairn.audit.AuditReport;
import cairn.audit.Readiness;
import cairn.audit.TestFacts;
import cairn.exec.source.Language;
import cairn.judge.ResultGrid;
import cairn.problem.CaseFormat;
import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.statement.Statement;
import cairn.statement.markup.HtmlPage;
import cairn.stress.mutation.MutationReport;
import cairn.suite.Suite;
import cairn.support.Lists;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.Resources;
import cairn.support.message.Escaper;
import cairn.support.message.HtmlTemplate;
import cairn.support.message.JuryException;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The HTML report on a round, or on one problem as a round of one. It needs no network, and conveys nothing by colour
 * alone. The records here are the values that {@code page.mustache} and {@code problem.mustache} read.
 */
public final class AuditPage {
    private static final int MAX_UNFOLDED_LINES = 12;

    /** The position of the time limit on the axis of running times, which is 1000 long. */
    private static final int LIMIT_X = 800;

    private static final Mark NOT_RUN = new Mark("", "", "not run");

    record Page(
            String title,
            boolean good,
            String style,
            List<String> heads,
            List<Row> rows,
            List<String> broken,
            String sections,
            String scripts) {}

    record Row(String letter, Readiness readiness) {}

    record Section(
            AuditReport report,
            String letter,
            String title,
            String data,
            List<Listing> listings,
            List<StatementHtml> statements,
            TestTable table,
            List<SolutionPlot> solutions,
            List<Mistake> grid,
            List<Plot> plots,
            List<SourceLine> mutated) {}

    /** A row of the result grid: a mark for each test, and an SVG path with a dot for each running time. */
    record SolutionPlot(ResultGrid.Row row, String result, List<Mark> marks, String dots, String slowest) {}

    record Mark(String sign, String style, String title) {}

    record StatementHtml(String language, String html) {}

    record SourceLine(int number, String text, boolean marked, List<MutationReport.Survivor> edits) {}

    record Listing(String heading, List<String> lines, int count, boolean open) {
        Listing(String heading, List<String> lines) {
            this(heading, lines, lines.size(), lines.size() <= MAX_UNFOLDED_LINES);
        }
    }

    record Mistake(AuditReport.MistakeCoverage row, boolean survives, int count, List<Cell> cells) {}

    record Cell(@Nullable Integer rejectingCase) {}

    record Plot(String name, boolean logarithmic, String tallest, List<Bar> bars, List<End> ends) {}

    record Bar(long height, AuditReport.Bin bin) {}

    record End(String bound, boolean reached) {}

    private final List<Row> rows = new ArrayList<>();
    private final StringBuilder sections = new StringBuilder();

    /** Adds an audited problem, whose temporary files must still exist. {@code data} names the tests that were audited. */
    public void add(Audit audit, AuditReport report, String letter, String data) {
        List<Listing> listings = List.of(
                new Listing("Faults", report.faultMessages()),
                new Listing("Warnings", report.warnings()),
                new Listing("Bounds, sizes and balance", report.gapMessages("bound", "subtask", "balance", "largest")));
        List<ResultGrid.Row> solutions = audit.solutions();
        Task task = audit.task;
        Section section = new Section(
                report,
                letter,
                task.title(),
                data,
                Lists.filter(listings, listing -> listing.count > 0),
                statements(audit.suite()),
                TestTable.of(audit, report, solutions),
                Lists.map(solutions, row -> plot(row, report, task)),
                mistakes(report),
                Lists.map(report.variables(), AuditPage::plot),
                report.mutants() == null ? List.of() : sourceLines(report.mutants()));
        sections.append(HtmlTemplate.fill(Resources.resource("cairn/cli/page/problem.mustache"), section));
    }

    /** Adds a verified problem, which also gets a row in the table at the top. */
    public void add(Audit audit, Readiness readiness, String letter) {
        add(audit, readiness.audit(), letter, readiness.source());
        rows.add(new Row(letter, readiness));
    }

    /** Writes the page. {@code broken} has a message for each problem that could not be added. */
    public void write(Path file, String title, boolean good, List<String> broken) {
        String body = sections.toString();
        String style = Resources.resource("cairn/cli/page/page.css");
        Page page = new Page(title, good, style, Readiness.HEADINGS, rows, broken, body, HtmlPage.mathsScripts(body));
        String html = HtmlTemplate.fill(Resources.resource("cairn/cli/page/page.mustache"), page);
        AtomicFile.write(file, html.getBytes(UTF_8));
    }

    /** Renders the statements. A broken one is replaced by its error, so that the rest of the page is still written. */
    private static List<StatementHtml> statements(Suite suite) {
        try {
            return Lists.map(
                    Statement.of(suite, List.of()),
                    statement -> new StatementHtml(statement.language(), statement.preview()));
        } catch (JuryException | UsageException broken) {
            return List.of(new StatementHtml("not shown", Markup.escape(String.valueOf(broken.getMessage()))));
        }
    }

    private static List<SourceLine> sourceLines(MutationReport mutants) {
        return Lists.indexed(mutants.lines().size(), i -> {
            List<MutationReport.Survivor> edits = Lists.filter(mutants.survivors(), edit -> edit.line() == i + 1);
            return new SourceLine(i + 1, mutants.lines().get(i), !edits.isEmpty(), edits);
        });
    }

    private static List<Mistake> mistakes(AuditReport report) {
        List<Mistake> mistakes = Lists.map(report.mistakes(), mistake -> {
            Map<String, Integer> cases = mistake.rejectedBy();
            List<Cell> cells = Lists.map(report.tests(), test -> new Cell(cases.get(test.name())));
            return new Mistake(mistake, cases.isEmpty(), cases.size(), cells);
        });
        return Lists.sorted(mistakes, Comparator.comparingInt(Mistake::count));
    }

    private static Plot plot(AuditReport.VariableCoverage variable) {
        long tallest =
                variable.bins().stream().mapToLong(AuditReport.Bin::count).max().orElse(0);
        double percentPerLog = 100 / Math.log1p((double) Math.max(1, tallest));
        List<Bar> bars = Lists.map(
                variable.bins(), bin -> new Bar(Math.round(percentPerLog * Math.log1p((double) bin.count())), bin));
        List<End> ends = List.of(
                new End(bound(variable.limits().min(), variable.scale()), variable.minReached()),
                new End(bound(variable.limits().max(), variable.scale()), variable.maxReached()));
        return new Plot(variable.name(), variable.logarithmic(), Phrases.grouped(tallest), bars, ends);
    }

    private static String bound(long units, int scale) {
        return scale == 0
                ? Phrases.bound(units)
                : BigDecimal.valueOf(units, scale).stripTrailingZeros().toPlainString();
    }

    private static SolutionPlot plot(ResultGrid.Row row, AuditReport report, Task task) {
        long limit = task.runSettings().timeMillis(Language.named(row.language()));
        String points = row.subtasks().isEmpty() ? "" : ", " + row.score();
        List<Mark> marks = Lists.map(
                report.tests(),
                test -> row.cell(test.name()).map(AuditPage::mark).orElse(NOT_RUN));
        Set<String> dots = new LinkedHashSet<>();
        row.tests().forEach(cell -> dots.add("M" + Math.min(990, LIMIT_X * cell.cpuMillis() / limit) + " 10h0"));
        String slowest = Phrases.seconds(row.cpuMillis()) + " of " + Phrases.seconds(limit) + " s";
        String result = row.notRun() != null ? "not run" : row.verdict() + points;
        return new SolutionPlot(row, result, marks, String.join("", dots), slowest);
    }

    private static Mark mark(ResultGrid.Cell cell) {
        String time = Phrases.seconds(cell.cpuMillis()) + " s";
        String verdict = cell.verdict().name();
        String title = verdict + ", " + time + ": " + String.format("%.80s", cell.message());
        return cell.passed() ? new Mark("·", "ok", time) : new Mark(verdict.substring(0, 1), "no", title);
    }

    /** The page's table of what each test contains and rejects, and its pictures of the small tests. */
    record TestTable(List<TestRow> rows, List<Outcome> outcomes, List<Figure> pictures) {
        /** The number of fill styles that {@code page.css} has for outcomes. */
        private static final int FILLS = 3;

        private static final int PREVIEW_LINES = 8;
        private static final int PREVIEW_WIDTH = 60;
        private static final int MAX_PICTURES = 12;

        /** One test. It has no preview if it could not be measured. */
        record TestRow(
                TestFacts facts, @Nullable Preview preview, List<String> rejects, List<Share> shares, String balance) {}

        record Preview(String input, String answer) {}

        record Outcome(String name, int fill) {}

        record Share(int fill, String width) {}

        record Figure(String test, InputPicture picture) {}

        static TestTable of(Audit audit, AuditReport report, List<ResultGrid.Row> solutions) {
            List<Outcome> outcomes = new ArrayList<>();
            report.outcomes().keySet().forEach(name -> outcomes.add(new Outcome(name, outcomes.size() % FILLS)));
            Optional<CaseFormat<?>> format = audit.task.format();
            List<TestRow> rows = new ArrayList<>();
            List<Figure> figures = new ArrayList<>();
            for (TestFacts test : report.tests()) {
                Map<String, Integer> cases = test.outcomes();
                List<Share> shares = Lists.map(
                        outcomes,
                        each -> new Share(each.fill, Phrases.percent(cases.getOrDefault(each.name, 0), test.cases())));
                Preview preview = null;
                if (test.isMeasured()) {
                    SolvedTest files = test.solved();
                    preview = new Preview(
                            start(files.input()), start(requireNonNullElse(files.transcript(), files.answer())));
                    format.flatMap(known -> InputPicture.of(known, files.input()))
                            .ifPresent(picture -> figures.add(new Figure(test.name(), picture)));
                }
                List<String> rejects = rejectedBy(test.name(), report, solutions);
                rows.add(new TestRow(test, preview, rejects, shares, Phrases.shares(test.outcomes())));
            }
            // The largest pictures show the most, but those of the samples are always kept.
            int samples = Math.min(audit.suite().samples().size(), MAX_PICTURES / 2);
            if (figures.size() > MAX_PICTURES) {
                figures.subList(samples, samples + figures.size() - MAX_PICTURES)
                        .clear();
            }
            return new TestTable(rows, outcomes, figures);
        }

        private static String start(Path file) {
            List<String> lines = DataFile.of(file).read(in -> Escaper.lines(in.readNBytes(1 << 22), PREVIEW_LINES));
            return String.join("\n", lines).replaceAll("(?m)^(.{" + PREVIEW_WIDTH + "}).{4,}", "$1...");
        }

        /** The file names of the solutions that fail a test, and the number of known mistakes that do. */
        private static List<String> rejectedBy(String test, AuditReport report, List<ResultGrid.Row> solutions) {
            List<String> names = new ArrayList<>();
            for (ResultGrid.Row row : solutions) {
                row.cell(test)
                        .filter(cell -> !cell.passed())
                        .ifPresent(any -> names.add(row.name().split("/", 2)[1]));
            }
            long mistakes = Lists.count(
                    report.mistakes(), mistake -> mistake.rejectedBy().containsKey(test));
            if (mistakes > 0) {
                names.add(Phrases.count(mistakes, "mistake"));
            }
            return names;
        }
    }
}

package cairn.cli.page;

import cairn.audit.Audit;
import cairn.audit.AuditReport;
import cairn.statement.Statement;
import cairn.stress.mutation.MutationReport;
import cairn.suite.Suite;
import cairn.support.io.Resources;
import cairn.support.message.HtmlTemplate;
import cairn.support.message.JuryException;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One problem's part of the page. The records here are what {@code problem.mustache} reads. */
final class ProblemSection {
    private static final int LONGEST_OPEN_LIST = 12;

    record Section(
            AuditReport report,
            String letter,
            String title,
            String data,
            List<Listing> listings,
            List<Text> statements,
            TestTable table,
            SolutionGrid solutions,
            List<Mistake> grid,
            List<Plot> plots,
            List<SourceLine> mutated) {}

    record Text(String language, String html) {}

    record SourceLine(int number, String text, boolean marked, List<MutationReport.Survivor> edits) {}

    record Listing(String heading, List<String> lines) {
        int count() {
            return lines.size();
        }

        boolean open() {
            return lines.size() <= LONGEST_OPEN_LIST;
        }
    }

    record Mistake(AuditReport.MistakeRow row, boolean survives, int count, List<Cell> cells) {}

    record Cell(@Nullable Integer rejectingCase) {}

    record Plot(String name, boolean logarithmic, String tallest, List<Bar> bars, List<End> ends) {}

    record Bar(long height, AuditReport.Bin bin) {}

    record End(String bound, boolean reached) {}

    private ProblemSection() {}

    static String of(AuditReport report, Audit.Evidence evidence, String letter, String data) {

        return HtmlTemplate.fill(
                Resources.resource("cairn/cli/page/problem.mustache"),
                new Section(
                        report,
                        letter,
                        evidence.task().title(),
                        data,
                        listings(report),
                        statements(evidence.own()),
                        TestTable.of(report, evidence),
                        SolutionGrid.of(report, evidence),
                        report.mistakes().stream()
                                .sorted(Comparator.comparingInt(
                                        row -> row.rejectedBy().size()))
                                .map(row -> mistake(row, report.tests()))
                                .toList(),
                        report.variables().stream().map(ProblemSection::plot).toList(),
                        Stream.ofNullable(report.mutants())
                                .flatMap(ProblemSection::source)
                                .toList()));
    }

    /** A broken statement must not cost the rest of the page. */
    private static List<Text> statements(Suite suite) {
        try {
            return Statement.of(suite, List.of()).stream()
                    .map(statement -> new Text(statement.language(), statement.preview()))
                    .toList();
        } catch (JuryException | UsageException broken) {
            return List.of(new Text("not shown", Markup.escape(String.valueOf(broken.getMessage()))));
        }
    }

    private static Stream<SourceLine> source(MutationReport mutants) {
        return IntStream.rangeClosed(1, mutants.lines().size()).mapToObj(number -> {
            List<MutationReport.Survivor> edits = mutants.survivors().stream()
                    .filter(edit -> edit.line() == number)
                    .toList();
            return new SourceLine(number, mutants.lines().get(number - 1), !edits.isEmpty(), edits);
        });
    }

    private static List<Listing> listings(AuditReport report) {
        List<String> faults =
                report.faults().stream().map(AuditReport.Fault::message).toList();
        List<String> gaps = report.gaps().stream()
                .filter(gap -> gap.kind().matches("bound|subtask|balance|largest"))
                .map(AuditReport.Gap::message)
                .toList();
        return Stream.of(
                        new Listing("Faults", faults),
                        new Listing("Warnings", report.warnings()),
                        new Listing("Bounds, sizes and balance", gaps))
                .filter(listing -> !listing.lines.isEmpty())
                .toList();
    }

    private static Mistake mistake(AuditReport.MistakeRow row, List<AuditReport.TestRow> tests) {
        List<Cell> cells = tests.stream()
                .map(test -> new Cell(row.rejectedBy().get(test.name())))
                .toList();
        return new Mistake(row, row.rejectedBy().isEmpty(), row.rejectedBy().size(), cells);
    }

    private static String bound(long units, int scale) {
        return scale == 0
                ? Phrases.bound(units)
                : BigDecimal.valueOf(units, scale).stripTrailingZeros().toPlainString();
    }

    private static Plot plot(AuditReport.VariableRow variable) {
        long tallest =
                variable.bins().stream().mapToLong(AuditReport.Bin::count).max().orElse(0);
        List<Bar> bars = variable.bins().stream()
                .map(bin -> new Bar(height(bin.count(), tallest), bin))
                .toList();
        List<End> ends = List.of(
                new End(bound(variable.limits().min(), variable.scale()), variable.minReached()),
                new End(bound(variable.limits().max(), variable.scale()), variable.maxReached()));
        return new Plot(variable.name(), variable.logarithmic(), Phrases.grouped(tallest), bars, ends);
    }

    private static long height(long count, long tallest) {
        return count == 0 ? 0 : Math.round(100 * Math.log1p((double) count) / Math.log1p((double) tallest));
    }
}

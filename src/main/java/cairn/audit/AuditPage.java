package cairn.audit;

import cairn.io.OwnCode;
import cairn.message.HtmlTemplate;
import cairn.message.Words;
import cairn.mutation.MutationReport;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The report as one page that needs no network and no script. Nothing on it is told by colour alone. The records here
 * are what {@code page.mustache} reads.
 */
public final class AuditPage {
    private static final int LONGEST_OPEN_LIST = 12;
    private static final int FILLS = 3;

    record Page(
            AuditReport report,
            String data,
            String style,
            List<Listing> listings,
            List<Test> tests,
            List<Mistake> grid,
            List<AuditReport.ProgramRow> programs,
            List<Plot> plots,
            List<Outcome> outcomes,
            List<SourceLine> mutated) {}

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

    record Outcome(String name, int fill) {}

    record Test(AuditReport.TestRow row, String cases, List<Share> shares, String balance) {}

    record Share(int fill, String width) {}

    private AuditPage() {}

    /** The page; {@code data} says what was audited. */
    public static String of(AuditReport report, String data) {
        List<Outcome> outcomes = new ArrayList<>();
        report.outcomes().keySet().forEach(name -> outcomes.add(new Outcome(name, outcomes.size() % FILLS)));
        Page page = new Page(
                report,
                data,
                OwnCode.resource("cairn/audit/page.css"),
                listings(report),
                report.tests().stream().map(test -> test(test, outcomes)).toList(),
                report.mistakes().stream()
                        .sorted(Comparator.comparingInt(row -> row.rejectedBy().size()))
                        .map(row -> mistake(row, report.tests()))
                        .toList(),
                report.programs().stream()
                        .sorted(Comparator.comparing(row -> !row.survives()))
                        .toList(),
                report.variables().stream().map(AuditPage::plot).toList(),
                outcomes,
                Stream.ofNullable(report.mutants()).flatMap(AuditPage::source).toList());
        return HtmlTemplate.fill(OwnCode.resource("cairn/audit/page.mustache"), page);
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
                .filter(gap -> gap.kind().matches("bound|subtask|balance"))
                .map(AuditReport.Gap::message)
                .toList();
        return Stream.of(
                        new Listing("Faults", faults),
                        new Listing("Warnings", report.warnings()),
                        new Listing("Bounds and balance", gaps))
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
                ? Words.bound(units)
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
        return new Plot(variable.name(), variable.logarithmic(), Words.grouped(tallest), bars, ends);
    }

    private static long height(long count, long tallest) {
        return count == 0 ? 0 : Math.round(100 * Math.log1p((double) count) / Math.log1p((double) tallest));
    }

    private static Test test(AuditReport.TestRow test, List<Outcome> outcomes) {
        List<Share> shares = outcomes.stream()
                .map(outcome -> new Share(
                        outcome.fill(), Words.percent(test.outcomes().getOrDefault(outcome.name(), 0), test.cases())))
                .toList();
        return new Test(test, Words.grouped(test.cases()), shares, Words.shares(test.outcomes()));
    }
}

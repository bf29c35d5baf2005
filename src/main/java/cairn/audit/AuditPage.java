package cairn.audit;

import static java.util.Objects.requireNonNullElse;

import cairn.io.Markup;
import cairn.io.OwnCode;
import cairn.io.Visible;
import cairn.io.Words;
import com.samskivert.mustache.Mustache;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
            @Nullable Rows<Mistake> grid,
            @Nullable Rows<Survivor> survivors,
            @Nullable Rows<Program> programs,
            List<Plot> plots,
            List<Outcome> outcomes,
            @Nullable Rows<Feature> features) {}

    /** The rows of a part that is left out, heading and all, when it has none. */
    record Rows<T>(List<T> rows) {}

    record Listing(String heading, boolean open, int count, List<String> lines) {}

    record Mistake(String name, String description, boolean survives, int count, List<Cell> cells) {}

    record Cell(@Nullable Integer rejectingCase) {}

    record Survivor(String name, String description, String input) {}

    record Program(String name, boolean survives, String result) {}

    record Plot(String name, boolean logarithmic, String tallest, List<Bar> bars, List<End> ends) {}

    record Bar(long height, AuditReport.Bin bin) {}

    record End(String bound, boolean reached) {}

    record Outcome(String name, int fill) {}

    record Test(String name, String cases, boolean measured, List<Share> shares, String balance) {}

    record Share(int fill, String width) {}

    record Feature(String name, boolean reached, @Nullable String decidesIn) {}

    private AuditPage() {}

    /** The page; {@code data} says what was audited. */
    public static String of(AuditReport report, String data) {
        List<Outcome> outcomes = new ArrayList<>();
        report.outcomes().keySet().forEach(name -> outcomes.add(new Outcome(name, outcomes.size() % FILLS)));
        Page page = new Page(
                report,
                Visible.text(data),
                OwnCode.resource("cairn/audit/page.css"),
                listings(report),
                report.tests().stream().map(test -> test(test, outcomes)).toList(),
                rows(report.mistakes().stream()
                        .map(row -> mistake(row, report.tests()))
                        .sorted(Comparator.comparingInt(Mistake::count))),
                rows(report.survivors().stream().map(AuditPage::survivor)),
                rows(report.programs().stream()
                        .map(AuditPage::program)
                        .sorted(Comparator.comparing(row -> !row.survives()))),
                report.variables().stream().map(AuditPage::plot).toList(),
                outcomes,
                rows(report.features().stream().map(AuditPage::feature)));
        return Mustache.compiler()
                .withEscaper(Markup::escape)
                .compile(OwnCode.resource("cairn/audit/page.mustache"))
                .execute(page);
    }

    private static <T> @Nullable Rows<T> rows(Stream<T> rows) {
        List<T> list = rows.toList();
        return list.isEmpty() ? null : new Rows<>(list);
    }

    private static List<Listing> listings(AuditReport report) {
        List<String> faults =
                report.faults().stream().map(AuditReport.Fault::message).toList();
        List<String> gaps = report.gaps().stream()
                .filter(gap -> gap.kind().matches("bound|subtask|balance"))
                .map(AuditReport.Gap::message)
                .toList();
        return Stream.of(listing("Faults", faults), listing("Bounds and balance", gaps))
                .filter(listing -> listing.count() > 0)
                .toList();
    }

    private static Listing listing(String heading, List<String> lines) {
        return new Listing(heading, lines.size() <= LONGEST_OPEN_LIST, lines.size(), lines);
    }

    private static Mistake mistake(AuditReport.MistakeRow row, List<AuditReport.TestRow> tests) {
        Map<String, Integer> rejectedBy = row.rejectedBy();
        List<Cell> cells = tests.stream()
                .map(test -> new Cell(rejectedBy.get(test.name())))
                .toList();
        return new Mistake(row.name(), row.description(), rejectedBy.isEmpty(), rejectedBy.size(), cells);
    }

    private static Survivor survivor(AuditReport.MistakeRow row) {
        return new Survivor(
                row.name(), row.description(), requireNonNullElse(row.smallestInput(), "(no such input was found)"));
    }

    private static Program program(AuditReport.ProgramRow row) {
        return new Program(Visible.text(row.name()), row.survives(), row.result());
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
        return new Test(
                Visible.text(test.name()),
                Words.grouped(test.cases()),
                test.measured(),
                shares,
                Words.shares(test.outcomes()));
    }

    private static Feature feature(AuditReport.FeatureRow row) {
        String test = row.decidesIn();
        return new Feature(row.name(), row.reached(), test == null ? null : Visible.text(test));
    }
}

package cairn.audit;

import static cairn.io.Markup.escape;
import static java.util.Objects.requireNonNullElse;

import cairn.io.OwnCode;
import cairn.io.Visible;
import cairn.io.Words;
import java.util.Comparator;
import java.util.List;

/** The report as one page that needs no network and no script. Nothing on it is told by colour alone. */
public final class AuditPage {
    private final AuditReport report;
    private final StringBuilder html = new StringBuilder();

    private AuditPage(AuditReport report) {
        this.report = report;
    }

    /** The page; {@code data} says what was audited. */
    public static String of(AuditReport report, String data) {
        AuditPage page = new AuditPage(report);
        page.add("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">");
        page.add("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">");
        page.add("<title>Audit of " + escape(report.problem()) + ": " + report.verdict() + "</title>");
        page.add("<style>\n" + OwnCode.resource("cairn/audit/page.css") + "</style></head><body><main>");
        page.verdict(data);
        page.grid();
        page.survivors();
        page.variables();
        page.balance();
        page.features();
        page.add("</main></body></html>");
        return page.html.toString();
    }

    private void add(String markup) {
        html.append(markup).append('\n');
    }

    private void verdict(String data) {
        add("<header class=\"" + (report.passed() ? "good" : "bad") + "\">");
        add("<h1>" + (report.passed() ? "✓" : "✗") + " This data is " + report.verdict() + "</h1>");
        add("<p>" + escape(report.problem() + " (" + report.profile() + "), " + Visible.text(data)) + "</p><ul>");
        report.summary().forEach(line -> add("<li>" + escape(line) + "</li>"));
        add("</ul></header>");
        list("Faults", report.faults().stream().map(AuditReport.Fault::message).toList());
        list(
                "Bounds and balance",
                report.gaps().stream()
                        .filter(gap -> gap.kind().equals("bound") || gap.kind().equals("balance"))
                        .map(AuditReport.Gap::message)
                        .toList());
    }

    private void list(String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            add("<details" + (lines.size() <= 12 ? " open" : "") + "><summary>" + heading + " (" + lines.size()
                    + ")</summary><ul>");
            lines.forEach(line -> add("<li>" + escape(line) + "</li>"));
            add("</ul></details>");
        }
    }

    private void grid() {
        if (report.mistakes().isEmpty()) {
            return;
        }
        add(
                "<h2>Which test rejects which mistake</h2><p class=\"hint\">● the test rejects it. Survivors come first.</p>");
        add("<div class=\"scroll\"><table class=\"grid\"><thead><tr><th>mistake</th><th>tests</th>");
        report.tests().forEach(test -> add("<th class=\"test\"><span>" + name(test) + "</span></th>"));
        add("<th></th></tr></thead><tbody>");
        for (AuditReport.MistakeRow mistake : report.mistakes().stream()
                .sorted(Comparator.comparingInt(row -> row.rejectedBy().size()))
                .toList()) {
            int count = mistake.rejectedBy().size();
            add("<tr" + (count == 0 ? " class=\"bad\"" : "") + "><th>" + escape(mistake.name())
                    + "</th><td class=\"count\">" + (count == 0 ? "✗ none" : count) + "</td>");
            for (AuditReport.TestRow test : report.tests()) {
                Integer number = mistake.rejectedBy().get(test.name());
                html.append(number == null ? "<td></td>" : "<td title=\"case " + number + "\">●</td>");
            }
            add("<td class=\"hint\">" + escape(mistake.description()) + "</td></tr>");
        }
        add("</tbody></table></div>");
    }

    private void survivors() {
        List<AuditReport.MistakeRow> survivors = report.survivors();
        if (survivors.isEmpty()) {
            return;
        }
        add("<h2>Wrong solutions that pass, and an input that shows each</h2><div class=\"cards\">");
        for (AuditReport.MistakeRow mistake : survivors) {
            add("<section><h3>" + escape(mistake.name()) + "</h3><p class=\"hint\">" + escape(mistake.description())
                    + "</p>");
            add("<pre>" + escape(requireNonNullElse(mistake.smallestInput(), "(no such input was found)"))
                    + "</pre></section>");
        }
        add("</div>");
    }

    private void variables() {
        add("<h2>Values against their bounds</h2>");
        add(
                "<p class=\"hint\">The outer bars are the bounds themselves. Heights are logarithmic.</p><div class=\"cards plots\">");
        for (AuditReport.VariableRow variable : report.variables()) {
            long tallest = variable.bins().stream()
                    .mapToLong(AuditReport.Bin::count)
                    .max()
                    .orElse(0);
            add("<section><h3>" + escape(variable.name()) + " <span class=\"hint\">"
                    + (variable.logarithmic() ? "logarithmic" : "linear") + " axis, tallest bar "
                    + Words.grouped(tallest) + "</span></h3><div class=\"plot\">");
            for (AuditReport.Bin bin : variable.bins()) {
                long height = bin.count() == 0
                        ? 0
                        : Math.round(100 * Math.log1p((double) bin.count()) / Math.log1p((double) tallest));
                add("<i style=\"height:" + height + "%\" title=\"" + bin.min() + ".." + bin.max() + ": " + bin.count()
                        + "\"></i>");
            }
            add("</div><p class=\"ends\">" + end(variable.limits().min(), variable.minReached())
                    + end(variable.limits().max(), variable.maxReached()) + "</p></section>");
        }
        add("</div>");
    }

    private static String end(long bound, boolean reached) {
        return "<span>" + Words.bound(bound) + (reached ? " ✓ reached" : " <b>✗ not reached</b>") + "</span>";
    }

    private void balance() {
        List<String> outcomes = List.copyOf(report.outcomes().keySet());
        add("<h2>" + (outcomes.isEmpty() ? "Tests" : "Balance of answers") + "</h2><p class=\"hint\">");
        for (int i = 0; i < outcomes.size(); i++) {
            add("<i class=\"key fill" + i % 3 + "\"></i> " + escape(outcomes.get(i)));
        }
        add("</p><table class=\"rows\"><tr><th>test</th><th class=\"count\">cases</th><th></th><th></th></tr>");
        for (AuditReport.TestRow test : report.tests()) {
            add("<tr><td>" + name(test) + "</td><td class=\"count\">" + Words.grouped(test.cases())
                    + "</td><td class=\"share\"><div>");
            for (int i = 0; i < outcomes.size(); i++) {
                String width = Words.percent(test.outcomes().getOrDefault(outcomes.get(i), 0), test.cases());
                add("<i class=\"fill" + i % 3 + "\" style=\"width:" + width + "\"></i>");
            }
            add("</div></td><td>" + (test.measured() ? escape(Words.shares(test.outcomes())) : "<b>✗ not measured</b>")
                    + "</td></tr>");
        }
        add("</table>");
    }

    private void features() {
        if (report.features().isEmpty()) {
            return;
        }
        add("<h2>Edge cases</h2><table class=\"rows\">");
        for (AuditReport.FeatureRow feature : report.features()) {
            String test = feature.decidesIn();
            String state = test != null
                    ? "✓ decides an answer in " + escape(Visible.text(test))
                    : feature.reached() ? "<b>✗ occurs, but never decides an answer</b>" : "<b>✗ never reached</b>";
            add("<tr><td>" + escape(feature.name()) + "</td><td>" + state + "</td></tr>");
        }
        add("</table>");
    }

    private static String name(AuditReport.TestRow test) {
        return escape(Visible.text(test.name()));
    }
}

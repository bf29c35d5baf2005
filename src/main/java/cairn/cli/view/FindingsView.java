package cairn.cli.view;

import cairn.finding.Finding;
import cairn.finding.Report;
import cairn.message.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Findings as a person reads them. */
public final class FindingsView {
    private FindingsView() {}

    public static List<String> lines(String file, List<Finding> findings, Report report) {
        List<String> lines = new ArrayList<>();
        for (Finding finding : findings) {
            lines.add(finding.headline(file));
            if (!finding.excerpt().line().isEmpty()) {
                lines.add("    | " + finding.excerpt().line());
                lines.add("    | " + finding.excerpt().caret());
            }
            lines.add("    " + finding.advice());
        }
        if (report.omitted() > 0) {
            lines.add("... and " + report.omitted() + " more bad values in " + Visible.text(file));
        }
        return lines;
    }

    /** One line, however much of the layout is off. */
    public static void warnOfLayout(Terminal terminal, String file, Report report) {
        if (!report.isValid()) {
            StringJoiner faults = new StringJoiner("; ");
            for (Finding finding : report.findings()) {
                faults.add(finding.summary());
            }
            Finding first = report.findings().get(0);
            terminal.tell(file + ":" + first.line() + ":" + first.column()
                    + ": warning: read through faults of layout: " + faults + report.droppedDigits());
        }
    }
}

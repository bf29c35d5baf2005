package cairn.cli.view;

import cairn.input.report.InputError;
import cairn.input.report.ValidationReport;
import cairn.support.message.Escaper;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Renders the errors of an input as text, each with its line, a caret and advice. */
public final class InputErrorView {
    private InputErrorView() {}

    public static List<String> lines(String file, List<InputError> findings, ValidationReport report) {
        List<String> lines = new ArrayList<>();
        for (InputError finding : findings) {
            lines.add(finding.headline(file));
            if (!finding.excerpt().line().isEmpty()) {
                lines.add("    | " + finding.excerpt().line());
                lines.add("    | " + finding.excerpt().caret());
            }
            lines.add("    " + finding.advice());
        }
        if (report.omitted() > 0) {
            lines.add("... and " + report.omitted() + " more bad values in " + Escaper.text(file));
        }
        return lines;
    }

    /** Prints one warning for all of a file's errors of layout, if it has any. */
    public static void warnAboutLayout(Terminal terminal, String file, ValidationReport report) {
        if (!report.isValid()) {
            StringJoiner faults = new StringJoiner("; ");
            for (InputError finding : report.errors()) {
                faults.add(finding.summary());
            }
            InputError first = report.errors().get(0);
            terminal.printError(file + ":" + first.line() + ":" + first.column()
                    + ": warning: read through faults of layout: " + faults + report.leadingZeroWarning());
        }
    }
}

package cairn.cli.view;

import cairn.api.Range;
import cairn.input.report.FileReport;
import cairn.input.report.InputError;
import cairn.input.report.ValidationReport;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The output of {@code validate --json}. The names of all components here are fixed. */
public record ValidationJson(String problem, String profile, boolean valid, Summary summary, List<FileResult> files) {
    public record Summary(int files, int valid, int invalid, int unreadable) {
        public static Summary of(List<FileReport> files) {
            List<ValidationReport> reports = files.stream()
                    .map(FileReport::report)
                    .filter(Objects::nonNull)
                    .toList();
            int valid = (int) reports.stream().filter(ValidationReport::isValid).count();
            return new Summary(files.size(), valid, reports.size() - valid, files.size() - reports.size());
        }
    }

    public record FileResult(
            String file,
            boolean valid,
            int cases,
            List<Fault> findings,
            long omitted,
            @Nullable String error,
            List<String> subtasks) {}

    record Fault(
            String kind,
            long line,
            long column,
            @Nullable Integer caseNumber,
            String message,
            String advice,
            @Nullable String variable,
            @Nullable Range allowed,
            String text,
            long times) {}

    public static FileResult file(FileReport file) {
        ValidationReport report = file.report();
        if (report == null) {
            return new FileResult(file.file(), false, 0, List.of(), 0, file.error(), List.of());
        }
        List<Fault> faults = report.errors().stream().map(ValidationJson::fault).toList();
        return new FileResult(
                file.file(), report.isValid(), report.cases(), faults, report.omitted(), null, file.subtasks());
    }

    private static Fault fault(InputError finding) {
        return new Fault(
                finding.kind().name().toLowerCase(Locale.ROOT),
                finding.line(),
                finding.column(),
                finding.caseNumber() == 0 ? null : finding.caseNumber(),
                finding.message(),
                finding.advice(),
                finding.variable(),
                finding.allowed(),
                finding.excerpt().line(),
                finding.times());
    }
}

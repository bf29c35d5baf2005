package cairn.cli.page;

import static java.util.Objects.requireNonNullElse;

import cairn.audit.Audit;
import cairn.audit.AuditReport;
import cairn.audit.TestFacts;
import cairn.judge.ResultGrid;
import cairn.problem.CaseFormat;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The page's table of what each test contains and rejects, and its pictures of the small tests. */
record TestTable(List<Row> rows, List<Outcome> outcomes, List<Figure> pictures) {
    /** The number of fill styles that {@code page.css} has for outcomes. */
    private static final int FILLS = 3;

    private static final int PREVIEW_LINES = 8;
    private static final int PREVIEW_WIDTH = 60;
    private static final int MAX_PICTURES = 12;

    /** One test. It has no preview if it could not be measured. */
    record Row(TestFacts facts, @Nullable Preview preview, List<String> rejects, List<Share> shares, String balance) {}

    record Preview(String input, String answer) {}

    record Outcome(String name, int fill) {}

    record Share(int fill, String width) {}

    record Figure(String test, InputPicture picture) {}

    static TestTable of(Audit audit, AuditReport report, List<ResultGrid.Row> solutions) {
        List<Outcome> outcomes = new ArrayList<>();
        report.outcomes().keySet().forEach(name -> outcomes.add(new Outcome(name, outcomes.size() % FILLS)));
        Optional<CaseFormat<?>> format = audit.task().format();
        List<Row> rows = new ArrayList<>();
        List<Figure> figures = new ArrayList<>();
        for (TestFacts test : report.tests()) {
            List<Share> shares = new ArrayList<>();
            for (Outcome outcome : outcomes) {
                int cases = test.outcomes().getOrDefault(outcome.name, 0);
                shares.add(new Share(outcome.fill, Phrases.percent(cases, test.cases())));
            }
            Preview preview = null;
            if (test.isMeasured()) {
                SolvedTest files = test.solved();
                preview = new Preview(
                        start(files.input()), start(requireNonNullElse(files.transcript(), files.answer())));
                format.flatMap(known -> InputPicture.of(known, files.input()))
                        .ifPresent(picture -> figures.add(new Figure(test.name(), picture)));
            }
            List<String> rejects = rejectedBy(test.name(), report, solutions);
            rows.add(new Row(test, preview, rejects, shares, Phrases.shares(test.outcomes())));
        }
        // The largest pictures show the most, but those of the samples are always kept.
        int samples = Math.min(audit.suite().samples().size(), MAX_PICTURES / 2);
        if (figures.size() > MAX_PICTURES) {
            figures.subList(samples, samples + figures.size() - MAX_PICTURES).clear();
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
        long mistakes = report.mistakes().stream()
                .filter(mistake -> mistake.rejectedBy().containsKey(test))
                .count();
        if (mistakes > 0) {
            names.add(Phrases.count(mistakes, "mistake"));
        }
        return names;
    }
}

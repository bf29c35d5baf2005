package cairn.cli.page;

import cairn.audit.Audit;
import cairn.audit.Readiness;
import cairn.statement.Statement;
import cairn.support.io.Resources;
import cairn.support.message.HtmlTemplate;
import java.util.ArrayList;
import java.util.List;

/** The report on one problem or on a round, as one page that needs no network. Nothing on it is told by colour alone. */
public final class AuditPage {
    /** What {@code page.mustache} reads. */
    record Page(
            String title,
            boolean good,
            String style,
            List<String> heads,
            List<Row> rows,
            List<String> broken,
            String sections,
            String scripts) {}

    record Row(String id, String letter, boolean good, List<String> cells, List<Readiness.Step> next) {}

    private final List<Row> rows = new ArrayList<>();
    private final StringBuilder sections = new StringBuilder();

    /** Adds a problem, while its files are still there. {@code data} says what was audited. */
    public void add(Audit audit, String data) {
        sections.append(ProblemSection.of(audit.report(), audit.evidence(), "", data));
    }

    /** The same for one that has been verified, which also gets a row at the top. */
    public void add(Audit audit, Readiness readiness, String letter) {
        sections.append(ProblemSection.of(readiness.audit(), audit.evidence(), letter, readiness.source()));
        rows.add(new Row(readiness.problem(), letter, readiness.ready(), readiness.cells(), readiness.next()));
    }

    /** {@code broken} says of each problem that could not be added why. */
    public String html(String title, boolean good, List<String> broken) {
        String body = sections.toString();
        return HtmlTemplate.fill(
                Resources.resource("cairn/cli/page/page.mustache"),
                new Page(
                        title,
                        good,
                        Resources.resource("cairn/cli/page/page.css"),
                        Readiness.headers(),
                        rows,
                        broken,
                        body,
                        Statement.scriptsFor(body)));
    }
}

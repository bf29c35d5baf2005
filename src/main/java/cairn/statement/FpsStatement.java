package cairn.statement;

import cairn.statement.markup.FigureNode;
import cairn.statement.markup.HtmlTextGuard;
import cairn.statement.markup.Markdown;
import cairn.statement.markup.MarkdownToHtml;
import cairn.statement.markup.Picture;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;

/** The statement of a problem in FPS format: HTML for judges that typeset the maths themselves, and its pictures. */
public final class FpsStatement {
    private final List<Statement> statements;
    private final Map<String, String> pictures = new LinkedHashMap<>();

    public FpsStatement(List<Statement> statements) {
        this.statements = statements;
    }

    /** One part as HTML, without its heading. FPS holds only one statement, so the languages follow each other. */
    public Optional<String> partHtml(Statement.Part part) {
        return statements.stream()
                .map(statement -> withoutHeading(statement.part(part)))
                .filter(html -> !html.isEmpty())
                .reduce((above, below) -> above + "<hr>\n" + below);
    }

    private String withoutHeading(Node part) {
        boolean hasHeading = part.getFirstChild() instanceof Heading heading && heading.getLevel() == 2;
        return Markdown.children(part).stream()
                .skip(hasHeading ? 1 : 0)
                .map(block -> HtmlTextGuard.protectText(MarkdownToHtml.render(block, this::url)))
                .collect(Collectors.joining());
    }

    /** Gives each use of a picture its own URL, since Hydro's importer replaces only the first occurrence of one. */
    private String url(Picture picture) {
        String url = "/cairn/" + (pictures.size() + 1) + "/" + picture.name();
        pictures.put(
                url,
                picture.requireSupportedBy("the format fps", Picture.Type.SVG).base64());
        return url;
    }

    /** The pictures of the parts rendered so far, in Base64, keyed by URL. */
    public Map<String, String> pictures() {
        return Collections.unmodifiableMap(pictures);
    }

    public List<String> warnings() {
        return statements.stream()
                .flatMap(statement -> Markdown.findAll(statement.part(Statement.Part.NOTES), FigureNode.class).stream())
                .map(figure -> "QDUOJ does not show the picture " + figure.picture.path()
                        + ", since it is in the notes; for QDUOJ, move it to an earlier section")
                .distinct()
                .toList();
    }

    /** The samples as HTML, for a problem that cannot use the sample fields. */
    public String samples() {
        return HtmlTextGuard.protectText(statements.get(0).samplesHtml());
    }
}

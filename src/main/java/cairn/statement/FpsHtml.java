package cairn.statement;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.commonmark.node.Heading;

/** The statement of one FPS item: HTML for judges that set the maths themselves, and the pictures that go with it. */
public final class FpsHtml {
    private final List<Statement> statements;
    private final Map<String, String> pictures = new LinkedHashMap<>();

    public FpsHtml(List<Statement> statements) {
        this.statements = statements;
    }

    /** One part without its heading. The format has room for one statement, so the languages follow each other. */
    public Optional<String> of(Statement.Part part) {
        return statements.stream()
                .map(statement -> Markdown.children(statement.part(part)).stream()
                        .skip(
                                statement.part(part).getFirstChild() instanceof Heading heading
                                                && heading.getLevel() == 2
                                        ? 1
                                        : 0)
                        .map(block -> Literal.html(Html.render(block, this::address)))
                        .collect(Collectors.joining()))
                .filter(html -> !html.isEmpty())
                .reduce((above, below) -> above + "<hr>\n" + below);
    }

    /** Importers replace an address wherever it stands in the text, but Hydro only once. So each use has its own. */
    private String address(Picture picture) {
        String address = "/cairn/" + (pictures.size() + 1) + "/" + picture.name();
        pictures.put(
                address, picture.shownBy("the format fps", Picture.Type.SVG).base64());
        return address;
    }

    /** The pictures of the parts made so far, in base 64, by their addresses. */
    public Map<String, String> pictures() {
        return Collections.unmodifiableMap(pictures);
    }

    public List<String> warnings() {
        return statements.stream()
                .flatMap(statement -> Markdown.all(statement.part(Statement.Part.NOTES), Figure.class).stream())
                .map(figure -> "QDUOJ does not show the picture " + figure.picture.path()
                        + ", since it is in the notes; for QDUOJ, move it to an earlier section")
                .distinct()
                .toList();
    }

    /** The samples as text, for a problem that cannot have them in their own fields. */
    public String samples() {
        return Literal.html(statements.get(0).samplesHtml());
    }
}

package cairn.statement;

import cairn.statement.markup.FigureNode;
import cairn.statement.markup.Markdown;
import cairn.statement.markup.MarkdownToHtml;
import cairn.statement.markup.Picture;
import cairn.support.Lists;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The statement of a problem in FPS format: HTML for judges that typeset the maths themselves, and its pictures. */
public final class FpsStatement {
    private static final Pattern TAG_OR_OPENER =
            Pattern.compile(MarkdownToHtml.MATHS_SPAN + "[^<]*|<[^>]*>|[$\\\\\\[]");

    private final List<Statement> statements;
    private final Map<String, String> pictures = new LinkedHashMap<>();

    public FpsStatement(List<Statement> statements) {
        this.statements = statements;
    }

    /** One part as HTML, without its heading. FPS holds only one statement, so the languages follow each other. */
    public Optional<String> partHtml(Statement.Part part) {
        return statements.stream()
                .map(statement -> Lists.join(
                        statement.withoutHeading(part),
                        block -> protectText(MarkdownToHtml.render(block, this::url)),
                        ""))
                .filter(html -> !html.isEmpty())
                .reduce((above, below) -> above + "<hr>\n" + below);
    }

    /** Gives each use of a picture its own URL, since Hydro's importer replaces only the first occurrence of one. */
    private String url(Picture picture) {
        String url = "/cairn/" + (pictures.size() + 1) + "/" + picture.name();
        picture.requireSupportedBy("the format fps", Picture.Type.SVG);
        pictures.put(url, picture.base64());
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
        List<List<Statement.SampleBlock>> samples = statements.get(0).samples();
        return protectText(Lists.join(samples, blocks -> Lists.join(blocks, Statement.SampleBlock::html, ""), ""));
    }

    /**
     * Protects the plain text of HTML, in which every angle bracket belongs to a tag, from judges that search the
     * rendered page for more markup: KaTeX and MathJax for maths, and HUSTOJ for BBCode. None of them matches across a
     * tag, so each opening character gets its own span. Formulas are left for the judge to find.
     */
    public static String protectText(String html) {
        return TAG_OR_OPENER.matcher(html).replaceAll(match -> {
            String found = match.group();
            if (found.startsWith(MarkdownToHtml.MATHS_SPAN)) {
                return "$0";
            }
            return found.startsWith("<") ? Matcher.quoteReplacement(found.replace("[", "&#91;")) : "<span>$0</span>";
        });
    }
}

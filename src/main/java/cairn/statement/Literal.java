package cairn.statement;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/**
 * Keeps text as text on judges that search the finished page for more markup. KaTeX and MathJax look for maths, and
 * HUSTOJ for BBCode, after escapes are gone. None of them matches across a tag, so an opening sign gets its own span.
 */
public final class Literal {
    private static final Pattern TAG_OR_SIGN = Pattern.compile("<[^>]*>|[$\\\\\\[]");
    private static final Pattern AROUND_MATHS_SIGN = Pattern.compile("(?=[$\\\\])|(?<=[$\\\\])");

    private Literal() {}

    /** For HTML in which every angle bracket belongs to a tag. */
    public static String html(String html) {
        return TAG_OR_SIGN
                .matcher(html)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group().startsWith("<")
                                ? found.group().replace("[", "&#91;")
                                : "<span>" + found.group() + "</span>"));
    }

    /** Markdown for Hydro, which takes inline HTML and leaves code alone. */
    public static String markdown(Node node) {
        Node copy = Markdown.parse(Markdown.render(node));
        copy.accept(new AbstractVisitor() {
            @Override
            public void visit(Text text) {
                AROUND_MATHS_SIGN.splitAsStream(text.getLiteral()).forEach(piece -> {
                    boolean sign = piece.equals("$") || piece.equals("\\");
                    text.insertBefore(sign ? span("\\" + piece) : new Text(piece));
                });
                text.unlink();
            }
        });
        return Markdown.render(copy);
    }

    private static Node span(String markdown) {
        HtmlInline span = new HtmlInline();
        span.setLiteral("<span>" + markdown + "</span>");
        return span;
    }
}

package cairn.statement;

import java.util.function.UnaryOperator;
import org.commonmark.node.Node;

/** The Markdown of a judge's site, by the signs that its page would take for more than text. */
public enum Dialect {
    /** Maths between dollars, and escapes that hold. */
    COMMON("", "$"),
    /** Hydro searches the finished page for maths again, as {@link Literal} explains. */
    HYDRO("$\\", "$"),
    /** So does UOJ. Its tables also end a cell at any bar, escaped or not. */
    UOJ("$\\|", "$"),
    /** So does DMOJ, where inline maths stands between tildes. */
    DMOJ("~\\", "~");

    /** The signs of a text that each get a span of their own. */
    final String guarded;

    final String aroundMaths;

    Dialect(String guarded, String aroundMaths) {
        this.guarded = guarded;
        this.aroundMaths = aroundMaths;
    }

    /** {@code address} turns a picture's name into its address. */
    public String render(Node node, UnaryOperator<String> address) {
        return MarkdownOutput.render(node, picture -> address.apply(picture.name()), this);
    }
}

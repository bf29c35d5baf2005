package cairn.statement.markup;

import org.commonmark.node.CustomNode;

/** A Markdown node for a formula, whose TeX has passed {@link TexNormalizer}. */
public final class MathsNode extends CustomNode {
    public final String tex;

    /** True for display maths, which has a line of its own. */
    public final boolean display;

    public MathsNode(String tex, boolean display) {
        this.tex = tex;
        this.display = display;
    }

    /** The TeX with extra spaces, so that a page that misses the dollars finds no HTML tag, link or BBCode in it. */
    String safeTex() {
        return tex.replaceAll("<(?=[A-Za-z/!?])|](?=\\()|\\[(?=/?[A-Za-z]+[]= ])", "$0 ");
    }
}

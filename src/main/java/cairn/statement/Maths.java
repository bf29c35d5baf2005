package cairn.statement;

import org.commonmark.node.CustomNode;

/** A Markdown node for a formula, whose TeX has passed {@link TexNormalizer}. */
final class Maths extends CustomNode {
    final String tex;

    /** True for display maths, which has a line of its own. */
    final boolean display;

    Maths(String tex, boolean display) {
        this.tex = tex;
        this.display = display;
    }

    /** The TeX with extra spaces, so that a page that misses the dollars finds no HTML tag, link or BBCode in it. */
    String inert() {
        return tex.replaceAll("<(?=[A-Za-z/!?])|](?=\\()|\\[(?=/?[A-Za-z]+[]= ])", "$0 ");
    }
}

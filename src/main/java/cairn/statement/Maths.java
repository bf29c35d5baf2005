package cairn.statement;

import org.commonmark.node.CustomNode;

/** A formula, in the TeX that {@link TexReader} gives. */
final class Maths extends CustomNode {
    final String tex;

    /** Whether it stands on a line of its own. */
    final boolean display;

    Maths(String tex, boolean display) {
        this.tex = tex;
        this.display = display;
    }

    /** With spaces that TeX ignores, so that a page that misses the dollars finds no tag, link or BBCode in it. */
    String inert() {
        return tex.replaceAll("<(?=[A-Za-z/!?])|](?=\\()|\\[(?=/?[A-Za-z]+[]= ])", "$0 ");
    }
}

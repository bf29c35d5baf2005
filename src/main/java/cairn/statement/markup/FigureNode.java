package cairn.statement.markup;

import org.commonmark.node.CustomNode;

/** A Markdown node that shows a picture from the problem's folder. */
public final class FigureNode extends CustomNode {
    public final Picture picture;
    final String description;

    public FigureNode(Picture picture, String description) {
        this.picture = picture;
        this.description = description;
    }
}

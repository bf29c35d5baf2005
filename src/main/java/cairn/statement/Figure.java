package cairn.statement;

import org.commonmark.node.CustomNode;

/** A Markdown node that shows a picture from the problem's folder. */
final class Figure extends CustomNode {
    final Picture picture;
    final String description;

    Figure(Picture picture, String description) {
        this.picture = picture;
        this.description = description;
    }
}

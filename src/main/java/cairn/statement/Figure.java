package cairn.statement;

import org.commonmark.node.CustomNode;

/** A place where a picture of the problem's folder is shown. */
final class Figure extends CustomNode {
    final Picture picture;
    final String description;

    Figure(Picture picture, String description) {
        this.picture = picture;
        this.description = description;
    }
}

package cairn.formats.file;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Builds a small XML document in memory, and writes it with one element per line. */
public final class XmlBuilder {
    private final String name;
    private final StringBuilder attributes = new StringBuilder();
    private final List<XmlBuilder> children = new ArrayList<>();
    private String content = "";

    public XmlBuilder(String name) {
        this.name = name;
    }

    public XmlBuilder attribute(String attribute, Object value) {
        attributes.append(" " + attribute + "=\"" + escaped(value) + "\"");
        return this;
    }

    public void setText(Object value) {
        content = escaped(value);
    }

    private static String escaped(Object value) {
        return StringEscapeUtils.escapeXml10(value.toString());
    }

    /** Appends a child element, and returns the child. */
    public XmlBuilder addChild(String child) {
        children.add(new XmlBuilder(child));
        return children.get(children.size() - 1);
    }

    public int childCount() {
        return children.size();
    }

    /** The XML document that has this element as its root. */
    public String toDocument() {
        return "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n" + element();
    }

    private String element() {
        String nested = children.stream().map(XmlBuilder::element).collect(Collectors.joining());
        String inside = children.isEmpty() ? content : "\n" + nested.indent(4);
        return "<" + name + attributes + (inside.isEmpty() ? "/>" : ">" + inside + "</" + name + ">") + "\n";
    }
}

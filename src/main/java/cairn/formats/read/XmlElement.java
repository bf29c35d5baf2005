package cairn.formats.read;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** An element of an XML file that can load nothing and declare no entity. */
record XmlElement(Element element) {
    static XmlElement in(PackageRoot root, Path file) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", 100);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler2());
            return new XmlElement(parser.parse(new InputSource(new StringReader(root.text(file))))
                    .getDocumentElement());
        } catch (SAXException | IOException | ParserConfigurationException broken) {
            throw root.fault(root.relative(file)
                    + (String.valueOf(broken.getMessage()).contains("DOCTYPE")
                            ? " has a DOCTYPE, which could declare entities; delete it"
                            : " is not well-formed XML"
                                    + (broken instanceof SAXParseException at ? " at line " + at.getLineNumber() : "")
                                    + ": " + broken.getMessage()));
        }
    }

    /** The elements at a path of names, as in {@code assets/solutions/solution}. */
    List<XmlElement> all(String path) {
        String[] steps = path.split("/", 2);
        List<XmlElement> found = new ArrayList<>();
        for (org.w3c.dom.Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child && child.getTagName().equals(steps[0])) {
                found.addAll(steps.length == 1 ? List.of(new XmlElement(child)) : new XmlElement(child).all(steps[1]));
            }
        }
        return found;
    }

    Optional<XmlElement> first(String path) {
        return all(path).stream().findFirst();
    }

    /** Empty if there is none. */
    String attribute(String name) {
        return element.getAttribute(name);
    }

    String text(String path) {
        return first(path).map(child -> child.element.getTextContent().strip()).orElse("");
    }
}

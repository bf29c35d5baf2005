package cairn.formats.read;

import cairn.support.Lists;
import cairn.support.io.BomStripper;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/**
 * An element of a package's XML file. The parser refuses a DOCTYPE, so the file can load nothing and declare no entity.
 * Asking for a child or an attribute records in the {@link Ledger} that it is honoured.
 */
public final class XmlElement {
    private static final int MAX_UNPACKED_BYTES = 4 << 20;

    private final Ledger ledger;
    private final String file;

    /** The tags that lead here from the root element, each followed by a slash. */
    private final String place;

    private final Element element;

    private XmlElement(Ledger ledger, String file, String place, Element element) {
        this.ledger = ledger;
        this.file = file;
        this.place = place;
        this.element = element;
        NamedNodeMap attributes = element.getAttributes();
        for (int i = 0; i < attributes.getLength(); i++) {
            declare("@" + attributes.item(i).getNodeName(), attributes.item(i));
        }
        children().forEach(child -> declare(child.getTagName(), child));
    }

    private void declare(String name, org.w3c.dom.Node node) {
        if (node instanceof Element || !node.getNodeValue().isEmpty()) {
            ledger.declare(file, place + name, node);
        }
    }

    private List<Element> children() {
        return Stream.iterate(element.getFirstChild(), Objects::nonNull, org.w3c.dom.Node::getNextSibling)
                .filter(Element.class::isInstance)
                .map(Element.class::cast)
                .toList();
    }

    /** Returns the root element of a file, which may be compressed by gzip, as Cena's are. A byte order mark overrides the encoding that the file declares. */
    public static XmlElement parse(PackageRoot root, String file) {
        try {
            byte[] bytes = root.smallFile(root.require(file, "its description")).read(InputStream::readAllBytes);
            if (GzipCompressorInputStream.matches(bytes, bytes.length)) {
                bytes = new GZIPInputStream(new ByteArrayInputStream(bytes)).readNBytes(MAX_UNPACKED_BYTES);
            }
            BomStripper content = BomStripper.of(new ByteArrayInputStream(bytes));
            InputSource source = new InputSource(content.bytes());
            content.encoding().ifPresent(any -> source.setEncoding("UTF-8"));
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", 100);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler2());
            return new XmlElement(root.ledger(), file, "", parser.parse(source).getDocumentElement());
        } catch (SAXException | IOException | ParserConfigurationException e) {
            throw root.error(file + describe(e));
        }
    }

    private static String describe(Exception e) {
        if (e instanceof UnsupportedEncodingException || e.getCause() instanceof CharConversionException) {
            return " is not in the encoding that it declares; save it as UTF-8";
        }
        String line = e instanceof SAXParseException at ? " at line " + at.getLineNumber() : "";
        return String.valueOf(e.getMessage()).contains("DOCTYPE")
                ? " has a DOCTYPE, which could declare entities; delete it"
                : " is not well-formed XML" + line + ": " + e.getMessage();
    }

    /** The elements at a path of tag names, as in {@code assets/solutions/solution}. */
    public List<XmlElement> all(String path) {
        String[] steps = path.split("/", 2);
        ignore(steps[0]);
        List<XmlElement> found = children().stream()
                .filter(child -> child.getTagName().equals(steps[0]))
                .map(child -> new XmlElement(ledger, file, place + steps[0] + "/", child))
                .toList();
        return new ArrayList<>(steps.length == 1 ? found : Lists.flatMap(found, child -> child.all(steps[1])));
    }

    /** Takes what changes nothing and is not worth keeping, by paths such as {@code files/executables} or {@code checker/@type}. */
    public void ignore(String... paths) {
        Stream.of(paths).forEach(path -> ledger.take(file, place + path));
    }

    /** Marks what changes no verdict, but is named as lost when the problem is converted. */
    public void carry(String... paths) {
        Stream.of(paths).forEach(path -> ledger.carry(file, place + path));
    }

    public Optional<XmlElement> first(String path) {
        return all(path).stream().findFirst();
    }

    /** The values of an attribute in all the elements at a path. */
    public List<String> attributes(String path, String name) {
        return all(path).stream().map(each -> each.attribute(name)).toList();
    }

    /** An attribute's value, or "" if it is absent. */
    public String attribute(String name) {
        ignore("@" + name);
        return element.getAttribute(name);
    }

    public boolean has(String attribute) {
        return !attribute(attribute).isEmpty();
    }

    public String text(String path) {
        return first(path).map(child -> child.element.getTextContent().strip()).orElse("");
    }
}

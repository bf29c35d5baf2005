package cairn.formats.read;

import cairn.support.io.BomStripper;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** An element of a package's XML file. The parser refuses a DOCTYPE, so the file can load nothing and declare no entity. */
public record XmlElement(Element element) {
    private static final int MAX_UNPACKED_BYTES = 4 << 20;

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
            return new XmlElement(parser.parse(source).getDocumentElement());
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
        List<XmlElement> found = new ArrayList<>();
        for (org.w3c.dom.Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child && child.getTagName().equals(steps[0])) {
                found.addAll(steps.length == 1 ? List.of(new XmlElement(child)) : new XmlElement(child).all(steps[1]));
            }
        }
        return found;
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
        return element.getAttribute(name);
    }

    public boolean has(String attribute) {
        return !attribute(attribute).isEmpty();
    }

    public String text(String path) {
        return first(path).map(child -> child.element.getTextContent().strip()).orElse("");
    }
}

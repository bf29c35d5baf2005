package cairn.problem.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.UnsupportedEncodingException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/**
 * The problems in a FreeProblemSet XML file, each field of which is streamed into a temporary file. It
 * is read by SAX because the JDK's pull parser prints some faults itself.
 */
public final class FpsContents extends DefaultHandler2 {
    private static final int MOST_FILES = 100_000;

    /** An element of an item, with its unit, name or language if it has one. */
    public record Field(String element, String attribute, Path file) {}

    private final TempDir temp;
    private final List<List<Field>> items = new ArrayList<>();
    private int fields;

    /** The text of the field being read, its element, and how deep in it the reading is. */
    private @Nullable Writer text;

    private String open = "";
    private int depth;
    private boolean inDoctype;

    private FpsContents(TempDir temp) {
        this.temp = temp;
    }

    /** The tests of a file of one problem, numbered as they come. */
    static List<DataFile> files(Path path, TempDir temp) throws IOException {
        List<List<Field>> items = items(path, temp);
        if (items.size() > 1) {
            throw new IOException("it holds several problems; export one");
        }
        Map<String, Integer> seen = new HashMap<>();
        return items.stream()
                .flatMap(List::stream)
                .filter(field -> isTest(field.element))
                .map(field -> {
                    String name = seen.merge(field.element, 1, Integer::sum)
                            + (field.element.equals("test_input") ? ".in" : ".out");
                    return new DataFile(path + "/" + name, name, () -> Files.newInputStream(field.file));
                })
                .toList();
    }

    private static boolean isTest(String element) {
        return element.equals("test_input") || element.equals("test_output");
    }

    public static List<List<Field>> items(Path path, TempDir temp) throws IOException {
        FpsContents contents = new FpsContents(temp);
        try (InputStream in = Files.newInputStream(path)) {
            contents.parser().parse(new InputSource(contents.guarded(in)));
        } catch (UnsupportedEncodingException e) {
            throw new IOException("it declares the unknown encoding " + e.getMessage(), e);
        } catch (SAXParseException e) {
            String fault = e.getException() instanceof CharConversionException
                    ? "it is not in the encoding that it declares, or else UTF-8"
                    : "it is not well-formed XML" + (e.getLineNumber() > 0 ? " at line " + e.getLineNumber() : "");
            throw new IOException(fault + ": " + e.getMessage(), e);
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException(e.getMessage(), e);
        } finally {
            IOUtils.closeQuietly(contents.text);
        }
        return contents.items;
    }

    private XMLReader parser() throws SAXException, ParserConfigurationException {
        XMLReader xml = SAXParserFactory.newDefaultNSInstance().newSAXParser().getXMLReader();
        xml.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        xml.setProperty("http://xml.org/sax/properties/declaration-handler", this);
        xml.setProperty("http://xml.org/sax/properties/lexical-handler", this);
        // By default a CDATA section, which is a whole test, is held in memory.
        xml.setProperty("jdk.xml.cdataChunkSize", 1 << 16);
        // These count every &lt; too. No entity can be declared, so none can blow the file up.
        xml.setProperty("jdk.xml.totalEntitySizeLimit", "0");
        xml.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        xml.setContentHandler(this);
        xml.setErrorHandler(this);
        return xml;
    }

    /** The JDK's parser prints a line of its own if the file ends inside the DOCTYPE, so it is not let that far. */
    private InputStream guarded(InputStream xml) {
        return new ProxyInputStream(xml) {
            @Override
            protected void afterRead(int count) throws IOException {
                if (count < 0 && inDoctype) {
                    throw new IOException("it is not well-formed XML: it ends inside its DOCTYPE");
                }
            }
        };
    }

    @Override
    public void startDTD(String name, @Nullable String publicId, @Nullable String systemId) {
        inDoctype = true;
    }

    @Override
    public void endDTD() {
        inDoctype = false;
    }

    @Override
    public void startElement(String uri, String element, String qualified, Attributes attributes) throws SAXException {
        if (text != null && isTest(open)) {
            throw new SAXException("a test holds the element <" + element + ">, where only text belongs");
        }
        if (text != null) {
            depth++;
        } else if (element.equals("item") || (items.isEmpty() && isTest(element))) {
            items.add(new ArrayList<>());
        }
        if (text == null && !items.isEmpty() && !element.matches("item|img")) {
            if (++fields > MOST_FILES) {
                throw new SAXException("it is past the limit of 100,000 inputs and answers");
            }
            Field field = new Field(element, requireNonNullElse(attributes.getValue(0), ""), temp.newFile(""));
            items.get(items.size() - 1).add(field);
            text = new OutputStreamWriter(Uncheck.apply(TempDir::create, field.file), UTF_8);
            open = element;
            depth = 0;
        }
    }

    @Override
    public void characters(char[] read, int start, int length) {
        Writer out = text;
        if (out != null) {
            Uncheck.run(() -> out.write(read, start, length));
        }
    }

    @Override
    public void endElement(String uri, String element, String qualified) {
        if (text != null && depth-- == 0) {
            Uncheck.run(text::close);
            text = null;
        }
    }

    @Override
    public void internalEntityDecl(String name, String value) throws SAXException {
        skippedEntity(name);
    }

    @Override
    public void externalEntityDecl(String name, @Nullable String publicId, String systemId) throws SAXException {
        skippedEntity(name);
    }

    @Override
    public void skippedEntity(String name) throws SAXException {
        throw new SAXException("it has an entity of its own, " + name + "; write the text out");
    }
}

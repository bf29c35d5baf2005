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
 * Reads the problems in a FreeProblemSet XML file, and streams each of their fields into a temporary file. It uses SAX because
 * the JDK's pull parser prints some errors itself.
 */
public final class FpsContents extends DefaultHandler2 {
    private static final int MAX_FIELDS = 100_000;

    /** An element of a problem, with its first attribute (a unit, name or language) or else "", and the file that holds its text. */
    public record Field(String element, String attribute, Path file) {}

    private final TempDir temp;
    private final List<List<Field>> items = new ArrayList<>();
    private int fields;

    /** The writer of the field being read, or null between fields. */
    private @Nullable Writer text;

    private boolean inTest;
    /** How many elements are open inside the field being read. */
    private int depth;

    private boolean inDoctype;

    private FpsContents(TempDir temp) {
        this.temp = temp;
    }

    /** The inputs and answers in a file of one problem, named 1.in, 1.out and so on. */
    static List<DataFile> files(Path path, TempDir temp) throws IOException {
        List<List<Field>> items = items(path, temp);
        if (items.size() > 1) {
            throw new IOException("it holds several problems; export one");
        }
        Map<String, Integer> seen = new HashMap<>();
        List<DataFile> files = new ArrayList<>();
        for (Field field : items.isEmpty() ? List.<Field>of() : items.get(0)) {
            if (isTest(field.element)) {
                String extension = field.element.equals("test_input") ? ".in" : ".out";
                String name = seen.merge(extension, 1, Integer::sum) + extension;
                files.add(new DataFile(path + "/" + name, name, () -> Files.newInputStream(field.file)));
            }
        }
        return files;
    }

    private static boolean isTest(String element) {
        return element.equals("test_input") || element.equals("test_output");
    }

    /** The fields of each problem in a file. */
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
        // These limits count every &lt; too. Lifting them is safe, since entity declarations are rejected.
        xml.setProperty("jdk.xml.totalEntitySizeLimit", "0");
        xml.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        xml.setContentHandler(this);
        xml.setErrorHandler(this);
        return xml;
    }

    /** Fails if the file ends inside its DOCTYPE, before the JDK's parser can print a message of its own about that. */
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
        if (text != null && inTest) {
            throw new SAXException("a test holds the element <" + element + ">, where only text belongs");
        } else if (text != null) {
            depth++;
            return;
        }
        if (element.equals("item") || (items.isEmpty() && isTest(element))) {
            items.add(new ArrayList<>());
        }
        if (!items.isEmpty() && !element.matches("item|img")) {
            if (++fields > MAX_FIELDS) {
                throw new SAXException("it is past the limit of 100,000 inputs and answers");
            }
            Field field = new Field(element, requireNonNullElse(attributes.getValue(0), ""), temp.newFile(""));
            items.get(items.size() - 1).add(field);
            text = new OutputStreamWriter(Uncheck.apply(TempDir::create, field.file), UTF_8);
            inTest = isTest(element);
            depth = 0;
        }
    }

    @Override
    public void characters(char[] chunk, int start, int length) {
        if (text != null) {
            Uncheck.accept(text::write, chunk, start, length);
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

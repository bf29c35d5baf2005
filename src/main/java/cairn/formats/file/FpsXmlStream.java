package cairn.formats.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.problem.store.BuiltTest;
import cairn.support.io.DataFile;
import cairn.support.message.Markup;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.charset.CharacterCodingException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Streams the XML of an FPS (Free Problem Set) file, with one element per line and text in CDATA. */
public final class FpsXmlStream {
    private static final int CHUNK_CHARS = 1 << 16;
    private static final Pattern INSIDE_CDATA_END = Pattern.compile("(?<=]])(?=>)");

    private final XMLStreamWriter xml;

    public FpsXmlStream(OutputStream out) throws XMLStreamException {
        xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(new OutputStreamWriter(out, UTF_8));
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        xml.writeStartElement("fps");
        xml.writeAttribute("version", "1.2");
        xml.writeCharacters("\n");
    }

    /** Opens an element that has children, until {@link #end}. */
    public void begin(String element) throws XMLStreamException {
        xml.writeStartElement(element);
        xml.writeCharacters("\n");
    }

    public void source(String element, String language, String code) throws XMLStreamException {
        xml.writeStartElement(element);
        xml.writeAttribute("language", language);
        cdata(Markup.withoutControls(code));
        end();
    }

    public void limit(String element, String unit, long value) throws XMLStreamException {
        xml.writeStartElement(element);
        xml.writeAttribute("unit", unit);
        xml.writeCharacters(Long.toString(value));
        end();
    }

    public void text(String element, String text) throws XMLStreamException {
        xml.writeStartElement(element);
        cdata(Markup.withoutControls(text));
        end();
    }

    /** Writes pictures, given in Base64 and keyed by the URLs that the statement uses. */
    public void pictures(Map<String, String> pictures) throws XMLStreamException {
        for (Map.Entry<String, String> picture : pictures.entrySet()) {
            xml.writeStartElement("img");
            text("src", picture.getKey());
            text("base64", picture.getValue());
            end();
        }
    }

    /** Writes a sample or a test, as {@code kind} says. QDUOJ needs each answer to follow its input. */
    public void test(String kind, Optional<String> name, BuiltTest test) throws XMLStreamException, IOException {
        data(kind + "_input", name, test.input().named("the input of the test " + test.name()));
        data(kind + "_output", name, test.output().named("the answer of the test " + test.name()));
    }

    /** Copies a test's file exactly, in chunks, or throws if XML cannot represent it. */
    private void data(String element, Optional<String> name, DataFile file) throws XMLStreamException, IOException {
        xml.writeStartElement(element);
        if (name.isPresent()) {
            xml.writeAttribute("name", name.get());
        }
        try (Reader in = Channels.newReader(Channels.newChannel(file.open()), UTF_8)) {
            CharBuffer chunk = CharBuffer.allocate(CHUNK_CHARS);
            while (in.read(chunk) >= 0) {
                chunk.flip();
                // A surrogate pair must stay within one CDATA section.
                int complete = chunk.length() - (Character.isHighSurrogate(chunk.get(chunk.length() - 1)) ? 1 : 0);
                cdata(requireXmlSafe(chunk.subSequence(0, complete).toString(), file));
                chunk.position(complete).compact();
            }
        } catch (CharacterCodingException e) {
            throw new UsageException("the format fps cannot carry " + file.name() + ": it is not UTF-8");
        }
        end();
    }

    /** Rejects control characters: a parser would turn CR into LF, and XML cannot represent the others. */
    private static String requireXmlSafe(String text, DataFile file) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c < ' ' && c != '\n' && c != '\t') || c >= 0xFFFE) {
                throw new UsageException("the format fps cannot carry " + file.name() + ": it has the character U+"
                        + HexFormat.of().withUpperCase().toHexDigits(c));
            }
        }
        return text;
    }

    private void cdata(String text) throws XMLStreamException {
        for (String section : text.contains("]]>") ? INSIDE_CDATA_END.split(text, -1) : new String[] {text}) {
            xml.writeCData(section);
        }
    }

    public void end() throws XMLStreamException {
        xml.writeEndElement();
        xml.writeCharacters("\n");
    }

    public void finish() throws XMLStreamException {
        end();
        xml.flush();
    }
}

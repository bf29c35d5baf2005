package cairn.formats.fps;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.source.Source;
import cairn.problem.store.BuiltTest;
import cairn.support.io.DataFile;
import cairn.support.message.Markup;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.charset.CharacterCodingException;
import java.util.HexFormat;
import java.util.Map;

/** Streams the XML of an FPS (Free Problem Set) file, with one element per line and text in CDATA. */
record FpsXmlStream(Writer out) {
    private static final int CHUNK_CHARS = 1 << 16;

    /** Writes a line of XML as it is. */
    void line(String xml) throws IOException {
        out.write(xml + "\n");
    }

    void text(String element, String text) throws IOException {
        line("<" + element + ">" + cdata(Markup.withoutControls(text)) + "</" + element + ">");
    }

    void source(String element, DataFile code) throws IOException {
        String language = Source.of(code).language().title();
        String text = cdata(Markup.withoutControls(new String(code.read(InputStream::readAllBytes), UTF_8)));
        line("<" + element + " language=\"" + language + "\">" + text + "</" + element + ">");
    }

    /** Writes pictures, given in Base64 and keyed by the URLs that the statement uses. */
    void pictures(Map<String, String> pictures) throws IOException {
        for (Map.Entry<String, String> picture : pictures.entrySet()) {
            out.write("<img>");
            text("src", picture.getKey());
            text("base64", picture.getValue());
            line("</img>");
        }
    }

    /** QDUOJ needs each answer to follow its input. */
    void test(String name, BuiltTest test) throws IOException {
        String attribute = " name=\"" + Markup.escape(name) + "\"";
        data("test_input", attribute, test.input().named("the input of the test " + test.name()));
        data("test_output", attribute, test.output().named("the answer of the test " + test.name()));
    }

    /** Copies a test's file exactly, in chunks, or throws if XML cannot represent it. */
    private void data(String element, String attribute, DataFile file) throws IOException {
        out.write("<" + element + attribute + ">");
        try (Reader in = Channels.newReader(Channels.newChannel(file.open()), UTF_8)) {
            CharBuffer chunk = CharBuffer.allocate(CHUNK_CHARS);
            while (in.read(chunk) >= 0) {
                chunk.flip();
                // A surrogate pair must stay within one CDATA section.
                int complete = chunk.length() - (Character.isHighSurrogate(chunk.get(chunk.length() - 1)) ? 1 : 0);
                out.write(cdata(requireXmlSafe(chunk.subSequence(0, complete).toString(), file)));
                chunk.position(complete).compact();
            }
        } catch (CharacterCodingException e) {
            throw new UsageException("the format fps cannot carry " + file.name() + ": it is not UTF-8");
        }
        line("</" + element + ">");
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

    /** Text as CDATA. The terminator of a section cannot occur inside one, so it is split between two. */
    private static String cdata(String text) {
        return "<![CDATA[" + text.replace("]]>", "]]]]><![CDATA[>") + "]]>";
    }
}

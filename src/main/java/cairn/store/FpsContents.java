package cairn.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.DataFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The tests in a FreeProblemSet XML file of one problem, numbered as they come. */
final class FpsContents {
    private static final long MOST_BYTES = 256L << 20;

    private FpsContents() {}

    static List<DataFile> files(Path path) throws IOException {
        if (Files.size(path) > MOST_BYTES) {
            throw new IOException("it is past the limit of 256 MiB for an FPS file");
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        List<DataFile> files = new ArrayList<>();
        Map<String, Integer> seen = new HashMap<>();
        try (InputStream in = Files.newInputStream(path)) {
            XMLStreamReader xml = factory.createXMLStreamReader(in);
            while (xml.hasNext()) {
                String element = xml.next() == XMLStreamReader.START_ELEMENT ? xml.getLocalName() : "";
                int number = seen.merge(element, 1, Integer::sum);
                if (element.equals("item") && number > 1) {
                    throw new IOException("it holds several problems; export one");
                }
                if (element.equals("test_input") || element.equals("test_output")) {
                    String name = number + (element.equals("test_input") ? ".in" : ".out");
                    byte[] content = xml.getElementText().getBytes(UTF_8);
                    files.add(new DataFile(path + "/" + name, name, () -> new ByteArrayInputStream(content)));
                }
            }
        } catch (XMLStreamException e) {
            throw new IOException("it is not well-formed XML", e);
        }
        return files;
    }
}

package cairn.formats.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.problem.store.BuiltTest;
import cairn.support.io.HashedFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Streams files into a reproducible zip: its bytes depend only on the files and their order. */
public final class ZipWriter {
    private static final int FILE_MODE = 0100644;
    private static final int EXECUTABLE_MODE = 0100755;

    private final String root;
    private final ZipArchiveOutputStream zip;

    /** Starts a zip whose entry names all begin with {@code root}. The caller closes the stream. */
    public ZipWriter(OutputStream out, String root) {
        this(new ZipArchiveOutputStream(out), root);
    }

    private ZipWriter(ZipArchiveOutputStream zip, String root) {
        this.zip = zip;
        this.root = root;
    }

    /** A writer for a subfolder of this zip. {@code name} must end in a slash. */
    public ZipWriter folder(String name) {
        return new ZipWriter(zip, root + name);
    }

    public void add(String name, HashedFile file) throws IOException {
        beginEntry(name, file.bytes(), FILE_MODE);
        Files.copy(file.path(), zip);
        zip.closeArchiveEntry();
    }

    public void add(String name, YamlMapping yaml) throws IOException {
        add(name, yaml.text());
    }

    public void add(String name, String text) throws IOException {
        add(name, text.getBytes(UTF_8));
    }

    public void add(String name, byte[] content) throws IOException {
        add(name, content, false);
    }

    public void add(String name, byte[] content, boolean executable) throws IOException {
        beginEntry(name, content.length, executable ? EXECUTABLE_MODE : FILE_MODE);
        zip.write(content);
        zip.closeArchiveEntry();
    }

    /** Adds a test's input as {@code STEM.in}, and its answer under the same stem. */
    public void addTest(String stem, BuiltTest test, String answerExtension) throws IOException {
        add(stem + ".in", test.input());
        add(stem + answerExtension, test.output());
    }

    /** Adds tests as {@code PREFIX1.in}, {@code PREFIX1.out} and so on. */
    public void addNumberedTests(String prefix, List<BuiltTest> tests) throws IOException {
        for (int i = 0; i < tests.size(); i++) {
            addTest(prefix + (i + 1), tests.get(i), ".out");
        }
    }

    /** Adds each file under its key, prefixed by {@code folder}. */
    public void addAll(String folder, Map<String, Path> files) throws IOException {
        for (Map.Entry<String, Path> file : files.entrySet()) {
            add(folder + file.getKey(), Files.readAllBytes(file.getValue()));
        }
    }

    public void addAll(Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            add(file.getKey(), file.getValue());
        }
    }

    private void beginEntry(String name, long bytes, int mode) throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(root + name);
        // A zip stores local time, so one local time gives the same bytes in every zone.
        ZonedDateTime time = LocalDateTime.of(2020, 2, 2, 12, 0).atZone(ZoneId.systemDefault());
        entry.setTime(time.toInstant().toEpochMilli());
        entry.setUnixMode(mode);
        // A stream can switch to zip64 only for an entry whose size it knows beforehand.
        entry.setSize(bytes);
        zip.putArchiveEntry(entry);
    }

    public void finish() throws IOException {
        zip.finish();
    }
}

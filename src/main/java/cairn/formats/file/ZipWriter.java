package cairn.formats.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.problem.store.BuiltTest;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.io.function.Uncheck;

/** Streams files into a reproducible zip: its bytes depend only on the files and their order. I/O errors are unchecked. */
public final class ZipWriter {
    private static final int FILE_MODE = 0100644;
    private static final int EXECUTABLE_MODE = 0100755;

    private final ZipArchiveOutputStream zip;
    private final String root;
    private final Set<String> paths;

    private ZipWriter(ZipArchiveOutputStream zip, String root, Set<String> paths) {
        this.zip = zip;
        this.paths = paths;
        this.root = root;
    }

    /** Writes a whole zip of the files that {@code content} adds. The caller closes the stream. */
    public static void write(OutputStream out, Consumer<ZipWriter> content) {
        ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out);
        content.accept(new ZipWriter(zip, "", new HashSet<>()));
        Uncheck.run(zip::finish);
    }

    /** A writer for a subfolder of this zip. {@code name} must end in a slash. */
    public ZipWriter folder(String name) {
        return new ZipWriter(zip, root + name, paths);
    }

    /** This name or, if a file has it already, the name with a number before its extension. */
    public String freeName(String name) {
        String free = name;
        for (int copy = 2; paths.contains(root + free); copy++) {
            free = name.replaceFirst("([.][^./]*)?$", "-" + copy + "$1");
        }
        return free;
    }

    public void add(String name, HashedFile file) {
        addEntry(name, file.bytes(), FILE_MODE, DataFile.of(file.path()));
    }

    public void add(String name, DataFile file) {
        add(name, file.read(InputStream::readAllBytes));
    }

    public void add(String name, YamlMapping yaml) {
        add(name, yaml.text());
    }

    public void add(String name, String text) {
        add(name, text.getBytes(UTF_8));
    }

    public void add(String name, byte[] content) {
        add(name, content, false);
    }

    public void add(String name, byte[] content, boolean executable) {
        addEntry(name, content.length, executable ? EXECUTABLE_MODE : FILE_MODE, DataFile.of(name, content));
    }

    /** Adds a test's input as {@code STEM.in}, and its answer under the same stem. */
    public void addTest(String stem, BuiltTest test, String answerExtension) {
        add(stem + ".in", test.input());
        add(stem + answerExtension, test.output());
    }

    /** Adds tests as {@code PREFIX1.in}, {@code PREFIX1.out} and so on. */
    public void addNumberedTests(String prefix, List<BuiltTest> tests) {
        for (int i = 0; i < tests.size(); i++) {
            addTest(prefix + (i + 1), tests.get(i), ".out");
        }
    }

    /** Adds each file under its key, prefixed by {@code folder}. */
    public void addAll(String folder, Map<String, Path> files) {
        files.forEach((name, file) -> add(folder + name, DataFile.of(file)));
    }

    private void addEntry(String name, long bytes, int mode, DataFile content) {
        paths.add(root + name);
        ZipArchiveEntry entry = new ZipArchiveEntry(root + name);
        // A zip stores local time, so one local time gives the same bytes in every zone.
        ZonedDateTime time = ZonedDateTime.of(2020, 2, 2, 12, 0, 0, 0, ZoneId.systemDefault());
        entry.setTime(time.toInstant().toEpochMilli());
        entry.setUnixMode(mode);
        // A stream can switch to zip64 only for an entry whose size it knows beforehand.
        entry.setSize(bytes);
        Uncheck.accept(zip::putArchiveEntry, entry);
        content.read(in -> in.transferTo(zip));
        Uncheck.run(zip::closeArchiveEntry);
    }
}

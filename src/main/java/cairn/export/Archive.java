package cairn.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** A zip whose bytes depend only on the files put into it, and their order. */
final class Archive {
    private static final int PLAIN = 0100644;
    private static final int RUNNABLE = 0100755;

    private final String root;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes);

    /** A zip whose names all start with {@code root}. */
    Archive(String root) {
        this.root = root;
    }

    void add(String name, byte[] content) throws IOException {
        add(name, content, PLAIN);
    }

    void add(String name, String text) throws IOException {
        add(name, text.getBytes(UTF_8), PLAIN);
    }

    void addScript(String name, String text) throws IOException {
        add(name, text.getBytes(UTF_8), RUNNABLE);
    }

    private void add(String name, byte[] content, int mode) throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(root + name);
        // A zip stores local time, so one local time gives the same bytes in every zone.
        entry.setTime(LocalDateTime.of(2020, 2, 2, 12, 0)
                .atZone(ZoneId.systemDefault())
                .toInstant()
                .toEpochMilli());
        entry.setUnixMode(mode);
        zip.putArchiveEntry(entry);
        zip.write(content);
        zip.closeArchiveEntry();
    }

    byte[] finish() throws IOException {
        zip.close();
        return bytes.toByteArray();
    }
}

package cairn.support.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.support.io.DataFile;
import cairn.support.io.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.Uncheck;

/** Hashes and stamps of texts and files, which change whenever the text or the file does.  */
public final class Fingerprint {
    private Fingerprint() {}

    public static String of(List<String> parts) {
        return of(unhashed(parts).getBytes(UTF_8));
    }

    /** Joins the parts unambiguously, without hashing. That spares a short command the 15 ms that Java takes to set up a hash. */
    public static String unhashed(List<String> parts) {
        StringBuilder text = new StringBuilder();
        for (String part : parts) {
            text.append(part.length()).append(':').append(part);
        }
        return text.toString();
    }

    public static String of(byte[] content) {
        return DigestUtils.sha256Hex(content);
    }

    public static String ofContent(DataFile file) {
        return file.read(DigestUtils::sha256Hex);
    }

    public static String ofContent(Path file) {
        return ofContent(DataFile.of(file));
    }

    /**
     * A stamp that changes with any edit of a file, even one that keeps its size and date. On Unix it holds the time of
     * the inode's last change, which no program can set; elsewhere it is a hash of the content.
     */
    public static String stampOf(Path file) {
        return Platform.isWindows()
                ? ofContent(file)
                : Uncheck.get(() -> new TreeMap<>(Files.readAttributes(file, "unix:ino,size,ctime")).toString());
    }

    /** A stamp of size and date, for a large file that is replaced rather than edited, such as a compiler. */
    public static String ofInstalled(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return attributes.size() + "@" + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
    }
}

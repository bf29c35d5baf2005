package cairn.support.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;

/** A file that no longer changes, with its size and its SHA-256 hash in hexadecimal. */
public record HashedFile(Path path, long bytes, String sha256) {
    /** The empty input, for a program that reads none. */
    public static final HashedFile NO_INPUT = new HashedFile(Platform.NO_INPUT, 0, "");

    public static HashedFile of(Path path) {
        return DataFile.of(path).read(in -> new HashedFile(path, Files.size(path), DigestUtils.sha256Hex(in)));
    }

    /** The hash that a file with this content would have. */
    public static String hashOf(IOConsumer<OutputStream> content) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        Uncheck.accept(content, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        return HexFormat.of().formatHex(digest.digest());
    }

    /** The file under the name that messages should give it. */
    public DataFile named(String name) {
        return DataFile.named(name, path);
    }

    /** A short file as text to show. Bytes that are not UTF-8 become replacement characters. */
    public String text() {
        return DataFile.of(path).read(in -> new String(in.readAllBytes(), UTF_8));
    }
}

package cairn.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;

/** A finished file, with its length and its hash as {@code sha256sum} prints it. */
public record HashedFile(Path path, long bytes, String sha256) {
    public static HashedFile of(Path path) {
        return DataFile.of(path).read(in -> new HashedFile(path, Files.size(path), DigestUtils.sha256Hex(in)));
    }

    /** The file under the name that messages should give it. */
    public DataFile named(String name) {
        return new DataFile(name, name, () -> Files.newInputStream(path));
    }

    /** The whole content, of a file that is known to be short. */
    public String text() {
        return DataFile.of(path).read(in -> new String(in.readAllBytes(), UTF_8));
    }
}

package cairn.support.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;

/**
 * A readable file with a name for messages. It may be on disk, in a zip or in memory.
 *
 * @param name the path as the user would type it
 * @param relative the path within the folder or zip that it was found in, with forward slashes
 */
public record DataFile(String name, String relative, IOSupplier<InputStream> opener) {
    public static DataFile of(Path path) {
        return of(path, String.valueOf(path.getFileName()));
    }

    public static DataFile of(Path path, String relative) {
        return new DataFile(path.toString(), relative, () -> Files.newInputStream(path));
    }

    /** A file under the name that messages should give it. */
    public static DataFile named(String name, Path path) {
        return new DataFile(name, name, () -> Files.newInputStream(path));
    }

    public static DataFile of(String name, byte[] content) {
        return new DataFile(name, name, () -> new ByteArrayInputStream(content));
    }

    /** Wraps a stream, so the file can be read only once. */
    public static DataFile of(String name, InputStream content) {
        return new DataFile(name, name, () -> content);
    }

    /** Stands for a path that could not be listed. The error is thrown on opening it, so that it stops no other file. */
    public static DataFile unreadable(Path path, IOException error) {
        return new DataFile(path.toString(), path.toString(), () -> {
            throw error;
        });
    }

    public InputStream open() throws IOException {
        return opener.get();
    }

    /** Opens, reads and closes the file. A failure becomes a {@link UsageException} that names it. */
    public <T> T read(IOFunction<InputStream, T> reading) {
        try (InputStream in = open()) {
            return reading.apply(in);
        } catch (IOException e) {
            throw UsageException.of("read", name, e);
        } catch (UncheckedIOException e) {
            throw UsageException.of("read", name, requireNonNull(e.getCause()));
        }
    }

    /** The text of a short file that a person wrote, which must be UTF-8 unless a byte order mark says otherwise. */
    public String text() {
        byte[] bytes = bytesAfterMark();
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new UsageException(name + " is not UTF-8; save it as UTF-8");
        }
    }

    /** The bytes of a short file after any byte order mark, one character each, to search for ASCII or to pass on. */
    public String latin1Text() {
        return new String(bytesAfterMark(), ISO_8859_1);
    }

    private byte[] bytesAfterMark() {
        return read(in -> BomStripper.of(in).bytes().readAllBytes());
    }

    /** The file's first ten lines, escaped for printing. */
    public List<String> preview() {
        return read(in -> Escaper.lines(in.readNBytes(1 << 16), 10));
    }

    public String baseName() {
        return relative.substring(relative.lastIndexOf('/') + 1);
    }

    /** True if the name has this suffix, ignoring case. */
    public boolean endsWith(String suffix) {
        return name.regionMatches(true, name.length() - suffix.length(), suffix, 0, suffix.length());
    }
}

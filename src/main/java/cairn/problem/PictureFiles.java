package cairn.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.support.io.Folders;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the pictures that a statement names, and only inside the problem's folder. */
public final class PictureFiles {
    private static final String EXTENSION = "[.](?i:png|jpe?g|gif|bmp|webp|svg|pdf)";
    private static final Pattern ADDRESS = Pattern.compile("][(:]\\s*<?([^]\\n<>]*?" + EXTENSION + ")(?![\\w./-])");

    private PictureFiles() {}

    /** Finds the file that the address of a Markdown image names. The exception's message says why there is none. */
    public static Path find(Path folder, String address) throws IOException {
        String path = decoded(address);
        if (path.matches("(?s)(/|~/|[A-Za-z][A-Za-z0-9+.-]*:).*")
                || List.of(path.split("/")).contains("..")) {
            throw new IOException("it must be a path inside the problem's folder, without \"..\"; copy it there");
        }
        Path file = Folders.resolve(folder, path).normalize();
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no such file in the problem's folder");
        }
        if (!file.toRealPath().startsWith(folder.toRealPath())) {
            throw new IOException("it is a link that leads out of the problem's folder; copy it there");
        }
        if (!path.matches("(?s).*" + EXTENSION)) {
            throw new IOException("its name must end in .png, .jpg, .jpeg, .gif, .bmp, .webp, .svg or .pdf");
        }
        return file;
    }

    /** The path that an address stands for. A percent sign that starts no escape is itself. */
    public static String decoded(String address) {
        String encoded = address.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
        return URLDecoder.decode(encoded, UTF_8).replace('\\', '/');
    }

    /** The pictures that this Markdown names. A pattern finds them, so that loading a problem needs no Markdown parser. */
    public static Stream<Path> namedIn(Path folder, String markdown) {
        return ADDRESS.matcher(markdown).results().flatMap(address -> {
            try {
                return Stream.of(find(folder, address.group(1).replaceAll("\\\\(\\p{Punct})", "$1")));
            } catch (IOException reportedWhenTheStatementIsRendered) {
                return Stream.empty();
            }
        });
    }
}

package cairn.support.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.support.message.Escaper;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * File names as text that loses nothing. A name is bytes, and Java reads all that it cannot decode as one and the same
 * character. Here such a byte is spelled {@code <0xD1>}, so different names stay different.
 */
public final class FileNames {
    private static final Pattern SPELLED = Pattern.compile("<0x([0-9A-F]{2})>");

    private FileNames() {}

    public static String of(byte[] name) {
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < name.length) {
            int c = Escaper.decode(name, at, name.length);
            boolean spelled = c == Escaper.MALFORMED || (c == '<' && looksSpelled(name, at));
            text.append(spelled ? "<" + Escaper.hex(name[at]) + ">" : Character.toString(c));
            at += Escaper.bytesOf(c);
        }
        return text.toString();
    }

    private static boolean looksSpelled(byte[] name, int at) {
        return SPELLED.matcher(new String(name, at, name.length - at, ISO_8859_1))
                .lookingAt();
    }

    /** The path of a file below a folder, with forward slashes. */
    public static String relative(Path folder, Path file) {
        Path relative = folder.relativize(file);
        if (isPlain(relative)) {
            return relative.toString().replace(relative.getFileSystem().getSeparator(), "/");
        }
        StringJoiner text = new StringJoiner("/");
        Path reached = folder;
        for (Path part : relative) {
            reached = reached.resolve(part);
            text.add(isPlain(part) ? part.toString() : of(lastName(reached)));
        }
        return text.toString();
    }

    private static boolean isPlain(Path name) {
        try {
            return name.getFileSystem().getPath(name.toString()).equals(name)
                    && !name.toString().contains("<0x");
        } catch (InvalidPathException notInThisLocale) {
            return false;
        }
    }

    /** Only a path's URI gives its bytes away. */
    private static byte[] lastName(Path path) {
        String uri = path.toUri().toASCIIString().replaceFirst("/$", "");
        String name = uri.substring(uri.lastIndexOf('/') + 1).replace("+", "%2B");
        return URLDecoder.decode(name, ISO_8859_1).getBytes(ISO_8859_1);
    }

    /** The reverse of {@link #relative}. It fails rather than name anything outside the folder. */
    public static Path resolve(Path folder, String relative) throws IOException {
        Path path = folder;
        try {
            for (String part : relative.split("/", -1)) {
                if (Platform.isWindows() && !suitsWindows(part)) {
                    throw new IOException("no file can have its name on Windows");
                }
                path = path.resolve(SPELLED.matcher(part).find() ? unspelled(part) : Path.of(part));
                if (part.equals("..") || relative.startsWith("/") || !path.startsWith(folder)) {
                    throw new IOException("its name leads outside " + folder);
                }
            }
        } catch (IllegalArgumentException e) {
            throw new IOException("no file can have its name here", e);
        }
        return path;
    }

    /** Windows refuses some signs, drops a last dot or space, and takes some names for devices, whatever their ending. */
    static boolean suitsWindows(String name) {
        return name.matches("[.]{1,2}")
                || !name.matches(
                        "(?is).*[<>:\"\\\\|?*\\x00-\\x1F].*|.*[. ]|(con|prn|aux|nul|(com|lpt)[1-9]) *([.].*)?");
    }

    private static Path unspelled(String name) {
        String encoded = URLEncoder.encode(name, UTF_8).replace("+", "%20").replaceAll("%3C0x([0-9A-F]{2})%3E", "%$1");
        return requireNonNull(Path.of(URI.create("file:///" + encoded)).getFileName());
    }
}

package cairn.support.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Creates, lists and deletes folders, and converts between paths and the relative names of files. */
public final class Folders {
    /** The character that Java puts in a file name for a byte that it cannot decode. */
    private static final String REPLACEMENT = "\uFFFD";

    /** So many names of the greatest length still make a path that every system takes. */
    private static final int MAX_DEPTH = 2;

    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rwx------");

    private Folders() {}

    /** Like {@link Files#createDirectories}, which on Java 17 refuses a link to a folder. */
    public static void create(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    /** Copies a file's content, and creates the target's parent folders. */
    public static Path copy(Path file, Path target) throws IOException {
        try (InputStream in = Files.newInputStream(file);
                OutputStream out = open(target)) {
            IOUtils.copy(in, out, 1 << 17);
        }
        return target;
    }

    /** Opens a temporary file for writing, and creates its parent folders. */
    public static OutputStream open(Path file) throws IOException {
        return Cleanup.uninterrupted(() -> {
            create(requireNonNull(file.getParent()));
            return Files.newOutputStream(file);
        });
    }

    /** The path of a file below a folder, with forward slashes, and with each name as {@link #nameOf} spells it. */
    public static String relative(Path folder, Path file) {
        Path relative = folder.relativize(file);
        if (!relative.toString().contains(REPLACEMENT) && !relative.toString().contains("<0x")) {
            return relative.toString().replace(relative.getFileSystem().getSeparator(), "/");
        }
        // Only a path's URI exposes its raw bytes.
        String encoded = folder.toUri().relativize(file.toUri()).getRawPath().replace("+", "%2B");
        return Stream.of(encoded.split("/"))
                .map(name -> nameOf(URLDecoder.decode(name, ISO_8859_1).getBytes(ISO_8859_1)))
                .collect(Collectors.joining("/"));
    }

    /** A file name as text. If it is not UTF-8, high bytes are spelled as {@code <0xD1>}. So is a literal {@code <} before 0x, to keep all names distinct. */
    public static String nameOf(byte[] name) {
        boolean isUtf8 = !new String(name, UTF_8).contains(REPLACEMENT);
        return Pattern.compile(isUtf8 ? "<(?=0x)" : "<(?=0x)|[^\\x00-\\x7F]")
                .matcher(new String(name, isUtf8 ? UTF_8 : ISO_8859_1))
                .replaceAll(
                        c -> String.format(Locale.ROOT, "<0x%02X>", c.group().codePointAt(0)));
    }

    /** The inverse of {@link #relative}. Fails if the path leads outside the folder. */
    public static Path resolve(Path folder, String relative) throws IOException {
        Path path = folder;
        try {
            for (String name : relative.split("/", -1)) {
                if (Platform.isWindows() && !isValidOnWindows(name)) {
                    throw new IOException("no file can have its name on Windows");
                }
                path = path.resolve(name.contains("<0x") ? withRawBytes(name) : Path.of(name));
                if (name.equals("..") || relative.startsWith("/") || !path.startsWith(folder)) {
                    throw new IOException("its name leads outside " + folder);
                }
            }
        } catch (IllegalArgumentException e) {
            throw new IOException("no file can have its name here", e);
        }
        return path;
    }

    /** True if Windows allows the name. It forbids some characters, a final dot or space, and device names with any extension. */
    static boolean isValidOnWindows(String name) {
        return name.matches("[.]{1,2}")
                || !name.matches(
                        "(?is).*[<>:\"\\\\|?*\\x00-\\x1F].*|.*[. ]|(con|prn|aux|nul|(com|lpt)[1-9]) *([.].*)?");
    }

    /** The inverse of {@link #nameOf}. */
    private static Path withRawBytes(String name) {
        String encoded = URLEncoder.encode(name, UTF_8).replaceAll("%3C0x([89A-F][0-9A-F]|3C)%3E", "%$1");
        return requireNonNull(
                Path.of(URI.create("file:///" + encoded.replace("+", "%20"))).getFileName());
    }

    /** The files at any depth, by their {@linkplain #relative relative paths}. */
    public static SortedMap<String, Path> filesUnder(Path root) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            walk.filter(Files::isRegularFile).forEach(file -> files.put(relative(root, file), file));
        }
        return files;
    }

    /** Creates a folder that only its owner can enter. */
    public static Path createPrivate(Path folder) throws IOException {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createDirectory(folder, PosixFilePermissions.asFileAttribute(OWNER_ONLY))
                : Files.createDirectory(folder);
    }

    /** Deletes a folder's contents. Returns false if the path is no folder, or is a link to one. */
    public static boolean deleteContents(Path path) throws IOException {

        if (!isRealFolder(path)) {
            return false;
        }
        // Folders that lie deep are first moved to the top, since a judged program may nest them beyond the longest
        // path.
        Deque<Path> lifted = new ArrayDeque<>();
        empty(path, 0, path, lifted);
        while (!lifted.isEmpty()) {
            Path folder = lifted.pop();
            empty(folder, 1, path, lifted);
            RetryingFiles.delete(folder);
        }
        return true;
    }

    private static void empty(Path folder, int depth, Path top, Deque<Path> lifted) throws IOException {
        for (Path child : children(folder)) {
            // The first way is the quickest, and does for most files.
            if (!child.toString().contains(REPLACEMENT) && child.toFile().delete()) {
                continue;
            }
            if (!isRealFolder(child)) {
                deleteFile(child);
            } else if (depth < MAX_DEPTH) {
                empty(child, depth + 1, top, lifted);
                RetryingFiles.delete(child);
            } else {
                lifted.push(Files.move(openUp(child), top.resolve(StaleTempFiles.uniqueName("deep-"))));
            }
        }
    }

    private static List<Path> children(Path folder) throws IOException {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(openUp(folder))) {
            entries.forEach(children::add);
        }
        return children;
    }

    /** Gives a folder back the permissions that a judged program may have taken from it. */
    private static Path openUp(Path folder) throws IOException {
        boolean isOpen =
                Platform.isWindows() || Files.getPosixFilePermissions(folder).containsAll(OWNER_ONLY);
        return isOpen ? folder : Files.setPosixFilePermissions(folder, OWNER_ONLY);
    }

    /** False for a link to a folder. Java takes a junction, which is Windows's other kind of link, for a folder. */
    private static boolean isRealFolder(Path path) throws IOException {
        return Files.isDirectory(path, NOFOLLOW_LINKS)
                && !(Platform.isWindows()
                        && Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS)
                                .isOther());
    }

    /** Deletes a file, or a folder and its contents, and returns true if it existed. Links are not followed. */
    static boolean delete(Path path) throws IOException {
        deleteContents(path);
        return deleteFile(path);
    }

    private static boolean deleteFile(Path path) throws IOException {
        if (Platform.isWindows() && !Files.isDirectory(path)) {
            // Windows cannot delete a read-only file.
            path.toFile().setWritable(true);
        }
        return RetryingFiles.delete(path);
    }
}

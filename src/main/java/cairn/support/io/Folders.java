package cairn.support.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Makes, lists and deletes folders. */
public final class Folders {
    private Folders() {}

    /** Like {@link Files#createDirectories}, which on Java 17 refuses a link to a folder. */
    public static void create(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    /** Copies a file's bytes into a new one, and makes the folders above that. */
    public static Path copy(Path file, Path target) throws IOException {
        try (InputStream in = Files.newInputStream(file);
                OutputStream out = open(target)) {
            IOUtils.copy(in, out, 1 << 17);
        }
        return target;
    }

    /** Opens a temporary file for writing, and makes the folders above it. */
    public static OutputStream open(Path file) throws IOException {
        return Cleanup.uninterrupted(() -> {
            create(requireNonNull(file.getParent()));
            return Files.newOutputStream(file);
        });
    }

    /** The files at any depth, by their relative paths as {@link FileNames} spells them. */
    public static SortedMap<String, Path> filesUnder(Path root) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            walk.filter(Files::isRegularFile).forEach(file -> files.put(FileNames.relative(root, file), file));
        }
        return files;
    }

    /** Creates a folder that only its owner can enter. */
    public static Path createPrivate(Path folder) throws IOException {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createDirectory(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                : Files.createDirectory(folder);
    }

    /** Windows's other kind of link, which Java takes for a folder. */
    private static boolean isJunction(Path folder) throws IOException {
        return Platform.isWindows()
                && Files.readAttributes(folder, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                        .isOther();
    }

    /** Deletes all in a folder. Returns false if it is none. */
    static boolean empty(Path path) throws IOException {
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) || isJunction(path)) {
            return false;
        }
        // A judged program may have taken away the permissions of its own folders.
        path.toFile().setReadable(true);
        path.toFile().setWritable(true);
        path.toFile().setExecutable(true);
        try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
            for (Path child : children) {
                delete(child);
            }
        }
        return true;
    }

    /** Deletes a file, or a folder and all in it, and returns whether it was there. Links are not followed. */
    static boolean delete(Path path) throws IOException {
        if (!empty(path) && Platform.isWindows()) {
            // There, a file that cannot be written cannot be deleted.
            path.toFile().setWritable(true);
        }
        return RetryingFiles.delete(path);
    }
}

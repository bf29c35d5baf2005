package cairn.problem.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.support.io.DataFile;
import cairn.support.io.FolderTransaction;
import cairn.support.io.NaturalOrder;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a folder, a zip or a tar archive, which can be read until it is closed. No link is followed, and an entry's name
 * is never used as a path.
 */
public record FileTree(List<Entry> entries, Closeable source) implements Closeable {
    public static final int MAX_ENTRIES = 100_000;

    private static final int ZIP_INDEX_SIGNATURE = 0x504B0102;

    public enum Kind {
        FILE,
        FOLDER,
        /** A symbolic link. Its content is its target. */
        LINK,
        /** A file or folder that could not be listed. Opening it tells why. */
        UNREADABLE
    }

    /** A file, folder or link, and its size once unpacked. */
    public record Entry(DataFile file, Kind kind, long size) {
        public String path() {
            return file.relative();
        }

        /** The entry at another relative path. It keeps its name for messages. */
        public Entry at(String path) {
            return new Entry(new DataFile(file.name(), path, file.opener()), kind, size);
        }

        public String linkTarget() {
            return file.read(in -> new String(in.readNBytes(4096), UTF_8));
        }
    }

    public static boolean isArchive(String name) {
        return !withoutArchiveEnding(name).equals(name);
    }

    public static String withoutArchiveEnding(String name) {
        return name.replaceFirst("(?i)[.](zip|tar|tgz|tar[.]gz)$", "");
    }

    /**
     * Opens a folder or an archive.
     *
     * @param name what the user calls it. Its ending tells the kind of an archive
     * @param names the encoding of the names in an archive that does not state its own, if not UTF-8
     * @param maxBytes the most that a tar archive may hold, since it is unpacked at once
     */
    public static FileTree open(Path path, String name, @Nullable Charset names, long maxBytes) throws IOException {
        if (Files.isDirectory(path)) {
            return new FileTree(FolderContents.of(path, Set.of()), () -> {});
        }
        if (Files.size(path) == 0) {
            throw new IOException("it is empty");
        }
        return name.matches("(?is).*[.](tar|tgz|gz)")
                ? TarContents.open(path, name, names, maxBytes)
                : ZipContents.open(path, name, names);
    }

    /** Counts the signatures of a zip's index. Opening a zip loads all of its index, which a small hostile file can make fill the heap. */
    public static int countZipEntries(Path path) throws IOException {
        int count = 0;
        int last = 0;
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = Files.newInputStream(path)) {
            for (int length = in.read(buffer); length > 0; length = in.read(buffer)) {
                for (int at = 0; at < length; at++) {
                    last = last << 8 | (buffer[at] & 0xFF);
                    count += last == ZIP_INDEX_SIGNATURE ? 1 : 0;
                }
            }
        }
        return count;
    }

    /** The entries in natural order and with plain paths, without hidden ones and those that macOS leaves in archives. */
    public List<Entry> visible() {
        return entries.stream()
                .map(entry -> entry.at(entry.path().replaceFirst("^(?:[.]?/)++|^[.]$", "")))
                .filter(entry -> !entry.path().isEmpty()
                        && Stream.of(entry.path().split("/")).noneMatch(TestFiles::isJunk))
                .sorted(Comparator.comparing(Entry::path, NaturalOrder::compare))
                .toList();
    }

    /** The files and links, if they are within the limit and are not part of an unfinished build. */
    public List<Entry> files(long maxBytes) throws IOException {
        List<Entry> files =
                entries.stream().filter(entry -> entry.kind != Kind.FOLDER).toList();
        if (files.size() > MAX_ENTRIES
                || files.stream().mapToDouble(Entry::size).sum() > maxBytes) {
            throw tooLarge(maxBytes);
        }
        if (files.stream().anyMatch(entry -> ("/" + entry.path()).endsWith("/" + FolderTransaction.JOURNAL))) {
            throw FolderContents.unfinishedSwap("the folder that it was made from");
        }
        return files;
    }

    static IOException tooLarge(long maxBytes) {
        String size = maxBytes < 1 << 30 ? (maxBytes >> 20) + " MiB" : (maxBytes >> 30) + " GiB";
        return new IOException(
                "it unpacks past the limit of " + size + " or 100,000 files; unpack it yourself if you trust it");
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}

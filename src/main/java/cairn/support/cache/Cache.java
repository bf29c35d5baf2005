package cairn.support.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.Objects.requireNonNull;

import cairn.support.io.AtomicFile;
import cairn.support.io.Folders;
import cairn.support.io.Resources;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the files of a folder under a key: the {@link Fingerprint} of all that went into them. They are copied in and
 * out, so nothing in use lies here, and whatever happens to the cache costs only time.
 */
public final class Cache {
    private static final long CAPACITY = 2L << 30;
    private static final int BLOCK = 4096;

    /** A file that grows by a byte for each block stored, so that its size tells when to look at all the entries. */
    private static final String TALLY = "tally";

    private static @Nullable Cache user;

    private final Optional<Path> root;
    private final String build;
    private final long capacity;

    Cache(Optional<Path> root, String build, long capacity) {
        this.root = root;
        this.build = build;
        this.capacity = capacity;
    }

    public static synchronized Cache user() {
        if (user == null) {
            try {
                user = new Cache(
                        folder(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home")),
                        build(Resources.location(Cache.class)),
                        CAPACITY);
            } catch (IOException | UncheckedIOException | InvalidPathException unusable) {
                user = new Cache(Optional.empty(), "", 0);
            }
        }
        return user;
    }

    /** A relative path counts as none. Java's home for a user without an account is "?". */
    static Optional<Path> folder(Map<String, String> environment, String system, String accountHome) {
        String usual = system.startsWith("Mac") ? "Library/Caches" : ".cache";
        return Stream.of(
                        Path.of(environment.getOrDefault("XDG_CACHE_HOME", "")),
                        Path.of(system.startsWith("Windows") ? environment.getOrDefault("LOCALAPPDATA", "") : ""),
                        Path.of(environment.getOrDefault("HOME", ""), usual),
                        Path.of(accountHome, usual))
                .filter(Path::isAbsolute)
                .findFirst()
                .map(folder -> folder.resolve("cairn"));
    }

    /** Tells one build of cairn's jar or classes from another of the same version. */
    static String build(Path code) throws IOException {
        List<String> parts = new ArrayList<>(List.of(code.toString()));
        for (Path file : Folders.filesUnder(code).values()) {
            parts.add(Fingerprint.ofInstalled(file));
        }
        return Files.isDirectory(code) ? Fingerprint.of(parts) : Fingerprint.spelledOut(parts);
    }

    /** Fills an empty folder with what was kept under the key. Otherwise it returns false, and the folder is empty. */
    public boolean restore(String key, Path folder) throws IOException {
        if (root.isEmpty()) {
            return false;
        }
        Path entry = entry(key);
        try (InputStream in = Files.newInputStream(entry)) {
            CacheEntry.unpack(wholeKey(key), in, folder);
        } catch (IOException missingOrDamaged) {
            PathUtils.cleanDirectory(folder);
            return false;
        }
        entry.toFile().setLastModified(System.currentTimeMillis());
        return true;
    }

    /** Keeps the folder's files if it can, in place of any others under the key. */
    public void keep(String key, Path folder) {
        try {
            keep(key, Folders.filesUnder(folder));
        } catch (IOException | UncheckedIOException unreadable) {
            // The work will be done again next time.
        }
    }

    /** The same for files that lie anywhere, by the names that they are to have in the folder. */
    void keep(String key, Map<String, Path> files) {
        try {
            long bytes = files.values().stream()
                    .mapToLong(file -> file.toFile().length())
                    .sum();
            if (root.isPresent() && bytes <= slack()) {
                store(entry(key), out -> CacheEntry.pack(wholeKey(key), files, out));
            }
        } catch (IOException | UncheckedIOException | UsageException unwritable) {
            // The work will be done again next time.
        }
    }

    private void store(Path entry, IOConsumer<OutputStream> content) throws IOException {
        Path top = root.orElseThrow();
        createPrivately(top);
        AtomicFile.write(entry, content);
        Path tally = Files.write(top.resolve(TALLY), new byte[(int) blocks(entry.toFile())], CREATE, APPEND);
        if (Files.size(tally) * BLOCK > slack() && Files.deleteIfExists(tally)) {
            evict(top);
        }
    }

    /** A contest's answers are secret. */
    private static void createPrivately(Path top) throws IOException {
        try {
            if (!Files.isDirectory(top)) {
                Folders.create(requireNonNull(top.getParent()));
                Folders.createPrivate(top);
            }
        } catch (FileAlreadyExistsException anotherWasFirst) {
            // If that is no folder, the write that follows fails.
        }
    }

    /** Deletes the least recently used entries, leaving room for all that may come before the next time. */
    private void evict(Path top) throws IOException {
        record Used(File file, long when, long blocks) {}
        List<Used> entries;
        try (Stream<Path> shelves = Files.list(top)) {
            entries = shelves.filter(
                            shelf -> String.valueOf(shelf.getFileName()).matches("[0-9a-f]{2}"))
                    .flatMap(shelf ->
                            Stream.ofNullable(shelf.toFile().listFiles()).flatMap(Stream::of))
                    .map(file -> new Used(file, file.lastModified(), blocks(file)))
                    .sorted(Comparator.comparingLong(Used::when).reversed())
                    .toList();
        }
        long room = capacity - slack();
        for (Used entry : entries) {
            room -= entry.blocks() * BLOCK;
            if (room < 0) {
                entry.file().delete();
            }
        }
    }

    /** How much may be stored between two evictions, and so the size of the largest entry. */
    private long slack() {
        return capacity / 8;
    }

    private static long blocks(File file) {
        return file.length() / BLOCK + 1;
    }

    private byte[] wholeKey(String key) {
        return Fingerprint.spelledOut(List.of(build, key)).getBytes(UTF_8);
    }

    /** An entry holds its whole key, so two that share a name only take turns. */
    private Path entry(String key) {
        CRC32 checksum = new CRC32();
        checksum.update(wholeKey(key));
        String name = HexFormat.of().toHexDigits((int) checksum.getValue());
        return root.orElseThrow().resolve(name.substring(0, 2)).resolve(name.substring(2));
    }
}

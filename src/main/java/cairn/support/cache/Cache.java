package cairn.support.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.Objects.requireNonNull;

import cairn.support.io.AtomicFile;
import cairn.support.io.Folders;
import cairn.support.io.Resources;
import cairn.support.io.TempDir;
import cairn.support.io.UserFolders;
import cairn.support.message.UsageException;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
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
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The user's on-disk cache. Stores a set of files under a key, which is a {@link Fingerprint} of all that they depend on.
 * Files are copied in and out, so nothing in use lies here, and any damage to the cache costs only time.
 */
public final class Cache {
    private static final long CAPACITY = 2L << 30;
    private static final int BLOCK = 4096;
    private static final int BUFFER = 1 << 17;

    /** A file that grows by a byte for each block stored, so that its size shows when an eviction is due. */
    private static final String TALLY = "tally";

    private static final Cache USER = open();

    private final @Nullable Path root;
    private final String build;
    private final long capacity;
    private final Map<String, Path> temporaryToolFolders = new HashMap<>();

    /** A cache without a root stores nothing. {@code build} identifies this build of cairn, and is part of every key. */
    Cache(@Nullable Path root, String build, long capacity) {
        this.root = root;
        this.build = build;
        this.capacity = capacity;
    }

    public static Cache user() {
        return USER;
    }

    private static Cache open() {
        try {
            return new Cache(UserFolders.cache().orElse(null), buildId(Resources.location(Cache.class)), CAPACITY);
        } catch (IOException | UncheckedIOException | InvalidPathException unusable) {
            return new Cache(null, "", 0);
        }
    }

    /** Distinguishes one build of cairn's jar or classes from another of the same version. */
    static String buildId(Path code) throws IOException {
        List<String> parts = new ArrayList<>(List.of(code.toString()));
        for (Path file : Folders.filesUnder(code).values()) {
            parts.add(Fingerprint.ofInstalled(file));
        }
        return Files.isDirectory(code) ? Fingerprint.of(parts) : Fingerprint.unhashed(parts);
    }

    /** Copies the files stored under a key into a new or empty folder. On a miss, returns false and leaves no file. */
    public boolean restore(String key, Path folder) throws IOException {
        if (root == null) {
            return false;
        }
        Path entry = root.resolve(entryName(key));
        try (InputStream in = new BufferedInputStream(Files.newInputStream(entry))) {
            unpack(fullKey(key), in, folder);
        } catch (IOException missingOrDamaged) {
            Folders.deleteContents(folder);
            return false;
        }
        entry.toFile().setLastModified(System.currentTimeMillis());
        return true;
    }

    /** A folder in which a compiler keeps a cache of its own. If the user's cache cannot be written, it lasts for this command. */
    public synchronized Path toolFolder(String name) {
        try {
            if (root != null) {
                createPrivately(root);
                return Files.createDirectories(root.resolve("tools").resolve(name));
            }
        } catch (IOException readOnly) {
            // The compiler will do its work again next time.
        }
        return temporaryToolFolders.computeIfAbsent(name, first -> new TempDir().folder());
    }

    /** Stores a folder's files under a key, in place of any others. A failure is ignored. */
    public void storeFolder(String key, Path folder) {
        store(key, () -> Folders.filesUnder(folder));
    }

    /** Stores files that may lie anywhere, given by the names that {@link #restore} is to give them. */
    void store(String key, IOSupplier<Map<String, Path>> listing) {
        try {
            Map<String, Path> files = listing.get();
            long bytes = files.values().stream()
                    .mapToLong(file -> file.toFile().length())
                    .sum();
            if (root != null && bytes <= slack()) {
                createPrivately(root);
                Path entry = root.resolve(entryName(key));
                AtomicFile.write(entry, out -> pack(fullKey(key), files, out));
                Path tally = Files.write(root.resolve(TALLY), new byte[(int) blocks(entry.toFile())], CREATE, APPEND);
                if (Files.size(tally) * BLOCK > slack() && Files.deleteIfExists(tally)) {
                    evict(root.toFile());
                }
            }
        } catch (IOException | UncheckedIOException | UsageException failed) {
            // The work will be done again next time.
        }
    }

    /** Creates the cache's folder for its owner alone, since a contest's answers are secret. */
    private static void createPrivately(Path root) throws IOException {
        try {
            Folders.create(requireNonNull(root.getParent()));
            Folders.createPrivate(root);
        } catch (FileAlreadyExistsException exists) {
            // If that is no folder, the write that follows fails.
        }
    }

    /** Deletes the least recently used entries, leaving room for all that may be stored before the next eviction. */
    private void evict(File top) {
        record Used(File file, long time) {}
        List<Used> entries = Stream.ofNullable(top.listFiles((parent, name) -> name.matches("[0-9a-f]{2}")))
                .flatMap(Stream::of)
                .flatMap(shard -> Stream.ofNullable(shard.listFiles()).flatMap(Stream::of))
                .map(file -> new Used(file, file.lastModified()))
                .sorted(Comparator.comparingLong(Used::time).reversed())
                .toList();
        long room = capacity - slack();
        for (Used entry : entries) {
            room -= blocks(entry.file) * BLOCK;
            if (room < 0) {
                entry.file.delete();
            }
        }
    }

    /** How many bytes may be stored between two evictions, and so the size of the largest entry. */
    private long slack() {
        return capacity / 8;
    }

    private static long blocks(File file) {
        return file.length() / BLOCK + 1;
    }

    private byte[] fullKey(String key) {
        return Fingerprint.unhashed(List.of(build, key)).getBytes(UTF_8);
    }

    /** An entry's path within the cache. The entry holds its full key, so a collision only replaces another entry. */
    private String entryName(String key) {
        CRC32 checksum = new CRC32();
        checksum.update(fullKey(key));
        String hex = HexFormat.of().toHexDigits((int) checksum.getValue());
        return hex.substring(0, 2) + "/" + hex.substring(2);
    }

    /** Writes an entry, with one checksum over all of it. A zip's checksums would cover neither names nor truncation. */
    private static void pack(byte[] key, Map<String, Path> files, OutputStream target) throws IOException {
        CRC32 checksum = new CRC32();
        DataOutputStream out = new DataOutputStream(new CheckedOutputStream(target, checksum));
        byte[] buffer = new byte[BUFFER];
        out.writeInt(key.length);
        out.write(key);
        out.writeInt(files.size());
        for (Map.Entry<String, Path> file : files.entrySet()) {
            out.writeUTF(file.getKey());
            out.writeBoolean(Files.isExecutable(file.getValue()));
            out.writeLong(Files.size(file.getValue()));
            try (InputStream in = Files.newInputStream(file.getValue())) {
                IOUtils.copyLarge(in, out, buffer);
            }
        }
        out.writeLong(checksum.getValue());
    }

    /** Extracts an entry. Fails if it is damaged or has another key, perhaps after writing some files. */
    private static void unpack(byte[] key, InputStream source, Path folder) throws IOException {
        CRC32 checksum = new CRC32();
        DataInputStream in = new DataInputStream(new CheckedInputStream(source, checksum));
        byte[] buffer = new byte[BUFFER];
        require(in.readInt() == key.length && Arrays.equals(in.readNBytes(key.length), key));
        for (int left = in.readInt(); left > 0; left--) {
            Path file = Folders.resolve(folder, in.readUTF());
            boolean executable = in.readBoolean();
            long size = in.readLong();
            try (OutputStream out = Folders.open(file)) {
                require(IOUtils.copyLarge(in, out, 0, size, buffer) == size);
            }
            require(!executable || file.toFile().setExecutable(true));
        }
        long expected = checksum.getValue();
        require(in.readLong() == expected);
    }

    private static void require(boolean intact) throws IOException {
        if (!intact) {
            throw new IOException("the entry is damaged");
        }
    }
}

package cairn.problem.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.support.io.DataFile;
import cairn.support.io.FolderTransaction;
import cairn.support.io.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the files in a zip as streams. Nothing is unpacked, so an entry's name is never used as a path. */
public final class ZipContents implements Closeable {
    private static final int MAX_ENTRIES = 100_000;

    /** The compression methods that can be read: stored, deflate and deflate64. */
    private static final Set<Integer> METHODS = Set.of(0, 8, 9);

    private final Path path;
    private final ZipFile zip;
    private final boolean knowsEncoding;

    /** Opens a zip. {@code names} is the encoding of the entry names for which it states none, if the user has given one. */
    public ZipContents(Path path, @Nullable Charset names) throws IOException {
        this.knowsEncoding = names != null;
        this.path = path;
        if (Files.size(path) == 0) {
            throw new IOException("it is empty");
        }
        try {
            this.zip = ZipFile.builder()
                    .setPath(path)
                    .setCharset(requireNonNullElse(names, UTF_8))
                    .get();
        } catch (AccessDeniedException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new IOException("it is not a zip, or it is damaged", e);
        }
    }

    public List<DataFile> files() throws IOException {
        return files(1);
    }

    /** The names of the entries that are symbolic links. The content of each is its target. */
    public Set<String> links() {
        return Collections.list(zip.getEntries()).stream()
                .filter(ZipArchiveEntry::isUnixSymlink)
                .map(this::nameOf)
                .collect(Collectors.toSet());
    }

    /** The empty folders, each without its trailing slash. */
    public List<String> emptyFolders() {
        NavigableSet<String> names = new TreeSet<>();
        Collections.list(zip.getEntries()).forEach(entry -> names.add(nameOf(entry)));
        return names.stream()
                .filter(name -> name.endsWith("/")
                        && !requireNonNullElse(names.higher(name), "").startsWith(name))
                .map(name -> name.substring(0, name.length() - 1))
                .toList();
    }

    /** The files of the zip. Throws if they would unpack to more than {@code maxGib} GiB. */
    public List<DataFile> files(int maxGib) throws IOException {
        long maxBytes = (long) maxGib << 30;
        Map<String, List<ZipArchiveEntry>> byName = new LinkedHashMap<>();
        long bytes = 0;
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            bytes += Math.min(Math.max(0, entry.getSize()), maxBytes + 1);
            if (bytes > maxBytes || byName.size() == MAX_ENTRIES) {
                throw new IOException("it unpacks past the limit of " + maxGib
                        + " GiB or 100,000 files; unpack it yourself if you trust it");
            }
            if (!entry.isDirectory()) {
                byName.computeIfAbsent(nameOf(entry), name -> new ArrayList<>()).add(entry);
            }
        }
        if (byName.keySet().stream().anyMatch(name -> ("/" + name).endsWith("/" + FolderTransaction.JOURNAL))) {
            throw FolderContents.unfinishedSwap("the folder that it was made from");
        }
        List<DataFile> files = new ArrayList<>();
        byName.forEach((name, entries) -> files.add(new DataFile(path + "/" + name, name, () -> open(entries))));
        return files;
    }

    /** An entry's name. A zip need not say how its names are encoded, but may carry each in Unicode as well. */
    private String nameOf(ZipArchiveEntry entry) {
        boolean unicode = knowsEncoding || entry.getNameSource() == ZipArchiveEntry.NameSource.UNICODE_EXTRA_FIELD;
        return (unicode ? entry.getName() : Folders.nameOf(entry.getRawName())).replace('\\', '/');
    }

    /** Opens the entries of one name. The size limit was checked against the declared size, so reading stops there. */
    private InputStream open(List<ZipArchiveEntry> entries) throws IOException {
        ZipArchiveEntry entry = entries.get(0);
        // Tools disagree on which of several entries with one name counts, so they must be identical.
        if (entries.stream().anyMatch(twin -> twin.getCrc() != entry.getCrc() || twin.getSize() != entry.getSize())) {
            throw new IOException("the zip has " + entries.size() + " entries of this name, which differ; keep one");
        }
        if (entry.getGeneralPurposeBit().usesEncryption() || !METHODS.contains(entry.getMethod())) {
            throw new IOException("it is encrypted, or packed by a method other than deflate");
        }
        InputStream declared = BoundedInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setMaxCount(Math.max(0, entry.getSize()))
                .get();
        InputStream checked = ChecksumInputStream.builder()
                .setInputStream(declared)
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(entry.getCrc())
                .get();
        return new ProxyInputStream(checked) {
            @Override
            protected void handleIOException(IOException e) throws IOException {
                throw new IOException("the zip is damaged: this entry does not match its size or checksum", e);
            }
        };
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}

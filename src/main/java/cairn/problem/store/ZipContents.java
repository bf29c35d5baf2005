package cairn.problem.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the files in a zip as streams. Nothing is unpacked, so an entry's name is never used as a path. */
final class ZipContents {

    /** The compression methods that can be read: stored, deflate and deflate64. */
    private static final Set<Integer> METHODS = Set.of(0, 8, 9);

    private ZipContents() {}

    static FileTree open(Path path, String name, @Nullable Charset names) throws IOException {
        ZipFile zip;
        try {
            zip = ZipFile.builder()
                    .setPath(path)
                    .setCharset(requireNonNullElse(names, UTF_8))
                    .get();
        } catch (AccessDeniedException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new IOException("it is not a zip, or it is damaged", e);
        }
        Map<String, List<ZipArchiveEntry>> byName = Collections.list(zip.getEntries()).stream()
                .collect(Collectors.groupingBy(
                        entry -> nameOf(entry, names != null), LinkedHashMap::new, Collectors.toList()));
        List<FileTree.Entry> entries = new ArrayList<>();
        byName.forEach((stored, twins) -> {
            FileTree.Kind kind = stored.endsWith("/")
                    ? FileTree.Kind.FOLDER
                    : twins.get(0).isUnixSymlink() ? FileTree.Kind.LINK : FileTree.Kind.FILE;
            String relative = stored.replaceFirst("/$", "");
            DataFile file = new DataFile(name + "/" + relative, relative, () -> read(zip, twins));
            entries.add(new FileTree.Entry(file, kind, Math.max(0, twins.get(0).getSize())));
        });
        return new FileTree(entries, zip);
    }

    /** An entry's name. A zip need not say how its names are encoded, but may carry each in Unicode as well. */
    private static String nameOf(ZipArchiveEntry entry, boolean knowsEncoding) {
        boolean unicode = knowsEncoding || entry.getNameSource() == ZipArchiveEntry.NameSource.UNICODE_EXTRA_FIELD;
        return (unicode ? entry.getName() : Folders.nameOf(entry.getRawName())).replace('\\', '/');
    }

    /** Opens the entries of one name. Limits are checked against the declared size, so reading stops there. */
    private static InputStream read(ZipFile zip, List<ZipArchiveEntry> entries) throws IOException {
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
}

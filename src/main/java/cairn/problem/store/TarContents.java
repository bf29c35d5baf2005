package cairn.problem.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** Reads a tar archive, which may be gzipped. It has no index, so its files are copied to a temporary folder, under numbers. */
final class TarContents {
    private TarContents() {}

    /** Refuses a long name or an extended header of over 1 MiB, which the library would load whole. */
    private static final class ShortHeaders extends TarArchiveInputStream {
        ShortHeaders(InputStream in, String encoding) {
            super(in, encoding);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            TarArchiveEntry entry = getCurrentEntry();
            if (entry != null
                    && entry.getSize() > 1 << 20
                    && (entry.isPaxHeader()
                            || entry.isGlobalPaxHeader()
                            || entry.isGNULongNameEntry()
                            || entry.isGNULongLinkEntry())) {
                throw new IOException("a header is too long");
            }
            return super.read(buffer, offset, length);
        }
    }

    static FileTree open(Path path, String name, @Nullable Charset names, long maxBytes) throws IOException {
        TempDir temp = new TempDir();
        Map<String, FileTree.Entry> entries = new LinkedHashMap<>();
        long bytesLeft = maxBytes;
        int count = 0;
        try (InputStream packed = new BufferedInputStream(Files.newInputStream(path));
                TarArchiveInputStream tar = new ShortHeaders(
                        name.matches("(?is).*gz") ? new GZIPInputStream(packed) : packed,
                        requireNonNullElse(names, UTF_8).name())) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                bytesLeft -= entry.getRealSize();
                if (bytesLeft < 0 || ++count > FileTree.MAX_ENTRIES) {
                    break;
                }
                String relative = entry.getName().replaceFirst("/$", "");
                // A hard link names an earlier entry, and a later entry replaces one of its name.
                FileTree.Entry linked = entry.isLink() ? entries.get(entry.getLinkName()) : null;
                FileTree.Kind kind = entry.isDirectory()
                        ? FileTree.Kind.FOLDER
                        : entry.isSymbolicLink() ? FileTree.Kind.LINK : FileTree.Kind.FILE;
                DataFile content = linked != null ? linked.file() : contentOf(entry, tar, temp);
                DataFile file =
                        new DataFile(name + "/" + relative.replaceFirst("^[.]/", ""), relative, content.opener());
                entries.put(
                        relative, new FileTree.Entry(file, kind, linked != null ? linked.size() : entry.getRealSize()));
            }
        } catch (IOException | RuntimeException | StackOverflowError e) {
            temp.close();
            throw new IOException("it is not a tar archive, or it is damaged", e);
        }
        if (bytesLeft < 0 || count > FileTree.MAX_ENTRIES) {
            temp.close();
            throw FileTree.tooLarge(maxBytes);
        }
        return new FileTree(List.copyOf(entries.values()), temp::close);
    }

    private static DataFile contentOf(TarArchiveEntry entry, InputStream tar, TempDir temp) throws IOException {
        if (entry.getRealSize() == 0) {
            return DataFile.of("", entry.getLinkName().getBytes(UTF_8));
        }
        Path copy = temp.newFile("");
        try (OutputStream out = TempDir.create(copy)) {
            tar.transferTo(out);
        }
        return DataFile.of(copy);
    }
}

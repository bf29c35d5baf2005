package cairn.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.support.cache.Fingerprint;
import cairn.support.io.Cleanup;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.NamedOutputStream;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;

/** The files of a folder that is yet to be written, by their paths in it. */
final class NewFolder {
    /** Some file systems ignore letter case. */
    private final Map<String, DataFile> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    boolean has(String path) {
        return files.containsKey(path);
    }

    /** True if the file can have this path: it lies in the folder, and no file with other bytes has it. */
    boolean admits(String path, DataFile file) {
        String plain = FilenameUtils.normalize(path, true);
        DataFile other = files.get(plain == null ? "" : plain);
        return plain != null && (other == null || Fingerprint.ofContent(other).equals(Fingerprint.ofContent(file)));
    }

    /** Adds a file, at a path that the folder {@link #admits}. */
    void add(String path, DataFile file) {
        files.putIfAbsent(FilenameUtils.normalize(path, true), file);
    }

    void add(String path, String text) {
        add(path, DataFile.of(path, text.getBytes(UTF_8)));
    }

    /** Writes the folder, which must be new or empty. A failure or Ctrl-C leaves nothing. */
    void write(Path folder) throws IOException {
        if (Files.exists(folder) && !(Files.isDirectory(folder) && PathUtils.isEmptyDirectory(folder))) {
            throw new UsageException(folder + " already exists; choose another folder with -o");
        }
        Path target = folder.toAbsolutePath().normalize();
        Path existing = Stream.iterate(target.getParent(), Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        Path staging =
                existing.resolve(".cairn-import-" + ProcessHandle.current().pid());
        String writing = folder.toString();
        Cleanup cleanup = Cleanup.register(() -> FileUtils.deleteQuietly(staging.toFile()));
        try (cleanup) {
            for (Map.Entry<String, DataFile> file : files.entrySet()) {
                writing = folder + File.separator + file.getKey();
                try (OutputStream out =
                        new NamedOutputStream(Folders.open(Folders.resolve(staging, file.getKey())), writing)) {
                    file.getValue().read(in -> in.transferTo(out));
                }
            }
            writing = folder.toString();
            Cleanup.uninterrupted(() -> {
                Folders.create(requireNonNull(target.getParent()));
                return Files.move(staging, target, StandardCopyOption.REPLACE_EXISTING);
            });
        } catch (IOException e) {
            throw UsageException.of("write", writing, e);
        }
    }
}

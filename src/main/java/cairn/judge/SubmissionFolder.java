package cairn.judge;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.source.Language;
import cairn.problem.store.FolderContents;
import cairn.problem.store.TestFiles;
import cairn.problem.store.ZipContents;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.NaturalOrder;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Lists the files in submitted folders and zips, at any depth. A zip's sources are unpacked, so that they can include each other. */
final class SubmissionFolder implements AutoCloseable {
    private static final int MAX_ZIP_DEPTH = 3;
    private static final long MAX_UNPACKED_BYTES = 1L << 30;

    /** A file, and its path if it is on disk. */
    record Entry(DataFile file, Optional<Path> path) {}

    private final List<Entry> entries = new ArrayList<>();
    private final List<Submissions.Skipped> skipped = new ArrayList<>();

    private final @Nullable Charset zipNames;
    private final List<ZipContents> zips = new ArrayList<>();
    private final TempDir temp = new TempDir();
    private long bytesLeft = MAX_UNPACKED_BYTES;

    /** {@code zipNames} is the encoding of names in a zip that does not state its own, if not UTF-8. */
    SubmissionFolder(@Nullable Charset zipNames) {
        this.zipNames = zipNames;
    }

    List<Entry> entries() {
        return List.copyOf(entries);
    }

    List<Submissions.Skipped> skipped() {
        return List.copyOf(skipped);
    }

    void addFile(DataFile file, Optional<Path> path) {
        entries.add(new Entry(file, path));
    }

    void addFolder(Path folder) throws IOException {
        for (DataFile file : sorted(FolderContents.files(folder, broken -> addFile(broken, Optional.empty())))) {
            Path onDisk = Folders.resolve(folder, file.relative());
            if (file.endsWith(".zip")) {
                addZip(file.name(), onDisk, 1);
            } else {
                addFile(file, Optional.of(onDisk));
            }
        }
        addEmptyFolders(folder.toFile());
    }

    private void addEmptyFolders(File parent) {
        for (File folder : requireNonNullElse(parent.listFiles(File::isDirectory), new File[0])) {
            if (!FileUtils.isSymlink(folder) && !TestFiles.isJunk(folder.getName())) {
                String[] names = folder.list();
                if (names != null && Stream.of(names).allMatch(TestFiles::isJunk)) {
                    skipEmptyFolder(folder.toString());
                }
                addEmptyFolders(folder);
            }
        }
    }

    private void skipEmptyFolder(String name) {
        skipped.add(new Submissions.Skipped(name, Submissions.Kind.EMPTY_FOLDER, "the folder is empty"));
    }

    void addZip(String name, Path path, int depth) {
        try {
            ZipContents zip = new ZipContents(path, zipNames);
            zips.add(zip);
            zip.emptyFolders().stream()
                    .filter(SubmissionFolder::isVisible)
                    .forEach(empty -> skipEmptyFolder(name + "/" + empty));
            Path folder = temp.newFolder();
            for (DataFile entry : sorted(zip.files())) {
                DataFile file = new DataFile(name + "/" + entry.relative(), entry.relative(), entry.opener());
                boolean isZip = file.endsWith(".zip") && depth < MAX_ZIP_DEPTH;
                boolean wanted =
                        isZip || Language.of(file.baseName()).isPresent() || Language.isHeader(file.baseName());
                Optional<Path> onDisk = wanted ? unpack(file, folder) : Optional.empty();
                if (isZip && onDisk.isPresent()) {
                    addZip(file.name(), onDisk.get(), depth + 1);
                } else {
                    addFile(file, onDisk);
                }
            }
        } catch (IOException e) {
            skipped.add(new Submissions.Skipped(name, Submissions.Kind.PROGRAM, UsageException.reason(e)));
        }
    }

    /** Returns empty if a file cannot be unpacked. It is then read from its zip, which reports the error. */
    private Optional<Path> unpack(DataFile file, Path folder) {
        try {
            Path onDisk = Folders.resolve(folder, file.relative());
            try (InputStream in = file.open();
                    OutputStream out = Folders.open(onDisk)) {
                bytesLeft -= IOUtils.copyLarge(in, out, 0, bytesLeft);
            }
            return Optional.of(onDisk).filter(whole -> bytesLeft > 0);
        } catch (IOException unusable) {
            return Optional.empty();
        }
    }

    /** False for a path through a file or folder that the system has left, such as {@code __MACOSX}. */
    private static boolean isVisible(String path) {
        return Stream.of(path.split("/")).noneMatch(TestFiles::isJunk);
    }

    private static List<DataFile> sorted(List<DataFile> files) {
        return files.stream()
                .filter(file -> isVisible(file.relative()))
                .sorted(Comparator.comparing(DataFile::relative, NaturalOrder::compare))
                .toList();
    }

    @Override
    public void close() {
        zips.forEach(IOUtils::closeQuietly);
        temp.close();
    }
}

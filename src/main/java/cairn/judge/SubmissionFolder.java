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

/** The files in a class's folders and zips, at any depth. The sources of a zip are unpacked, so that they find each other. */
final class SubmissionFolder implements AutoCloseable {
    private static final int MOST_ZIPS_DEEP = 3;
    private static final long MOST_BYTES = 1L << 30;

    /** A file, and where it lies on disk if it does. */
    record HandIn(DataFile file, Optional<Path> place) {}

    final List<HandIn> files = new ArrayList<>();
    final List<Submissions.Skipped> skipped = new ArrayList<>();

    private final @Nullable Charset zipNames;
    private final List<ZipContents> zips = new ArrayList<>();
    private final TempDir temp = new TempDir();
    private long room = MOST_BYTES;

    /** {@code zipNames} is the encoding of names in a zip that does not state its own, if not UTF-8. */
    SubmissionFolder(@Nullable Charset zipNames) {
        this.zipNames = zipNames;
    }

    void addFolder(Path folder) throws IOException {
        for (DataFile file : inOrder(
                FolderContents.files(folder, unreadable -> files.add(new HandIn(unreadable, Optional.empty()))))) {
            Path place = Folders.resolve(folder, file.relative());
            if (file.endsWith(".zip")) {
                addZip(file.name(), place, 1);
            } else {
                files.add(new HandIn(file, Optional.of(place)));
            }
        }
        addEmptyFolders(folder.toFile());
    }

    private void addEmptyFolders(File parent) {
        for (File folder : requireNonNullElse(
                parent.listFiles(file ->
                        file.isDirectory() && !FileUtils.isSymlink(file) && !TestFiles.isLitter(file.getName())),
                new File[0])) {
            if (Stream.of(requireNonNullElse(folder.list(), new String[] {"unreadable"}))
                    .allMatch(TestFiles::isLitter)) {
                skipped.add(Submissions.Skipped.emptyFolder(folder.toString()));
            }
            addEmptyFolders(folder);
        }
    }

    void addZip(String name, Path path, int depth) {
        try {
            ZipContents zip = new ZipContents(path, zipNames);
            zips.add(zip);
            zip.emptyFolders().stream()
                    .filter(empty -> Stream.of(empty.split("/")).noneMatch(TestFiles::isLitter))
                    .forEach(empty -> skipped.add(Submissions.Skipped.emptyFolder(name + "/" + empty)));
            Path folder = temp.newFolder();
            for (DataFile entry : inOrder(zip.files())) {
                DataFile file = new DataFile(name + "/" + entry.relative(), entry.relative(), entry.opener());
                boolean isZip = file.endsWith(".zip") && depth < MOST_ZIPS_DEEP;
                boolean wanted =
                        isZip || Language.of(file.baseName()).isPresent() || Language.isHeader(file.baseName());
                Optional<Path> place = wanted ? unpack(file, folder) : Optional.empty();
                if (isZip && place.isPresent()) {
                    addZip(file.name(), place.get(), depth + 1);
                } else {
                    files.add(new HandIn(file, place));
                }
            }
        } catch (IOException e) {
            skipped.add(new Submissions.Skipped(name, UsageException.reason(e), true));
        }
    }

    /** A file that cannot be unpacked is still read from its zip, and says then what is wrong with it. */
    private Optional<Path> unpack(DataFile file, Path folder) {
        try {
            Path place = Folders.resolve(folder, file.relative());
            try (InputStream in = file.open();
                    OutputStream out = Folders.open(place)) {
                room -= IOUtils.copyLarge(in, out, 0, room);
            }
            return Optional.of(place).filter(whole -> room > 0);
        } catch (IOException unusable) {
            return Optional.empty();
        }
    }

    private static List<DataFile> inOrder(List<DataFile> files) {
        return files.stream()
                .filter(file -> Stream.of(file.relative().split("/")).noneMatch(TestFiles::isLitter))
                .sorted(Comparator.comparing(DataFile::relative, NaturalOrder::compare))
                .toList();
    }

    @Override
    public void close() {
        zips.forEach(IOUtils::closeQuietly);
        temp.close();
    }
}

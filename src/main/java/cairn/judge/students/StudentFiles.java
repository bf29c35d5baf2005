package cairn.judge.students;

import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.exec.source.Syntax;
import cairn.problem.ProblemFolder;
import cairn.problem.store.FileTree;
import cairn.problem.store.FileTree.Entry;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** A private copy of one student's sources and headers, with those in the student's archives. It is deleted on {@link #close}. */
final class StudentFiles implements AutoCloseable {
    private static final int MAX_ARCHIVE_DEPTH = 3;
    private static final int MAX_COPIES = 1000;
    private static final int MAX_FOLDERS = 100;
    private static final int MAX_SOURCE_BYTES = 16 << 20;
    private static final int MAX_BYTES = 256 << 20;

    /** A file that is not copied, and its path within the student's work. */
    record Left(String path, Skipped skipped) {}

    private final TempDir temp = new TempDir();
    private final Path root = temp.folder();
    private final Roster.Options options;
    private final Predicate<String> wanted;
    private final String whole;
    private final SortedMap<String, DataFile> copies = new TreeMap<>();
    private final List<Left> left = new ArrayList<>();
    private long bytesLeft = MAX_BYTES;
    private int copiesLeft = MAX_COPIES;
    private int entriesLeft = FileTree.MAX_ENTRIES;

    /** Copies the files whose paths are {@code wanted}. A file that cannot be copied is {@link #left}, and stops no other. */
    StudentFiles(Layout.Found student, Roster.Options options, Predicate<String> wanted) {
        this.options = options;
        this.wanted = wanted;
        // A student who is one archive has no folder of that archive's name.
        this.whole = student.id().isEmpty() ? student.path() : "";
        addAll(student.files(), "", 0);
    }

    /** The sources and headers by their paths. Each has the name by which the user knows the original. */
    SortedMap<String, DataFile> copies() {
        return copies;
    }

    List<Left> left() {
        return left;
    }

    private void addAll(List<Entry> entries, String prefix, int depth) {
        Map<String, Entry> byPath = new HashMap<>();
        entries.forEach(entry -> byPath.put(entry.path(), entry));
        Set<String> buildFolders = new HashSet<>();
        for (Entry entry : entries) {
            String path = prefix + entry.path();
            if (entry.kind() == FileTree.Kind.FOLDER || FileKinds.isHidden(path)) {
                continue;
            }
            Optional<String> build = options.folderIn(entry.path(), FileKinds::isBuildFolder);
            if (build.isEmpty()) {
                add(entry, path, byPath, depth);
            } else if (buildFolders.add(build.get())) {
                String name = entry.file().name();
                String folder = name.substring(0, name.length() - entry.path().length()) + build.get();
                left.add(new Left(path, new Skipped(folder, Skipped.Kind.AUXILIARY, "it is a folder of build output")));
            }
        }
    }

    private void add(Entry entry, String path, Map<String, Entry> beside, int depth) {
        boolean isArchive = FileTree.isArchive(path) && depth < MAX_ARCHIVE_DEPTH;
        boolean isCode = FileKinds.isSource(path) || FileKinds.isHeader(path);
        try {
            Entry target = entry.kind() == FileTree.Kind.LINK ? follow(entry, beside) : entry;
            if (isArchive) {
                addArchive(target, entry.file().name().equals(whole) ? "" : path + "/", depth);
            } else if (!isCode && entry.kind() != FileTree.Kind.UNREADABLE) {
                left.add(new Left(path, Skipped.notASource(entry.file())));
            } else if (wanted.test(path)) {
                if (target.size() > MAX_SOURCE_BYTES) {
                    throw new IOException("it is over 16 MiB, which is too long for a source");
                }
                if (copies.containsKey(path)) {
                    throw new IOException("another upload has the same name");
                }
                Path copy = copy(target, Folders.resolve(root, path));
                copies.put(
                        path,
                        new DataFile(
                                entry.file().name(), path, DataFile.of(copy).opener()));
            }
        } catch (IOException | UsageException e) {
            String reason =
                    e instanceof IOException failure ? UsageException.reason(failure) : String.valueOf(e.getMessage());
            Skipped.Kind kind = FileKinds.isHeader(path) ? Skipped.Kind.AUXILIARY : Skipped.Kind.PROGRAM;
            left.add(new Left(
                    path,
                    new Skipped(entry.file().name(), kind, reason.replace(root.toString(), "the student's files"))));
        }
    }

    /** Finds a link's target among the entries, so that the file system never follows it. */
    private static Entry follow(Entry link, Map<String, Entry> beside) throws IOException {
        String stated = link.linkTarget();
        String path = link.path().substring(0, link.path().lastIndexOf('/') + 1) + stated;
        Entry target =
                stated.startsWith("/") || path.contains("\0") ? null : beside.get(FilenameUtils.normalize(path, true));
        if (target == null || target.kind() != FileTree.Kind.FILE) {
            throw new IOException("it is a link, and not to a file of this student's");
        }
        return target;
    }

    private void addArchive(Entry archive, String prefix, int depth) throws IOException {
        try (TempDir apart = new TempDir()) {
            Path copy = copy(archive, apart.newFile(""));
            requireRoomFor(FileTree.countZipEntries(copy));
            try (FileTree tree = FileTree.open(copy, archive.file().name(), options.zipNames(), bytesLeft)) {
                requireRoomFor(tree.entries().size());
                entriesLeft -= tree.entries().size();
                addAll(Roster.entriesOf(tree), prefix, depth + 1);
            }
        }
    }

    private void requireRoomFor(long entries) throws IOException {
        if (entries > entriesLeft) {
            throw new IOException("it is past a student's limit of 100,000 files in archives");
        }
    }

    private Path copy(Entry entry, Path target) throws IOException {
        if (entry.size() > bytesLeft || --copiesLeft < 0) {
            throw new IOException("it is past a student's limit of 256 MiB in 1,000 sources and archives");
        }
        bytesLeft -= entry.size();
        try (InputStream in = entry.file().open();
                OutputStream out = Folders.open(target)) {
            in.transferTo(out);
        }
        return target;
    }

    Path pathOf(String path) {
        return Uncheck.apply(Folders::resolve, root, path);
    }

    /** A source's own folder, and then the student's others. Python searches only the first, as it does anywhere. */
    FileAccess accessOf(String main) {
        Stream<String> others =
                copies.keySet().stream().filter(path -> options.isInSideFolder(main) || !options.isInSideFolder(path));
        return FileAccess.ofOutsider(Stream.concat(Stream.of(main), others)
                .flatMap(path -> Stream.iterate(
                        ProblemFolder.parentOf(pathOf(path)), above -> above.startsWith(root), ProblemFolder::parentOf))
                .distinct()
                .limit(Language.of(main).orElseThrow().syntax() == Syntax.PYTHON ? 1 : MAX_FOLDERS)
                .toList());
    }

    @Override
    public void close() {
        temp.close();
    }
}

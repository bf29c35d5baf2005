package cairn.judge.students;

import static java.util.Objects.requireNonNull;

import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.exec.source.SourceDependencies;
import cairn.exec.source.Syntax;
import cairn.problem.Expectation;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** A private copy of one student's sources and headers, with those in the student's archives. It is deleted on {@link #close}. */
final class StudentFiles implements AutoCloseable {
    private static final int MAX_ARCHIVE_DEPTH = 3;
    private static final int MAX_FOLDERS = 100;
    private static final int MAX_SOURCE_BYTES = 16 << 20;

    private final TempDir temp = new TempDir();
    private final Path root = Uncheck.get(temp.folder()::toRealPath);
    private final Student student;
    private final Naming naming;
    private final Predicate<String> wanted;
    private final Map<String, DataFile> copies = new TreeMap<>();
    private final Map<String, Skipped> skipped = new TreeMap<>();
    private long bytesLeft = 256 << 20;
    private int copiesLeft = 1000;
    private int entriesLeft = FileTree.MAX_ENTRIES;

    /** Copies the files whose paths are {@code wanted}. A file that cannot be copied is skipped, and stops no other. */
    StudentFiles(Student student, Predicate<String> wanted) {
        this.student = student;
        this.naming = student.naming();
        this.wanted = wanted;
        addAll(student.files(), "", 0);
    }

    private void addAll(List<Entry> entries, String prefix, int depth) {
        for (Entry entry : entries) {
            String path = prefix + entry.path();
            try {
                if (entry.kind() != FileTree.Kind.FOLDER) {
                    add(entry, path, depth);
                }
            } catch (IOException | UsageException e) {
                String why = e instanceof IOException failure ? UsageException.reason(failure) : e.getMessage();
                String reason = String.valueOf(why).replace(root.toString(), "the student's files");
                Skipped.Kind kind = Naming.isHeader(path) ? Skipped.Kind.AUXILIARY : Skipped.Kind.PROGRAM;
                skipped.put(path, new Skipped(entry.file().name(), kind, reason));
            }
        }
    }

    private void add(Entry content, String path, int depth) throws IOException {
        DataFile file = content.file();
        Optional<String> build = naming.buildFolderOf(content.path());
        if (build.isPresent()) {
            int start = file.name()
                    .indexOf(build.get(), file.name().length() - content.path().length());
            String folder = file.name().substring(0, start) + build.get();
            skipped.put(folder, new Skipped(folder, Skipped.Kind.AUXILIARY, "it is a folder of build output"));
        } else if (content.kind() == FileTree.Kind.LINK) {
            throw new IOException("it is a link, and cairn follows none among a student's files");
        } else if (FileTree.isArchive(path) && depth < MAX_ARCHIVE_DEPTH) {
            // A student who is one archive has no folder of that archive's name.
            boolean isAll = student.id().isEmpty() && file.name().equals(student.path());
            addArchive(content, isAll ? "" : path + "/", depth);
        } else if (!SourceDependencies.isCode(path) && content.kind() != FileTree.Kind.UNREADABLE) {
            skipped.put(path, Skipped.notASource(file));
        } else if (content.size() > MAX_SOURCE_BYTES) {
            throw new IOException("it is over 16 MiB, which is too long for a source");
        } else if (copies.containsKey(path)) {
            throw new IOException("another upload has the same name");
        } else if (wanted.test(path)) {
            Path copy = copy(content, Folders.resolve(root, path));
            copies.put(path, new DataFile(file.name(), path, DataFile.of(copy).opener()));
        }
    }

    private void addArchive(Entry archive, String prefix, int depth) throws IOException {
        try (TempDir apart = new TempDir()) {
            Path copy = copy(archive, apart.newFile(""));
            if (entriesLeft <= 0 || FileTree.countZipEntries(copy) > entriesLeft) {
                throw new IOException("it is past a student's limit of 100,000 files in archives");
            }
            try (FileTree tree = FileTree.open(copy, archive.file().name(), naming.zipNames(), bytesLeft)) {
                entriesLeft -= tree.entries().size();
                addAll(tree.visible(), prefix, depth + 1);
            }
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

    /** The paths of some of the copies, within the student's work. */
    List<String> paths(Predicate<String> test) {
        return copies.keySet().stream().filter(test).toList();
    }

    /** A copy, under the name by which the user knows the original. */
    DataFile get(String path) {
        return requireNonNull(copies.get(path));
    }

    Path pathOf(String path) {
        return Uncheck.apply(Folders::resolve, root, path);
    }

    /** The files that are not judged, by their paths. */
    Map<String, Skipped> skipped() {
        return skipped;
    }

    void setAside(String path, String reason) {
        skip(path, Skipped.Kind.AUXILIARY, reason);
    }

    void skip(String path, Skipped.Kind kind, String reason) {
        skipped.put(path, new Skipped(get(path).name(), kind, reason));
    }

    /** A source that searches its own folder, and then the student's others. Python searches only the first, as it does anywhere. */
    Source source(String main) {
        List<String> others = paths(path -> naming.isInSideFolder(main) || !naming.isInSideFolder(path));
        List<Path> folders = Stream.concat(Stream.of(main), others.stream())
                .flatMap(path -> Stream.iterate(pathOf(path), above -> !above.equals(root), Path::getParent))
                .map(ProblemFolder::parentOf)
                .distinct()
                .limit(Language.of(main).orElseThrow().syntax() == Syntax.PYTHON ? 1 : MAX_FOLDERS)
                .toList();
        return Source.of(get(main), FileAccess.ofOutsider(folders));
    }

    /** Copies what a program may need, which leaves out other problems' sources. */
    static Submission.Staged stage(Student student, Assignment problem, String main) {
        Naming naming = student.naming();
        StudentFiles files = new StudentFiles(
                student,
                path -> Naming.isHeader(path) || naming.problemOf(path) == null || naming.isFor(problem, path));
        if (!files.copies.containsKey(main)) {
            files.close();
            throw new UsageException(main + " of " + student.name() + " can no longer be read");
        }
        FileAccess access = files.source(main).access();
        return new Submission.Staged(
                new Solution(Expectation.ACCEPTED, null, files.get(main), access, false), files::close);
    }

    @Override
    public void close() {
        temp.close();
    }
}

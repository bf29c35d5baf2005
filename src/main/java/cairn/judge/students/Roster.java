package cairn.judge.students;

import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.problem.OwnFiles;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.store.FileTree;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The students in the files, folders and archives that the user has named. Their work can be read until the roster is closed. */
public final class Roster implements AutoCloseable {
    private static final long MAX_TAR_BYTES = 4L << 30;

    private final Naming naming;
    private final Task first;
    private final List<FileTree> trees = new ArrayList<>();
    private final Map<String, Student> students = new LinkedHashMap<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private Roster(Naming naming) {
        this.naming = naming;
        this.first = naming.problems().get(0).task();
    }

    /**
     * Finds the students. With no path, each of the first problem's own solutions stands for one.
     *
     * @param zipNames the encoding of names in an archive that does not state its own, if not UTF-8
     * @param main the name of the main file for students who have several programs, with {@code *} and {@code ?} as wildcards
     */
    public static Roster open(
            List<Path> paths, List<Assignment> problems, @Nullable Charset zipNames, @Nullable String main)
            throws IOException {
        Roster roster = new Roster(new Naming(problems, zipNames, main));
        try {
            roster.addAll(paths.stream().distinct().toList());
            return roster;
        } catch (UsageException e) {
            roster.close();
            throw e;
        }
    }

    private void addAll(List<Path> paths) {
        List<Solution> solutions = paths.isEmpty() ? first.solutions() : List.of();
        UnaryOperator<String> label = shortening(Stream.concat(
                        paths.stream().map(Path::toString),
                        solutions.stream().map(own -> own.file().name()))
                .toList());
        solutions.forEach(own -> addSource(label.apply(own.file().name()), own.file(), task -> own));
        for (Path path : paths) {
            if (Files.isDirectory(path) || FileTree.isArchive(path.toString())) {
                addTree(path, paths.size() == 1 ? "" : FileTree.withoutArchiveEnding(label.apply(path.toString())));
            } else {
                DataFile file = Solution.findFile(path.toString(), first).orElse(DataFile.of(path));
                Source.of(file).requireUsable();
                addSource(label.apply(path.toString()), file, task -> Solution.submitted(file, task, paths));
            }
        }
        if (students.isEmpty() && paths.isEmpty()) {
            String own =
                    first.folder().isPresent() ? "program in solutions/accepted or beside it" : "bundled solutions";
            throw new UsageException(first.id() + " has no " + own + "; name a source file to judge");
        } else if (students.isEmpty()) {
            throw new UsageException(skipped.stream()
                    .filter(Skipped::program)
                    .map(file -> file.file() + ": " + file.reason())
                    .findFirst()
                    .orElse("there is no " + Language.listTitles() + " source in " + paths.get(0)));
        }
    }

    /** Drops from a path the folders that all of these start with. */
    private static UnaryOperator<String> shortening(List<String> paths) {
        int shared = paths.stream()
                .mapToInt(path -> Arrays.mismatch(path.toCharArray(), (paths.get(0) + " ").toCharArray()))
                .min()
                .orElse(0);
        return path -> path.replace(File.separatorChar, '/')
                .substring(FilenameUtils.getFullPath(path.substring(0, shared)).length());
    }

    private void addTree(Path path, String label) {
        FileTree tree;
        try {
            tree = FileTree.open(path, path.toString(), naming.zipNames(), MAX_TAR_BYTES);
        } catch (IOException e) {
            skipped.add(new Skipped(path.toString(), Skipped.Kind.PROGRAM, UsageException.reason(e)));
            return;
        }
        trees.add(tree);
        List<FileTree.Entry> entries = tree.visible();
        if (!Files.isDirectory(path)
                && entries.stream().anyMatch(entry -> entry.path().contains("<0x"))) {
            notes.add(
                    "some names in the zip are not UTF-8; if it was made on Chinese Windows, pass --zip-encoding GBK");
        }
        String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        Folder root = new Folder(FileTree.withoutArchiveEnding(name), path.toString(), entries);
        new Layout(naming, skipped::add, notes::add).studentsIn(root, label).forEach(this::addFound);
    }

    private void addFound(Layout.Found found) {
        if (found.isSingleFile() && Naming.isSource(found.path()) && OwnFiles.isOfProblem(found.path(), first)) {
            Path path = Path.of(found.path());
            if (ProblemFolder.dependenciesIn(ProblemFolder.parentOf(path)).contains(path)) {
                skipped.add(new Skipped(found.path(), Skipped.Kind.AUXILIARY, "it is a part of another program"));
            } else {
                addSource(found.name(), DataFile.of(path), task -> Solution.submitted(DataFile.of(path), task));
            }
        } else {
            Optional<String> id = Optional.of(found.id()).filter(number -> !number.isEmpty());
            Supplier<Student.Work> work = () -> ProgramFinder.read(found, naming);
            students.putIfAbsent(found.path(), new Student(found.name(), id, found.path(), found.isSingleFile(), work));
        }
    }

    /** Adds a source that the user has named, or that is the problem's own. It needs no search, and no copy. */
    private void addSource(String name, DataFile file, Function<Task, Solution> solution) {
        List<Submission> all = new ArrayList<>();
        for (Assignment problem : naming.problems()) {
            Supplier<Submission.Staged> staging = () -> new Submission.Staged(solution.apply(problem.task()), () -> {});
            all.add(
                    naming.isFor(problem, file.baseName())
                            ? new Submission(Submission.Status.READY, file.baseName(), List.of(), staging)
                            : Submission.none(
                                    Submission.Status.NOT_HANDED_IN, "it is named for another problem, or none"));
        }
        Student.Work work = new Student.Work(all, List.of());
        students.putIfAbsent(
                file.name(), new Student(name, Optional.empty(), file.name(), true, () -> usable(file, work)));
    }

    /** One of a problem's solutions whose compiler is missing does not stop the others. */
    private static Student.Work usable(DataFile file, Student.Work work) {
        try {
            Source.of(file).requireUsable();
            return work;
        } catch (UsageException unusable) {
            String reason = String.valueOf(unusable.getMessage());
            return new Student.Work(
                    Collections.nCopies(work.submissions().size(), Submission.none(Submission.Status.UNUSABLE, reason)),
                    List.of(new Skipped(file.name(), Skipped.Kind.PROGRAM, reason)));
        }
    }

    /** The students in the order of their names. Namesakes are told apart by their numbers or paths. */
    public List<Student> students() {
        Map<String, Long> counts =
                students.values().stream().collect(Collectors.groupingBy(Student::name, Collectors.counting()));
        return students.values().stream()
                .map(each -> counts.getOrDefault(each.name(), 0L) == 1 ? each : each.withFullName())
                .toList();
    }

    /** The files that are nobody's. */
    public List<Skipped> skipped() {
        return List.copyOf(skipped);
    }

    /** What the user should know about how the paths were read. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    @Override
    public void close() {
        trees.forEach(IOUtils::closeQuietly);
    }
}

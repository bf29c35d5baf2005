package cairn.judge.students;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.store.FileTree;
import cairn.support.io.DataFile;
import cairn.support.io.NaturalOrder;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The students in the files, folders and archives that the user has named. Their work can be read until the roster is closed.
 *
 * @param students those of a class in the order of their names, and named sources as given
 * @param skipped the files that are nobody's
 * @param notes what the user should know about how the paths were read
 */
public record Roster(List<Student> students, List<Skipped> skipped, List<String> notes, List<FileTree> trees)
        implements AutoCloseable {
    private static final long MAX_TAR_BYTES = 4L << 30;

    /**
     * Finds the students. With no path, each of the first problem's own solutions stands for one.
     *
     * @param zipNames the encoding of names in an archive that does not state its own, if not UTF-8
     * @param main the name of the main file for students who have several programs, with {@code *} and {@code ?} as wildcards
     */
    public static Roster open(
            List<Path> paths, List<Assignment> problems, @Nullable Charset zipNames, @Nullable String main) {
        Roster roster = new Roster(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Layout layout = new Layout(
                new Naming(problems, zipNames, main, paths), new LinkedHashMap<>(), roster.skipped, roster.notes);
        try {
            roster.addAll(paths.stream().distinct().toList(), problems.get(0).task(), layout);
            return roster;
        } catch (UsageException e) {
            roster.close();
            throw e;
        }
    }

    private void addAll(List<Path> paths, Task task, Layout layout) {
        List<DataFile> own = task.solutions().stream().map(Solution::file).toList();
        List<String> labels = shorten(
                paths.isEmpty()
                        ? own.stream().map(DataFile::name)
                        : paths.stream().map(Path::toString));
        for (int at = 0; at < labels.size(); at++) {
            String label = labels.get(at);
            if (paths.isEmpty()) {
                layout.addSource(label, own.get(at));
            } else if (Files.isDirectory(paths.get(at)) || FileTree.isArchive(label)) {
                addTree(paths.get(at), paths.size() == 1 ? "" : FileTree.withoutArchiveEnding(label), layout);
            } else {
                DataFile file =
                        Solution.findFile(paths.get(at).toString(), task).orElse(DataFile.of(paths.get(at)));
                Source.of(file).requireUsable();
                layout.addSource(label, file);
            }
        }
        if (labels.isEmpty()) {
            String lack =
                    task.folder().isPresent() ? "program in solutions/accepted or beside it" : "bundled solutions";
            throw new UsageException(task.id() + " has no " + lack + "; name a source file to judge");
        } else if (layout.students().isEmpty()) {
            Optional<Skipped> cause = skipped.stream().filter(Skipped::program).findFirst();
            throw new UsageException(cause.map(file -> file.file() + ": " + file.reason())
                    .orElse("there is no " + Language.listTitles() + " source in " + paths.get(0)));
        }
        Map<String, Long> counts = layout.students().values().stream().collect(groupingBy(Student::name, counting()));
        layout.students()
                .values()
                .forEach(each -> students.add(counts.getOrDefault(each.name(), 0L) == 1 ? each : each.withFullName()));
        if (!trees.isEmpty()) {
            students.sort(Comparator.comparing(Student::name, NaturalOrder::compare));
        }
    }

    /** Drops the folders that all paths start with. */
    private static List<String> shorten(Stream<String> paths) {
        List<String> names =
                paths.map(path -> path.replace(File.separatorChar, '/')).toList();
        String shared = names.stream()
                .reduce((a, b) -> a.substring(0, Arrays.mismatch(a.toCharArray(), (b + "\0").toCharArray())))
                .orElse("");
        return names.stream()
                .map(name -> name.substring(shared.lastIndexOf('/') + 1))
                .toList();
    }

    private void addTree(Path path, String label, Layout layout) {
        try {
            FileTree tree = FileTree.open(path, path.toString(), layout.naming().zipNames(), MAX_TAR_BYTES);
            trees.add(tree);
            if (!Files.isDirectory(path)
                    && tree.entries().stream().anyMatch(entry -> entry.path().contains("<0x"))) {
                notes.add(
                        "some names in the zip are not UTF-8; if it was made on Chinese Windows, pass --zip-encoding GBK");
            }
            String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
            layout.addRoot(new Folder(FileTree.withoutArchiveEnding(name), path.toString(), tree.visible()), label);
        } catch (IOException e) {
            skipped.add(new Skipped(path.toString(), Skipped.Kind.PROGRAM, UsageException.reason(e)));
        }
    }

    @Override
    public void close() {
        trees.forEach(IOUtils::closeQuietly);
    }
}

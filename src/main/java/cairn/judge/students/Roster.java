package cairn.judge.students;

import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.problem.OwnFiles;
import cairn.problem.ProblemFolder;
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
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The students in the files, folders and archives that the user has named. Their work can be read until the roster is closed. */
public final class Roster implements AutoCloseable {
    private static final long MAX_TAR_BYTES = 4L << 30;

    /** The problems, the encoding of names in archives, and the pattern of {@code --main}. */
    record Options(
            List<Assignment> problems,
            @Nullable Charset zipNames,
            @Nullable String main) {
        boolean isProblem(String name) {
            return problems.stream().anyMatch(problem -> problem.isNamed(name));
        }

        /** The problem that a student's file is for. With a single problem, its name does not matter. */
        Optional<Assignment> problemOf(String path) {
            return problems.size() == 1 ? Optional.of(problems.get(0)) : Assignment.of(path, problems);
        }

        /** True if the last names on a path match those of {@code --main}. */
        boolean isMain(String path) {
            List<String> names = List.of(path.split("[/\\\\]"));
            List<String> wanted = main == null ? List.of() : List.of(main.split("[/\\\\]"));
            int start = names.size() - wanted.size();
            return start >= 0
                    && IntStream.range(0, wanted.size())
                            .allMatch(at -> FilenameUtils.wildcardMatch(
                                    names.get(start + at), wanted.get(at), IOCase.INSENSITIVE));
        }

        /** The path of the first folder of some kind on a file's path. A folder that is named for a problem is of no other kind. */
        Optional<String> folderIn(String path, Predicate<String> kind) {
            List<String> parts = List.of(path.split("/"));
            return IntStream.range(0, parts.size() - 1)
                    .filter(at -> kind.test(parts.get(at)) && !isProblem(parts.get(at)))
                    .mapToObj(at -> String.join("/", parts.subList(0, at + 1)))
                    .findFirst();
        }

        boolean isInSideFolder(String path) {
            return folderIn(path, FileKinds::isSideFolder).isPresent();
        }
    }

    private final Options options;
    private final Task first;
    private final List<FileTree> trees = new ArrayList<>();
    private final Map<String, Student> students = new LinkedHashMap<>();
    private final Map<Path, Set<Path>> ownParts = new HashMap<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private Roster(Options options) {
        this.options = options;
        this.first = options.problems.get(0).task();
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
        Roster roster = new Roster(new Options(problems, zipNames, main));
        try {
            roster.addAll(paths.stream().distinct().toList());
            return roster;
        } catch (UsageException e) {
            roster.close();
            throw e;
        }
    }

    private void addAll(List<Path> paths) {
        if (paths.isEmpty()) {
            List<String> names = shorten(
                    first.solutions().stream().map(own -> own.file().name()).toList());
            IntStream.range(0, names.size())
                    .forEach(at -> addSource(
                            names.get(at),
                            first.solutions().get(at).file(),
                            task -> first.solutions().get(at)));
        }
        List<String> labels = shorten(paths.stream().map(Path::toString).toList());

        for (int at = 0; at < paths.size(); at++) {
            Path path = paths.get(at);
            if (Files.isDirectory(path) || FileTree.isArchive(path.toString())) {
                addTree(path, paths.size() == 1 ? "" : FileTree.withoutArchiveEnding(labels.get(at)));
            } else {
                DataFile file = Solution.findFile(path.toString(), first).orElse(DataFile.of(path));
                Source.of(file).requireUsable();
                addSource(labels.get(at), file, task -> Solution.submitted(file, task, paths));
            }
        }
        if (students.isEmpty()) {
            String own =
                    first.folder().isPresent() ? "program in solutions/accepted or beside it" : "bundled solutions";
            throw new UsageException(
                    paths.isEmpty()
                            ? first.id() + " has no " + own + "; name a source file to judge"
                            : skipped.stream()
                                    .filter(Skipped::program)
                                    .map(file -> file.file() + ": " + file.reason())
                                    .findFirst()
                                    .orElse("there is no " + Language.listTitles() + " source in " + paths.get(0)));
        }
    }

    /** Drops the folders that all paths start with. */
    private static List<String> shorten(List<String> paths) {
        List<String> plain = paths.stream()
                .map(path -> path.replace(File.separatorChar, '/'))
                .toList();
        String shared = plain.isEmpty() ? "" : plain.get(0);
        do {
            shared = shared.substring(0, shared.lastIndexOf('/', shared.length() - 2) + 1);
        } while (!allStartWith(plain, shared));
        int length = shared.length();
        return plain.stream().map(path -> path.substring(length)).toList();
    }

    private static boolean allStartWith(List<String> paths, String prefix) {
        return paths.stream().allMatch(path -> path.startsWith(prefix));
    }

    private void addTree(Path path, String label) {
        FileTree tree;
        try {
            tree = FileTree.open(path, path.toString(), options.zipNames, MAX_TAR_BYTES);
        } catch (IOException e) {
            skipped.add(new Skipped(path.toString(), Skipped.Kind.PROGRAM, UsageException.reason(e)));
            return;
        }
        trees.add(tree);
        List<FileTree.Entry> entries = entriesOf(tree);
        if (!Files.isDirectory(path)
                && entries.stream().anyMatch(entry -> entry.path().contains("<0x"))) {
            notes.add(
                    "some names in the zip are not UTF-8; if it was made on Chinese Windows, pass --zip-encoding GBK");
        }
        String name = FileTree.withoutArchiveEnding(
                String.valueOf(path.toAbsolutePath().normalize().getFileName()));
        Layout.Result found = Layout.of(new Folder(name, path.toString(), entries), label, options::isProblem);
        skipped.addAll(found.skipped());
        notes.addAll(found.notes());
        found.students().stream()
                .sorted(Comparator.comparing(Layout.Found::name, NaturalOrder::compare))
                .forEach(this::addFound);
    }

    /** The entries in natural order, with plain paths. */
    static List<FileTree.Entry> entriesOf(FileTree tree) {
        return tree.entries().stream()
                .map(entry -> entry.at(entry.path().replaceFirst("^(?:[.]?/)++|^[.]$", "")))
                .filter(entry -> !entry.path().isEmpty())
                .sorted(Comparator.comparing(FileTree.Entry::path, NaturalOrder::compare))
                .toList();
    }

    private void addFound(Layout.Found found) {
        if (found.isSingleFile() && FileKinds.isSource(found.path()) && OwnFiles.isOfProblem(found.path(), first)) {
            Path path = Path.of(found.path());
            DataFile file = DataFile.of(path);
            if (ownParts.computeIfAbsent(ProblemFolder.parentOf(path), ProblemFolder::dependenciesIn)
                    .contains(path)) {
                skipped.add(new Skipped(file.name(), Skipped.Kind.AUXILIARY, "it is a part of another program"));
            } else {
                addSource(found.name(), file, task -> Solution.submitted(file, task));
            }
        } else {
            Optional<String> id = Optional.of(found.id()).filter(number -> !number.isEmpty());
            students.putIfAbsent(
                    found.path(),
                    new Student(
                            found.name(),
                            id,
                            found.path(),
                            found.isSingleFile(),
                            () -> ProgramFinder.read(found, options)));
        }
    }

    /** Adds a source that the user has named, or that is the problem's own. */
    private void addSource(String name, DataFile file, Function<Task, Solution> solution) {
        Supplier<Student.Work> work = () -> {
            List<Submission> all = options.problems.stream()
                    .map(problem -> submissionOf(file, problem, solution))
                    .toList();
            return new Student.Work(
                    all,
                    all.stream()
                            .filter(each -> each.status().isIncomplete())
                            .map(each -> new Skipped(file.name(), Skipped.Kind.PROGRAM, each.reason()))
                            .toList());
        };
        students.putIfAbsent(file.name(), new Student(name, Optional.empty(), file.name(), true, work));
    }

    private Submission submissionOf(DataFile file, Assignment problem, Function<Task, Solution> solution) {
        if (options.problemOf(file.baseName())
                .filter(owner -> owner.names().equals(problem.names()))
                .isEmpty()) {
            return Submission.none(
                    Submission.Status.NOT_HANDED_IN,
                    "",
                    "it is not named for " + problem.names().get(0));
        }
        try {
            Source.of(file).requireUsable();
        } catch (UsageException unusable) {
            return Submission.none(Submission.Status.UNUSABLE, file.name(), String.valueOf(unusable.getMessage()));
        }
        return new Submission(
                Submission.Status.READY,
                file.name(),
                file.baseName(),
                List.of(),
                () -> new Submission.Staged(solution.apply(problem.task()), () -> {}));
    }

    /** The students in the order of their names. Namesakes are told apart by their numbers or paths. */
    public List<Student> students() {
        Map<String, Long> counts =
                students.values().stream().collect(Collectors.groupingBy(Student::name, Collectors.counting()));
        return students.values().stream()
                .map(each -> counts.getOrDefault(each.name(), 0L) == 1
                        ? each
                        : new Student(
                                each.name() + " (" + each.id().orElse(each.path()) + ")",
                                each.id(),
                                each.path(),
                                each.isSingleFile(),
                                each.reader()))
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

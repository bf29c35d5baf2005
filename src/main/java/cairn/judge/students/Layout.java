package cairn.judge.students;

import cairn.problem.Expectation;
import cairn.problem.store.FileTree;
import cairn.problem.store.FileTree.Entry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the students in a class's folder by the names of files and folders alone. Each entry of the folder is one student's, unless it
 * is a group, such as a room, whose entries are students in turn. That is decided for each entry by what lies in it, and never by the
 * entries beside it.
 */
final class Layout {
    private static final int MAX_GROUP_DEPTH = 4;
    private static final int MAX_FILES_OF_LONE_STUDENT = 5;
    private static final Pattern CLASS_FOLDER = Pattern.compile("(?i)(.*[-_ ])?submissions|students|contestants|class");
    private static final Pattern DOCUMENT =
            Pattern.compile("(?i)(?!readme).*[.](docx?|pdf|odt|rtf|txt|pages|png|jpe?g)");

    /** One student's files, by their paths within that student's work. */
    record Found(String name, String id, String path, boolean isSingleFile, List<Entry> files) {}

    /** The students, the files that are nobody's, and what was assumed where the layout can be read in two ways. */
    record Result(List<Found> students, List<Skipped> skipped, List<String> notes) {}

    private final Predicate<String> isProblem;
    private final Map<String, Found> students = new LinkedHashMap<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private Layout(Predicate<String> isProblem) {
        this.isProblem = isProblem;
    }

    /**
     * Reads a folder or an archive that the user has named.
     *
     * @param label its name among several that the user has named, or else empty
     * @param isProblem tells whether a name is a problem's
     */
    static Result of(Folder root, String label, Predicate<String> isProblem) {
        Layout layout = new Layout(isProblem);
        layout.addRoot(root, label);
        layout.students.values().forEach(layout::restoreNames);
        return new Result(List.copyOf(layout.students.values()), layout.skipped, layout.notes);
    }

    private void addRoot(Folder root, String label) {
        String prefix = label.isEmpty() ? "" : label + "/";
        boolean isProject =
                isOneProgram(root) && (root.sources().isEmpty() ? root.isProject() : root.isMainWithModules());
        if (Upload.ofMoodle(root.name()).isPresent() || isProject || (!label.isEmpty() && isOneProgram(root))) {
            addStudent(root, label.substring(0, label.lastIndexOf('/') + 1));
            return;
        }
        Folder inner = root;
        for (int depth = 0; depth < MAX_GROUP_DEPTH && isWrapper(inner, root); depth++) {
            inner.files().forEach(file -> skipped.add(Skipped.notASource(file.file())));
            inner = inner.folders().get(0);
        }
        if (isOneProgram(inner) && inner.entries().size() > 1) {
            notes.add(inner.path() + " is read as a class, with a student for each source and folder in it; "
                    + "if it is one program, name its main file instead");
        }
        addGroup(inner, prefix, 0);
    }

    /** True if a folder holds nothing but the folder of the class. */
    private boolean isWrapper(Folder folder, Folder root) {
        List<Folder> folders = folder.folders();
        if (folders.size() != 1
                || Upload.ofMoodle(folders.get(0).name()).isPresent()
                || folder.files().stream().anyMatch(Layout::isHandedIn)) {
            return false;
        }
        Folder only = folders.get(0);
        if (only.name().equalsIgnoreCase(root.name())
                || CLASS_FOLDER.matcher(only.name()).matches()) {
            return true;
        }

        if (isGroup(only, 0)) {
            return only.folders().size() + only.files().size() > 1;
        }
        boolean isClass = looksLikeClass(only, FileTree.isArchive(root.path()));
        if (isClass) {
            notes.add(only.path() + " is read as the class, with a student for each source and folder in it");
        }
        return isClass;
    }

    /**
     * A lone folder is either the class, or the work of its only student. The user can name an inner folder on disk but not in an archive,
     * so on disk it takes more to make it the class.
     */
    private boolean looksLikeClass(Folder only, boolean isInArchive) {
        long files = only.files().stream().filter(Layout::isHandedIn).count();
        long works = only.folders().stream()
                .filter(inner -> !isPart(inner, only) || inner.holdsSources())
                .count();
        long strangers =
                only.folders().stream().filter(inner -> !isPart(inner, only)).count();
        boolean isOneWork = isStudent(only) || isOneProgram(only);
        return (files == 0 && strangers > 1 && !only.isProject())
                || (isInArchive && !isOneWork && files + works > 1)
                || ((isInArchive || !isOneWork) && files + strangers > MAX_FILES_OF_LONE_STUDENT);
    }

    private void addGroup(Folder group, String prefix, int depth) {
        for (Folder folder : group.folders()) {
            if (isGroup(folder, depth)) {
                addGroup(folder, prefix + folder.name() + "/", depth + 1);
            } else {
                addStudent(folder, prefix);
            }
        }
        List<Entry> loose = new ArrayList<>();
        for (Entry file : group.files()) {
            Optional<Upload> upload = Upload.ofFile(file.path());
            if (upload.isPresent()) {
                add(
                        prefix,
                        upload.get(),
                        file.file().name(),
                        List.of(file.at(upload.get().file())));
            } else {
                loose.add(file);
            }
        }
        addLooseFiles(loose, prefix, group.folders().size());
    }

    /** Each source or archive is a student, and so is a lone document where most students are files. A header goes with the source of its name, or with all if there is none. */
    private void addLooseFiles(List<Entry> files, String prefix, int folders) {
        Set<String> stems = files.stream()
                .filter(Layout::isHandedIn)
                .map(file -> FileKinds.stem(file.path()))
                .collect(Collectors.toSet());
        Map<String, List<Entry>> headers = files.stream()
                .filter(file -> FileKinds.isHeader(file.path()))
                .collect(Collectors.groupingBy(
                        file -> stems.contains(FileKinds.stem(file.path())) ? FileKinds.stem(file.path()) : ""));
        for (Entry file : files) {
            String stem = FileKinds.stem(file.path());
            boolean isOnlyDocument = stems.size() > folders
                    && !stems.contains(stem)
                    && DOCUMENT.matcher(file.path()).matches();
            if (isHandedIn(file) || isOnlyDocument) {
                List<Entry> own = new ArrayList<>(List.of(file));
                boolean isArchive = FileTree.isArchive(file.path());
                if (FileKinds.isSource(file.path())) {
                    Stream.of(stem, "").forEach(owner -> own.addAll(headers.getOrDefault(owner, List.of())));
                }
                String name = prefix + FileTree.withoutArchiveEnding(file.path());
                students.put(
                        prefix + file.path(), new Found(name, "", file.file().name(), !isArchive, own));
            } else {
                skipped.add(Skipped.notASource(file.file()));
            }
        }
    }

    /** True for a file that stands for a student's work. A link or a folder that cannot be read may hide some. */
    private static boolean isHandedIn(Entry file) {
        return FileKinds.isSource(file.path())
                || Skipped.notASource(file.file()).program()
                || (file.kind() != FileTree.Kind.FILE && !file.path().contains("."));
    }

    private void addStudent(Folder folder, String prefix) {
        Upload upload = Upload.ofMoodle(folder.name()).orElse(new Upload(folder.name(), "", ""));
        add(prefix, upload, folder.path(), folder.entries());
    }

    private void add(String prefix, Upload upload, String path, List<Entry> files) {
        String name = prefix + upload.student();
        students.computeIfAbsent(
                        name + "/" + upload.id(), key -> new Found(name, upload.id(), path, false, new ArrayList<>()))
                .files()
                .addAll(files);
    }

    /** Takes Canvas's numbers off a student's files, unless two would then have one name. */
    private void restoreNames(Found student) {
        Map<String, Long> counts = student.files().stream()
                .collect(Collectors.groupingBy(file -> Upload.withoutCopyNumber(file.path()), Collectors.counting()));
        student.files().replaceAll(file -> {
            String plain = Upload.withoutCopyNumber(file.path());
            boolean isNumbered = !student.id().isEmpty()
                    && !file.file().name().contains("_assignsubmission_")
                    && !isProblem.test(FileKinds.stem(file.path()));
            return isNumbered && counts.getOrDefault(plain, 0L) == 1 ? file.at(plain) : file;
        });
    }

    /** True if a folder holds students: by its name, by a platform's names, or by folders that are plainly students'. */
    private boolean isGroup(Folder folder, int depth) {
        if (depth == MAX_GROUP_DEPTH || Upload.ofMoodle(folder.name()).isPresent()) {
            return false;
        }
        List<Folder> folders = folder.folders();
        long uploads = folder.files().stream()
                .filter(file -> Upload.ofFile(file.path()).isPresent())
                .count();
        if (Expectation.ofFolder(folder.name()).isPresent()
                || 2 * uploads > folder.files().size()) {
            return true;
        }
        long members = folders.stream()
                .filter(inner -> !isPart(inner, folder))
                .filter(inner -> isStudent(inner)
                        || inner.folders().stream().anyMatch(this::isStudent)
                        || isGroup(inner, depth + 1))
                .count();
        // One stray file must not make a room into a student, nor one nested folder a student into a room.
        return members > 1
                || (members == 1
                        && folder.sources().isEmpty()
                        && !isStudent(folder)
                        && folders.stream().allMatch(inner -> !isPart(inner, folder) || isStudent(inner)));
    }

    /** True if a folder is plainly one student's: Moodle's, a project, or one with a file or folder that is named for a problem. */
    private boolean isStudent(Folder folder) {
        return Upload.ofMoodle(folder.name()).isPresent()
                || folder.isProject()
                || folder.sources().stream().map(FileKinds::stem).anyMatch(isProblem)
                || folder.folders().stream()
                        .anyMatch(inner ->
                                isProblem.test(inner.name()) && !inner.sources().isEmpty());
    }

    private boolean isPart(Folder inner, Folder parent) {
        return FileKinds.isPartFolder(inner.name())
                || isProblem.test(inner.name())
                || inner.name().equalsIgnoreCase(parent.name());
    }

    /** True if a folder has a main file or a {@code src} folder, and no folder of sources that could be another student's. */
    private boolean isOneProgram(Folder folder) {
        List<Folder> folders =
                folder.folders().stream().filter(Folder::holdsSources).toList();
        return folders.stream().allMatch(inner -> isPart(inner, folder))
                && (folder.sources().stream().anyMatch(name -> name.matches("(?i)(main|solution)[.]\\w+"))
                        || folders.stream()
                                .anyMatch(inner -> inner.name().equals("src") || isProblem.test(inner.name())));
    }
}

package cairn.judge.students;

import cairn.problem.Expectation;
import cairn.problem.OwnFiles;
import cairn.problem.store.FileTree;
import cairn.problem.store.FileTree.Entry;
import cairn.support.io.DataFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Finds the students in a class's folder. Each entry of the folder is one student's, unless it is a group, such as a room, whose entries
 * are students in turn. That is decided for each entry by the names in it, and never by the entries beside it.
 *
 * @param students receives the students, each under a key of its own
 * @param skipped receives the files that are nobody's
 * @param notes receives what is assumed where a layout can be read in two ways
 */
record Layout(Naming naming, Map<String, Student> students, List<Skipped> skipped, List<String> notes) {
    private static final int MAX_GROUP_DEPTH = 4;
    private static final String DOCUMENT = "(?i)(?!readme).*[.](docx?|pdf|odt|rtf|txt|pages|png|jpe?g)";

    /** Adds a source that the user has named, or that is the problem's own. */
    void addSource(String name, DataFile file) {
        filesOf(name, "", file.name()).add(new Entry(file, FileTree.Kind.FILE, 0).at(file.baseName()));
    }

    /** Reads a folder or an archive that the user has named. It has a label if it is one of several. */
    void addRoot(Folder root, String label) {
        // In a C program, all sources but the main file have a header.
        List<String> mains = new ArrayList<>(root.stems(Naming::isSource));
        boolean isProject =
                mains.isEmpty() ? root.isProject() : mains.removeAll(root.stems(Naming::isHeader)) && mains.size() == 1;
        if (Upload.isMoodle(root.name())
                || (label.isEmpty() ? isProject && isOneProgram(root) : isListedStudent(root))) {
            addStudent(root, FilenameUtils.getFullPath(label));
            return;
        }
        Folder inner = root;
        for (int depth = 0; depth < MAX_GROUP_DEPTH && isWrapper(inner, root); depth++) {
            inner.files().forEach(file -> skipped.add(Skipped.notASource(file.file())));
            inner = inner.folders().get(0);
        }
        if (isOneProgram(inner) && inner.entries().size() > 1) {
            notes.add(inner.path() + " is read as a class; if it is one program, name its main file instead");
        }
        addGroup(inner, label.isEmpty() ? "" : label + "/", 0);
    }

    /** True if one of several folders that the user has named is a student's, as when the shell lists a class. */
    private boolean isListedStudent(Folder folder) {
        boolean isEntry = naming.problems().size() > 1 && isStudent(folder);
        boolean hasNoWork = folder.entries().stream().noneMatch(Layout::isHandedIn);
        return isOneProgram(folder)
                || hasNoWork
                || ((isEntry || folder.hasSource(Naming::isMainName)) && !isGroup(folder, 0));
    }

    /** True if all that a folder holds is one other folder, and that is the class rather than its only student. */
    private boolean isWrapper(Folder folder, Folder root) {
        List<Folder> folders = folder.folders();
        if (folders.size() != 1 || folder.files().stream().anyMatch(Layout::isHandedIn)) {
            return false;
        }
        Folder only = folders.get(0);
        boolean hasClassName = only.name().matches("(?i)(.*[-_ ])?submissions|students|contestants|class");
        if (hasClassName || only.name().equalsIgnoreCase(root.name()) || isGroup(only, 0)) {
            return true;
        } else if (Upload.isMoodle(only.name()) || only.isProject()) {
            return false;
        }
        int programs = ProgramFinder.count(new Student("", Optional.empty(), only.path(), only.entries(), naming));
        // Two programs may well be one student's. On disk, the user can settle that by naming the inner folder.
        boolean isClass = programs > (FileTree.isArchive(root.path()) ? 1 : 2)
                || (only.stems(Naming::isSource).isEmpty() && strangersIn(only).count() > 1);
        if (isClass || programs > 1) {
            notes.add(only.path() + " is read as "
                    + (isClass ? "the class" : "one student; if it is the class, name it instead"));
        }
        return isClass;
    }

    private void addGroup(Folder group, String prefix, int depth) {
        List<Folder> folders = group.folders();
        for (Folder folder : folders) {
            if (isGroup(folder, depth)) {
                addGroup(folder, prefix + folder.name() + "/", depth + 1);
            } else {
                addStudent(folder, prefix);
            }
        }
        Set<String> authors = Set.copyOf(group.stems(Naming::isSource));
        List<Entry> headers = group.files().stream()
                .filter(file -> Naming.isHeader(file.path()))
                .toList();
        for (Entry file : group.files()) {
            String name = file.path();
            String path = file.file().name();
            Optional<Upload> upload =
                    Upload.of(name).filter(each -> !each.file().isEmpty());
            // Where most students are sources, a document that accompanies none stands for a student too.
            boolean isEssay =
                    authors.size() > folders.size() && !authors.contains(Naming.stem(name)) && name.matches(DOCUMENT);
            if (OwnFiles.isModule(path, naming.problems().get(0).task())) {
                skipped.add(new Skipped(path, Skipped.Kind.AUXILIARY, "it is a part of another program"));
            } else if (upload.isPresent()) {
                List<Entry> own =
                        filesOf(prefix + upload.get().student(), upload.get().id(), path);
                own.add(file.at(upload.get().originalName(own, naming)));
            } else if (isHandedIn(file) || isEssay) {
                List<Entry> own = filesOf(prefix + FileTree.withoutArchiveEnding(name), "", path);
                own.add(file);
                // A header goes with the source of its name, or with all if there is none.
                Predicate<String> isOwn = stem -> stem.equals(Naming.stem(name)) || !authors.contains(stem);
                headers.stream()
                        .filter(header -> Naming.isSource(name) && isOwn.test(Naming.stem(header.path())))
                        .forEach(own::add);
            } else {
                skipped.add(Skipped.notASource(file.file()));
            }
        }
    }

    /** True for a file that stands for a student's work. A link or a folder that cannot be read may hide some. */
    private static boolean isHandedIn(Entry file) {
        return Naming.isSource(file.path())
                || Skipped.notASource(file.file()).program()
                || (file.kind() != FileTree.Kind.FILE && !file.path().contains("."));
    }

    private void addStudent(Folder folder, String prefix) {
        Upload upload = Upload.of(folder.name())
                .filter(each -> !each.isOfCanvas())
                .orElse(new Upload(folder.name(), "", "", false));
        if (upload.id().isEmpty() && strangersIn(folder).anyMatch(this::isStudent)) {
            notes.add(folder.path() + " is read as one student; if it is a room, move its own sources out of it");
        }
        filesOf(prefix + upload.student(), upload.id(), folder.path()).addAll(folder.entries());
    }

    /** The files so far of a student, who is known by a platform's number, or else by a path. */
    private List<Entry> filesOf(String name, String id, String path) {
        Student first =
                new Student(name, Optional.of(id).filter(any -> !id.isEmpty()), path, new ArrayList<>(), naming);
        return students.computeIfAbsent(id.isEmpty() ? path : name + "/" + id, key -> first)
                .files();
    }

    /** True for a verdict's folder, and for one that holds a platform's files, or a folder that is plainly a student's. */
    private boolean isGroup(Folder folder, int depth) {
        if (depth == MAX_GROUP_DEPTH || Upload.isMoodle(folder.name())) {
            return false;
        }
        int uploads = folder.stems(name -> Upload.of(name).isPresent()).size();
        Stream<Folder> members = strangersIn(folder)
                .filter(inner -> isStudent(inner)
                        || inner.folders().stream().anyMatch(this::isStudent)
                        || isGroup(inner, depth + 1));
        // A student may keep one copy of the work in a folder of any name.
        return members.count() > (isStudent(folder) || folder.hasSource(Naming::isMainName) ? 1 : 0)
                || 2 * uploads > folder.files().size()
                || Expectation.ofFolder(folder.name()).isPresent();
    }

    /** True for Moodle's folder, a project, and a folder with a source such as {@code add.c} or {@code add/x.c}. */
    private boolean isStudent(Folder folder) {
        Predicate<String> isNamed = path -> naming.isProblem(path.replaceFirst("/[^/]*$", ""));
        return Upload.isMoodle(folder.name()) || folder.isProject() || folder.hasSource(isNamed);
    }

    /** The folders in a folder whose names could be students'. */
    private Stream<Folder> strangersIn(Folder folder) {
        return folder.folders().stream()
                .filter(each ->
                        !naming.isPartFolder(each.name()) && !each.name().equals(folder.name()));
    }

    /** True if a folder has a main file or a folder of the program, and no folder of sources that could be another student's. */
    private boolean isOneProgram(Folder folder) {
        return strangersIn(folder).noneMatch(inner -> inner.hasSource(any -> true))
                && folder.hasSource(path -> Naming.isMainName(path)
                        || path.startsWith("src/")
                        || Naming.foldersOf(path).anyMatch(naming::isProblem));
    }
}

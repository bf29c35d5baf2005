package cairn.judge.students;

import cairn.problem.Expectation;
import cairn.problem.store.FileTree;
import cairn.problem.store.FileTree.Entry;
import cairn.support.io.NaturalOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the students in a class's folder. Each entry of the folder is one student's, unless it is a group, such as a room, whose entries
 * are students in turn. That is decided for each entry by the names in it, and never by the entries beside it.
 */
final class Layout {
    private static final int MAX_GROUP_DEPTH = 4;

    /** One student's files, by their paths within that student's work. */
    record Found(String name, String id, String path, boolean isSingleFile, List<Entry> files) {}

    private final Naming naming;
    private final Consumer<Skipped> skipped;
    private final Consumer<String> notes;
    private final Map<String, Found> students = new LinkedHashMap<>();

    /** The files that are nobody's go to {@code skipped}, and what is assumed where a layout has two readings to {@code notes}. */
    Layout(Naming naming, Consumer<Skipped> skipped, Consumer<String> notes) {
        this.naming = naming;
        this.skipped = skipped;
        this.notes = notes;
    }

    /** Reads a folder or an archive that the user has named. It has a label if it is one of several. */
    Stream<Found> studentsIn(Folder root, String label) {
        if (Upload.isMoodle(root.name()) || (isOneProgram(root) && (!label.isEmpty() || isProject(root)))) {
            addStudent(root, label.substring(0, label.lastIndexOf('/') + 1));
        } else {
            Folder inner = root;
            for (int depth = 0; depth < MAX_GROUP_DEPTH && isWrapper(inner, root); depth++) {
                inner.files().stream().map(Entry::file).map(Skipped::notASource).forEach(skipped);
                inner = inner.folders().get(0);
            }
            if (isOneProgram(inner) && inner.entries().size() > 1) {
                notes.accept(inner.path() + " is read as a class; if it is one program, name its main file instead");
            }
            addGroup(inner, label.isEmpty() ? "" : label + "/", 0);
        }
        return students.values().stream().sorted(Comparator.comparing(Found::name, NaturalOrder::compare));
    }

    /** True if all that a folder holds is one other folder, and that is the class rather than its only student. */
    private boolean isWrapper(Folder folder, Folder root) {
        List<Folder> folders = folder.folders();
        if (folders.size() != 1
                || Upload.isMoodle(folders.get(0).name())
                || folder.files().stream().anyMatch(Layout::isHandedIn)) {
            return false;
        }
        Folder only = folders.get(0);
        if (only.name().equalsIgnoreCase(root.name())
                || only.name().matches("(?i)(.*[-_ ])?submissions|students|contestants|class")
                || isGroup(only, 0)) {
            return true;
        }
        int programs = ProgramFinder.count(new Found("", "", only.path(), false, only.entries()), naming);
        // Two programs may well be one student's. The user can settle that by naming the inner folder, unless it is in
        // an archive.
        boolean isClass = programs > (FileTree.isArchive(root.path()) ? 1 : 2)
                || (only.stems(Naming::isSource).isEmpty() && strangersIn(only).count() > 1);
        if (isClass || programs > 1) {
            notes.accept(only.path()
                    + (isClass
                            ? " is read as the class, with a student for each source and folder in it"
                            : " is read as one student; if it is the class, name it instead"));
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
        List<Entry> files = group.files();
        Set<String> authors = files.stream()
                .filter(Layout::isHandedIn)
                .map(file -> Naming.stem(file.path()))
                .collect(Collectors.toSet());
        List<Entry> headers =
                files.stream().filter(file -> Naming.isHeader(file.path())).toList();
        for (Entry file : files) {
            String name = file.path();
            Upload upload =
                    Upload.of(name).filter(each -> !each.file().isEmpty()).orElse(null);
            // Where most students are files, a document that accompanies no source stands for a student too.
            boolean isEssay = authors.size() > folders.size()
                    && !authors.contains(Naming.stem(name))
                    && name.matches("(?i)(?!readme).*[.](docx?|pdf|odt|rtf|txt|pages|png|jpe?g)");
            if (upload != null) {
                addUpload(file, upload, filesOf(upload, prefix, file.file().name()));
            } else if (isHandedIn(file) || isEssay) {
                List<Entry> own = new ArrayList<>(List.of(file));
                // A header goes with the source of its name, or with all if there is none.
                for (Entry header : Naming.isSource(name) ? headers : List.<Entry>of()) {
                    String owner = Naming.stem(header.path());
                    if (owner.equals(Naming.stem(name)) || !authors.contains(owner)) {
                        own.add(header);
                    }
                }
                String student = prefix + FileTree.withoutArchiveEnding(name);
                students.put(prefix + name, new Found(student, "", file.file().name(), !FileTree.isArchive(name), own));
            } else {
                skipped.accept(Skipped.notASource(file.file()));
            }
        }
    }

    /** Takes off the number that Canvas gives a file that is uploaded again, as in {@code Main-1.java}, unless that name is taken. */
    private void addUpload(Entry file, Upload upload, List<Entry> own) {
        String plain = upload.file().replaceFirst("(?<=.)-\\d{1,2}(?=([.]tar)?[.][^.]+$)", "");
        boolean keepsNumber = Upload.isMoodle(file.path())
                || naming.isProblem(Naming.stem(upload.file()))
                || own.stream().map(Entry::path).anyMatch(plain::equals);
        own.add(file.at(keepsNumber ? upload.file() : plain));
    }

    /** True for a file that stands for a student's work. A link or a folder that cannot be read may hide some. */
    private static boolean isHandedIn(Entry file) {
        return Naming.isSource(file.path())
                || Skipped.notASource(file.file()).program()
                || (file.kind() != FileTree.Kind.FILE && !file.path().contains("."));
    }

    private void addStudent(Folder folder, String prefix) {
        Upload upload = Upload.of(folder.name())
                .filter(any -> Upload.isMoodle(folder.name()))
                .orElse(new Upload(folder.name(), "", ""));
        filesOf(upload, prefix, folder.path()).addAll(folder.entries());
    }

    private List<Entry> filesOf(Upload upload, String prefix, String path) {
        Found first = new Found(prefix + upload.student(), upload.id(), path, false, new ArrayList<>());
        return students.computeIfAbsent(first.name + "/" + first.id, key -> first).files;
    }

    /** True if a folder is not plainly a student's, and holds one that is, or a platform's files. A verdict's folder is a group too. */
    private boolean isGroup(Folder folder, int depth) {
        if (depth == MAX_GROUP_DEPTH || Upload.isMoodle(folder.name())) {
            return false;
        }
        return Expectation.ofFolder(folder.name()).isPresent()
                || 2 * folder.stems(name -> Upload.of(name).isPresent()).size()
                        > folder.files().size()
                || (!isStudent(folder)
                        && !hasMainFile(folder)
                        && strangersIn(folder)
                                .anyMatch(inner -> isStudent(inner)
                                        || inner.folders().stream().anyMatch(this::isStudent)
                                        || isGroup(inner, depth + 1)));
    }

    /** True if a folder is plainly one student's: Moodle's, a project, or one with a source that is named for a problem, or whose folder is. */
    private boolean isStudent(Folder folder) {
        return Upload.isMoodle(folder.name())
                || hasBuildFile(folder)
                || folder.stems(Naming::isSource).stream().anyMatch(naming::isProblem)
                || folder.folders().stream()
                        .anyMatch(inner -> naming.isProblem(inner.name())
                                && !inner.stems(Naming::isSource).isEmpty());
    }

    /** The folders in a folder whose names could be students'. */
    private Stream<Folder> strangersIn(Folder folder) {
        return folder.folders().stream()
                .filter(inner ->
                        !naming.isPartFolder(inner.name()) && !inner.name().equalsIgnoreCase(folder.name()));
    }

    /** True if a folder has a main file or a folder of the program, and no folder of sources that could be another student's. */
    private boolean isOneProgram(Folder folder) {
        return strangersIn(folder).noneMatch(Folder::holdsSources)
                && (hasMainFile(folder)
                        || folder.folders().stream()
                                .filter(Folder::holdsSources)
                                .map(Folder::name)
                                .anyMatch(name -> name.equals("src") || naming.isProblem(name)));
    }

    /** True if all of a folder's sources but one have a header, as a C program's modules do, or if it has none, and is laid out for a build. */
    private static boolean isProject(Folder folder) {
        List<String> sources = folder.stems(Naming::isSource);
        List<String> headers = folder.stems(Naming::isHeader);
        return sources.isEmpty()
                ? hasBuildFile(folder)
                        || folder.folders().stream()
                                .anyMatch(inner -> inner.name().equals("include")
                                        && !inner.stems(Naming::isHeader).isEmpty()
                                        && !inner.holdsSources())
                : sources.size() > 1
                        && sources.stream()
                                        .filter(stem -> !headers.contains(stem))
                                        .count()
                                == 1;
    }

    private static boolean hasBuildFile(Folder folder) {
        return !folder.stems(name -> name.matches("Makefile|CMakeLists[.]txt|pom[.]xml|Cargo[.]toml"))
                .isEmpty();
    }

    private static boolean hasMainFile(Folder folder) {
        return folder.stems(Naming::isSource).stream().anyMatch(stem -> stem.matches("(?i)main|solution"));
    }
}

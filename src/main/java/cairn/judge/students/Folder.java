package cairn.judge.students;

import cairn.problem.store.FileTree;
import cairn.problem.store.FileTree.Entry;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.commons.io.FilenameUtils;

/**
 * A folder on disk or in an archive.
 *
 * @param path as the user would type it
 * @param files the files and links that lie directly in it
 * @param entries all that lies below it, by the paths from here
 */
record Folder(String name, String path, List<Entry> files, List<Entry> entries) {

    Folder(String name, String path, List<Entry> entries) {
        this(name, path, entries.stream().filter(Folder::isOwnFile).toList(), entries);
    }

    private static boolean isOwnFile(Entry entry) {
        return entry.kind() != FileTree.Kind.FOLDER && !entry.path().contains("/");
    }

    /** The stems of the files of one kind that lie directly in the folder. */
    List<String> stems(Predicate<String> kind) {
        return files.stream().map(Entry::path).filter(kind).map(Naming::stem).toList();
    }

    /** True if a source at any depth has a path that, without its extension, passes a test. */
    boolean hasSource(Predicate<String> test) {
        return entries.stream()
                .map(Entry::path)
                .filter(Naming::isSource)
                .map(FilenameUtils::removeExtension)
                .anyMatch(test);
    }

    /** True if the folder has the file of a build tool, or a folder of headers. */
    boolean isProject() {
        boolean hasHeaders = entries.stream().anyMatch(entry -> entry.path().matches("include/[^/]+[.]h\\w*"));
        return (hasHeaders && !hasSource(path -> path.startsWith("include/")))
                || files.stream()
                        .anyMatch(file -> file.path().matches("Makefile|CMakeLists[.]txt|pom[.]xml|Cargo[.]toml"));
    }

    /** The folders that lie directly in this one. */
    List<Folder> folders() {
        Map<String, List<Entry>> byName = new TreeMap<>();
        for (Entry entry : entries) {
            String[] parts = entry.path().split("/", 2);
            if (parts.length > 1) {
                byName.computeIfAbsent(parts[0], first -> new ArrayList<>()).add(entry.at(parts[1]));
            } else if (entry.kind() == FileTree.Kind.FOLDER) {
                byName.putIfAbsent(parts[0], new ArrayList<>());
            }
        }
        String start = path + (new File(path).isDirectory() ? File.separator : "/");
        return byName.entrySet().stream()
                .map(each -> new Folder(each.getKey(), start + each.getKey(), each.getValue()))
                .toList();
    }
}

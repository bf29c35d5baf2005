package cairn.judge.students;

import cairn.problem.store.FileTree;
import cairn.problem.store.FileTree.Entry;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * A folder on disk or in an archive.
 *
 * @param path as the user would type it
 * @param entries all that lies below it and is not hidden, by the paths from here
 */
record Folder(String name, String path, List<Entry> entries) {
    /** The files and links that lie directly in the folder. */
    List<Entry> files() {
        return entries.stream()
                .filter(entry ->
                        entry.kind() != FileTree.Kind.FOLDER && !entry.path().contains("/"))
                .toList();
    }

    /** The stems of the files of one kind that lie directly in the folder. */
    List<String> stems(Predicate<String> kind) {
        return files().stream().map(Entry::path).filter(kind).map(Naming::stem).toList();
    }

    boolean holdsSources() {
        return entries.stream().map(Entry::path).anyMatch(Naming::isSource);
    }

    /** The folders that lie directly in this one. */
    List<Folder> folders() {
        Map<String, Folder> byName = new TreeMap<>();
        String start = path + (FileTree.isArchive(path) || !new File(path).exists() ? "/" : File.separator);
        for (Entry entry : entries) {
            String[] parts = entry.path().split("/", 2);
            if (parts.length > 1 || entry.kind() == FileTree.Kind.FOLDER) {
                Folder inner = byName.computeIfAbsent(parts[0], own -> new Folder(own, start + own, new ArrayList<>()));
                if (parts.length > 1) {
                    inner.entries.add(entry.at(parts[1]));
                }
            }
        }
        return List.copyOf(byName.values());
    }
}

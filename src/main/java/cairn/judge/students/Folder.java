package cairn.judge.students;

import cairn.problem.store.FileTree;
import cairn.problem.store.FileTree.Entry;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A folder on disk or in an archive.
 *
 * @param path as the user would type it
 * @param entries all that lies below it, by the paths from here
 */
record Folder(String name, String path, List<Entry> entries) {
    private static final Pattern PROJECT_MARK =
            Pattern.compile("[.]git(/.*)?|Makefile|CMakeLists[.]txt|pom[.]xml|Cargo[.]toml");

    /** The visible files and links that lie directly in the folder. */
    List<Entry> files() {
        return entries.stream()
                .filter(entry -> entry.kind() != FileTree.Kind.FOLDER
                        && !entry.path().contains("/")
                        && !FileKinds.isHidden(entry.path()))
                .toList();
    }

    /** The names of the sources that lie directly in the folder. */
    List<String> sources() {
        return files().stream().map(Entry::path).filter(FileKinds::isSource).toList();
    }

    boolean holdsSources() {
        return entries.stream()
                .map(Entry::path)
                .anyMatch(each -> FileKinds.isSource(each) && !FileKinds.isHidden(each));
    }

    /** True for a repository, or a folder with the file of a build tool or a folder of headers. */
    boolean isProject() {
        return entries.stream()
                        .anyMatch(entry -> PROJECT_MARK.matcher(entry.path()).matches())
                || folders().stream()
                        .anyMatch(inner -> inner.name.equals("include")
                                && !inner.holdsSources()
                                && inner.files().stream().anyMatch(file -> FileKinds.isHeader(file.path())));
    }

    /** True if all of the folder's sources but one have a header of their name, as a C program's modules do. */
    boolean isMainWithModules() {
        Set<String> headers = files().stream()
                .map(FileTree.Entry::path)
                .filter(FileKinds::isHeader)
                .map(FileKinds::stem)
                .collect(Collectors.toSet());
        return sources().size() > 1
                && sources().stream()
                                .filter(source -> !headers.contains(FileKinds.stem(source)))
                                .count()
                        == 1;
    }

    /** The visible folders that lie directly in this one. */
    List<Folder> folders() {
        Map<String, List<Entry>> byName = new TreeMap<>();
        for (Entry entry : entries) {
            String[] parts = entry.path().split("/", 2);
            if (!FileKinds.isHidden(parts[0]) && (parts.length > 1 || entry.kind() == FileTree.Kind.FOLDER)) {
                List<Entry> inside = byName.computeIfAbsent(parts[0], first -> new ArrayList<>());
                if (parts.length > 1) {
                    inside.add(entry.at(parts[1]));
                }
            }
        }
        String start = path + (FileTree.isArchive(path) || !new File(path).exists() ? "/" : File.separator);
        return byName.entrySet().stream()
                .map(inner -> new Folder(inner.getKey(), start + inner.getKey(), inner.getValue()))
                .toList();
    }
}

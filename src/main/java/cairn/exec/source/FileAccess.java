package cairn.exec.source;

import java.nio.file.Path;
import java.util.List;

/**
 * The files that a source may use.
 *
 * @param includes the folders to search for headers and modules. A problem's own source searches its own folder first
 * @param readable the files and folders that its compiler may read, besides the system's and the language's own
 */
public record FileAccess(Role role, List<Path> includes, List<Path> readable) {
    public static FileAccess ofSetter(List<Path> includes) {
        return new FileAccess(Role.SETTER, includes, List.of());
    }

    public static FileAccess ofPackage(Path root, List<Path> includes) {
        return new FileAccess(Role.PACKAGE, includes, List.of(root));
    }

    /** Everything in these folders can be read, so they must hold nothing but one student's own files. */
    public static FileAccess ofOutsider(List<Path> ownFolders) {
        return new FileAccess(Role.OUTSIDER, ownFolders, ownFolders);
    }
}

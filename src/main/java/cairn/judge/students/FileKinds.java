package cairn.judge.students;

import cairn.exec.source.Language;
import cairn.exec.source.SourceDependencies;
import cairn.problem.store.TestFiles;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the customary names of files and folders say about them. */
final class FileKinds {
    private static final Pattern BUILD_FOLDER =
            Pattern.compile("(?i)build|target|cmake-build-.*|cmakefiles|__pycache__|venv|site-packages|node_modules");
    private static final Pattern TEST_FOLDER = Pattern.compile("(?i)(unit[-_]?)?tests?");
    private static final Pattern BACKUP_FOLDER = Pattern.compile("(?i)old|bak|backups?|备份");
    private static final Pattern SOURCE_FOLDER = Pattern.compile(
            "(?i)src|sources?|code|main|java|include|inc|libs?|utils?|app|bin|out|obj|debug|release|docs?|data|te?mp|desktop"
                    + "|([tpqv]|day|task|problem|part|hw|lab|ex|try|version|week)[-_ ]?\\d");
    private static final Pattern TEST_FILE =
            Pattern.compile("(?i:tests?[-_].*|.*[-_]tests?|conftest|setup|__init__)|.+Tests?|Test[A-Z].*");
    private static final Pattern BACKUP_FILE =
            Pattern.compile("(?i)copy of .*|.*([-_ .](copy|old|bak|backup)|副本) ?[(]?\\d*[)]?");

    private FileKinds() {}

    static String stem(String name) {
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    static boolean isSource(String name) {
        return Language.of(name).isPresent();
    }

    static boolean isHeader(String name) {
        return SourceDependencies.isCode(name) && !isSource(name);
    }

    /** True for a path through a hidden file or folder, or through one that the system has left, such as {@code __MACOSX}. */
    static boolean isHidden(String path) {
        return Stream.of(path.split("/")).anyMatch(TestFiles::isJunk);
    }

    static boolean isBuildFolder(String name) {
        return BUILD_FOLDER.matcher(name).matches();
    }

    /** True for a folder of unit tests or of backups. */
    static boolean isSideFolder(String name) {
        return TEST_FOLDER.matcher(name).matches()
                || BACKUP_FOLDER.matcher(name).matches();
    }

    /** True for the stem of a unit test, a backup or a project's script. */
    static boolean isSideFile(String stem) {
        return TEST_FILE.matcher(stem).matches() || BACKUP_FILE.matcher(stem).matches();
    }

    /** True for a name that people give to a folder within their own work. */
    static boolean isPartFolder(String name) {
        return SOURCE_FOLDER.matcher(name).matches()
                || isBuildFolder(name)
                || isSideFolder(name)
                || BACKUP_FILE.matcher(name).matches();
    }
}

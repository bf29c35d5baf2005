package cairn.judge.students;

import cairn.exec.source.Language;
import cairn.exec.source.SourceDependencies;
import cairn.problem.store.FileTree;
import cairn.support.io.DataFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the names of a class's files and folders mean: by custom, by the problems' names and by the user's options.
 *
 * @param zipNames the encoding of names in archives
 * @param main the pattern of {@code --main}
 * @param paths what the user has named, which is nothing for the problem's own solutions
 */
record Naming(
        List<Assignment> problems,
        @Nullable Charset zipNames,
        @Nullable String main,
        List<Path> paths) {
    private static final Pattern BUILD_FOLDER =
            Pattern.compile("(?i)build|target|cmake-build-.*|cmakefiles|__pycache__|venv|site-packages|node_modules");
    private static final Pattern SIDE_FOLDER = Pattern.compile("(?i)(unit[-_]?)?tests?|old|bak|backups?|备份");
    private static final Pattern SIDE_FILE =
            Pattern.compile(".+Tests?|Test[A-Z].*|(?i)tests?[-_].*|.*[-_]tests?|conftest|setup|__init__"
                    + "|copy of .*|.*([-_ .](copy|old|bak|backup)|副本) ?[(]?\\d*[)]?");
    private static final Pattern SOURCE_FOLDER = Pattern.compile(
            "(?i)src|sources?|code|main|java|include|inc|libs?|utils?|app|bin|out|obj|debug|release|docs?|data|te?mp|desktop"
                    + "|([tpqv]|day|task|problem|part|hw|lab|ex|try|version|week)[-_ ]?\\d");

    /** The last name on a path, without its extension. */
    static String stem(String path) {
        return path.substring(path.lastIndexOf('/') + 1).replaceFirst("(?<=.)[.][^.]*$", "");
    }

    static boolean isSource(String name) {
        return Language.of(name).isPresent();
    }

    static boolean isHeader(String name) {
        return SourceDependencies.isCode(name) && !isSource(name);
    }

    static boolean isMainName(String stem) {
        return stem.matches("(?i)main|solution");
    }

    boolean isProblem(String name) {
        return problems.stream().anyMatch(problem -> problem.isNamed(name));
    }

    /** True for a folder name that people use within their own work, and that is therefore no sign of another student. */
    boolean isPartFolder(String name) {
        return isProblem(name)
                || Stream.of(SOURCE_FOLDER, BUILD_FOLDER, SIDE_FOLDER, SIDE_FILE)
                        .anyMatch(kind -> kind.matcher(name).matches());
    }

    /** The first folder of build output on a file's path. */
    Optional<String> buildFolderOf(String path) {
        return foldersOf(path).filter(name -> isOfKind(name, BUILD_FOLDER)).findFirst();
    }

    boolean isInSideFolder(String path) {
        return foldersOf(path).anyMatch(name -> isOfKind(name, SIDE_FOLDER));
    }

    /** True for a unit test, a backup or a project's script. */
    boolean isSideWork(String path) {
        return isInSideFolder(path) || isOfKind(stem(path), SIDE_FILE);
    }

    /** What is named for a problem is of no other kind. */
    private boolean isOfKind(String name, Pattern kind) {
        return kind.matcher(name).matches() && !isProblem(name);
    }

    static Stream<String> foldersOf(String path) {
        String[] names = path.split("/");
        return Arrays.stream(names, 0, names.length - 1).map(FileTree::withoutArchiveEnding);
    }

    /** The problem that a file is for, if there is a choice: an id counts before a letter, and a folder's name before the file's. */
    @Nullable
    Assignment problemOf(String path) {
        List<String> names = new ArrayList<>(foldersOf(path).toList());
        names.add(0, stem(path));
        Collections.reverse(names);
        List<BiPredicate<Assignment, String>> tests = List.of(Assignment::hasId, Assignment::isNamed);
        return tests.stream()
                .flatMap(by -> names.stream().flatMap(name -> problems.stream().filter(it -> by.test(it, name))))
                .findFirst()
                .orElse(problems.size() == 1 ? problems.get(0) : null);
    }

    /** How well a source is named for a problem. In a contest, {@code add/add.c} also beats a copy in some other folder. */
    int fit(Assignment problem, String path) {
        int byName = problem.hasId(stem(path)) ? 3 : problem.isNamed(stem(path)) ? 2 : 0;
        boolean isInPlace = byName > 0 && problems.size() > 1 && foldersOf(path).allMatch(problem::isNamed);
        return 2 * Math.max(byName, foldersOf(path).anyMatch(problem::isNamed) ? 1 : 0) + (isInPlace ? 1 : 0);
    }

    boolean isFor(Assignment problem, String path) {
        return problem.equals(problemOf(path));
    }

    /** True if a file's path, under the student's name or on disk, ends in what {@code --main} names. */
    boolean isMain(String student, DataFile file) {
        String end = String.valueOf(main)
                .replace('\\', '/')
                .replace("*", "\\E[^/]*\\Q")
                .replace("?", "\\E[^/]\\Q");
        Stream<String> paths =
                Stream.of(student + "/" + file.relative(), file.name().replace('\\', '/'));
        return main != null && paths.anyMatch(path -> path.matches("(?iu)(.*/)?\\Q" + end + "\\E"));
    }
}

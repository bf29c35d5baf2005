package cairn.problem.builder;

import static cairn.problem.ProblemFolder.isSource;
import static cairn.problem.ProblemFolder.nameOf;

import cairn.problem.store.TestFiles;
import cairn.support.io.Folders;
import cairn.support.message.Diagnostic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * Tells a problem's own files from those of a class that lies in its folder, so that nothing that a student hands in
 * becomes a part of the problem.
 *
 * @param isNamed true for the paths that the command has been given as students' work. Any other class is known by its programs
 */
public record ClassFolders(Predicate<Path> isNamed) {
    /** The folders in which a jury keeps tests, perhaps with their generators. */
    private static final Pattern TESTS = Pattern.compile(
            "(?i)data|secret|(sample|example|test|input|output|answer)s?|test_?(data|cases?)|in|out|ans|(sub(task)?|group)[-_ ]?[0-9]+");

    private static final int MAX_DEPTH = 16;

    /** True if a path is, or holds, a file of this kind. A folder that cannot be read may hold anything. */
    public static boolean holds(Path path, Predicate<Path> kind) {
        try (Stream<Path> all = Files.walk(path, MAX_DEPTH)) {
            return all.anyMatch(kind);
        } catch (IOException | UncheckedIOException unreadable) {
            return true;
        }
    }

    /** Finds the tests in a folder, except in the subfolders that hold students' work. Warns of each such folder that seems to have a test. */
    public TestFiles testsIn(Path folder, List<String> extensions, Consumer<Diagnostic> warnings) {
        Map<Path, Boolean> isStudents = new HashMap<>();
        Set<Path> reported = new HashSet<>();
        return new TestFiles(List.of(folder), extensions, file -> {
            Path inner = folder;
            List<String> steps = List.of(file.relative().split("/"));
            for (String name : steps.subList(0, steps.size() - 1)) {
                inner = Uncheck.apply(Folders::resolve, inner, name);
                if (isStudents.computeIfAbsent(inner, this::isStudents)) {
                    if (!isNamed.test(inner) && TestFiles.isInputName(file.relative()) && reported.add(inner)) {
                        String message = "no test is taken from " + Folders.relative(folder, inner)
                                + ", since it holds programs, as a student's folder does; tests belong in a folder such as data or subtask1";
                        warnings.accept(Diagnostic.warning("unused-file", "", message));
                    }
                    return false;
                }
            }
            return true;
        });
    }

    private boolean isStudents(Path folder) {
        Predicate<Path> isProgram =
                file -> isSource(file) || nameOf(file).matches("(?i).*[.](zip|rar|7z|tar|tgz|gz|exe|class)");
        return isNamed.test(folder) || (!TESTS.matcher(nameOf(folder)).matches() && holds(folder, isProgram));
    }
}

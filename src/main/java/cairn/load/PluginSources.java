package cairn.load;

import cairn.problem.ProblemFolder;
import cairn.problem.store.TestFiles;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the Java sources of a plugin or a spec, and tells them from the solutions and other programs in its folder. */
final class PluginSources {
    private static final Pattern SPEC = Pattern.compile("\\bextends\\s+(cairn[.]api[.])?Spec\\b");
    private static final Pattern PLUGIN = Pattern.compile("\\bimplements\\b[^{]*\\bPlugin\\b");
    private static final Pattern PROGRAM = Pattern.compile("\\bvoid\\s+main\\s*[(]");

    private PluginSources() {}

    /** True if the path is the source of a spec or a plugin, or a folder with one at its top. */
    static boolean isProblem(Path path) {
        return isProblem(path, any -> false);
    }

    /** True if the path has a spec or a plugin that is not among the {@code students}' files. */
    static boolean isProblem(Path path, Predicate<Path> students) {
        return javaAt(path).anyMatch(file -> !students.test(file) && (contains(file, SPEC) || contains(file, PLUGIN)));
    }

    /** True if a folder has a spec or a plugin, and is not just a heap of sources, as a class's folder is. */
    static boolean isSettersFolder(Path folder) {
        return isProblem(folder)
                && ProblemFolder.list(folder).stream()
                        .anyMatch(entry -> Files.isDirectory(entry)
                                && ProblemFolder.nameOf(entry)
                                        .matches("(?i)(solution|submission|sample|example|test)s?"));
    }

    /** The path to load: the folder, if the path is the only spec in it, and otherwise the path itself. */
    static Path rootOf(Path path) {
        Path folder = ProblemFolder.parentOf(path);
        return Files.isRegularFile(path) && countSpecs(path) > 0 && countSpecs(folder) == 1 ? folder : path;
    }

    static long countSpecs(Path path) {
        return javaAt(path).filter(file -> contains(file, SPEC)).count();
    }

    /** Beside a spec, the Java files without a {@code main}. Otherwise, those at any depth that are not solutions. */
    static List<Path> toCompile(Path path) throws IOException {
        if (countSpecs(path) > 0) {
            return javaAt(path)
                    .filter(file -> contains(file, SPEC) || !contains(file, PROGRAM))
                    .toList();
        }
        return Folders.filesUnder(path).entrySet().stream()
                .filter(file -> Stream.of(file.getKey().split("/")).noneMatch(PluginSources::isSkipped))
                .map(Map.Entry::getValue)
                .filter(file -> file.toString().endsWith(".java"))
                .toList();
    }

    private static boolean isSkipped(String name) {
        return name.equals("solutions") || name.equals("submissions") || TestFiles.isJunk(name);
    }

    private static Stream<Path> javaAt(Path path) {
        List<Path> files = Files.isDirectory(path) ? ProblemFolder.list(path) : List.of(path);
        return files.stream().filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file));
    }

    private static boolean contains(Path file, Pattern pattern) {
        return pattern.matcher(DataFile.of(file).latin1Text()).find();
    }
}

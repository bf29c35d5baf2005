package cairn.load;

import cairn.problem.ProblemFolder;
import cairn.problem.store.TestFiles;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a plugin's own Java from the programs that lie in its folder. */
final class PluginSources {
    private static final Pattern SPEC = Pattern.compile("\\bextends\\s+(cairn[.]api[.])?Spec\\b");
    private static final Pattern PLUGIN = Pattern.compile("\\bimplements\\b[^{]*\\bPlugin\\b");
    private static final Pattern PROGRAM = Pattern.compile("\\bvoid\\s+main\\s*[(]");

    private PluginSources() {}

    /** Whether the path can stand for a problem: it is a spec or a plugin's source, or a folder with one at its top. */
    static boolean isProblem(Path path) {
        return javaAt(path).stream().anyMatch(file -> holds(file, SPEC) || holds(file, PLUGIN));
    }

    /** The only spec of a folder stands for that folder. Any other path stands for itself. */
    static Path homeOf(Path path) {
        if (!Files.isRegularFile(path) || specsAt(path).isEmpty()) {
            return path;
        }
        Path folder = ProblemFolder.parentOf(path);
        return specsAt(folder).size() == 1 ? folder : path;
    }

    static boolean holdsSpec(Path path) {
        return !specsAt(path).isEmpty();
    }

    private static List<Path> specsAt(Path path) {
        return javaAt(path).stream().filter(file -> holds(file, SPEC)).toList();
    }

    private static List<Path> javaAt(Path path) {
        return (Files.isDirectory(path) ? ProblemFolder.list(path) : List.of(path))
                .stream()
                        .filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file))
                        .toList();
    }

    /** Beside a spec, the Java files that are no programs. Otherwise all at any depth, but for contestants' programs. */
    static List<Path> at(Path path) throws IOException {
        if (!specsAt(path).isEmpty()) {
            return javaAt(path).stream()
                    .filter(file -> holds(file, SPEC) || !holds(file, PROGRAM))
                    .toList();
        }
        List<Path> sources = new ArrayList<>();
        Folders.filesUnder(path).forEach((relative, file) -> {
            if (isJava(file, relative)) {
                sources.add(file);
            }
        });
        return sources;
    }

    private static boolean isJava(Path file, String relative) {
        return file.toString().endsWith(".java")
                && Stream.of(relative.split("/"))
                        .noneMatch(part ->
                                part.equals("solutions") || part.equals("submissions") || TestFiles.isLitter(part));
    }

    static boolean holds(Path file, Pattern pattern) {
        return pattern.matcher(DataFile.of(file).rawText()).find();
    }
}

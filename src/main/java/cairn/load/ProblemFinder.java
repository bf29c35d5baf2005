package cairn.load;

import static cairn.problem.ProblemFolder.children;
import static cairn.problem.ProblemFolder.nameOf;

import cairn.formats.PackageFinder;
import cairn.problem.ProblemFolder;
import cairn.problem.store.TestFiles;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * Finds what lies at a path that the user names: the sources of a spec or a plugin, a round of folders, or packages. It
 * loads nothing, and passes over students' work.
 */
final class ProblemFinder {
    private static final String SPEC = "\\bextends\\s+(cairn[.]api[.])?Spec\\b";
    private static final String PLUGIN = "\\bimplements\\b[^{]*\\bPlugin\\b";
    private static final String PROGRAM = "\\bvoid\\s+main\\s*[(]";

    private final Map<String, List<PackageFinder.Entry>> packagesByPath = new HashMap<>();
    private final List<Path> students = new ArrayList<>();

    void exclude(List<Path> paths) {
        paths.forEach(path -> students.add(canonical(path)));
    }

    boolean isStudents(Path path) {
        return !students.isEmpty() && students.stream().anyMatch(canonical(path)::startsWith);
    }

    /** True for a spec or a plugin. From now on, a folder of students' work that is around this path counts for nothing. */
    boolean isProblemSource(String name) {
        Path path = Path.of(name);
        if (!students.isEmpty() && !name.isEmpty() && Files.exists(path)) {
            boolean isClass = students.contains(canonical(path));
            students.removeIf(canonical(path)::startsWith);
            if (isClass && (hasSpec(path) || !foldersOfRound(name).isEmpty())) {
                throw new UsageException(name + " is named as the class too, so no spec is loaded from it;"
                        + " give the students a folder of their own");
            }
        }
        return !name.isEmpty() && hasSpec(path);
    }

    /** True if the path is the source of a spec or a plugin, or a folder with one at its top. */
    private boolean hasSpec(Path path) {
        return javaAt(path).stream().anyMatch(file -> contains(file, SPEC) || contains(file, PLUGIN));
    }

    /** True if a folder has a spec in a mere heap of sources, as a class's folder may, without the subfolders of a setter's. */
    boolean hasStraySpec(Path folder) {
        Stream<Path> inner = children(folder).stream().filter(Files::isDirectory);
        return hasSpec(folder)
                && inner.noneMatch(entry -> nameOf(entry).matches("(?i)(solution|submission|sample|example|test)s?"));
    }

    /** The path to load: the folder, if the path is the only spec in it, and otherwise the path itself. */
    Path rootOf(Path path) {
        Path folder = ProblemFolder.parentOf(path);
        return Files.isRegularFile(path) && countSpecs(path) > 0 && countSpecs(folder) == 1 ? folder : path;
    }

    long countSpecs(Path path) {
        return Lists.count(javaAt(path), file -> contains(file, SPEC));
    }

    /** Beside a spec, the Java files without a {@code main}. Otherwise, those at any depth that are not solutions. */
    List<Path> sourcesToCompile(Path path) throws IOException {
        if (countSpecs(path) > 0) {
            return Lists.filter(javaAt(path), file -> contains(file, SPEC) || !contains(file, PROGRAM));
        }
        Map<String, Path> files = Folders.filesUnder(path);
        Predicate<String> isSkipped = name -> name.matches("solutions|submissions") || TestFiles.isJunk(name);
        files.keySet().removeIf(name -> Stream.of(name.split("/")).anyMatch(isSkipped));
        return Lists.filter(files.values(), this::isSettersJava);
    }

    private List<Path> javaAt(Path path) {
        return Lists.filter(Files.isDirectory(path) ? children(path) : List.of(path), this::isSettersJava);
    }

    private boolean isSettersJava(Path file) {
        return file.toString().endsWith(".java") && Files.isRegularFile(file) && !isStudents(file);
    }

    private static boolean contains(Path file, String regex) {
        return Pattern.compile(regex).matcher(DataFile.of(file).latin1Text()).find();
    }

    /** The problems' folders, if this is a round with specs directly in its subfolders. A package is none, whatever lies in it. */
    List<Path> foldersOfRound(String name) {
        List<Path> folders =
                Lists.filter(children(Path.of(name)), entry -> Files.isDirectory(entry) && !isStudents(entry));
        List<Path> specs = Lists.filter(folders, this::hasSpec);
        boolean isRound = !specs.isEmpty()
                && !packages().isPackage(Path.of(name))
                && (!specs.stream().allMatch(this::hasStraySpec)
                        || packagesAt(name).isEmpty());
        return isRound ? Lists.filter(folders, this::looksLikeProblem) : List.of();
    }

    /** A folder that has lost its spec still counts, so that it does not silently drop out of its round. */
    private boolean looksLikeProblem(Path folder) {
        Stream<Path> parts = Stream.of("statement.md", "solutions/accepted").map(folder::resolve);
        return hasSpec(folder) || parts.anyMatch(Files::exists) || packages().isPackage(folder);
    }

    /** Made on demand, since the jar that validates inputs on another judge has no reader of packages. */
    private PackageFinder packages() {
        return new PackageFinder(this::isStudents);
    }

    List<PackageFinder.Entry> packagesAt(String name) {
        return packagesByPath.computeIfAbsent(
                name, any -> name.isEmpty() ? List.of() : packages().find(Path.of(name)));
    }

    /** The only package at a path, or else the problem of a contest or a zip that is named like a folder in it. */
    Optional<PackageFinder.Entry> packageNamed(String name) {
        Path path = Path.of(name);
        Path above = path;
        while (above != null && !Files.exists(above)) {
            above = above.getParent();
        }
        if (path.equals(above)) {
            return packagesAt(name).stream().findFirst();
        } else if (above == null || !(Files.isRegularFile(above) || packages().isPackage(above))) {
            return Optional.empty();
        }
        return Lists.first(
                packagesAt(above.toString()), entry -> Path.of(entry.name()).equals(path));
    }

    static Path canonical(Path path) {
        return Uncheck.get(() -> path.toFile().getCanonicalFile().toPath());
    }
}

package cairn.load;

import cairn.formats.read.PackageFinder;
import cairn.problem.ProblemFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Finds what lies at a path that the user names: a spec, a round of folders, or packages. It loads nothing, and passes over students' work. */
final class ProblemFinder {

    private final Map<String, List<PackageFinder.Entry>> packagesByPath = new HashMap<>();
    private List<Path> students = List.of();

    void exclude(List<Path> paths) {
        students = paths.stream().map(ProblemFinder::canonical).toList();
    }

    boolean isStudents(Path path) {
        return !students.isEmpty() && students.stream().anyMatch(canonical(path)::startsWith);
    }

    /** True for a spec or a plugin. From now on, a folder of students' work that is around this path counts for nothing. */
    boolean isProblemSource(String name) {
        Path path = Path.of(name);
        if (!students.isEmpty() && !name.isEmpty() && Files.exists(path)) {
            students = students.stream()
                    .filter(Predicate.not(canonical(path)::startsWith))
                    .toList();
        }
        return !name.isEmpty() && PluginSources.isProblem(path, this::isStudents);
    }

    /** The problems' folders, if this is a round with specs in it. A package is none, whatever lies in it. */
    List<Path> foldersOfRound(String name) {
        Path path = Path.of(name);
        List<Path> folders = (Files.isDirectory(path) ? ProblemFolder.list(path) : List.<Path>of())
                .stream()
                        .filter(entry -> Files.isDirectory(entry) && !isStudents(entry))
                        .toList();
        boolean isRound = folders.stream().anyMatch(PluginSources::isProblem)
                && !packages().isPackage(path)
                && (folders.stream().anyMatch(PluginSources::isSettersFolder)
                        || packagesAt(name).isEmpty());
        return isRound ? folders.stream().filter(this::looksLikeProblem).toList() : List.of();
    }

    /** A folder that has lost its spec still counts, so that it does not silently drop out of its round. */
    private boolean looksLikeProblem(Path folder) {
        return PluginSources.isProblem(folder)
                || Files.exists(folder.resolve("statement.md"))
                || Files.exists(folder.resolve("solutions/accepted"))
                || packages().isPackage(folder);
    }

    /** Made on demand, since the jar that validates inputs on another judge has no reader of packages. */
    private PackageFinder packages() {
        return new PackageFinder(this::isStudents);
    }

    List<PackageFinder.Entry> packagesAt(String name) {
        return name.isEmpty()
                ? List.of()
                : packagesByPath.computeIfAbsent(name, any -> packages().find(Path.of(name)));
    }

    /** The only package at a path, or else the problem of a contest or a zip that is named like a folder in it. */
    Optional<PackageFinder.Entry> packageNamed(String name) {
        Path path = Path.of(name);
        if (Files.exists(path)) {
            return packagesAt(name).stream().findFirst();
        }
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .limit(1)
                .filter(above -> Files.isRegularFile(above) || packages().isPackage(above))
                .flatMap(above -> packagesAt(above.toString()).stream())
                .filter(entry -> Path.of(entry.name()).equals(path))
                .findFirst();
    }

    static Path canonical(Path path) {
        return Uncheck.get(() -> path.toFile().getCanonicalFile().toPath());
    }
}

package cairn.problem;

import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.exec.source.SourceDependencies;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Tells a problem's own sources from outsiders, and finds the files that an outsider on the command line takes along. */
public final class OwnFiles {
    private OwnFiles() {}

    /** True for one of the problem's listed solutions or files, and for a file directly in its solutions folder or a verdict's folder there. */
    public static boolean isOfProblem(String name, Task task) {
        List<String> solutions =
                task.solutions().stream().map(own -> own.file().name()).toList();
        if (task.folder().isEmpty() || !new File(name).isFile()) {
            return solutions.contains(name);
        }
        File file = location(name);
        File parent = file.getParentFile();
        File home = Expectation.ofFolder(parent.getName()).isPresent() ? parent.getParentFile() : parent;
        Stream<String> listed = Stream.concat(
                solutions.stream(), task.folder().get().files().stream().map(Path::toString));
        return home.toPath().equals(real(task.folder().get().path().resolve("solutions")))
                || listed.filter(own -> own.endsWith(file.getName()))
                        .map(OwnFiles::location)
                        .anyMatch(file::equals);
    }

    /** True for a source of the problem's that is only a part of another program beside it. */
    public static boolean isModule(String name, Task task) {
        return isOfProblem(name, task)
                && ProblemFolder.dependenciesIn(ProblemFolder.parentOf(Path.of(name)))
                        .contains(Path.of(name));
    }

    /** A file's name in its real folder. A link to a file stays distinct from its target. */
    private static File location(String name) {
        File file = new File(name).getAbsoluteFile();
        return new File(Uncheck.get(file.getParentFile()::getCanonicalFile), file.getName());
    }

    private static Path real(Path path) {
        return Uncheck.get(path.toFile()::getCanonicalFile).toPath();
    }

    /**
     * Copies the headers and modules that a source uses, from beside it to a folder that lasts until cairn exits. No link is followed out
     * of its folder, and nothing is taken that lies directly in the problem's folder, is the problem's, or is among {@code named}.
     */
    static FileAccess takeAlong(DataFile file, Task task, Collection<Path> named) {
        if (!new File(file.name()).isFile() || Language.of(file.baseName()).isEmpty()) {
            return FileAccess.ofOutsider(List.of());
        }
        Path folder = location(file.name()).getParentFile().toPath();
        Optional<Path> problem = task.folder().map(own -> real(own.path()));
        Predicate<Path> mayTake = other -> other.startsWith(folder)
                && named.stream().map(OwnFiles::real).noneMatch(other::startsWith)
                && !problem.equals(Optional.ofNullable(other.getParent()))
                && !isOfProblem(other.toString(), task);
        Source source = Source.of(file, FileAccess.ofOutsider(List.of(folder)));
        Set<Path> used = SourceDependencies.filesUsedBy(source, other -> mayTake.test(real(other)));
        List<Path> copies = used.isEmpty() ? List.of() : List.of(new TempDir().folder());
        used.forEach(other -> Uncheck.apply(Folders::copy, other, copies.get(0).resolve(folder.relativize(other))));
        return FileAccess.ofOutsider(copies);
    }
}

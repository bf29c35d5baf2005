package cairn.problem;

import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.exec.source.SourceDependencies;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.io.function.Uncheck;

/** Tells a problem's own sources from outsiders, and finds the files that an outsider on the command line takes along. */
public final class OwnFiles {
    private OwnFiles() {}

    /** True for one of the problem's listed solutions or files, or for a file directly in its solutions folder or a verdict's folder there. */
    public static boolean isOfProblem(String name, Task task) {
        if (task.solutions().stream().anyMatch(own -> own.file().name().equals(name))) {
            return true;
        }
        if (task.folder().isEmpty() || !new File(name).isFile()) {
            return false;
        }
        Path file = location(Path.of(name));
        ProblemFolder folder = task.folder().get();
        Path solutions = real(folder.path().resolve("solutions"));
        Path parent = ProblemFolder.parentOf(file);
        return parent.equals(solutions)
                || (solutions.equals(parent.getParent())
                        && Expectation.ofFolder(ProblemFolder.nameOf(parent)).isPresent())
                || folder.files().stream().map(OwnFiles::location).anyMatch(file::equals);
    }

    /** A file's name in its real folder. A link to a file stays distinct from its target. */
    private static Path location(Path file) {
        return real(ProblemFolder.parentOf(file.toAbsolutePath()))
                .resolve(file.toFile().getName());
    }

    private static boolean isAmong(Path file, Collection<Path> named) {
        Path real = real(file);
        return named.stream()
                .filter(each -> each.endsWith(real.getFileName()) || Files.isDirectory(each))
                .map(OwnFiles::real)
                .anyMatch(real::startsWith);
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
        Path folder = ProblemFolder.parentOf(location(Path.of(file.name())));
        Optional<Path> problem = task.folder().map(own -> real(own.path()));
        Predicate<Path> mayTake = other -> real(other).startsWith(folder)
                && !isAmong(other, named)
                && !problem.equals(Optional.ofNullable(real(other).getParent()))
                && !isOfProblem(real(other).toString(), task);
        Source source = Source.of(file, FileAccess.ofOutsider(List.of(folder)));
        Set<Path> used = SourceDependencies.filesUsedBy(source, mayTake);
        if (used.isEmpty()) {
            return FileAccess.ofOutsider(List.of());
        }
        Path copy = new TempDir().folder();
        used.forEach(other -> Uncheck.apply(Folders::copy, other, copy.resolve(folder.relativize(other))));
        return FileAccess.ofOutsider(List.of(copy));
    }
}

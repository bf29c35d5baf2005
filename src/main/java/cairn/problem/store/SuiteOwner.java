package cairn.problem.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/**
 * Which problem folder a stored suite was built from. That depends on the machine, so it stands in a hidden file beside
 * the suite's folder, and not in its manifest.
 */
public record SuiteOwner(Path suite) {
    private Path file() {
        return suite.resolveSibling("." + suite.getFileName() + ".from");
    }

    private Path base() {
        return requireNonNull(file().toAbsolutePath().normalize().getParent());
    }

    /** The folder that it was built from, if that is another one and still holds the same spec file. */
    public Optional<Path> otherThan(Path spec) {
        if (!Files.isRegularFile(file()) || !Files.exists(suite.resolve(Manifest.FILE_NAME))) {
            return Optional.empty();
        }
        File earlier =
                base().resolve(DataFile.of(file()).text().strip()).normalize().toFile();
        return Optional.of(earlier)
                .filter(File::isFile)
                .map(File::toPath)
                .filter(path -> !Uncheck.apply(Files::isSameFile, path, spec))
                .map(Path::getParent);
    }

    public void record(Path spec) {
        Path whole = spec.toAbsolutePath().normalize();
        Path way = Objects.equals(whole.getRoot(), base().getRoot()) ? base().relativize(whole) : whole;
        AtomicFile.write(file(), (way.toString().replace(File.separatorChar, '/') + "\n").getBytes(UTF_8));
    }
}

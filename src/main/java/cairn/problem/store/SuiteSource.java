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
 * Records which spec file a stored suite was built from. That depends on the machine, so it is kept in a hidden file beside
 * the suite's folder, and not in its manifest.
 */
public record SuiteSource(Path suite) {
    private Path file() {
        return suite.resolveSibling("." + suite.getFileName() + ".from");
    }

    private Path base() {
        return requireNonNull(file().toAbsolutePath().normalize().getParent());
    }

    /** The problem folder that the suite was built from, if its spec file still exists and is not {@code spec}. */
    public Optional<Path> otherThan(Path spec) {
        if (!Files.isRegularFile(file()) || !Files.exists(suite.resolve(Manifest.FILE_NAME))) {
            return Optional.empty();
        }
        File recorded =
                base().resolve(DataFile.of(file()).text().strip()).normalize().toFile();
        boolean isOther = recorded.isFile() && !Uncheck.apply(Files::isSameFile, recorded.toPath(), spec);
        return Optional.ofNullable(isOther ? recorded.toPath().getParent() : null);
    }

    public void record(Path spec) {
        Path absolute = spec.toAbsolutePath().normalize();
        Path stored = Objects.equals(absolute.getRoot(), base().getRoot()) ? base().relativize(absolute) : absolute;
        AtomicFile.write(file(), (stored.toString().replace(File.separatorChar, '/') + "\n").getBytes(UTF_8));
    }
}

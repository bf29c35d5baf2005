package cairn.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.io.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds programs on the PATH. */
final class Executables {
    private Executables() {}

    private static Optional<Path> find(String name) {
        return Stream.of(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> Path.of(folder, name).toAbsolutePath())
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    static String require(String name, String purpose) {
        return find(name)
                .orElseThrow(
                        () -> new UsageException("there is no " + name + " on the PATH, which is needed " + purpose))
                .toString();
    }

    /** Other programs named {@code time} take other options. */
    static Optional<Path> gnuTime() {
        return find("time").filter(time -> {
            try {
                Process process = new ProcessBuilder(time.toString(), "--version")
                        .redirectErrorStream(true)
                        .start();
                return new String(process.getInputStream().readAllBytes(), UTF_8).contains("GNU");
            } catch (IOException e) {
                return false;
            }
        });
    }
}

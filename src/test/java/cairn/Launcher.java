package cairn;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A copy of the launcher script and the packaged jar. It has no sources beside it, so it never starts Maven. */
public record Launcher(Path home) {
    private static Launcher shared;

    /** Makes a new copy, for a test that changes it. */
    public static Launcher in(Path home) throws IOException {
        Files.createDirectories(home.resolve("target"));
        Files.copy(Path.of("cairn"), home.resolve("cairn"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.copy(Ran.JAR, home.resolve("target/cairn.jar"));
        return new Launcher(home);
    }

    /** The copy that all test JVMs share, so that its class-data archive is made once. No test may change it. */
    public static synchronized Launcher shared() throws IOException, InterruptedException {
        if (shared == null) {
            shared = prepareShared(Ran.JAR.resolveSibling("shared-checkout"));
        }
        return shared;
    }

    private static Launcher prepareShared(Path home) throws IOException, InterruptedException {
        try (FileChannel lock = FileChannel.open(Path.of(home + ".lock"), CREATE, WRITE)) {
            lock.lock();
            if (!isCopied(Path.of("cairn"), home.resolve("cairn"))
                    || !isCopied(Ran.JAR, home.resolve("target/cairn.jar"))) {
                FileUtils.deleteDirectory(home.toFile());
                in(home);
            }
            // This makes the archive. A launcher that had to wait for it would say so in a test's output.
            Launcher launcher = new Launcher(home);
            launcher.run(home, "", "", "--version").exits(0);
            return launcher;
        }
    }

    private static boolean isCopied(Path original, Path copy) throws IOException {
        return Files.exists(copy) && Files.mismatch(original, copy) < 0;
    }

    /** Runs a command line in a folder, with these extra flags for Java. */
    public Ran run(Path folder, String input, String javaFlags, String line) throws IOException, InterruptedException {
        return Ran.process(
                folder,
                Map.of("CAIRN_JAVA_OPTS", "-XX:TieredStopAtLevel=1 " + javaFlags),
                input,
                Stream.concat(Stream.of(script()), Stream.of(line.split(" "))).toArray());
    }

    public Path script() {
        return home.resolve("cairn");
    }

    static Map<String, String> pathStartingWith(Path folder) {
        return Map.of("PATH", folder + File.pathSeparator + System.getenv("PATH"));
    }
}

package cairn;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;

/** A copy of the launcher and the packaged jar, in a checkout of its own. */
public record Launcher(Path home) {

    public static Launcher in(Path home) throws IOException {
        Files.createDirectories(home.resolve("target"));
        Files.copy(Path.of("cairn"), home.resolve("cairn"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.copy(Ran.JAR, home.resolve("target/cairn.jar"));
        return new Launcher(home);
    }

    public Path script() {
        return home.resolve("cairn");
    }

    static Map<String, String> pathStartingWith(Path folder) {
        return Map.of("PATH", folder + File.pathSeparator + System.getenv("PATH"));
    }
}

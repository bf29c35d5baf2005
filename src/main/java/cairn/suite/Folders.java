package cairn.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes folders. */
final class Folders {
    private Folders() {}

    /** Like {@link Files#createDirectories}, which on Java 17 refuses a link to a folder. */
    static void create(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }
}

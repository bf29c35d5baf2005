package cairn.released;

import cairn.Fixtures;
import cairn.Launcher;
import cairn.Ran;
import cairn.Volume;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the commands that the released manual shows, on its own examples. There is a script for each page, in which
 * {@code ended N} follows a command that exited with N. The wording of messages may change, so it is not compared.
 */
@Volume
class ManualIT {
    private static final Path SCRIPTS = Released.FOLDER.resolve("manual");
    private static final String ENDED =
            "ended() { code=$?; [ $code = $1 ] || { echo \"exit code $code, and not $1\"; exit 1; }; }\n";

    /** The last page comes first. DocsIT starts at the other end, so each finds half of its builds in the cache. */
    static Set<String> pages() throws IOException {
        return new TreeSet<>(Fixtures.contents(SCRIPTS).keySet()).descendingSet();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itsCommandsEndAsTheyDid(String page, @TempDir Path folder) throws Exception {
        Fixtures.needs("c++", "python3");
        Files.createSymbolicLink(folder.resolve("cairn"), Launcher.shared().script());
        Released.manualExamples(folder.resolve("docs/examples"));
        Ran.process(folder, Map.of(), "", "sh", "-xc", ENDED + Files.readString(SCRIPTS.resolve(page)))
                .exits(0);
    }
}

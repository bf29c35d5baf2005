package cairn.support.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class UserFoldersTest {
    @Test
    void eachSystemHasItsOwnFolderUnlessXdgNamesOne() {
        assertEquals(
                Optional.of(Path.of("/x/cairn")),
                UserFolders.cache(Map.of("XDG_CACHE_HOME", "/x"), Platform.MACOS, "/h"));
        assertEquals(
                Optional.of(Path.of("/h/.cache/cairn")),
                UserFolders.cache(Map.of("XDG_CACHE_HOME", "x"), Platform.LINUX, "/h"));
        assertEquals(
                Optional.of(Path.of("/h/Library/Caches/cairn")), UserFolders.cache(Map.of(), Platform.MACOS, "/h"));
        assertEquals(
                Optional.of(Path.of("/l/cairn")),
                UserFolders.cache(Map.of("LOCALAPPDATA", "/l"), Platform.WINDOWS, "/h"));
        assertEquals(Optional.empty(), UserFolders.cache(Map.of(), Platform.LINUX, "?"));
    }
}

package cairn.support.io;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where cairn keeps a user's cache and finds their settings, by the conventions of each system. */
public final class UserFolders {
    private UserFolders() {}

    public static Optional<Path> cache() {
        return cache(System.getenv(), Platform.HOST, System.getProperty("user.home"));
    }

    static Optional<Path> cache(Map<String, String> environment, Platform platform, String accountHome) {
        String variable = platform == Platform.WINDOWS ? "LOCALAPPDATA" : "";
        String belowHome = platform == Platform.MACOS ? "Library/Caches" : ".cache";
        return find(environment, List.of("XDG_CACHE_HOME", variable), accountHome, belowHome);
    }

    public static Optional<Path> config() {
        List<String> variables = List.of("XDG_CONFIG_HOME", Platform.isWindows() ? "APPDATA" : "");
        return find(System.getenv(), variables, System.getProperty("user.home"), ".config");
    }

    /** Relative paths are skipped, such as "?", which is Java's home for a user without an account. */
    private static Optional<Path> find(
            Map<String, String> environment, List<String> variables, String accountHome, String belowHome) {
        List<File> folders = new ArrayList<>();
        for (String variable : variables) {
            folders.add(new File(environment.getOrDefault(variable, "")));
        }
        for (String home : List.of(environment.getOrDefault("HOME", ""), accountHome)) {
            folders.add(new File(home.isEmpty() ? "." : home, belowHome));
        }
        for (File folder : folders) {
            if (folder.isAbsolute()) {
                return Optional.of(folder.toPath().resolve("cairn"));
            }
        }
        return Optional.empty();
    }
}

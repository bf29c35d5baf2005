package cairn.support.io;

import java.nio.file.Path;

/** The operating system that cairn runs on. An unknown one is treated as Linux. */
public enum Platform {
    LINUX,
    MACOS,
    WINDOWS;

    public static final Platform HOST = named(System.getProperty("os.name"));

    /** The null device, for a run without input. */
    public static final Path NO_INPUT = Path.of(isWindows() ? "NUL" : "/dev/null");

    static Platform named(String name) {
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }

    public static boolean isWindows() {
        return HOST == WINDOWS;
    }
}

package cairn.support.io;

import java.nio.file.Path;

/** The operating system that cairn runs on. An unknown one is treated as Linux. */
public enum Platform {
    LINUX,
    MACOS,
    WINDOWS;

    private static final String NAME = System.getProperty("os.name");
    public static final Platform HOST = NAME.startsWith("Windows") ? WINDOWS : NAME.startsWith("Mac") ? MACOS : LINUX;

    /** The null device, for a run without input. */
    public static final Path NO_INPUT = Path.of(isWindows() ? "NUL" : "/dev/null");

    public static boolean isWindows() {
        return HOST == WINDOWS;
    }
}

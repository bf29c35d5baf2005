package cairn.support.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;

/** The operating system that cairn runs on. Any other is taken for Linux. */
public enum Platform {
    LINUX,
    MACOS,
    WINDOWS;

    public static final Platform HOST = named(System.getProperty("os.name"));

    /** The file that is always empty. */
    public static final Path NO_INPUT = Path.of(isWindows() ? "NUL" : "/dev/null");

    static Platform named(String name) {
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }

    public static boolean isWindows() {
        return HOST == WINDOWS;
    }

    /** What compilers write their messages in: on Windows, the system's code page. */
    public static Charset toolCharset() {
        return isWindows() ? Charset.forName(System.getProperty("native.encoding")) : UTF_8;
    }
}

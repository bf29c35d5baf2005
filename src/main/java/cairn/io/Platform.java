package cairn.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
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

    /** What a tool has written, in UTF-8. On Windows, most write in the system's code page. */
    public static byte[] inUtf8(byte[] message) {
        try {
            if (isWindows()) {
                UTF_8.newDecoder().decode(ByteBuffer.wrap(message));
            }
            return message;
        } catch (CharacterCodingException notUtf8) {
            return new String(message, Charset.forName(System.getProperty("native.encoding"))).getBytes(UTF_8);
        }
    }
}

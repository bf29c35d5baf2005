package cairn.support.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;

/** Access to cairn's own jar: its resources, its location and its version. */
public final class Resources {
    private Resources() {}

    /** The jar or folder that a class was loaded from. */
    public static Path location(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Reads a text resource from the jar. */
    public static String resource(String name) {
        return new String(resourceBytes(name), UTF_8);
    }

    public static byte[] resourceBytes(String name) {
        try (InputStream in = requireNonNull(Resources.class.getResourceAsStream("/" + name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String version() {
        return requireNonNullElse(Resources.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}

package cairn.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** Where cairn's own classes and those of its libraries are on disk. */
public final class OwnCode {
    private OwnCode() {}

    /** The jar or folder that a class was loaded from. */
    public static Path location(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A text file that is part of cairn. */
    public static String resource(String name) {
        try {
            return IOUtils.resourceToString(name, UTF_8, OwnCode.class.getClassLoader());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String version() {
        return requireNonNullElse(OwnCode.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}

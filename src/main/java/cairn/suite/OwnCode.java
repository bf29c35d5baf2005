package cairn.suite;

import java.net.URISyntaxException;
import java.nio.file.Path;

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
}

package cairn.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** Adds a problem, or more parts of one. A plugin is a class with a constructor that takes no arguments. */
public interface Plugin {
    /** Registers this plugin's problems and their parts. */
    void register(Registry registry);

    /** Reads a UTF-8 file that ships with the plugin, named as for {@link Class#getResource}. */
    default String resource(String name) {
        try (InputStream in = getClass().getResourceAsStream(name)) {
            if (in == null) {
                throw new IllegalArgumentException("there is no resource " + name);
            }
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(in.readAllBytes())).toString();
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException("the resource " + name + " is not UTF-8; save it as UTF-8", e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

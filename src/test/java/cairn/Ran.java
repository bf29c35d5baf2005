package cairn;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** How a command ended, and what it printed. */
public record Ran(int exit, String out, String err) {
    public static final Path JAR = Path.of("target/cairn.jar").toAbsolutePath();
    public static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    /** Runs the packaged jar with one flag for Java, and a line of arguments. */
    public static Ran jar(Path folder, String input, String flag, String line)
            throws IOException, InterruptedException {
        return process(
                folder,
                Map.of(),
                input,
                Stream.concat(Stream.of(JAVA, "-XX:TieredStopAtLevel=1", flag, "-jar", JAR), Stream.of(line.split(" ")))
                        .toArray());
    }

    /** Runs a real process in a folder. */
    public static Ran process(Path folder, Map<String, String> environment, String input, Object... command)
            throws IOException, InterruptedException {
        Path streams = Files.createTempDirectory("streams");
        try {
            ProcessBuilder builder = new ProcessBuilder(
                            Stream.of(command).map(Object::toString).toList())
                    .directory(folder.toFile())
                    .redirectInput(
                            Files.writeString(streams.resolve("in"), input).toFile())
                    .redirectOutput(streams.resolve("out").toFile())
                    .redirectError(streams.resolve("err").toFile());
            builder.environment().putAll(environment);
            int exit = builder.start().waitFor();
            return new Ran(exit, Files.readString(streams.resolve("out")), Files.readString(streams.resolve("err")));
        } finally {
            PathUtils.deleteDirectory(streams);
        }
    }

    /** Asserts the exit code. */
    public Ran exits(int expected) {
        assertEquals(expected, exit, () -> out + err);
        return this;
    }

    /** Asserts that standard output holds these parts. */
    public Ran prints(String... parts) {
        assertContains(out, parts);
        return this;
    }

    /** Asserts that standard error holds these parts. */
    public Ran tells(String... parts) {
        assertContains(err, parts);
        return this;
    }

    /** Asserts a refusal: this exit code, no result, and one line that holds these parts. */
    public void refuses(int expected, String... parts) {
        exits(expected).tells(parts);
        assertEquals("", out);
        assertEquals(1, err.lines().count(), err);
    }

    public JsonObject json() {
        return JsonParser.parseString(out).getAsJsonObject();
    }
}

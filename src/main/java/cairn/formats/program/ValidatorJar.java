package cairn.formats.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Plugin;
import cairn.formats.file.ZipWriter;
import cairn.support.io.Folders;
import cairn.support.io.Resources;
import cairn.support.message.UsageException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Builds the jars that a package carries, so that a judge can validate and check with cairn's own code. */
final class ValidatorJar {
    private static final Pattern NEVER_LOADED = Pattern.compile("cairn/(statement|stress|audit|formats)/.*");

    /** The jar of cairn, cached because each package of a round carries it up to twice. */
    private static byte @Nullable [] cairn;

    private ValidatorJar() {}

    /** The jar of cairn, with only the packages and libraries that validating and checking need. */
    static synchronized byte[] ofCairn() {
        if (cairn == null) {
            // A reader of jars as streams looks for the manifest only at the start.
            Map<String, byte[]> files = new LinkedHashMap<>();
            files.put("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMain-Class: cairn.cli.Main\n".getBytes(UTF_8));
            copy(Plugin.class, files, "cairn/", "META-INF/services/cairn.");
            copy(Options.class, files, "org/apache/commons/cli/");
            copy(IOUtils.class, files, "org/apache/commons/io/", "META-INF/LICENSE", "META-INF/NOTICE");
            copy(LevenshteinDistance.class, files, "org/apache/commons/text/similarity/");
            cairn = zipped(files);
        }
        return cairn;
    }

    static byte[] zipped(Map<String, byte[]> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ZipWriter.write(bytes, jar -> files.forEach(jar::add));
        return bytes.toByteArray();
    }

    /** Copies the files with these prefixes from the jar or folder that holds a class. */
    private static void copy(Class<?> member, Map<String, byte[]> target, String... prefixes) {
        Path location = Resources.location(member);
        try (FileSystem jar = Files.isDirectory(location) ? null : FileSystems.newFileSystem(location)) {
            Path root = jar == null ? location : jar.getPath("/");
            for (Map.Entry<String, Path> file : Folders.filesUnder(root).entrySet()) {
                if (Stream.of(prefixes).anyMatch(file.getKey()::startsWith)
                        && !NEVER_LOADED.matcher(file.getKey()).matches()) {
                    target.put(file.getKey(), Files.readAllBytes(file.getValue()));
                }
            }
        } catch (IOException e) {
            throw UsageException.of("read", location, e);
        }
    }
}

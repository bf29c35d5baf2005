package cairn.formats.program;

import cairn.api.Plugin;
import cairn.formats.file.ZipWriter;
import cairn.support.io.Folders;
import cairn.support.io.Resources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** The jars that a package carries so that a judge validates and checks with cairn's own code. */
final class ValidatorJar {
    private static final Pattern NEVER_LOADED = Pattern.compile("cairn/(statement|stress|audit|formats)/.*");

    /** Each package of a round carries it up to twice. */
    private static byte @Nullable [] cairn;

    private ValidatorJar() {}

    /** cairn, with only the packages and libraries that validating and checking need. */
    static synchronized byte[] ofCairn() throws IOException {
        cairn = cairn == null ? gathered() : cairn;
        return cairn;
    }

    private static byte[] gathered() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ZipWriter jar = new ZipWriter(bytes, "");
        // A reader of jars as streams looks for the manifest only at the start.
        jar.add("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMain-Class: cairn.cli.Main\n");
        copy(Plugin.class, jar, "cairn/", "META-INF/services/cairn.");
        copy(Options.class, jar, "org/apache/commons/cli/");
        copy(IOUtils.class, jar, "org/apache/commons/io/", "META-INF/LICENSE", "META-INF/NOTICE");
        copy(LevenshteinDistance.class, jar, "org/apache/commons/text/similarity/");
        jar.finish();
        return bytes.toByteArray();
    }

    static byte[] zipped(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ZipWriter jar = new ZipWriter(bytes, "");
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            jar.add(file.getKey(), file.getValue());
        }
        jar.finish();
        return bytes.toByteArray();
    }

    /** Copies the files with these prefixes from the jar or folder that holds a class. */
    private static void copy(Class<?> member, ZipWriter target, String... prefixes) throws IOException {
        Path location = Resources.location(member);
        try (FileSystem jar = Files.isDirectory(location) ? null : FileSystems.newFileSystem(location)) {
            Path root = jar == null ? location : jar.getPath("/");
            for (Map.Entry<String, Path> file : Folders.filesUnder(root).entrySet()) {
                if (Stream.of(prefixes).anyMatch(file.getKey()::startsWith)
                        && !NEVER_LOADED.matcher(file.getKey()).matches()) {
                    target.add(file.getKey(), Files.readAllBytes(file.getValue()));
                }
            }
        }
    }
}

package cairn.export.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Plugin;
import cairn.export.file.Archive;
import cairn.io.Folders;
import cairn.io.OwnCode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** The jars that a package carries so that a judge validates and checks with cairn's own code. */
final class ValidatorJar {
    private static final Pattern NEVER_LOADED = Pattern.compile("cairn/(search|mutation|audit|statement|export)/.*");

    /** Each package of a round carries it up to twice. */
    private static byte @Nullable [] cairn;

    private ValidatorJar() {}

    /** cairn, with only the packages and libraries that validating and checking need. */
    static synchronized byte[] ofCairn() throws IOException {
        cairn = cairn == null ? gathered() : cairn;
        return cairn;
    }

    private static byte[] gathered() throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        copy(Plugin.class, files, "cairn/", "META-INF/services/cairn.");
        copy(Options.class, files, "org/apache/commons/cli/");
        copy(IOUtils.class, files, "org/apache/commons/io/", "META-INF/LICENSE", "META-INF/NOTICE");
        copy(LevenshteinDistance.class, files, "org/apache/commons/text/similarity/");
        files.keySet().removeIf(NEVER_LOADED.asMatchPredicate());
        // A reader of jars as streams looks for the manifest only at the start.
        Map<String, byte[]> jar = new LinkedHashMap<>();
        jar.put("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMain-Class: cairn.cli.Main\n".getBytes(UTF_8));
        jar.putAll(files);
        return zipped(jar);
    }

    static byte[] zipped(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Archive jar = new Archive(bytes, "");
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            jar.add(file.getKey(), file.getValue());
        }
        jar.finish();
        return bytes.toByteArray();
    }

    /** Copies the files with these prefixes from the jar or folder that holds a class. */
    private static void copy(Class<?> member, Map<String, byte[]> files, String... prefixes) throws IOException {
        Path location = OwnCode.location(member);
        try (FileSystem jar = Files.isDirectory(location) ? null : FileSystems.newFileSystem(location)) {
            Path root = jar == null ? location : jar.getPath("/");
            for (Map.Entry<String, Path> file : Folders.filesUnder(root).entrySet()) {
                if (Stream.of(prefixes).anyMatch(file.getKey()::startsWith)) {
                    files.put(file.getKey(), Files.readAllBytes(file.getValue()));
                }
            }
        }
    }
}

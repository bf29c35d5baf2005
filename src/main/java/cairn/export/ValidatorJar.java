package cairn.export;

import cairn.api.Plugin;
import cairn.io.Folders;
import cairn.io.OwnCode;
import cairn.plugin.PluginFiles;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;
import org.apache.commons.io.IOUtils;

/** The jars that a package carries so that a judge validates and checks with cairn's own code. */
final class ValidatorJar {
    private ValidatorJar() {}

    /** cairn, with only the libraries that validating and checking need. */
    static byte[] ofCairn() throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        copy(Plugin.class, files, "cairn/", "META-INF/services/cairn.");
        copy(Options.class, files, "org/apache/commons/cli/");
        copy(IOUtils.class, files, "org/apache/commons/io/", "META-INF/LICENSE", "META-INF/NOTICE");
        Archive jar = new Archive("");
        jar.add("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMain-Class: cairn.cli.Main\n");
        return fill(jar, files);
    }

    static byte[] of(PluginFiles plugin) throws IOException {
        return fill(new Archive(""), plugin.contents());
    }

    private static byte[] fill(Archive jar, SortedMap<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            jar.add(file.getKey(), file.getValue());
        }
        return jar.finish();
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

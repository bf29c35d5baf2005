package cairn.suite;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Makes and lists folders. */
public final class Folders {
    private Folders() {}

    /** Like {@link Files#createDirectories}, which on Java 17 refuses a link to a folder. */
    static void create(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    /** The files at any depth, by their relative paths with forward slashes. */
    public static SortedMap<String, Path> filesUnder(Path root) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            walk.filter(Files::isRegularFile)
                    .forEach(file -> files.put(
                            FilenameUtils.separatorsToUnix(root.relativize(file).toString()), file));
        }
        return files;
    }
}

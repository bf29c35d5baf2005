package cairn.load;

import cairn.api.Plugin;
import cairn.support.io.Folders;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * One of the user's jars or folders, loaded.
 *
 * @param sources its jar, or its Java files
 * @param classes the root of its jar, or of its compiled classes
 * @param resources the files of a source folder that it has asked for so far, by name
 * @param shared whether other plugins see its classes
 */
record PluginFiles(List<Plugin> plugins, List<Path> sources, Path classes, Map<String, URL> resources, boolean shared) {
    boolean isJar() {
        return sources.stream().noneMatch(source -> source.toString().endsWith(".java"));
    }

    /** The user's files that have gone into it so far. */
    List<Path> inputs() {
        Stream<Path> asked = new TreeMap<>(resources)
                .values().stream()
                        .map(FileUtils::toFile)
                        .filter(file -> file != null && file.isFile())
                        .map(File::toPath);
        return Stream.concat(sources.stream(), asked).toList();
    }

    /** All that it takes to run the plugin elsewhere, and nothing else that lies in its folder. */
    SortedMap<String, byte[]> contents() throws IOException {
        SortedMap<String, byte[]> contents = new TreeMap<>();
        for (Map.Entry<String, URL> resource : resources.entrySet()) {
            contents.put(resource.getKey(), IOUtils.toByteArray(resource.getValue()));
        }
        for (Map.Entry<String, Path> file : Folders.filesUnder(classes).entrySet()) {
            contents.put(file.getKey(), Files.readAllBytes(file.getValue()));
        }
        return contents;
    }
}

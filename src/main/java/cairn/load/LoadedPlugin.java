package cairn.load;

import cairn.api.Plugin;
import cairn.support.io.Folders;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * One of the user's jars or source folders, after it is loaded.
 *
 * @param plugins an instance of each class in it that implements {@link Plugin}
 * @param sources the jar, or the Java files
 * @param classes the root of the jar, or of the compiled classes
 * @param resources the files that its code has loaded as resources so far, by name
 * @param shared true if later plugins see its classes
 */
record LoadedPlugin(
        List<Plugin> plugins, List<Path> sources, Path classes, Map<String, URL> resources, boolean shared) {
    boolean isJar() {
        return sources.stream().noneMatch(source -> source.toString().endsWith(".java"));
    }

    /** The source that is named after a plugin's class, or else the first. */
    Path sourceOf(Plugin plugin) {
        String name = plugin.getClass().getSimpleName() + ".java";
        return sources.stream()
                .filter(source -> source.endsWith(name))
                .findFirst()
                .orElse(sources.get(0));
    }

    /** The user's files that the plugin has used so far: its sources and its resources. */
    List<Path> files() {
        List<Path> files = new ArrayList<>(sources);
        for (URL resource : new TreeMap<>(resources).values()) {
            File file = FileUtils.toFile(resource);
            if (file != null && file.isFile()) {
                files.add(file.toPath());
            }
        }
        return files;
    }

    /** The classes and resources that it takes to run the plugin elsewhere, and nothing else from its folder. */
    SortedMap<String, byte[]> jarContents() throws IOException {
        SortedMap<String, byte[]> contents = new TreeMap<>();
        resources.forEach((name, url) -> contents.put(name, Uncheck.get(() -> IOUtils.toByteArray(url))));
        Folders.filesUnder(classes)
                .forEach((name, file) -> contents.put(name, Uncheck.apply(Files::readAllBytes, file)));
        return contents;
    }
}

package cairn.suite;

import cairn.api.Plugin;
import java.nio.file.Path;
import java.util.List;

/** One of the user's jars or folders, loaded: its plugins, and the folders that hold its classes and resources. */
public record PluginFiles(List<Plugin> plugins, List<Path> roots) {}

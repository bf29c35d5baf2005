package cairn.load;

import cairn.load.PluginLoader.LoadedPlugin;
import cairn.problem.SetterCode;
import cairn.support.work.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;

/**
 * The Java of the user's plugins that one problem depends on.
 *
 * @param owner the plugin that defines the problem, or empty for a bundled problem or a guessed spec
 * @param loaded all of the user's plugins, including those that are loaded later
 */
record PluginCode(PluginThread thread, boolean isSpec, Optional<LoadedPlugin> owner, List<LoadedPlugin> loaded)
        implements SetterCode {
    @Override
    public <T> T onFile(String file, IOSupplier<T> work) {
        return thread.onFile(file, work.asSupplier());
    }

    /** A guessed spec, which comes with no plugin of the user's, keeps no state. */
    @Override
    public Workers allowed(Workers workers) {
        return loaded.isEmpty() ? workers : workers.oneAtATime();
    }

    @Override
    public boolean isJar() {
        return owner.filter(LoadedPlugin::isJar).isPresent();
    }

    @Override
    public List<Path> sources() {
        return needed().flatMap(plugin -> plugin.files().stream()).toList();
    }

    /** A bundled problem is validated by cairn alone, whatever tests a plugin has added to it. */
    @Override
    public List<SortedMap<String, byte[]>> jars() {
        return owner.isEmpty()
                ? List.of()
                : needed().map(plugin -> Uncheck.get(plugin::jarContents)).toList();
    }

    private Stream<LoadedPlugin> needed() {
        return loaded.stream().filter(plugin -> plugin.shared() || owner.equals(Optional.of(plugin)));
    }
}

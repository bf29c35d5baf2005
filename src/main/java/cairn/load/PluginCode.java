package cairn.load;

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
 * The user's plugins as far as they have a share in one problem.
 *
 * @param home the plugin that defines the problem, unless that is a bundled one or a guess
 * @param loaded all of the user's plugins, including those that are loaded later
 */
record PluginCode(PluginThread thread, boolean isSpec, Optional<PluginFiles> home, List<PluginFiles> loaded)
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
        return home.filter(PluginFiles::isJar).isPresent();
    }

    @Override
    public List<Path> sources() {
        return needed().flatMap(plugin -> plugin.inputs().stream()).toList();
    }

    /** A bundled problem is validated by cairn alone, whatever tests a plugin has added to it. */
    @Override
    public List<SortedMap<String, byte[]>> jars() {
        return home.isEmpty()
                ? List.of()
                : needed().map(plugin -> Uncheck.get(plugin::contents)).toList();
    }

    private Stream<PluginFiles> needed() {
        return loaded.stream().filter(plugin -> plugin.shared() || home.equals(Optional.of(plugin)));
    }
}

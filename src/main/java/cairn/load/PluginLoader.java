package cairn.load;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Plugin;
import cairn.api.Spec;
import cairn.problem.SetterCode;
import cairn.support.Lists;
import cairn.support.io.Folders;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Loads the user's plugins. Each sees cairn and the shared plugins before it, so it can add to their problems. */
final class PluginLoader {
    /** Starts the name of a plugin's class loader, by which a stack trace shows whose code failed. */
    static final String LOADER_PREFIX = "plugin ";

    private final List<Path> classPath = new ArrayList<>();
    private ClassLoader lastShared = Plugin.class.getClassLoader();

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
            List<Plugin> plugins, List<Path> sources, Path classes, Map<String, Path> resources, boolean shared) {
        boolean isJar() {
            return sources.stream().noneMatch(source -> source.toString().endsWith(".java"));
        }

        /** The source that is named after a plugin's class, or else the first. */
        Path sourceOf(Plugin plugin) {
            String name = plugin.getClass().getSimpleName() + ".java";
            return Lists.first(sources, source -> source.endsWith(name)).orElse(sources.get(0));
        }

        /** The user's files that the plugin has used so far: its sources and its resources. */
        List<Path> files() {
            return Lists.concat(sources, List.copyOf(new TreeMap<>(resources).values()));
        }

        /** The classes and resources that it takes to run the plugin elsewhere, and nothing else from its folder. */
        SortedMap<String, byte[]> jarContents() throws IOException {
            Map<String, Path> files = new TreeMap<>(resources);
            files.putAll(Folders.filesUnder(classes));
            SortedMap<String, byte[]> contents = new TreeMap<>();
            files.forEach((name, file) -> contents.put(name, Uncheck.apply(Files::readAllBytes, file)));
            return contents;
        }
    }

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
        public Workers allowedWorkers(Workers workers) {
            return loaded.isEmpty() ? workers : workers.singleThreaded();
        }

        @Override
        public boolean isJar() {
            return owner.filter(LoadedPlugin::isJar).isPresent();
        }

        @Override
        public List<Path> sources() {
            return needed().stream().flatMap(plugin -> plugin.files().stream()).toList();
        }

        /** A bundled problem is validated by cairn alone, whatever tests a plugin has added to it. */
        @Override
        public List<SortedMap<String, byte[]>> jars() {
            return owner.isEmpty() ? List.of() : Lists.map(needed(), plugin -> Uncheck.get(plugin::jarContents));
        }

        private List<LoadedPlugin> needed() {
            return Lists.filter(loaded, plugin -> plugin.shared() || owner.equals(Optional.of(plugin)));
        }
    }

    /** Loads a jar, a folder or a source. Specs are never shared, so that a package needs no other problem's classes. */
    LoadedPlugin load(Path path, ProblemFinder finder, PluginGuard guard, boolean share) {
        try {
            boolean isFolder = Files.isDirectory(path.toRealPath());
            boolean isSource = isFolder || path.toString().endsWith(".java");
            List<Path> sources = isSource ? finder.sourcesToCompile(path) : List.of(path);
            Path classes = isSource ? PluginCompiler.compile(sources, classPath, guard) : path;
            List<Path> roots = isFolder ? List.of(classes, path) : List.of(classes);
            Map<String, Path> resources = new ConcurrentHashMap<>();
            ClassLoader loader = newClassLoader(guard, roots, resources);
            Path root = isSource ? classes : openJar(path, guard);
            List<Plugin> plugins = pluginsUnder(root, loader, guard);
            boolean shared = share && !plugins.stream().allMatch(Spec.class::isInstance);
            if (shared) {
                classPath.addAll(roots);
                lastShared = loader;
            }
            return new LoadedPlugin(plugins, sources, root, resources, shared);
        } catch (IOException e) {
            throw UsageException.of("read the plugin", path, e);
        }
    }

    /** Returns the root of a jar, which stays open until cairn ends, since its classes may be needed until then. */
    private static Path openJar(Path jar, PluginGuard guard) {
        try {
            return FileSystems.newFileSystem(jar).getPath("/");
        } catch (IOException | ProviderNotFoundException e) {
            throw guard.fault("it is neither a jar nor a folder of .java files");
        }
    }

    /** Makes a plugin's class loader, which records in {@code resources} each resource that it finds outside a jar. */
    private ClassLoader newClassLoader(PluginGuard guard, List<Path> roots, Map<String, Path> resources)
            throws IOException {
        ClassLoader earlier = lastShared;
        URL[] urls = new URL[roots.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = roots.get(i).toUri().toURL();
        }
        return new URLClassLoader(LOADER_PREFIX + guard.name(), urls, Plugin.class.getClassLoader()) {
            @Override
            public @Nullable URL findResource(String name) {
                URL found = super.findResource(name);
                File file = found == null ? null : FileUtils.toFile(found);
                if (file != null && file.isFile()) {
                    resources.put(name, file.toPath());
                }
                return found;
            }

            /** Skips the parent for a class in no package. cairn has none, and opening its jar takes a twentieth of a short command. */
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.contains(".")) {
                    return super.loadClass(name, resolve);
                }
                synchronized (getClassLoadingLock(name)) {
                    Class<?> loaded = findLoadedClass(name);
                    return loaded != null ? loaded : findClass(name);
                }
            }

            /** A plugin's own class comes first, so that two plugins may use one name. */
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                try {
                    return super.findClass(name);
                } catch (ClassNotFoundException notOwn) {
                    return earlier.loadClass(name);
                }
            }
        };
    }

    private static List<Plugin> pluginsUnder(Path root, ClassLoader loader, PluginGuard guard) throws IOException {

        List<Plugin> plugins = new ArrayList<>();
        String unloadable = "";
        for (String file : Folders.filesUnder(root).keySet()) {
            if (!file.endsWith(".class") || file.contains("-")) {
                continue;
            }
            String name = FilenameUtils.removeExtension(file).replace('/', '.');
            try {
                Class<?> type = Class.forName(name, false, loader);
                if (Plugin.class.isAssignableFrom(type)
                        && loader.equals(type.getClassLoader())
                        && !Modifier.isAbstract(type.getModifiers())
                        && !type.isAnonymousClass()) {
                    plugins.add(guard.call("setting up " + name, () -> instantiate(type, guard)));
                }
            } catch (ClassNotFoundException | LinkageError e) {
                // A library in the jar may have optional parts that do not load. That matters only if no plugin loads.
                unloadable = "; " + name + " does not load: " + e;
            }
        }
        guard.require(!plugins.isEmpty(), "no class in it implements cairn.api.Plugin" + unloadable);
        return plugins;
    }

    /** Refuses a misspelled {@code setUp}, which cairn would never call, so that its tolerance or subtasks would be lost. */
    private static void refuseMisspelledSetUp(Class<?> spec, PluginGuard guard) {
        for (Method method : spec.getDeclaredMethods()) {
            String name = method.getName();
            if (name.replace("_", "").equalsIgnoreCase("setUp")
                    && (!name.equals("setUp") || method.getParameterCount() > 0)) {
                throw guard.fault("cairn never calls this " + name + " of " + spec.getName()
                        + "; write it as protected void setUp()");
            }
        }
    }

    private static Plugin instantiate(Class<?> type, PluginGuard guard) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            if (Spec.class.isAssignableFrom(type)) {
                refuseMisspelledSetUp(type, guard);
            }
            constructor.setAccessible(true);
            return (Plugin) constructor.newInstance();
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw guard.threw("setting up " + type.getName(), requireNonNullElse(e.getCause(), e), "");
        } catch (ReflectiveOperationException e) {
            throw guard.fault(type.getName() + " needs a constructor without arguments");
        }
    }
}

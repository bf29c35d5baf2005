package cairn.load;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Plugin;
import cairn.api.Spec;
import cairn.support.io.Folders;
import cairn.support.message.UsageException;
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
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Loads the user's plugins. Each sees cairn and the shared plugins before it, so it can add to their problems. */
final class PluginLoader {
    /** Starts the name of a plugin's class loader, by which a stack trace shows whose code failed. */
    static final String LOADER_PREFIX = "plugin ";

    private final List<Path> classPath = new ArrayList<>();
    private ClassLoader earlier = Plugin.class.getClassLoader();

    /** Specs are never shared, so that a package needs no other problem's classes. */
    PluginFiles load(Path path, PluginGuard origin, boolean share) {
        try {
            boolean folder =
                    Files.readAttributes(path, BasicFileAttributes.class).isDirectory();
            boolean source = folder || path.toString().endsWith(".java");
            List<Path> sources = source ? PluginSources.at(path) : List.of(path);
            Path classes = source ? PluginCompiler.compile(sources, classPath, origin) : path;
            List<Path> own = folder ? List.of(classes, path) : List.of(classes);
            Map<String, URL> resources = new ConcurrentHashMap<>();
            ClassLoader loader = loader(origin, own, earlier, resources);
            Path root = source ? classes : openJar(path, origin);
            List<Plugin> plugins = pluginsUnder(root, loader, origin);
            boolean shared = share && !plugins.stream().allMatch(Spec.class::isInstance);
            if (shared) {
                classPath.addAll(own);
                earlier = loader;
            }
            return new PluginFiles(plugins, sources, root, resources, shared);
        } catch (IOException e) {
            throw UsageException.of("read the plugin", path, e);
        }
    }

    /** The jar stays open as long as its classes may be wanted, which is until cairn ends. */
    private static Path openJar(Path jar, PluginGuard origin) {
        try {
            return FileSystems.newFileSystem(jar).getPath("/");
        } catch (IOException | ProviderNotFoundException e) {
            throw origin.fault("it is neither a jar nor a folder of .java files");
        }
    }

    private static ClassLoader loader(
            PluginGuard origin, List<Path> roots, ClassLoader earlier, Map<String, URL> resources) throws IOException {
        URL[] urls = new URL[roots.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = roots.get(i).toUri().toURL();
        }
        return new URLClassLoader(LOADER_PREFIX + origin.name(), urls, Plugin.class.getClassLoader()) {
            @Override
            public @Nullable URL findResource(String name) {
                URL found = super.findResource(name);
                if (found != null) {
                    resources.put(name, found);
                }
                return found;
            }

            /** cairn has no class outside a package, and opening its jar to learn that takes a twentieth of a short command. */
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

    private static List<Plugin> pluginsUnder(Path root, ClassLoader loader, PluginGuard origin) throws IOException {
        List<String> names = Folders.filesUnder(root).keySet().stream()
                .filter(name -> name.endsWith(".class") && !name.contains("-"))
                .map(name -> FilenameUtils.removeExtension(name).replace('/', '.'))
                .toList();
        List<Plugin> plugins = new ArrayList<>();
        String unloadable = "";
        for (String name : names) {
            try {
                Class<?> type = Class.forName(name, false, loader);
                if (Plugin.class.isAssignableFrom(type)
                        && loader.equals(type.getClassLoader())
                        && !Modifier.isAbstract(type.getModifiers())
                        && !type.isAnonymousClass()) {
                    plugins.add(origin.call(
                            "setting up " + name, () -> instantiate(type.asSubclass(Plugin.class), origin)));
                }
            } catch (ClassNotFoundException | LinkageError e) {
                // A library in the jar may have optional parts that do not load. It matters if nothing else does.
                unloadable = "; " + name + " does not load: " + e;
            }
        }
        if (plugins.isEmpty()) {
            throw origin.fault("no class in it implements cairn.api.Plugin" + unloadable);
        }
        return plugins;
    }

    /** Nothing would call it, and its tolerance or subtasks would be lost without a word. */
    private static void refuseMisspeltSetUp(Class<?> spec, PluginGuard origin) {
        for (Method method : spec.getDeclaredMethods()) {
            String name = method.getName();
            if (name.replace("_", "").equalsIgnoreCase("setUp")
                    && (!name.equals("setUp") || method.getParameterCount() > 0)) {
                throw origin.fault("cairn never calls this " + name + " of " + spec.getName()
                        + "; write it as protected void setUp()");
            }
        }
    }

    private static Plugin instantiate(Class<? extends Plugin> type, PluginGuard origin) {
        try {
            Constructor<? extends Plugin> constructor = type.getDeclaredConstructor();
            if (Spec.class.isAssignableFrom(type)) {
                refuseMisspeltSetUp(type, origin);
            }
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw origin.threw("setting up " + type.getName(), requireNonNullElse(e.getCause(), e), "");
        } catch (ReflectiveOperationException e) {
            throw origin.fault(type.getName() + " needs a constructor without arguments");
        }
    }
}

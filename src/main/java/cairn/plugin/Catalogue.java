package cairn.plugin;

import cairn.api.Plugin;
import cairn.api.Spec;
import cairn.message.UsageException;
import cairn.message.Words;
import cairn.problem.JuryPrograms;
import cairn.problem.ProblemFolder;
import cairn.problem.ProblemParts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The problems that cairn knows: those bundled, found by {@link ServiceLoader}, and those of the user's plugins. */
public final class Catalogue {

    private final Map<String, PluginProblem<?>> problems = new LinkedHashMap<>();
    private final Iterator<Plugin> bundled =
            ServiceLoader.load(Plugin.class, Catalogue.class.getClassLoader()).iterator();
    private final List<PluginFiles> plugins = new ArrayList<>();
    private final Map<Path, List<PluginProblem<?>>> byPath = new HashMap<>();
    private final PluginLoader loader = new PluginLoader();
    private final Supplier<PluginThread> threads;
    private final JuryPrograms.Settings settings;
    private @Nullable PluginThread userThread;

    /** {@code threads} is asked once for a thread, if any of the user's code is loaded. */
    public Catalogue(Supplier<PluginThread> threads, JuryPrograms.Settings settings) {
        this.settings = settings;
        this.threads = threads;
    }

    /** Adds the plugins in these jars and folders. */
    public void load(List<Path> paths) {
        loadBundled();
        for (Path path : paths) {
            load(path, true);
        }
        for (PluginProblem<?> parts : problems.values()) {
            PartsCheck.complete(parts);
        }
    }

    /** Returns the problems that the plugin defines. */
    private List<PluginProblem<?>> load(Path path, boolean share) {
        if (userThread == null) {
            userThread = threads.get();
        }
        PluginOrigin origin = new PluginOrigin(path.toString(), PluginSources.holdsSpec(path), userThread);
        PluginFiles files = loader.load(PluginSources.homeOf(path), origin, share);
        plugins.add(files);
        if (!files.plugins().stream().allMatch(Spec.class::isInstance)) {
            loadBundled();
        }
        List<PluginProblem<?>> defined = new ArrayList<>();
        for (Plugin plugin : files.plugins()) {
            int before = problems.size();
            origin.run(
                    plugin.getClass().getName() + ".register",
                    () -> plugin.register(new Registrar(problems, origin, plugins)));
            for (PluginProblem<?> parts :
                    problems.values().stream().skip(before).toList()) {
                defined.add(parts);
                parts.home = files;
                parts.isSpec = plugin instanceof Spec;
                if (parts.isSpec && !files.isJar()) {
                    FolderReader.read(parts, fileOf(plugin, files.sources()), files.sources());
                }
            }
        }
        byPath.put(keyOf(path), defined);
        return defined;
    }

    private static Path fileOf(Plugin spec, List<Path> sources) {
        return sources.stream()
                .filter(source -> source.endsWith(spec.getClass().getSimpleName() + ".java"))
                .findFirst()
                .orElse(sources.get(0));
    }

    private static Path keyOf(Path path) {
        return Uncheck.get(() -> PluginSources.homeOf(path).toRealPath());
    }

    /** The problem whose folder, or whose spec, this is. */
    private ProblemParts at(Path path) {
        List<PluginProblem<?>> defined = byPath.get(keyOf(path));
        if (defined == null) {
            defined = load(path, false);
            defined.forEach(PartsCheck::complete);
        }
        if (defined.size() != 1) {
            throw new UsageException(path + " defines " + Words.count(defined.size(), "problem")
                    + "; name one by its id, with --plugin " + path);
        }
        return defined.get(0).parts(settings);
    }

    public List<ProblemParts> all() {
        loadBundled();
        return problems.values().stream().map(parts -> parts.parts(settings)).toList();
    }

    /** A problem with all its parts, by its id or by the path of its folder. */
    public ProblemParts find(String id) {
        loadBundled();
        PluginProblem<?> parts = problems.get(id);
        if (parts != null) {
            return parts.parts(settings);
        }
        if (!id.isEmpty() && PluginSources.isProblem(Path.of(id))) {
            return at(Path.of(id));
        }
        throw new UsageException(Words.unknown("problem", id, problems.keySet())
                + (!id.isEmpty() && Files.isDirectory(Path.of(id))
                        ? " (that folder holds no spec, a .java file whose class extends Spec; a plugin needs --plugin DIR)"
                        : " (for a problem of your own, give the path of its folder, or add --plugin DIR)"));
    }

    /** The problem of this name or, for a folder of problems' folders, all of those in the order of their names. */
    public List<ProblemParts> findAll(String name) {
        loadBundled();
        Path path = Path.of(name);
        boolean mayBeRound = !name.isEmpty()
                && !problems.containsKey(name)
                && Files.isDirectory(path)
                && !PluginSources.isProblem(path);
        List<Path> folders = mayBeRound
                ? ProblemFolder.list(path).stream()
                        .filter(entry -> Files.isDirectory(entry) && PluginSources.isProblem(entry))
                        .toList()
                : List.of();
        return folders.isEmpty()
                ? List.of(find(name))
                : folders.stream().map(this::at).toList();
    }

    /** A problem with its format and checker, but perhaps nothing else: enough to read files, and quicker to load. */
    public ProblemParts findToRead(String id) {
        if (!ProblemParts.isId(id) && !id.isEmpty() && PluginSources.isProblem(Path.of(id))) {
            return at(Path.of(id));
        }
        while (bundled.hasNext()) {
            registerNextBundled();
            PluginProblem<?> parts = problems.get(id);
            if (parts != null && parts.format != null && parts.checker != null) {
                return parts.parts(settings);
            }
        }
        return find(id);
    }

    /** The user's files that the loaded plugins and problems consist of. */
    public List<Path> files() {
        return Stream.concat(
                        plugins.stream().map(PluginFiles::inputs),
                        problems.values().stream()
                                .flatMap(parts -> Stream.ofNullable(parts.folder))
                                .map(ProblemFolder::files))
                .flatMap(List::stream)
                .toList();
    }

    private void loadBundled() {
        while (bundled.hasNext()) {
            registerNextBundled();
        }
    }

    private void registerNextBundled() {
        Plugin plugin = bundled.next();
        plugin.register(
                new Registrar(problems, new PluginOrigin(plugin.getClass().getName(), false, null), plugins));
    }
}

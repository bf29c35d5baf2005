package cairn.load;

import cairn.api.Plugin;
import cairn.api.Spec;
import cairn.formats.read.ForeignProblem;
import cairn.formats.read.Packages;
import cairn.problem.JuryPrograms;
import cairn.problem.ProblemFolder;
import cairn.problem.ProblemParts;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The problems that cairn knows: those bundled, found by {@link ServiceLoader}, and those of the user's plugins. */
public final class ProblemCatalog {

    private final Map<String, PluginProblem<?>> problems = new LinkedHashMap<>();
    private final Iterator<Plugin> bundled = ServiceLoader.load(Plugin.class, ProblemCatalog.class.getClassLoader())
            .iterator();
    private final List<PluginFiles> plugins = new ArrayList<>();
    private final Map<Path, List<PluginProblem<?>>> byPath = new HashMap<>();
    private final PluginLoader loader = new PluginLoader();
    private final Supplier<PluginThread> threads;
    private final JuryPrograms.Settings settings;
    private final Map<String, List<Packages.Entry>> entries = new HashMap<>();
    private final Map<String, ProblemParts> opened = new HashMap<>();
    private final List<Path> packages = new ArrayList<>();
    private @Nullable PluginThread userThread;
    private boolean guessesLayouts;
    private OptionalLong timeMillis = OptionalLong.empty();

    /** One problem of a round or an archive. It is loaded only when it is asked for. */
    public record Member(String name, Supplier<ProblemParts> parts, boolean isPackage) {}

    /** {@code threads} is asked once for a thread, if any of the user's code is loaded. */
    public ProblemCatalog(Supplier<PluginThread> threads, JuryPrograms.Settings settings) {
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
        PluginOrigin origin = new PluginOrigin(path.toString(), PluginSources.holdsSpec(path), userThread());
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

    private PluginThread userThread() {
        userThread = userThread == null ? threads.get() : userThread;
        return userThread;
    }

    /** From now on, a package that is opened gets a guessed spec, so that inputs can be drawn for it. */
    public ProblemCatalog guessingLayouts() {
        guessesLayouts = true;
        return this;
    }

    /** A package that states no time limit gets this one, which saves deriving it from its solutions. */
    public void assume(long timeMillis) {
        this.timeMillis = OptionalLong.of(timeMillis);
    }

    private List<Packages.Entry> entriesAt(String name) {
        return name.isEmpty() ? List.of() : entries.computeIfAbsent(name, first -> Packages.at(Path.of(name)));
    }

    /** A fault of the jury leaves files, which must not land in the package. */
    private ProblemParts open(Packages.Entry entry, boolean runs) {
        return opened.computeIfAbsent(entry.name() + runs, first -> {
            ForeignProblem found = entry.problem().get();
            packages.add(found.root.path());
            if (found.timeMultiplier > 0 && timeMillis.isPresent()) {
                found.timeMultiplier = 0;
                found.timeMillis = (int) timeMillis.getAsLong();
            }
            Path root = isInPackage(settings.root())
                    ? Path.of(System.getProperty("java.io.tmpdir"), "cairn-" + System.getProperty("user.name"))
                    : settings.root();
            return new PackageOpener(
                            found, userThread(), new JuryPrograms.Settings(settings.flags(), root, settings.afresh()))
                    .open(
                            !runs
                                    ? PackageOpener.Need.FILES
                                    : guessesLayouts ? PackageOpener.Need.DRAWING : PackageOpener.Need.RUNS);
        });
    }

    /** Whether a path, which need not exist, lies in a package that has been opened. */
    public boolean isInPackage(Path path) {
        return packages.stream().anyMatch(root -> realOf(path).startsWith(realOf(root)));
    }

    private static Path realOf(Path path) {
        return Uncheck.get(() -> path.toFile().getCanonicalFile().toPath());
    }

    /** The problem whose folder, or whose spec, this is. */
    private ProblemParts at(Path path) {
        List<PluginProblem<?>> defined = byPath.get(keyOf(path));
        if (defined == null) {
            defined = load(path, false);
            defined.forEach(PartsCheck::complete);
        }
        if (defined.size() != 1) {
            throw new UsageException(path + " defines " + Phrases.count(defined.size(), "problem")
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
        return find(id, true);
    }

    private ProblemParts find(String id, boolean runs) {
        loadBundled();
        PluginProblem<?> parts = problems.get(id);
        if (parts != null) {
            return parts.parts(settings);
        }
        if (!id.isEmpty() && PluginSources.isProblem(Path.of(id))) {
            return at(Path.of(id));
        }
        List<Member> members = members(id);
        if (members.size() > 1) {
            throw new UsageException(id + " holds " + Phrases.count(members.size(), "problem") + "; name one, such as "
                    + members.get(0).name());
        }
        if (entriesAt(id).size() == 1) {
            return open(entriesAt(id).get(0), runs);
        }
        throw new UsageException(Phrases.unknown("problem", id, problems.keySet())
                + (!id.isEmpty() && Files.isDirectory(Path.of(id))
                        ? " (that folder holds no spec, a .java file whose class extends Spec, nor a judge's package or inputs such as 1.in; a plugin needs --plugin DIR)"
                        : " (for a problem of your own, give the path of its folder, or add --plugin DIR)"));
    }

    /** The problems of a round or an archive. None if the name stands for one problem, or for nothing. */
    public List<Member> members(String name) {
        loadBundled();
        if (name.isEmpty()
                || problems.containsKey(name)
                || !Files.exists(Path.of(name))
                || PluginSources.isProblem(Path.of(name))) {
            return List.of();
        }
        List<Path> folders = Files.isDirectory(Path.of(name))
                ? ProblemFolder.list(Path.of(name)).stream()
                        .filter(Files::isDirectory)
                        .toList()
                : List.of();
        if (folders.stream().anyMatch(PluginSources::isProblem)) {
            return folders.stream()
                    .filter(ProblemCatalog::isMeantAsProblem)
                    .map(folder -> new Member(
                            folder.toString(),
                            () -> PluginSources.isProblem(folder) ? at(folder) : find(folder.toString()),
                            false))
                    .toList();
        }
        List<Packages.Entry> found = entriesAt(name);
        return found.size() == 1
                ? List.of()
                : found.stream()
                        .map(entry -> new Member(entry.name(), () -> open(entry, true), true))
                        .toList();
    }

    /** A folder that has lost its spec must not drop out of its round without a word. */
    private static boolean isMeantAsProblem(Path folder) {
        return PluginSources.isProblem(folder)
                || Stream.of("statement.md", "solutions/accepted")
                        .map(folder::resolve)
                        .anyMatch(Files::exists)
                || Packages.isOne(folder);
    }

    /** The problems of all these names, in order, with each round's in its place. */
    public List<Member> members(List<String> names) {
        return names.stream()
                .distinct()
                .flatMap(name -> {
                    List<Member> members = members(name);
                    return members.isEmpty() ? Stream.of(new Member(name, () -> find(name), false)) : members.stream();
                })
                .toList();
    }

    /** What to call the problems of these names together, unless they are just one. */
    public Optional<String> roundName(List<String> names) {
        Path folder =
                Path.of(names.size() > 1 ? "" : names.get(0)).toAbsolutePath().normalize();
        return Optional.of(String.valueOf(folder.getFileName()))
                .filter(any -> names.size() > 1 || !members(names.get(0)).isEmpty());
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
        return find(id, false);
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

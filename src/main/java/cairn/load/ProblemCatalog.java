package cairn.load;

import cairn.api.Plugin;
import cairn.api.Spec;
import cairn.formats.read.PackageReader;
import cairn.formats.read.Packages;
import cairn.problem.Context;
import cairn.problem.ProblemFolder;
import cairn.problem.Task;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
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
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The problems that cairn knows: those bundled, found by {@link ServiceLoader}, and those of the user's plugins. */
public final class ProblemCatalog implements AutoCloseable {

    private final Map<String, RegisteredProblem<?>> problems = new LinkedHashMap<>();
    private final Iterator<Plugin> bundled = ServiceLoader.load(Plugin.class, ProblemCatalog.class.getClassLoader())
            .iterator();
    private final List<PluginFiles> plugins = new ArrayList<>();
    private final Map<Path, List<RegisteredProblem<?>>> byPath = new HashMap<>();
    private final PluginLoader loader = new PluginLoader();
    private final Context.Options options;
    private final Workers workers;
    private final Consumer<JuryException> onExit;
    private final List<Context> contexts = new ArrayList<>();
    private final Map<String, List<Packages.Entry>> entries = new HashMap<>();
    private final Map<String, Task> opened = new HashMap<>();
    private final List<Path> packages = new ArrayList<>();
    private @Nullable PluginThread userThread;
    private boolean guessesLayouts;
    private OptionalLong timeMillis = OptionalLong.empty();

    /** One problem of a round or an archive. It is loaded only when it is asked for. */
    public record Member(String name, Supplier<Task> task, boolean isPackage) {}

    /** {@code onExit} hears of a plugin that ends the process, and can still change the exit code. */
    public ProblemCatalog(Context.Options options, Workers workers, Consumer<JuryException> onExit) {
        this.options = options;
        this.workers = workers;
        this.onExit = onExit;
    }

    /** Adds the plugins in these jars and folders. */
    public void load(List<Path> paths) {
        loadBundled();
        for (Path path : paths) {
            load(path, true);
        }
        problems.values().forEach(RegisteredProblem::complete);
    }

    /** Returns the problems that the plugin defines. */
    private List<RegisteredProblem<?>> load(Path path, boolean share) {
        PluginGuard origin = new PluginGuard(path.toString(), PluginSources.holdsSpec(path), userThread());
        PluginFiles files = loader.load(PluginSources.homeOf(path), origin, share);
        plugins.add(files);
        if (!files.plugins().stream().allMatch(Spec.class::isInstance)) {
            loadBundled();
        }
        List<RegisteredProblem<?>> defined = new ArrayList<>();
        for (Plugin plugin : files.plugins()) {
            int before = problems.size();
            origin.run(
                    plugin.getClass().getName() + ".register", () -> plugin.register(new Registrar(problems, origin)));
            for (RegisteredProblem<?> problem :
                    problems.values().stream().skip(before).toList()) {
                defined.add(problem);
                problem.definedBy(files, plugin instanceof Spec);
                if (plugin instanceof Spec && !files.isJar()) {
                    FolderReader.read(problem, fileOf(plugin, files.sources()), files.sources());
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
        userThread = userThread == null ? new PluginThread(options.timeoutMillis(), onExit) : userThread;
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
    private Task open(Packages.Entry entry, boolean runs) {
        return opened.computeIfAbsent(entry.name() + runs, first -> {
            PackageReader reader = entry.reader().get();
            packages.add(reader.task().folder().orElseThrow().path());
            Path root = isInPackage(options.outputRoot())
                    ? TempDir.systemFolder().resolve("cairn-" + System.getProperty("user.name"))
                    : options.outputRoot();
            PackageOpener.Need need = guessesLayouts ? PackageOpener.Need.GENERATION : PackageOpener.Need.RUNS;
            return new PackageOpener(reader, this::userThread, newContext(root))
                    .open(runs ? need : PackageOpener.Need.FILES, timeMillis);
        });
    }

    /** Each problem has a context of its own, so that its temporary files can go before the next problem is loaded. */
    private Context newContext(Path outputRoot) {
        Context context = new Context(options, workers, outputRoot.resolve("failed"));
        contexts.add(context);
        return context;
    }

    private Task build(RegisteredProblem<?> problem) {
        return problem.build(newContext(options.outputRoot()), plugins);
    }

    /** Deletes the temporary files of all the problems. */
    @Override
    public void close() {
        contexts.forEach(Context::close);
    }

    /** Whether a path, which need not exist, lies in a package that has been opened. */
    public boolean isInPackage(Path path) {
        return packages.stream().anyMatch(root -> realOf(path).startsWith(realOf(root)));
    }

    private static Path realOf(Path path) {
        return Uncheck.get(() -> path.toFile().getCanonicalFile().toPath());
    }

    /** The problem whose folder, or whose spec, this is. */
    private Task at(Path path) {
        List<RegisteredProblem<?>> defined = byPath.get(keyOf(path));
        if (defined == null) {
            defined = load(path, false);
            defined.forEach(RegisteredProblem::complete);
        }
        if (defined.size() != 1) {
            throw new UsageException(path + " defines " + Phrases.count(defined.size(), "problem")
                    + "; name one by its id, with --plugin " + path);
        }
        return build(defined.get(0));
    }

    public List<Task> all() {
        loadBundled();
        return problems.values().stream().map(this::build).toList();
    }

    /** A problem with all its parts, by its id or by the path of its folder. */
    public Task find(String id) {
        return find(id, true);
    }

    private Task find(String id, boolean runs) {
        loadBundled();
        RegisteredProblem<?> parts = problems.get(id);
        if (parts != null) {
            return build(parts);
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
    public Task findToRead(String id) {
        if (!Task.isId(id) && !id.isEmpty() && PluginSources.isProblem(Path.of(id))) {
            return at(Path.of(id));
        }
        while (bundled.hasNext()) {
            registerNextBundled();
            RegisteredProblem<?> parts = problems.get(id);
            if (parts != null && parts.hasFormat() && parts.hasChecker()) {
                return build(parts);
            }
        }
        return find(id, false);
    }

    /** The user's files that the loaded plugins and problems consist of. */
    public List<Path> files() {
        return Stream.concat(
                        plugins.stream().map(PluginFiles::inputs),
                        problems.values().stream()
                                .flatMap(problem -> problem.builder().folder().stream())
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
                new Registrar(problems, new PluginGuard(plugin.getClass().getName(), false, null)));
    }
}

package cairn.load;

import static cairn.load.ProblemFinder.canonical;
import static java.util.Objects.requireNonNullElse;

import cairn.api.Plugin;
import cairn.api.Spec;
import cairn.formats.PackageFinder;
import cairn.formats.read.PackageReader;
import cairn.load.PluginLoader.LoadedPlugin;
import cairn.problem.Context;
import cairn.problem.Task;
import cairn.problem.builder.GivenFacts;
import cairn.support.Lists;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds problems by id or by path: the bundled ones, which {@link ServiceLoader} lists, those of the user's plugins and
 * problem folders, and other judges' packages.
 */
public final class ProblemCatalog implements AutoCloseable {
    private final Context.Options options;
    private final Workers workers;
    private final Consumer<JuryException> onExit;
    private final ProblemFinder finder = new ProblemFinder();
    private final PluginLoader loader = new PluginLoader();
    private final Iterator<Plugin> bundled = ServiceLoader.load(Plugin.class, ProblemCatalog.class.getClassLoader())
            .iterator();
    private final List<LoadedPlugin> userPlugins = new ArrayList<>();
    private final Map<String, RegisteredProblem<?>> problems = new LinkedHashMap<>();
    private final Map<Path, List<RegisteredProblem<?>>> problemsByPath = new HashMap<>();

    private final Map<String, Task> openPackages = new HashMap<>();
    private final List<Path> packageRoots = new ArrayList<>();
    private final List<Context> contexts = new ArrayList<>();
    private @Nullable PluginThread pluginThread;
    private boolean guessesFormats;
    private @Nullable GivenFacts given;

    private List<Path> pendingPlugins = List.of();
    private boolean hasRound;

    /**
     * One problem of a round or an archive. It is loaded only when its task is asked for.
     *
     * @param sourceName the name, without an extension, that a contest demands of the problem's sources
     */
    public record Member(String name, Supplier<Task> task, boolean isPackage, Optional<String> sourceName) {}

    /** {@code onExit} gets the error of a plugin that ends the process, and can still change the exit code. */
    public ProblemCatalog(Context.Options options, Workers workers, Consumer<JuryException> onExit) {
        this.options = options;
        this.workers = workers;
        this.onExit = onExit;
    }

    /** From now on, each package gets a guessed spec as it is opened, so that inputs can be generated for it. */
    public ProblemCatalog guessingFormats() {
        guessesFormats = true;
        return this;
    }

    /** Adds these facts to each problem from now on. */
    public void assume(GivenFacts facts) {
        given = facts;
    }

    /** Marks these paths as students' work, from which no test, problem or Java is taken. Call it before any problem is found. */
    public void exclude(List<Path> paths) {
        finder.exclude(paths);
    }

    /** The folder of the students, if the name is that of a contest that has one. */
    public Optional<Path> studentsOf(String name) {
        if (members(name).stream().noneMatch(Member::isPackage)) {
            return Optional.empty();
        }
        Set<Optional<Path>> folders = new HashSet<>();
        finder.packagesAt(name).forEach(entry -> folders.add(entry.contest().map(PackageFinder.InContest::students)));
        return folders.size() == 1 ? folders.iterator().next() : Optional.empty();
    }

    /** Adds the plugins in these jars and folders. They are loaded on first use, so that students' files can be left out first. */
    public void addPlugins(List<Path> paths) {
        pendingPlugins = paths;
    }

    private void registerAll() {
        bundled.forEachRemaining(this::register);
        List<Path> paths = pendingPlugins;
        pendingPlugins = List.of();
        if (!paths.isEmpty()) {
            paths.forEach(path -> load(path, true));
            problems.values().forEach(RegisteredProblem::complete);
        }
    }

    /** The bundled problems, and those of the plugins that are loaded. */
    public List<Task> all() {
        registerAll();
        return problems.values().stream().map(this::build).toList();
    }

    /** Finds a problem with all its parts, by its id or by the path of its folder or package. */
    public Task find(String name) {
        return find(name, true);
    }

    private Task find(String name, boolean toRun) {
        registerAll();
        if (problems.containsKey(name)) {
            return build(problems.get(name));
        }
        if (finder.isProblemSource(name)) {
            return loadProblem(Path.of(name));
        }
        List<Member> members = members(name);
        if (members.size() > 1) {
            throw new UsageException(name + " holds " + Phrases.count(members.size(), "problem")
                    + "; name one, such as " + members.get(0).name());
        }
        return openPackage(finder.packageNamed(name).orElseThrow(() -> unknownProblem(name)), toRun);
    }

    private UsageException unknownProblem(String name) {
        String advice = !name.isEmpty() && Files.isDirectory(Path.of(name))
                ? "that folder holds no spec, a .java file whose class extends Spec, nor a judge's package or inputs such as 1.in; a plugin needs --plugin DIR"
                : "for a problem of your own, give the path of its folder, or add --plugin DIR";
        return new UsageException(Phrases.unknown("problem", name, problems.keySet()) + " (" + advice + ")");
    }

    /** Finds a problem with its format and checker, but perhaps nothing else: enough to read files, and quicker to load. */
    public Task findToRead(String name) {
        if (!pendingPlugins.isEmpty()) {
            return find(name, false);
        }
        if (!Task.isId(name) && finder.isProblemSource(name)) {
            return loadProblem(Path.of(name));
        }
        while (bundled.hasNext()) {
            register(bundled.next());
            RegisteredProblem<?> problem = problems.get(name);
            if (problem != null && problem.hasFormatAndChecker()) {
                return build(problem);
            }
        }
        return find(name, false);
    }

    /** The problems of a round or an archive. Empty if the name stands for one problem, or for nothing. */
    public List<Member> members(String name) {
        registerAll();
        Path path = Path.of(name);
        if (name.isEmpty() || problems.containsKey(name) || !Files.exists(path) || finder.isProblemSource(name)) {
            return List.of();
        }
        List<Member> members = Lists.map(finder.foldersOfRound(name), this::memberIn);
        if (members.isEmpty()) {
            List<PackageFinder.Entry> entries = finder.packagesAt(name);
            boolean isSingle = entries.size() == 1 && entries.get(0).contest().isEmpty();
            members = isSingle ? List.of() : Lists.map(entries, this::member);
        }
        hasRound |= !members.isEmpty();
        return members;
    }

    /** The problems with these names, in order, with each round or archive replaced by its problems. */
    public List<Member> members(List<String> names) {
        List<Member> all = new ArrayList<>();
        hasRound |= names.size() != 1;
        for (String name : new LinkedHashSet<>(names)) {
            List<Member> members = members(name);
            Member single = new Member(name, () -> find(name), false, Optional.empty());
            all.addAll(members.isEmpty() ? List.of(single) : members);
        }
        return all;
    }

    private Member member(PackageFinder.Entry entry) {
        Optional<String> sourceName = entry.contest().map(PackageFinder.InContest::sourceName);
        return new Member(entry.name(), () -> openPackage(entry, true), true, sourceName);
    }

    /** A folder of a round. The user has not named it, so its Java is loaded only if it is laid out as a setter's. */
    private Member memberIn(Path folder) {
        Supplier<Task> task = () -> {
            if (finder.hasStraySpec(folder)) {
                throw new UsageException(folder + " has a spec but no folder solutions, so it may hold students' files,"
                        + " and is not loaded; if it is yours, name it");
            }
            return find(folder.toString());
        };
        return new Member(folder.toString(), task, false, Optional.empty());
    }

    /** The name of the folder that holds these problems, or empty if the names stand for just one problem. */
    public Optional<String> roundName(List<String> names) {
        Path folder = Path.of(names.size() > 1 ? "" : names.get(0)).toAbsolutePath();
        boolean isRound = names.size() > 1 || !members(names.get(0)).isEmpty();
        return isRound ? Optional.of(String.valueOf(folder.normalize().getFileName())) : Optional.empty();
    }

    /** The user's files that the loaded plugins and problems consist of. */
    public List<Path> files() {
        List<Path> files = new ArrayList<>();
        userPlugins.forEach(plugin -> files.addAll(plugin.files()));
        problems.values().forEach(each -> each.builder().folder().ifPresent(folder -> files.addAll(folder.files())));
        return files;
    }

    /** True if a path, which need not exist, lies in a package that has been opened. */
    public boolean isInPackage(Path path) {
        return packageRoots.stream().anyMatch(root -> canonical(path).startsWith(canonical(root)));
    }

    /** Deletes the temporary files of all the problems. */
    @Override
    public void close() {
        contexts.forEach(Context::close);
    }

    private void register(Plugin plugin) {
        PluginGuard guard = new PluginGuard(plugin.getClass().getName(), false, null);
        plugin.register(new Registrar(problems, guard));
    }

    /** Loads the problem whose folder, or whose spec, this is. */
    private Task loadProblem(Path path) {
        List<RegisteredProblem<?>> defined = problemsByPath.get(canonical(finder.rootOf(path)));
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

    /** Loads a plugin or a spec, and returns the problems that it defines. */
    private List<RegisteredProblem<?>> load(Path path, boolean share) {
        PluginGuard guard = new PluginGuard(path.toString(), finder.countSpecs(path) > 0, pluginThread());
        Path root = finder.rootOf(path);
        LoadedPlugin loaded = loader.load(root, finder, guard, share);
        userPlugins.add(loaded);
        if (!loaded.plugins().stream().allMatch(Spec.class::isInstance)) {
            bundled.forEachRemaining(this::register);
        }
        List<RegisteredProblem<?>> defined = new ArrayList<>();
        for (Plugin plugin : loaded.plugins()) {
            int before = problems.size();
            guard.run(plugin.getClass().getName() + ".register", () -> plugin.register(new Registrar(problems, guard)));
            for (RegisteredProblem<?> problem : List.copyOf(problems.values()).subList(before, problems.size())) {
                problem.definedBy(loaded, plugin, finder::isStudents);
                defined.add(problem);
            }
        }
        problemsByPath.put(canonical(root), defined);
        return defined;
    }

    private PluginThread pluginThread() {
        pluginThread = pluginThread == null ? new PluginThread(options.timeoutMillis(), onExit) : pluginThread;
        return pluginThread;
    }

    private Task build(RegisteredProblem<?> problem) {
        if (given != null) {
            given.addTo(problem.builder(), hasRound);
            GivenFacts.proveProtocol(
                    problem.builder(), () -> problem.build(newContext(options.outputRoot()), userPlugins));
        }
        return problem.build(newContext(options.outputRoot()), userPlugins);
    }

    /** Opens a package. Unless it is {@code toRun} solutions, the slow steps that only those need are skipped. */
    private Task openPackage(PackageFinder.Entry entry, boolean toRun) {
        return openPackages.computeIfAbsent(entry.name() + toRun, any -> {
            PackageReader reader = entry.reader().get();
            GivenFacts facts = requireNonNullElse(given, GivenFacts.NONE);
            reader.complete(facts, hasRound);
            packageRoots.add(reader.task().folder().orElseThrow().path());
            // A jury error saves files, which must not land in the package.
            Path outputRoot = isInPackage(options.outputRoot())
                    ? TempDir.systemFolder().resolve("cairn-" + System.getProperty("user.name"))
                    : options.outputRoot();
            PackageOpener opener = new PackageOpener(reader, this::pluginThread, newContext(outputRoot));
            return toRun ? opener.openToRun(facts, guessesFormats) : opener.build();
        });
    }

    /** Each problem has a context of its own, so that its temporary files can be deleted before the next is loaded. */
    private Context newContext(Path outputRoot) {
        Context context = new Context(options, workers, outputRoot.resolve("failed"));
        contexts.add(context);
        return context;
    }
}

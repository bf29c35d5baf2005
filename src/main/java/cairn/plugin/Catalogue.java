package cairn.plugin;

import cairn.api.Framing;
import cairn.api.Limits;
import cairn.api.Plugin;
import cairn.api.Variable;
import cairn.io.UsageException;
import cairn.io.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** The problems that cairn knows: those bundled, found by {@link ServiceLoader}, and those of the user's plugins. */
public final class Catalogue {
    public static final String ID_RULE = "up to 64 ASCII letters, digits, - and _, starting with a letter or digit";

    private final Map<String, ProblemParts<?>> problems = new LinkedHashMap<>();
    private final Iterator<Plugin> bundled =
            ServiceLoader.load(Plugin.class, Catalogue.class.getClassLoader()).iterator();
    private final List<PluginFiles> plugins = new ArrayList<>();

    /** Adds the plugins in these jars and folders, whose code will run on this thread. */
    public void load(List<Path> paths, PluginThread thread) {
        loadBundled();
        PluginLoader loader = new PluginLoader();
        for (Path path : paths) {
            PluginOrigin origin = new PluginOrigin(path.toString(), thread);
            PluginFiles files = loader.load(path, origin);
            plugins.add(files);
            for (Plugin plugin : files.plugins()) {
                origin.run(
                        plugin.getClass().getName() + ".register",
                        () -> plugin.register(new Registrar(problems, origin, plugins)));
            }
        }
        for (ProblemParts<?> parts : problems.values()) {
            requireWhole(parts);
        }
    }

    static boolean isId(String id) {
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            if (!(c < 0x80 && Character.isLetterOrDigit(c)) && !(i > 0 && (c == '-' || c == '_'))) {
                return false;
            }
        }
        return !id.isEmpty() && id.length() <= 64;
    }

    public List<ProblemParts<?>> all() {
        loadBundled();
        return List.copyOf(problems.values());
    }

    /** A problem with all its parts. */
    public ProblemParts<?> find(String id) {
        loadBundled();
        ProblemParts<?> parts = problems.get(id);
        if (parts == null) {
            throw new UsageException(
                    Words.unknown("problem", id, problems.keySet()) + " (for a problem of your own, add --plugin DIR)");
        }
        return parts;
    }

    /** A problem with its format and checker, but perhaps nothing else: enough to read files, and quicker to load. */
    public ProblemParts<?> findToRead(String id) {
        while (bundled.hasNext()) {
            registerNextBundled();
            ProblemParts<?> parts = problems.get(id);
            if (parts != null && parts.format != null && parts.checker != null) {
                return parts;
            }
        }
        return find(id);
    }

    /** The user's plugins, in the order given. */
    public List<PluginFiles> plugins() {
        return List.copyOf(plugins);
    }

    private void loadBundled() {
        while (bundled.hasNext()) {
            registerNextBundled();
        }
    }

    private void registerNextBundled() {
        Plugin plugin = bundled.next();
        plugin.register(
                new Registrar(problems, new PluginOrigin(plugin.getClass().getName(), null), plugins));
    }

    private static void requireWhole(ProblemParts<?> parts) {
        List<Limits> profiles = parts.problem().profiles();
        if (profiles.isEmpty()) {
            throw parts.origin().fault(parts.id() + " has no profile of limits; return one from profiles()");
        }
        boolean oneCase = parts.format().framing() == Framing.ONE_CASE;
        for (Limits limits : profiles) {
            if (limits.variables().contains(Variable.T) == oneCase) {
                String rule =
                        oneCase ? " must not limit Variable.T: a file is one case" : " needs limits for Variable.T";
                throw parts.origin().fault("the profile " + limits.name() + " of " + parts.id() + rule);
            }
        }
    }
}

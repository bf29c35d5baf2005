package cairn.plugin;

import cairn.api.Checker;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Problem;
import cairn.api.Reply;
import cairn.io.HashedFile;
import cairn.io.JuryException;
import cairn.io.OwnCode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A problem and all the parts that plugins have registered for it. */
public final class ProblemParts<C> {
    public final List<TestRecipe<C>> samples = new ArrayList<>();
    public final List<TestRecipe<C>> tests = new ArrayList<>();
    final List<Feature<C>> features = new ArrayList<>();
    final List<KnownMistake<C>> mistakes = new ArrayList<>();
    final List<Solution> solutions = new ArrayList<>();
    final Map<String, String> statements = new LinkedHashMap<>();

    @Nullable
    Format<C> format;

    @Nullable
    Checker<C> checker;

    @Nullable
    String editorial;

    /** Where the user's code runs, if any of the parts is a user's. */
    @Nullable
    PluginThread thread;

    /** The plugin's own object, under which parts are registered. */
    final Problem<C> key;

    private final Problem<C> problem;
    private final List<PluginFiles> plugins;
    private final PluginOrigin origin;

    ProblemParts(Problem<C> problem, PluginOrigin origin, List<PluginFiles> plugins) {
        this.key = problem;
        this.problem = origin.bundled() ? problem : new GuardedProblem<>(problem, origin);
        this.plugins = plugins;
        this.origin = origin;
    }

    public Problem<C> problem() {
        return problem;
    }

    public String id() {
        return problem.id();
    }

    /** The heading of the first statement as it is written, or else the id. */
    public String title() {
        return statements.values().stream()
                .flatMap(String::lines)
                .filter(line -> line.startsWith("# "))
                .map(line -> line.substring(2).strip())
                .findFirst()
                .orElse(id());
    }

    /** The plugin that first named this problem. */
    public PluginOrigin origin() {
        return origin;
    }

    /** The fault of lacking a part that a command needs. */
    public JuryException lacks(String part, String method) {
        return origin.fault(id() + " has no " + part + "; add one with registry." + method);
    }

    Format<C> format() {
        if (format == null) {
            throw lacks("format", "format");
        }
        return format;
    }

    public Checker<C> checker() {
        return checker != null ? checker : new TokenChecker<>();
    }

    public List<TestRecipe<C>> samples() {
        return List.copyOf(samples);
    }

    /** A hash of the user's code and resources and of cairn's version, or null if all the parts are cairn's own. */
    public @Nullable String sourcesHash() {
        if (thread == null) {
            return null;
        }
        StringBuilder hashes = new StringBuilder(OwnCode.version());
        plugins.forEach(plugin -> plugin.inputs()
                .forEach(file -> hashes.append(HashedFile.of(file).sha256())));
        return DigestUtils.sha256Hex(hashes.toString());
    }

    /** The samples, then the generated tests. */
    public List<TestRecipe<C>> recipes() {
        return Stream.concat(samples.stream(), tests.stream()).toList();
    }

    public List<Solution> solutions() {
        return List.copyOf(solutions);
    }

    /** Markdown by language, in the order of registration. */
    public Map<String, String> statements() {
        return Collections.unmodifiableMap(statements);
    }

    public Optional<String> editorial() {
        return Optional.ofNullable(editorial);
    }

    private static final class TokenChecker<C> implements Checker<C> {
        @Override
        public void check(C c, String reference, Reply reply) {
            reply.expect("the answer", reference);
        }

        @Override
        public boolean acceptsOnlyTheReference() {
            return true;
        }
    }
}

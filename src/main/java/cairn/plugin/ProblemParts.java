package cairn.plugin;

import cairn.api.Checker;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.OutputChecker;
import cairn.api.Problem;
import cairn.api.Reply;
import cairn.io.HashedFile;
import cairn.io.JuryException;
import cairn.io.OwnCode;
import cairn.io.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FilenameUtils;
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

    @Nullable
    OutputChecker outputChecker;

    @Nullable
    CheckerProgram checkerProgram;

    double tolerance;

    /** How many tests cairn draws by itself, or -1 if the plugin has not said. */
    int automaticTests = -1;

    boolean isSpec;

    /** The folder of a spec, the files of it that are used, and what is said of the others. */
    @Nullable
    Path folder;

    final List<Path> files = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    final Map<String, Path> generators = new TreeMap<>();

    /** The programs that could be the model. All is well if there is one. */
    final List<Solution> modelChoices = new ArrayList<>();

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
        files.stream()
                .filter(Files::isRegularFile)
                .forEach(file -> hashes.append(HashedFile.of(file).sha256()));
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

    /** Whether the answers come from a program, rather than from {@link Problem#answer}. */
    public boolean hasModelProgram() {
        return isSpec || !modelChoices.isEmpty();
    }

    /** Whether there is nothing to run, as in the validator of a package. */
    public boolean lacksModel() {
        return isSpec && modelChoices.isEmpty();
    }

    public Solution model() {
        if (modelChoices.size() > 1) {
            throw origin.fault("which gives the answers, "
                    + modelChoices.stream().map(Solution::path).collect(Collectors.joining(" or "))
                    + "? Name it, and no other, model");
        }
        if (modelChoices.isEmpty()) {
            throw origin.fault(
                    id()
                            + " has no model solution; put one in solutions/accepted, as model.cpp, model.c, model.java or model.py");
        }
        return modelChoices.get(0);
    }

    public Optional<OutputChecker> outputChecker() {
        return Optional.ofNullable(outputChecker);
    }

    public Optional<CheckerProgram> checkerProgram() {
        return Optional.ofNullable(checkerProgram);
    }

    /** How far a number in an output may be off, or 0. */
    public double tolerance() {
        return tolerance;
    }

    /** Whether an output can be right without having the model's tokens. */
    public boolean hasOwnChecker() {
        return outputChecker != null
                || checkerProgram != null
                || tolerance > 0
                || !checker().acceptsOnlyTheReference();
    }

    /** The most tests that cairn draws by itself. With its samples and the tests of its setUp, a spec has 48, which every judge takes. */
    public int automaticTests() {
        return automaticTests >= 0
                ? automaticTests
                : isSpec
                        ? (int) Math.max(
                                24,
                                48
                                        - samples.size()
                                        - tests.stream()
                                                .filter(test -> !(test instanceof TestRecipe.Given<C>))
                                                .count())
                        : 0;
    }

    /** Where the problem's programs find their headers, besides their own folders. */
    public List<Path> includes() {
        return folder == null ? List.of() : List.of(folder);
    }

    /** The program of {@code generators} that a command starts with. */
    public Path generator(String command) {
        return generators.keySet().stream()
                .filter(name -> calls(command, name))
                .findFirst()
                .map(generators::get)
                .orElseThrow(
                        () -> origin.fault("there is no program in generators for the command \"" + command + "\""));
    }

    static boolean calls(String command, String fileName) {
        String first = FilenameUtils.getName(command.strip().split("\\s+", 2)[0]);
        return first.equals(fileName) || first.equals(FilenameUtils.getBaseName(fileName));
    }

    /** A name like this one that every judge takes, and that no test has. */
    String freeTestName(String wish) {
        String letters = wish.replaceAll("[^A-Za-z0-9_]+", "-").replaceAll("^[-_]+|-$", "");
        String base = letters.matches("[0-9]*|(sample|added).*") ? ("test-" + letters).replaceFirst("-$", "") : letters;
        return Words.unique(
                base.substring(0, Math.min(48, base.length())),
                tests.stream().map(TestRecipe::name).toList());
    }

    /** What in its folder is not used, and why. */
    public List<String> notes() {
        return List.copyOf(notes);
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

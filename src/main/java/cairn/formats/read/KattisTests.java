package cairn.formats.read;

import java.util.ArrayList;
import java.util.Collections;
import org.apache.commons.io.FilenameUtils;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.nio.file.Path;
import cairn.problem.ProblemFolder;
import java.util.Set;
import java.util.stream.Stream;
import cairn.problem.TestRecipe;
import java.util.TreeSet;
/** Reads the {@code data} folder of a Kattis package: its tests, and the scoring groups that its subfolders define. */
final class KattisTests {
    private static final int MAX_DEPTH = 8;

    private final PackageReader reader;
    private final PackageRoot root;
    private final YamlMap yaml;
    private final Set<List<String>> outputFlags = new LinkedHashSet<>();

    /** The tests of each group so far, with those of the groups that it requires, by its path below {@code data}. */
    private final Map<String, List<String>> testsByGroup = new HashMap<>();

    /** {@code yaml} is the package's problem.yaml. */
    KattisTests(PackageReader reader, YamlMap yaml) {
        this.reader = reader;
        this.root = yaml.root();
        this.yaml = yaml;
    }

    static boolean isLegacy(YamlMap yaml) {
        return yaml.text("problem_format_version", "legacy").startsWith("legacy");
    }

    /** Adds the tests and, if {@code isScoring}, their groups. Returns the flags for the output validator. */
    List<String> read(boolean isScoring) {
        Path secret = root.resolve("data/secret");
        if (!Files.isDirectory(secret)) {
            throw root.error("it has no folder data/secret");
        }
        YamlMap dataSettings = settingsOf(root.resolve("data"));
        testsByGroup.put("sample", addTests(root.resolve("data/sample"), dataSettings, MAX_DEPTH));
        YamlMap settings = settingsOf(secret).withDefaults(dataSettings);
        List<String> ungrouped = addTests(secret, dataSettings, 0);
        if (isScoring && !ungrouped.isEmpty()) {
            addGroup("secret", ungrouped, settings, true);
        }
        for (Path folder : new TreeSet<>(PackageRoot.children(secret))) {
            List<String> tests = Files.isDirectory(folder) ? addTests(folder, settings, MAX_DEPTH) : List.of();
            if (isScoring && !tests.isEmpty()) {
                YamlMap own = settingsOf(folder);
                addGroup(ProblemFolder.nameOf(folder), tests, isLegacy(yaml) ? own.withDefaults(settings) : own, false);
            }
        }
        if (reader.task().tests().stream().allMatch(TestRecipe::sample)) {
            String advice = root.hasAny("generators") ? "; generate them with the tool that it was made with" : "";
            throw root.error("it has no test in data/secret" + advice);
        }
        List<String> last = List.copyOf(outputFlags).get(outputFlags.size() - 1);
        if (outputFlags.size() > 1) {
            reader.warn("its groups compare outputs in different ways, and cairn uses \"" + String.join(" ", last) + "\" for all");
        }
        return Stream.concat(yaml.words("validator_flags").stream(), last.stream()).toList();
    }

    private YamlMap settingsOf(Path folder) {
        String path = root.relative(folder);
        return YamlMap.read(root, path + "/test_group.yaml", path + "/testdata.yaml");
    }

    /** Adds a folder's tests in lexicographic order, with those of its subfolders down to a depth. Returns their names. */
    private List<String> addTests(Path folder, YamlMap inherited, int depth) {
        YamlMap settings = settingsOf(folder).withDefaults(inherited);
        List<String> names = new ArrayList<>();
        for (Path entry : new TreeSet<>(PackageRoot.children(folder))) {
            String path = root.relative(entry);
            String stem = FilenameUtils.removeExtension(path);
            if (Files.isDirectory(entry) && depth > 0) {
                names.addAll(addTests(entry, settings, depth - 1));
            } else if (path.endsWith(".in") && Files.exists(entry)) {
                outputFlags.add(validatorFlags(settings, "output"));
                names.add(reader.addTest(
                        stem.replaceFirst("^data/(secret/)?", ""),
                        path.startsWith("data/sample/"),
                        Optional.of(root.data(entry)),
                        root.find(stem + ".ans").map(root::data),
                        "",
                        validatorFlags(settings, "input")));
            } else if (path.endsWith(".ans") && !root.hasAny(stem + ".in", stem + ".interaction")) {
                reader.addOrphanAnswer(path);
            }
        }
        return names;
    }

    /** The flags of the "input" or "output" validator. If each validator has its own, returns those of the first. */
    private static List<String> validatorFlags(YamlMap settings, String side) {
        String key = side + (settings.has(side + "_validator_args") ? "_validator_args" : "_validator_flags");
        if (!settings.hasMap(key)) {
            return settings.words(key);
        }
        Optional<String> first = settings.map(key).entries().keySet().stream().map(String::valueOf).findFirst();
        return first.map(settings.map(key)::words).orElse(List.of());
    }

    /** {@code isTop} is true for the tests that lie directly in data/secret. */
    private void addGroup(String name, List<String> tests, YamlMap settings, boolean isTop) {
        if (isLegacy(yaml)) {
            addLegacyGroup(name, tests, settings);
            return;
        }
        Set<String> withRequired = new LinkedHashSet<>(tests);
        settings.words("require_pass").forEach(group -> withRequired.addAll(testsByGroup.getOrDefault(group, List.of())));
        testsByGroup.put("secret/" + name, List.copyOf(withRequired));
        boolean byTest = settings.text("score_aggregation", isTop ? "sum" : "").equals("sum");
        if (!isTop && !settings.text("max_score", "").matches("[0-9]+")) {
            throw root.unsupported("has no max_score for the group " + name);
        }
        reader.addGroup(name, settings.number("max_score", 100), byTest, byTest ? tests : withRequired);
    }

    private void addLegacyGroup(String name, List<String> tests, YamlMap settings) {
        if (settings.text("grading", "default").equals("custom")) {
            reader.warn("the group " + name + " has a custom grader, which is not run; the default one gives its points");
        }
        List<String> flags = settings.words("grader_flags");
        boolean isSum = Collections.disjoint(flags, List.of("min", "max", "avg"));
        double points = settings.number("accept_score", 1) * (isSum ? tests.size() : 1);
        List<String> range = settings.words("range");
        boolean validatorScores = yaml.words("validation").contains("score");
        if (validatorScores && range.size() == 2 && range.get(1).matches("[0-9.]+")) {
            points = settings.parseNumber("range", range.get(1));
        }
        boolean continues = settings.text("on_reject", "break").equals("continue") || validatorScores;
        reader.addGroup(name, points, continues && !flags.contains("min"), tests);
    }
}

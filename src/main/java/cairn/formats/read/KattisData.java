package cairn.formats.read;

import cairn.problem.ProblemFolder;
import cairn.problem.TestRecipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Reads the tests of a Kattis package, and the groups that its folders make of them. */
final class KattisData {
    private static final int DEEPEST = 8;

    private final PackageReader reader;
    private final PackageRoot root;
    private final YamlMap yaml;
    private final boolean scoring;
    private final Set<List<String>> outputFlags = new LinkedHashSet<>();

    /** The tests of each folder so far and of those that it requires, by its path below {@code data}. */
    private final Map<String, List<String>> byFolder = new HashMap<>();

    KattisData(PackageReader reader, YamlMap yaml, boolean scoring) {
        this.reader = reader;
        this.root = reader.root;
        this.yaml = yaml;
        this.scoring = scoring;
    }

    static boolean isLegacy(YamlMap yaml) {
        return yaml.text("problem_format_version", "legacy").startsWith("legacy");
    }

    void read() {
        Path secret = root.find("data/secret")
                .filter(Files::isDirectory)
                .orElseThrow(() -> root.fault("it has no folder data/secret"));
        YamlMap top = settings(root.place("data"), YamlMap.in(root, Optional.empty()));
        root.find("data/sample")
                .filter(Files::isDirectory)
                .ifPresent(samples -> byFolder.put("sample", add(samples, top, DEEPEST)));
        YamlMap settings = settings(secret, top);
        List<String> loose = add(secret, top, 0);
        if (scoring && !loose.isEmpty()) {
            addGroup("secret", loose, settings, true);
        }
        for (Path folder : ProblemFolder.list(secret).stream()
                .filter(Files::isDirectory)
                .sorted()
                .toList()) {
            List<String> tests = add(folder, settings, DEEPEST);
            if (scoring && !tests.isEmpty()) {
                addGroup(
                        ProblemFolder.nameOf(folder),
                        tests,
                        settings(folder, isLegacy(yaml) ? settings : YamlMap.in(root, Optional.empty())),
                        false);
            }
        }
        if (reader.task.tests().stream().allMatch(TestRecipe::sample)) {
            throw root.fault("it has no test in data/secret"
                    + (root.find("generators").isPresent()
                            ? "; generate them with the tool that it was made with"
                            : ""));
        }
    }

    private YamlMap settings(Path folder, YamlMap inherited) {
        String at = root.relative(folder);
        return YamlMap.in(root, root.find(at + "/test_group.yaml", at + "/testdata.yaml"))
                .over(inherited);
    }

    /** Adds a folder's tests in the order of text, and those of its folders down to a depth. Returns their names. */
    private List<String> add(Path folder, YamlMap inherited, int depth) {
        YamlMap settings = settings(folder, inherited);
        List<String> names = new ArrayList<>();
        for (Path entry : ProblemFolder.list(folder).stream().sorted().toList()) {
            String path = root.relative(entry);
            if (Files.isDirectory(entry) && depth > 0) {
                names.addAll(add(entry, settings, depth - 1));
            } else if (path.endsWith(".in") && Files.exists(entry)) {
                String stem = FilenameUtils.removeExtension(path);
                outputFlags.add(flags(settings, "output"));
                names.add(reader.addTest(
                        stem.replaceFirst("^data/(secret/)?", ""),
                        path.startsWith("data/sample/"),
                        root.data(entry),
                        root.find(stem + ".ans").map(root::data).orElse(null),
                        "",
                        flags(settings, "input")));
            } else if (path.endsWith(".ans")
                    && root.find(path.replaceFirst("ans$", "in"), path.replaceFirst("ans$", "interaction"))
                            .isEmpty()) {
                reader.addOrphanAnswer(path);
            }
        }
        return names;
    }

    /** The newer format may give each validator its own, of which those of the first are taken. */
    private static List<String> flags(YamlMap settings, String side) {
        String key = side + (settings.has(side + "_validator_args") ? "_validator_args" : "_validator_flags");
        return settings.hasMap(key)
                ? settings.map(key).entries().keySet().stream()
                        .limit(1)
                        .flatMap(name -> settings.map(key).words(String.valueOf(name)).stream())
                        .toList()
                : settings.words(key);
    }

    List<String> outputFlags() {
        List<String> last = List.copyOf(outputFlags).get(outputFlags.size() - 1);
        if (outputFlags.size() > 1) {
            reader.warn("its groups compare outputs in different ways, and cairn takes \"" + String.join(" ", last)
                    + "\" for all");
        }
        return Stream.concat(yaml.words("validator_flags").stream(), last.stream())
                .toList();
    }

    private void addGroup(String name, List<String> own, YamlMap settings, boolean isWhole) {
        if (!isLegacy(yaml)) {
            Set<String> tests = new LinkedHashSet<>(own);
            settings.words("require_pass").forEach(needed -> tests.addAll(byFolder.getOrDefault(needed, List.of())));
            byFolder.put("secret/" + name, List.copyOf(tests));
            boolean byTest = settings.text("score_aggregation", isWhole ? "sum" : "pass-fail")
                    .equals("sum");
            if (!isWhole && !settings.text("max_score", "").matches("[0-9]+")) {
                throw reader.cannotCarry("has no greatest score for the group " + name);
            }
            reader.addGroup(name, settings.number("max_score", 100), byTest, byTest ? own : tests);
            return;
        }
        if (settings.text("grading", "default").equals("custom")) {
            reader.warn("the group " + name
                    + " has a grader of its own, which is not run; its points are those of the default one");
        }
        List<String> flags = settings.words("grader_flags");
        boolean adds = Collections.disjoint(flags, List.of("min", "max", "avg"));
        double points = settings.number("accept_score", 1) * (adds ? own.size() : 1);
        List<String> range = settings.words("range");
        if (yaml.words("validation").contains("score")
                && range.size() == 2
                && range.get(1).matches("[0-9.]+")) {
            points = settings.number("range", range.get(1));
        }
        boolean goesOn = settings.text("on_reject", "break").equals("continue")
                || yaml.words("validation").contains("score");
        reader.addGroup(name, points, goesOn && !flags.contains("min"), own);
    }
}

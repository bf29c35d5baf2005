package cairn.formats.kattis;

import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.YamlMap;
import cairn.problem.ProblemFolder;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Reads the folder data of a Kattis package: its tests, and the tree of folders in which they lie. */
final class KattisData {
    private static final int MAX_DEPTH = 100;
    private static final int MAX_ENTRIES = 200_000;

    /**
     * A folder of tests, or one test.
     *
     * @param name a folder's path under data, or a test's name in cairn
     * @param own the settings in its own YAML file
     * @param settings its own settings, and those that it inherits
     * @param children in the order of judging; empty for a test
     */
    record Entry(String name, YamlMap own, YamlMap settings, List<Entry> children) {
        boolean isTest() {
            return children.isEmpty();
        }

        /** True if this is a folder with settings of its own, which in the format of 2025-09 makes it a group. */
        boolean isGroup() {
            return !isTest() && !own.file().isEmpty();
        }

        /** This entry and all that lie below it. */
        Stream<Entry> all() {
            return Stream.concat(Stream.of(this), children.stream().flatMap(Entry::all));
        }

        List<String> testNames() {
            return all().filter(Entry::isTest).map(Entry::name).toList();
        }

        /** True if this is a folder whose grader has one of these flags. */
        boolean isGraded(String... flags) {
            return !isTest() && !Collections.disjoint(settings.words("grader_flags"), List.of(flags));
        }

        /** The flags of the "input" or "output" validator. If each validator has its own, returns those of the first. */
        List<String> flags(String side) {
            String key = side + (settings.has(side + "_validator_args") ? "_validator_args" : "_validator_flags");
            if (!settings.hasMap(key)) {
                return settings.words(key);
            }
            YamlMap byValidator = settings.map(key);
            List<String> names = Lists.map(byValidator.entries().keySet(), String::valueOf);
            names.forEach(byValidator::ignore);
            return names.isEmpty() ? List.of() : byValidator.words(names.contains("flags") ? "flags" : names.get(0));
        }
    }

    private final PackageReader reader;
    private final PackageRoot root;
    private int entriesSeen;

    KattisData(PackageReader reader, PackageRoot root) {
        this.reader = reader;
        this.root = root;
    }

    /** Adds the tests to the problem, and returns the folder data, whose children are sample, if it has tests, and secret. */
    Entry read() {
        if (!Files.isDirectory(root.resolve("data/secret"))) {
            throw root.error("it has no folder data/secret");
        }
        YamlMap settings = settingsOf(root.resolve("data"));
        Optional<Entry> sample = readFolder(root.resolve("data/sample"), settings, List.of());
        String advice = root.hasAny("generators") ? "; generate them with the tool that it was made with" : "";
        Entry secret = readFolder(root.resolve("data/secret"), settings, List.of())
                .orElseThrow(() -> root.error("it has no test in data/secret" + advice));
        // Beside the tests lie their generators, descriptions and pictures, and examples with which to test the
        // validators.
        root.ledger().carry(root.resolve("data"));
        return new Entry(
                "data", settings, settings, Lists.concat(sample.stream().toList(), List.of(secret)));
    }

    private YamlMap settingsOf(Path folder) {
        String path = root.relative(folder);
        return settingsIn(path + "/test_group.yaml", path + "/testdata.yaml");
    }

    private YamlMap settingsIn(String... files) {
        YamlMap settings = YamlMap.read(root, files);
        settings.carry("full_feedback", "hint", "description", "input_visualizer_args", "output_visualizer_args");
        // A folder's flags count for nothing if all that is in it has flags of its own.
        settings.ignore(
                "input_validator_flags", "input_validator_args", "output_validator_flags", "output_validator_args");
        return settings;
    }

    /** Returns empty for a folder without tests. {@code above} are the real paths of the folders around it, to which a link may lead back. */
    private Optional<Entry> readFolder(Path folder, YamlMap inherited, List<Path> above) {
        Path real = Files.isDirectory(folder) ? Uncheck.get(folder::toRealPath) : null;
        if (real == null || above.stream().anyMatch(outer -> outer.startsWith(real))) {
            return Optional.empty();
        }
        Map<String, Path> entries = new TreeMap<>();
        ProblemFolder.children(folder).forEach(entry -> entries.put(root.relative(entry), entry));
        entriesSeen += entries.size();
        if (above.size() > MAX_DEPTH || entriesSeen > MAX_ENTRIES) {
            throw root.error(
                    "its folder data is past the limit of 100 levels, or of 200,000 files with those behind links");
        }
        YamlMap own = settingsOf(folder);
        YamlMap settings = own.withDefaults(inherited);
        List<Entry> children = new ArrayList<>();
        entries.forEach((path, entry) -> {
            String stem = FilenameUtils.removeExtension(path);
            if (Files.isDirectory(entry) && path.endsWith(".files") && root.hasAny(stem + ".in")) {
                root.ledger().refuse("gives solutions files to read, in folders named TEST.files");
            } else if (Files.isDirectory(entry)) {
                readFolder(entry, settings, Lists.concat(above, List.of(real))).ifPresent(children::add);
            } else if (path.matches("(?i).*[.]in")) {
                children.add(readTest(path, stem, settings));
            } else if (path.matches("(?i).*[.]ans")
                    && !root.hasAny(stem + ".in", stem + ".IN", stem + ".interaction")) {
                reader.warnOfOrphanAnswer(path);
            }
        });
        if (children.isEmpty()) {
            own.descriptive();
            return Optional.empty();
        }
        return Optional.of(new Entry(root.relative(folder).substring("data/".length()), own, settings, children));
    }

    private Entry readTest(String path, String stem, YamlMap inherited) {
        YamlMap own = stem.endsWith("/testdata") ? YamlMap.read(root) : settingsIn(stem + ".yaml");
        YamlMap settings = own.withDefaults(inherited);
        DataFile input = root.data(root.require(path, "a test's input"));
        Optional<Path> found = root.find(stem + ".ans", stem + ".ANS").filter(Files::isRegularFile);
        DataFile answer = found.map(root::data).orElse(null);
        List<String> arguments = new Entry(stem, own, settings, List.of()).flags("input");
        String name = stem.replaceFirst("^data/(secret/)?", "");
        String unique = reader.addTest(name, path.startsWith("data/sample/"), input, answer, arguments);
        return new Entry(unique, own, settings, List.of());
    }
}

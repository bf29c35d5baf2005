package cairn.formats.kattis;

import static cairn.formats.read.PackageRoot.behindScripts;
import static java.util.Objects.requireNonNullElse;

import cairn.formats.markup.StatementReader;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.YamlMap;
import cairn.problem.CheckerProtocol;
import cairn.problem.JuryProgram;
import cairn.problem.OriginalText;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.TestRecipe;
import cairn.problem.output.Comparison;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Reads a Kattis package: the legacy format, that of 2025-09, or DOMjudge's variant. */
public final class KattisReader extends PackageReader {
    private static final int MAX_DEPTH = 8;
    private static final Pattern STATEMENT = Pattern.compile("problem(?:[.]([\\w-]+))?[.](tex|md|html)");
    private static final Pattern INI_TIME_LIMIT = Pattern.compile("(?m)^timelimit *= *['\"]?([0-9.]+)");

    private final YamlMap yaml;
    private final boolean isLegacy;
    private final Set<List<String>> outputFlags = new LinkedHashSet<>();

    /** The words of {@code type} and {@code validation} in problem.yaml, such as "scoring" and "custom". */
    private final List<String> types = new ArrayList<>();

    private List<String> lastInputFlags = List.of();

    public KattisReader(PackageRoot root, String id) {
        super("a Kattis package", root, id);
        this.yaml = YamlMap.read(root, "problem.yaml");
        this.isLegacy = yaml.text("problem_format_version", "legacy").startsWith("legacy");
        types.addAll(yaml.words("type"));
        types.addAll(yaml.words("validation"));
    }

    @Override
    public String read() {
        for (String type : types) {
            if (type.matches("multi-pass|submit-answer")) {
                throw root.unsupported("is of the type " + type);
            }
        }
        if (!root.list("include").isEmpty()) {
            throw root.unsupported("has files in include to link with each solution");
        }
        readData();
        double seconds = statedSeconds();
        setLimits(seconds == 0 ? 1000 : 1000 * seconds, yaml.map("limits").number("memory", 2048));
        task.runSettings(usual -> usual.withTools(CPP_20).withSameTimeForAllLanguages());
        // Kattis and DOMjudge run Python 3 with PyPy.
        preferPyPy();
        readOutputValidator();
        root.list("input_validators", "input_format_validators").forEach(this::readInputValidator);
        addSolutionFolders("submissions", isLegacy);
        // Any accepted solution can be the model, so prefer the fastest language.
        sortSolutions(Comparator.comparing(Solution::expected)
                .thenComparing(solution -> !solution.file().baseName().startsWith("model."))
                .thenComparing(solution -> solution.source().language().timeFactor()));
        return readStatements();
    }

    /** Adds the tests, and the scoring groups that their folders define. */
    private void readData() {
        Path secret = root.resolve("data/secret");
        if (!Files.isDirectory(secret)) {
            throw root.error("it has no folder data/secret");
        }
        YamlMap dataSettings = settingsOf(root.resolve("data"));
        withDependencies("sample", addTests(root.resolve("data/sample"), dataSettings, MAX_DEPTH), List.of());
        YamlMap settings = settingsOf(secret).withDefaults(dataSettings);
        readGroup("secret", addTests(secret, dataSettings, 0), settings, true);
        for (Path folder : new TreeSet<>(ProblemFolder.children(secret))) {
            if (Files.isDirectory(folder)) {
                YamlMap own = isLegacy ? settingsOf(folder).withDefaults(settings) : settingsOf(folder);
                readGroup(ProblemFolder.nameOf(folder), addTests(folder, settings, MAX_DEPTH), own, false);
            }
        }
        if (task.tests().stream().allMatch(TestRecipe::sample)) {
            String advice = root.hasAny("generators") ? "; generate them with the tool that it was made with" : "";
            throw root.error("it has no test in data/secret" + advice);
        }
    }

    private YamlMap settingsOf(Path folder) {
        String path = root.relative(folder);
        return YamlMap.read(root, path + "/test_group.yaml", path + "/testdata.yaml");
    }

    /** Adds a folder's tests in lexicographic order, with those of its subfolders down to a depth. Returns their names. */
    private List<String> addTests(Path folder, YamlMap inherited, int depth) {
        YamlMap settings = settingsOf(folder).withDefaults(inherited);
        List<String> names = new ArrayList<>();
        for (Path entry : new TreeSet<>(ProblemFolder.children(folder))) {
            String path = root.relative(entry);
            String stem = FilenameUtils.removeExtension(path);
            if (Files.isDirectory(entry) && depth > 0) {
                names.addAll(addTests(entry, settings, depth - 1));
            } else if (path.endsWith(".in") && Files.exists(entry)) {
                outputFlags.add(flags(settings, "output"));
                lastInputFlags = flags(settings, "input");
                String name = stem.replaceFirst("^data/(secret/)?", "");
                DataFile answer = root.find(stem + ".ans").map(root::data).orElse(null);
                names.add(addTest(name, path.startsWith("data/sample/"), root.data(entry), answer, lastInputFlags));
            } else if (path.endsWith(".ans") && !root.hasAny(stem + ".in", stem + ".interaction")) {
                warnOfOrphanAnswer(path);
            }
        }
        return names;
    }

    /** The flags of the "input" or "output" validator. If each validator has its own, returns those of the first. */
    private static List<String> flags(YamlMap settings, String side) {
        String key = side + (settings.has(side + "_validator_args") ? "_validator_args" : "_validator_flags");
        if (!settings.hasMap(key)) {
            return settings.words(key);
        }
        Iterator<?> validators = settings.map(key).entries().keySet().iterator();
        return validators.hasNext() ? settings.map(key).words(String.valueOf(validators.next())) : List.of();
    }

    /** Adds a group, if the problem has points. {@code isTop} is true for the tests that lie directly in data/secret. */
    private void readGroup(String name, List<String> tests, YamlMap settings, boolean isTop) {
        if (!types.contains("scoring") || tests.isEmpty()) {
            return;
        } else if (isLegacy) {
            readLegacyGroup(name, tests, settings);
            return;
        }
        Set<String> withRequired = withDependencies("secret/" + name, tests, settings.words("require_pass"));
        boolean byTest = settings.text("score_aggregation", isTop ? "sum" : "").equals("sum");
        if (!isTop && !settings.text("max_score", "").matches("[0-9]+")) {
            throw root.unsupported("has no max_score for the group " + name);
        }
        addGroup(name, settings.number("max_score", 100), byTest, byTest ? tests : withRequired);
    }

    private void readLegacyGroup(String name, List<String> tests, YamlMap settings) {
        if (settings.text("grading", "default").equals("custom")) {
            warn("the group " + name + " has a custom grader, which is not run; the default one gives its points");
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
        addGroup(name, points, continues && !flags.contains("min"), tests);
    }

    /** The time limit in seconds, or 0 if the package states none. */
    private double statedSeconds() {
        Optional<DataFile> ini = root.find("domjudge-problem.ini").map(file -> BomStripper.file(root.data(file)));
        Matcher inIni = INI_TIME_LIMIT.matcher(ini.map(DataFile::latin1Text).orElse(""));
        String stated = root.find(".timelimit").map(root::text).orElse(inIni.find() ? inIni.group(1) : "0");
        YamlMap limits = yaml.map("limits");
        return limits.number("time_limit", limits.parseNumber("the time limit", stated.strip()));
    }

    @Override
    public OptionalDouble timeMultiplier() {
        YamlMap limits = yaml.map("limits");
        double standard = limits.map("time_multipliers").number("ac_to_time_limit", isLegacy ? 5 : 2);
        return statedSeconds() > 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(limits.number("time_multiplier", standard));
    }

    private void readOutputValidator() {
        List<String> last = List.copyOf(outputFlags).get(outputFlags.size() - 1);
        if (outputFlags.size() > 1) {
            warn("its groups compare outputs differently, and cairn uses \"" + String.join(" ", last) + "\" for all");
        }
        List<String> flags = new ArrayList<>(yaml.words("validator_flags"));
        flags.addAll(last);
        String preferred = isLegacy ? "output_validators" : "output_validator";
        Optional<Path> folder = root.find(preferred, "output_validator", "output_validators");
        if (isLegacy ? !types.contains("custom") : folder.isEmpty()) {
            if (types.contains("interactive")) {
                throw root.error("it is interactive, but has no output validator");
            }
            readDefaultValidatorFlags(flags);
            return;
        }
        Path home = folder.orElseThrow(() -> root.error("its validation is custom, but it has no output_validators"));
        JuryProgram program = JuryProgram.findKattis(home, root::error).withArguments(flags);
        Optional<JuryProgram> checker = behindScripts(program, "checker");
        if (types.contains("interactive")) {
            task.interactor(behindScripts(program, "interactor").orElse(program));
            checker.ifPresent(task::checker);
        } else {
            task.checker(checker.orElse(program));
        }
    }

    private void readDefaultValidatorFlags(List<String> flags) {
        double absolute = 0;
        double relative = 0;
        for (int i = 0; i + 1 < flags.size(); i++) {
            String flag = flags.get(i);
            double value = flag.startsWith("float_") ? yaml.parseNumber(flag, flags.get(i + 1)) : 0;
            absolute = flag.matches("float_(absolute_)?tolerance") ? value : absolute;
            relative = flag.matches("float_(relative_)?tolerance") ? value : relative;
        }
        // An absolute tolerance of 0 would compare numbers as text.
        Comparison tokens = Comparison.TOKENS
                .ignoringCase(!flags.contains("case_sensitive"))
                .withTolerance(relative > 0 ? Math.max(1e-30, absolute) : absolute, relative);
        boolean byLines = flags.contains("space_change_sensitive") && tokens.equals(Comparison.TOKENS);
        task.comparison(any -> byLines ? tokens.lineByLine() : tokens);
        if (flags.contains("space_change_sensitive")) {
            warn("space_change_sensitive is " + (byLines ? "taken as a comparison of lines" : "ignored"));
        }
    }

    /** Adds an input validator. An input that is no test of the package gets the arguments of the last test. */
    private void readInputValidator(Path entry) {
        if (!ProblemFolder.children(entry).isEmpty()) {
            JuryProgram program = JuryProgram.findKattis(entry, root::error);
            task.addValidator(
                    behindScripts(program, "validator").orElse(program).withArguments(lastInputFlags));
        } else if (ProblemFolder.isSource(entry)) {
            task.addValidator(JuryProgram.of(entry, CheckerProtocol.KATTIS).withArguments(lastInputFlags));
        } else if (entry.toString().matches(".*[.](ctd|viva)")) {
            warn(root.relative(entry) + " is not run, since cairn has no interpreter for it");
        }
    }

    /** Adds the statement of each language, and returns the problem's title. */
    private String readStatements() {
        YamlMap titles = yaml.hasMap("name") ? yaml.map("name") : YamlMap.read(root);
        String defaultTitle = yaml.hasMap("name") ? titles.text("en", task.id()) : yaml.text("name", task.id());
        List<Path> files = new ArrayList<>(root.list("statement", "problem_statement"));
        files.addAll(root.list(""));
        for (Path file : files) {
            Matcher name = STATEMENT.matcher(ProblemFolder.nameOf(file));
            if (name.matches()) {
                String language = requireNonNullElse(name.group(1), "en");
                OriginalText.Kind markup = switch (name.group(2)) {
                    case "md" -> OriginalText.Kind.MARKDOWN;
                    case "html" -> OriginalText.Kind.HTML;
                    default -> OriginalText.Kind.KATTIS_TEX;
                };
                new StatementReader(this, root, markup, root.relative(ProblemFolder.parentOf(file)))
                        .addStatement(language, titles.text(language, defaultTitle), file);
            }
        }
        return defaultTitle;
    }
}

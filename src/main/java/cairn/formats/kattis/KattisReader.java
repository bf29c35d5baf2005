package cairn.formats.kattis;

import cairn.formats.program.TestlibAdapter;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.ScoreImport;
import cairn.formats.read.YamlMap;
import cairn.problem.CheckerFlags;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.problem.builder.GivenFacts;
import cairn.problem.output.Comparison;
import cairn.support.Lists;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a Kattis package: the legacy format, that of 2025-09, or DOMjudge's variant. */
final class KattisReader extends PackageReader {
    private static final Pattern INI_LINE = Pattern.compile("(?m)^ *([\\w-]+) *= *(['\"]?)(.*?)\\2 *(;.*)?$");

    private final YamlMap yaml;
    private final YamlMap ini;
    private final boolean isLegacy;

    /** The words of {@code type} and {@code validation} in problem.yaml, such as "scoring" and "custom". */
    private final List<String> types;

    KattisReader(PackageRoot root, String id) {
        super("a Kattis package", root, id);
        this.yaml = YamlMap.read(root, "problem.yaml");
        this.ini = readIni(root);
        this.isLegacy = yaml.text("problem_format_version", "legacy").startsWith("legacy");
        this.types = Lists.concat(yaml.words("type"), yaml.words("validation"));
    }

    private static YamlMap readIni(PackageRoot root) {
        Map<String, String> values = new LinkedHashMap<>();
        String text = root.find(DomjudgeWriter.INI).map(root::text).orElse("");
        INI_LINE.matcher(text)
                .results()
                .forEach(line -> values.put(line.group(1), line.group(3).strip()));
        return new YamlMap(root, DomjudgeWriter.INI, values);
    }

    @Override
    public String read() {
        for (String type : types) {
            if (!type.matches("pass-fail|scoring|interactive|default|custom|score")) {
                throw root.unsupported("is of the type " + type);
            }
        }
        if (!root.list("include").isEmpty()) {
            throw root.unsupported("has files in include to link with each solution");
        }
        yaml.carry("uuid", "version", "source_url", "embargo_until", "languages", "allow_file_writing");
        ini.carry("probid", "externalid", "short-name", "color", "points", "allow_submit", "allow_judge");
        Stream.of("generators", "graders", "answer_validators", "input_visualizer", "output_visualizer")
                .forEach(tools -> root.ledger().carry(root.resolve(tools)));
        readLimits();
        KattisData.Entry data = new KattisData(this, root).read();
        List<KattisData.Entry> tests =
                data.all().filter(KattisData.Entry::isTest).toList();
        Map<String, List<String>> flags = new LinkedHashMap<>();
        tests.forEach(test -> flags.put(test.name(), test.flags("output")));
        boolean areSame = Set.copyOf(flags.values()).size() == 1;
        boolean takesFlags = readOutputValidator(Lists.concat(
                yaml.words("validator_flags"), areSame ? tests.get(0).flags("output") : List.of()));
        readScoring(data, takesFlags && !areSame ? flags : Map.of());
        List<String> lastFlags = tests.get(tests.size() - 1).flags("input");
        root.list("input_validators", "input_format_validators").forEach(entry -> readInputValidator(entry, lastFlags));
        new KattisSubmissions(this, root).read(isLegacy);
        return new KattisTexts(this, root, yaml).read(ini.text("name", task.id()));
    }

    private void readScoring(KattisData.Entry data, Map<String, List<String>> flagsByTest) {
        YamlMap grading = yaml.map(yaml.has("scoring") ? "scoring" : "grading");
        grading.ignore("show_test_data_groups");
        if (grading.text("objective", "max").equals("min")) {
            root.ledger().refuse("has the objective min, by which a lower score is better");
        }
        KattisScoring scoring = new KattisScoring(root, types.contains("score"), flagsByTest);
        if (types.contains("scoring")) {
            ScoreImport.declare(this, scoring.topLevel(isLegacy ? scoring.ofLegacy(data) : scoring.ofCurrent(data)));
        } else {
            ScoreImport.declare(this, scoring.ofPassFail(data));
        }
    }

    private void readLimits() {
        YamlMap limits = yaml.map("limits");
        limits.carry("time_multiplier", "time_safety_margin", "time_multipliers", "time_resolution", "output", "code");
        limits.carry(
                "compilation_time", "compilation_memory", "validation_time", "validation_memory", "validation_output");
        double seconds = statedSeconds();
        setLimits(seconds == 0 ? 1000 : 1000 * seconds, limits.number("memory", 2048));
        task.runSettings(usual -> usual.withTools(CPP_20).withSameTimeForAllLanguages());
        // Kattis and DOMjudge run Python 3 with PyPy.
        preferPyPy();
    }

    /** The time limit in seconds, or 0 if the package states none. */
    private double statedSeconds() {
        String inFile = root.find(".timelimit").map(root::text).orElse("0").strip();
        double inIni = ini.number("timelimit", yaml.parseNumber("the time limit", inFile));
        return yaml.map("limits").number("time_limit", inIni);
    }

    @Override
    public OptionalDouble timeMultiplier() {
        Object all = yaml.map("limits").entries().get("time_multipliers");
        double usual = peek(all instanceof Map<?, ?> map ? map : Map.of(), "ac_to_time_limit", isLegacy ? 5 : 2);
        return statedSeconds() > 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(peek(yaml.map("limits").entries(), "time_multiplier", usual));
    }

    @Override
    public long timeResolutionMillis() {
        return Math.max(1, Math.round(1000 * peek(yaml.map("limits").entries(), "time_resolution", 1)));
    }

    /** A number by which the time limit is derived. Its key stays untaken, so that a new package of this format has it too. */
    private double peek(Map<?, ?> limits, String key, double fallback) {
        return yaml.parseNumber(key, Objects.toString(limits.get(key), Double.toString(fallback)));
    }

    /** Returns false if the flags were only for the scripts in which cairn had wrapped the program. */
    private boolean readOutputValidator(List<String> flags) {
        String preferred = isLegacy ? "output_validators" : "output_validator";
        Optional<Path> folder = root.find(preferred, "output_validator", "output_validators");
        if (isLegacy ? !types.contains("custom") && !types.contains("interactive") : folder.isEmpty()) {
            if (types.contains("interactive")) {
                throw root.error("it is interactive, but has no output validator");
            }
            task.comparison(any -> defaultValidator(flags));
            return true;
        }
        Path home = folder.orElseThrow(() -> root.error("its validation is custom, but it has no output_validators"));
        JuryProgram program = JuryProgram.findKattis(home, root::error).withArguments(flags);
        root.ledger().take(home);
        Optional<JuryProgram> checker = TestlibAdapter.unwrap(program, "checker");
        if (types.contains("interactive")) {
            task.interactor(TestlibAdapter.unwrap(program, "interactor").orElse(program));
            checker.ifPresent(task::checker);
        } else {
            task.checker(checker.orElse(program));
        }
        return task.checking().program().orElseThrow().isKattis();
    }

    private Comparison defaultValidator(List<String> flags) {
        Checking usual = new Checking(Comparison.TOKENS.ignoringCase(true), Optional.empty(), Optional.empty());
        try {
            return CheckerFlags.applied(usual, flags).comparison();
        } catch (IllegalArgumentException unknown) {
            throw root.error(String.valueOf(unknown.getMessage()));
        }
    }

    /** DOMjudge's special_compare and special_run name programs on its server. The package, or the user, must supply any but the usual ones. */
    @Override
    public void assumeTheRest(GivenFacts given) {
        boolean isSupplied = task.checking().program().isPresent();
        for (String key : List.of("special_compare", "special_run")) {
            String name = ini.text(key, "");
            if (!isSupplied && !name.matches("|compare|run")) {
                root.ledger().refuse("leaves the judging to " + name + " on its DOMjudge server, by " + key);
            }
        }
    }

    /** Adds an input validator. {@code flags} are its arguments for an input that is no test of the package. */
    private void readInputValidator(Path entry, List<String> flags) {
        if (!ProblemFolder.children(entry).isEmpty()) {
            JuryProgram program = JuryProgram.findKattis(entry, root::error);
            root.ledger().take(entry);
            task.addValidator(
                    TestlibAdapter.unwrap(program, "validator").orElse(program).withArguments(flags));
        } else if (ProblemFolder.isSource(entry)) {
            task.addValidator(JuryProgram.of(entry, CheckerProtocol.KATTIS).withArguments(flags));
        } else if (entry.toString().matches(".*[.](ctd|viva)")) {
            root.ledger().carry(entry);
            warn(root.relative(entry) + " is not run, since cairn has no interpreter for it");
        }
    }
}

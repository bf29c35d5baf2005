package cairn.formats.read;

import java.util.ArrayList;
import cairn.support.io.BomStripper;
import cairn.problem.CheckerProtocol;
import java.util.Comparator;
import cairn.problem.output.Comparison;
import cairn.support.io.DataFile;
import java.util.HashSet;
import cairn.problem.JuryProgram;
import java.util.List;
import java.util.regex.Matcher;
import java.util.Optional;
import java.util.OptionalDouble;
import java.nio.file.Path;
import java.util.regex.Pattern;
import cairn.problem.ProblemFolder;
import cairn.exec.RunSettings;
import java.util.Set;
import cairn.problem.Solution;
import cairn.problem.TestRecipe;
import static java.util.Objects.requireNonNullElse;
/** Reads a Kattis package: the legacy format, that of 2025-09, or DOMjudge's variant. */
final class KattisReader extends PackageReader {
    private static final Pattern STATEMENT = Pattern.compile("problem(?:[.]([\\w-]+))?[.](tex|md|html)");
    private static final Pattern INI_TIME_LIMIT = Pattern.compile("(?m)^timelimit *= *['\"]?([0-9.]+)");

    private final YamlMap yaml;
    private final boolean isLegacy;

    /** The words of {@code type} and {@code validation} in problem.yaml, such as "scoring" and "custom". */
    private final Set<String> types = new HashSet<>();

    KattisReader(PackageRoot root, String id) {
        super("a Kattis package", root, id);
        this.yaml = YamlMap.read(root, "problem.yaml");
        this.isLegacy = KattisTests.isLegacy(yaml);
        types.addAll(yaml.words("type"));
        types.addAll(yaml.words("validation"));
    }

    @Override
    String read() {
        for (String type : List.of("multi-pass", "submit-answer")) {
            if (types.contains(type)) {
                throw root.unsupported("is of the type " + type);
            }
        }
        if (!root.list("include").isEmpty()) {
            throw root.unsupported("has files in include to link with each solution");
        }
        List<String> outputFlags = new KattisTests(this, yaml).read(types.contains("scoring"));
        double seconds = statedSeconds();
        setLimits(seconds == 0 ? 1000 : 1000 * seconds, yaml.map("limits").number("memory", 2048));
        task.runSettings(new RunSettings(0, 0, Optional.empty(), CPP_20, true));
        readOutputValidator(outputFlags);
        root.list("input_validators", "input_format_validators").forEach(this::readInputValidator);
        addSolutionFolders("submissions", isLegacy);
        // Any accepted solution can be the model, so prefer the fastest language.
        sortSolutions(Comparator.comparing(Solution::expected)
                .thenComparing(solution -> !solution.file().baseName().startsWith("model."))
                .thenComparing(solution -> solution.source().language().timeFactor()));
        return readStatements();
    }

    /** The time limit in seconds, or 0 if the package states none. */
    private double statedSeconds() {
        Optional<DataFile> ini = root.find("domjudge-problem.ini").map(root::data).map(BomStripper::file);
        Matcher inIni = INI_TIME_LIMIT.matcher(ini.map(DataFile::rawText).orElse(""));
        String stated = root.find(".timelimit").map(root::text).orElse(inIni.find() ? inIni.group(1) : "0");
        YamlMap limits = yaml.map("limits");
        return limits.number("time_limit", limits.parseNumber("the time limit", stated.strip()));
    }

    @Override
    public OptionalDouble timeMultiplier() {
        YamlMap limits = yaml.map("limits");
        double standard = limits.map("time_multipliers").number("ac_to_time_limit", isLegacy ? 5 : 2);
        return statedSeconds() > 0 ? OptionalDouble.empty() : OptionalDouble.of(limits.number("time_multiplier", standard));
    }

    private void readOutputValidator(List<String> flags) {
        Optional<Path> folder = isLegacy ? root.find("output_validators", "output_validator") : root.find("output_validator", "output_validators");
        boolean isCustom = isLegacy ? types.contains("custom") : folder.isPresent();
        if (!isCustom && types.contains("interactive")) {
            throw root.error("it is interactive, but has no output validator");
        } else if (!isCustom) {
            readDefaultValidatorFlags(flags);
            return;
        } else if (folder.isEmpty()) {
            throw root.error("its validation is custom, but it has no output_validators");
        }
        JuryProgram program = JuryProgram.isKattis(folder.get(), root::error).with(flags);
        Optional<JuryProgram> checker = PackagePrograms.behindScripts(program, "checker");
        if (types.contains("interactive")) {
            task.interactor(PackagePrograms.behindScripts(program, "interactor").orElse(program));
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
                .within(relative > 0 ? Math.max(1e-30, absolute) : absolute, relative);
        boolean byLines = flags.contains("space_change_sensitive") && tokens.equals(Comparison.TOKENS);
        task.comparison(any -> byLines ? tokens.lineByLine() : tokens);
        if (flags.contains("space_change_sensitive")) {
            warn("space_change_sensitive is " + (byLines ? "taken as a comparison of lines" : "ignored"));
        }
    }

    /** Adds an input validator. An input that is no test of the package gets the arguments of the last test. */
    private void readInputValidator(Path entry) {
        TestRecipe.Imported last = (TestRecipe.Imported) task.tests().get(task.tests().size() - 1);
        List<String> arguments = last.validatorArguments().orElseThrow();
        if (!PackageRoot.children(entry).isEmpty()) {
            JuryProgram scripted = JuryProgram.isKattis(entry, root::error);
            JuryProgram program = PackagePrograms.behindScripts(scripted, "validator").orElse(scripted);
            task.addValidator(program.with(arguments));
        } else if (ProblemFolder.isSource(entry)) {
            task.addValidator(JuryProgram.of(entry, CheckerProtocol.KATTIS).with(arguments));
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
            String text = name.matches() ? statementText(file).orElse(null) : null;
            if (text == null) {
                continue;
            }
            String language = requireNonNullElse(name.group(1), "en");
            String title = titles.text(language, defaultTitle);
            StatementContext context = statementIn(root.relative(ProblemFolder.parentOf(file)));
            String body = switch (name.group(2)) {
                case "md" -> context.adapt(text.replaceAll("\\{\\{(nextsample|remainingsamples)}}", ""));
                case "html" -> new HtmlConverter(context).markdown(text);
                default -> {
                    TexConverter tex = new TexConverter(context, root.relative(file), text);
                    String markdown = tex.markdown(); title = tex.title().orElse(title); yield markdown;
                }
            };
            addStatement(language, title, body);
        }
        return defaultTitle;
    }
}

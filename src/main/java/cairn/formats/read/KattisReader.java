package cairn.formats.read;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.TestRecipe;
import cairn.problem.output.Comparison;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a package in Kattis's legacy format, in that of 2025-09, or as DOMjudge has it. */
final class KattisReader extends PackageReader {
    private static final Pattern STATEMENT = Pattern.compile("problem(?:[.]([\\w-]+))?[.](tex|md|html)");

    private final YamlMap yaml;
    private final List<String> kinds;

    KattisReader(PackageRoot root, String id) {
        super("a Kattis package", root, id);
        this.yaml = YamlMap.in(root, root.find("problem.yaml"));

        this.kinds = Stream.concat(yaml.words("type").stream(), yaml.words("validation").stream())
                .toList();
    }

    @Override
    String read() {
        for (String kind : List.of("multi-pass", "submit-answer")) {
            if (kinds.contains(kind)) {
                throw cannotCarry("is of the type " + kind);
            }
        }
        if (!root.list("include").isEmpty()) {
            throw cannotCarry("has files in include to link with each solution");
        }
        KattisData data = new KattisData(this, yaml, kinds.contains("scoring"));
        data.read();
        readLimits();
        readChecking(data.outputFlags());
        root.list("input_validators", "input_format_validators").forEach(this::readValidator);
        readSolutions();
        return readStatements();
    }

    /** The time limit in seconds, or 0 if the package states none. */
    private double statedSeconds() {
        YamlMap limits = yaml.map("limits");
        Optional<String> stated = root.find(".timelimit")
                .map(file -> root.text(file).strip())
                .or(() -> root.find("domjudge-problem.ini")
                        .flatMap(file -> Pattern.compile("(?m)^timelimit *= *['\"]?([0-9.]+)")
                                .matcher(root.data(file).rawText())
                                .results()
                                .map(found -> found.group(1))
                                .findFirst()));
        return limits.number(
                "time_limit",
                stated.map(text -> limits.number("the time limit", text)).orElse(0.0));
    }

    @Override
    public OptionalDouble timeMultiplier() {
        YamlMap limits = yaml.map("limits");
        double usual = limits.map("time_multipliers").number("ac_to_time_limit", KattisData.isLegacy(yaml) ? 5 : 2);
        return statedSeconds() > 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(limits.number("time_multiplier", usual));
    }

    private void readLimits() {
        double seconds = statedSeconds();
        limit(seconds == 0 ? 1000 : 1000 * seconds, yaml.map("limits").number("memory", 2048));

        task.runSettings(
                new RunSettings(0, 0, Optional.empty(), Map.of(Language.CPP, List.of("-O2", "-std=gnu++20")), true));
    }

    private void readChecking(List<String> flags) {
        Optional<Path> custom = KattisData.isLegacy(yaml)
                ? Optional.of("output_validators")
                        .filter(any -> kinds.contains("custom"))
                        .map(folder -> root.find(folder, "output_validator")
                                .orElseThrow(
                                        () -> root.fault("its validation is custom, but it has no output_validators")))
                : root.find("output_validator", "output_validators");
        if (custom.isEmpty() && kinds.contains("interactive")) {
            throw root.fault("it is interactive, but has no output validator");
        } else if (custom.isEmpty()) {
            readFlags(flags);
            return;
        }
        JuryProgram program = JuryProgram.isKattis(custom.get(), root::fault).with(flags);
        Optional<JuryProgram> checker = ExportedPrograms.behindScripts(program, "checker");
        if (kinds.contains("interactive")) {
            task.interactor(
                    ExportedPrograms.behindScripts(program, "interactor").orElse(program));
            checker.ifPresent(task::checker);
        } else {
            task.checker(checker.orElse(program));
        }
    }

    /** Those of the default validator. */
    private void readFlags(List<String> flags) {
        double absolute = 0;
        double relative = 0;
        for (int i = 0; i + 1 < flags.size(); i++) {
            String flag = flags.get(i);
            double value = flag.startsWith("float_") ? yaml.number(flag, flags.get(i + 1)) : 0;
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
            warn("space_change_sensitive is " + (byLines ? "taken as a comparison of lines" : "not obeyed"));
        }
    }

    private void readValidator(Path entry) {
        List<String> usual = ((TestRecipe.Imported)
                        task.tests().get(task.tests().size() - 1))
                .validatorArguments()
                .orElseThrow();
        if (Files.isDirectory(entry) && !ProblemFolder.list(entry).isEmpty()) {
            JuryProgram program = JuryProgram.isKattis(entry, root::fault);
            task.addValidator(ExportedPrograms.behindScripts(program, "validator")
                    .orElse(program)
                    .with(usual));
        } else if (ProblemFolder.isSource(entry)) {
            task.addValidator(JuryProgram.of(entry, CheckerProtocol.KATTIS).with(usual));
        } else if (entry.toString().matches(".*[.](ctd|viva)")) {
            warn(root.relative(entry) + " is not run, since cairn has no interpreter for it");
        }
    }

    /** Any accepted solution can be the model, so the one in the fastest language is. */
    private void readSolutions() {
        addSolutions(this, "submissions", KattisData.isLegacy(yaml));
        sortSolutions(Comparator.comparing((Solution solution) -> solution.expected())
                .thenComparing(solution -> !solution.file().baseName().startsWith("model."))
                .thenComparing(solution -> solution.source().language().timeFactor()));
    }

    /** Adds those in the folders that are named for their verdicts. */
    static void addSolutions(PackageReader reader, String parent, boolean byFirstFailure) {
        for (Path folder : reader.root.list(parent)) {
            Expectation.ofFolder(ProblemFolder.nameOf(folder))
                    .filter(any -> Files.isDirectory(folder))
                    .ifPresent(expected -> {
                        for (Path entry : ProblemFolder.list(folder)) {
                            List<Path> inside = Files.isDirectory(entry) ? ProblemFolder.list(entry) : List.of();
                            reader.addSolution(expected, inside.size() == 1 ? inside.get(0) : entry, byFirstFailure);
                        }
                    });
        }
    }

    /** Returns the title. */
    private String readStatements() {
        YamlMap names = yaml.hasMap("name") ? yaml.map("name") : YamlMap.in(root, Optional.empty());
        String usualTitle = yaml.hasMap("name") ? names.text("en", task.id()) : yaml.text("name", task.id());
        for (Path file : Stream.concat(root.list("statement", "problem_statement").stream(), root.list("").stream())
                .toList()) {
            Matcher name = STATEMENT.matcher(ProblemFolder.nameOf(file));
            String text = name.matches() ? statementText(file).orElse(null) : null;
            if (text != null) {
                String language = requireNonNullElse(name.group(1), "en");
                String title = names.text(language, usualTitle);
                List<String> folders = List.of(root.relative(ProblemFolder.parentOf(file)));
                TexConverter tex = new TexConverter(
                        this, root.relative(file), folders, name.group(2).equals("tex") ? text : "");
                String body = switch (name.group(2)) {
                    case "tex" -> tex.markdown();
                    case "md" ->
                        MarkdownSource.placed(
                                this, text.replaceAll("\\{\\{(nextsample|remainingsamples)}}", ""), folders);
                    default -> HtmlConverter.markdown(this, text, folders);
                };
                addStatement(language, tex.title().orElse(title), body);
            }
        }
        return usualTitle;
    }
}

package cairn.formats.read;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.problem.CheckerProgram;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a package in Kattis's legacy format, in that of 2025-09, or as DOMjudge has it. */
final class KattisReader {
    private static final Pattern STATEMENT = Pattern.compile("problem(?:[.]([\\w-]+))?[.](tex|md|html)");

    private final PackageRoot root;
    private final YamlMap yaml;
    private final ForeignProblem problem;
    private final List<String> kinds;

    private KattisReader(PackageRoot root, String id) {
        this.root = root;
        this.yaml = YamlMap.in(root, root.find("problem.yaml"));
        this.problem = new ForeignProblem("a Kattis package", root, id);
        this.kinds = Stream.concat(yaml.words("type").stream(), yaml.words("validation").stream())
                .toList();
    }

    static ForeignProblem read(PackageRoot root, String id) {
        KattisReader reader = new KattisReader(root, id);
        ForeignProblem problem = reader.problem;
        for (String kind : List.of("multi-pass", "submit-answer")) {
            if (reader.kinds.contains(kind)) {
                throw problem.cannotCarry("is of the type " + kind);
            }
        }
        if (!root.list("include").isEmpty()) {
            throw problem.cannotCarry("has files in include to link with each solution");
        }
        KattisData data = new KattisData(problem, reader.yaml, reader.kinds.contains("scoring"));
        data.read();
        reader.readLimits();
        reader.readChecking(data.outputFlags());
        root.list("input_validators", "input_format_validators").forEach(reader::readValidator);
        reader.readSolutions();
        reader.readStatements();
        return problem;
    }

    private void readLimits() {
        YamlMap limits = yaml.map("limits");
        Optional<String> stated = root.find(".timelimit")
                .map(file -> root.text(file).strip())
                .or(() -> root.find("domjudge-problem.ini")
                        .flatMap(file -> Pattern.compile("(?m)^timelimit *= *['\"]?([0-9.]+)")
                                .matcher(root.text(file))
                                .results()
                                .map(found -> found.group(1))
                                .findFirst()));
        double seconds = limits.number(
                "time_limit",
                stated.map(text -> limits.number("the time limit", text)).orElse(0.0));
        problem.limit(seconds == 0 ? 1000 : 1000 * seconds, limits.number("memory", 2048));
        if (seconds == 0) {
            problem.timeMultiplier = limits.number(
                    "time_multiplier",
                    limits.map("time_multipliers").number("ac_to_time_limit", KattisData.isLegacy(yaml) ? 5 : 2));
        }
        problem.habits =
                new RunSettings(0, 0, Optional.empty(), Map.of(Language.CPP, List.of("-O2", "-std=gnu++20")), true);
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
        CheckerProgram program =
                CheckerProgram.kattis(custom.get(), root::fault).with(flags);
        Optional<CheckerProgram> checker = ExportedPrograms.behindScripts(program, "checker");
        if (kinds.contains("interactive")) {
            problem.interactor =
                    ExportedPrograms.behindScripts(program, "interactor").orElse(program);
            problem.checker = checker.orElse(null);
        } else {
            problem.checker = checker.orElse(program);
        }
    }

    /** Those of the default validator. */
    private void readFlags(List<String> flags) {
        problem.ignoresCase = !flags.contains("case_sensitive");
        for (int i = 0; i + 1 < flags.size(); i++) {
            String flag = flags.get(i);
            double value = flag.startsWith("float_") ? yaml.number(flag, flags.get(i + 1)) : 0;
            problem.tolerance = flag.matches("float_(absolute_)?tolerance") ? value : problem.tolerance;
            problem.relative = flag.matches("float_(relative_)?tolerance") ? value : problem.relative;
        }
        // A tolerance of 0 would compare numbers as text.
        problem.tolerance = problem.relative > 0 ? Math.max(1e-30, problem.tolerance) : problem.tolerance;
        if (flags.contains("space_change_sensitive")) {
            problem.comparesLines = !problem.ignoresCase && problem.tolerance == 0;
            problem.warn("space_change_sensitive is "
                    + (problem.comparesLines ? "taken as a comparison of lines" : "not obeyed"));
        }
    }

    private void readValidator(Path entry) {
        List<String> usual = problem.tests.get(problem.tests.size() - 1).validatorArguments();
        if (Files.isDirectory(entry) && !ProblemFolder.list(entry).isEmpty()) {
            CheckerProgram program = CheckerProgram.kattis(entry, root::fault);
            problem.validators.add(ExportedPrograms.behindScripts(program, "validator")
                    .orElse(program)
                    .with(usual));
        } else if (ProblemFolder.isSource(entry)) {
            problem.validators.add(
                    CheckerProgram.of(entry, CheckerProtocol.KATTIS).with(usual));
        } else if (entry.toString().matches(".*[.](ctd|viva)")) {
            problem.warn(root.relative(entry) + " is not run, since cairn has no interpreter for it");
        }
    }

    /** Any accepted solution can be the model, so the one in the fastest language is. */
    private void readSolutions() {
        addSolutions(problem, "submissions", KattisData.isLegacy(yaml));
        problem.solutions.sort(Comparator.comparing((Solution solution) -> solution.expected())
                .thenComparing(solution -> !solution.file().baseName().startsWith("model."))
                .thenComparing(solution -> solution.source().language().timeFactor()));
    }

    /** Adds those in the folders that are named for their verdicts. */
    static void addSolutions(ForeignProblem problem, String parent, boolean byFirstFailure) {
        for (Path folder : problem.root.list(parent)) {
            Expectation.ofFolder(ProblemFolder.nameOf(folder))
                    .filter(any -> Files.isDirectory(folder))
                    .ifPresent(expected -> {
                        for (Path entry : ProblemFolder.list(folder)) {
                            List<Path> inside = Files.isDirectory(entry) ? ProblemFolder.list(entry) : List.of();
                            problem.addSolution(expected, inside.size() == 1 ? inside.get(0) : entry, byFirstFailure);
                        }
                    });
        }
    }

    private void readStatements() {
        YamlMap names = yaml.hasMap("name") ? yaml.map("name") : YamlMap.in(root, Optional.empty());
        problem.title = yaml.hasMap("name") ? names.text("en", problem.id) : yaml.text("name", problem.id);
        for (Path file : Stream.concat(root.list("statement", "problem_statement").stream(), root.list("").stream())
                .toList()) {
            Matcher name = STATEMENT.matcher(ProblemFolder.nameOf(file));
            if (name.matches()) {
                String language = requireNonNullElse(name.group(1), "en");
                String title = names.text(language, problem.title);
                List<String> folders = List.of(root.relative(ProblemFolder.parentOf(file)));
                TexConverter tex = new TexConverter(
                        problem, root.relative(file), folders, name.group(2).equals("tex") ? root.text(file) : "");
                String body = switch (name.group(2)) {
                    case "tex" -> tex.markdown();
                    case "md" ->
                        MarkdownSource.placed(
                                problem,
                                root.text(file).replaceAll("\\{\\{(nextsample|remainingsamples)}}", ""),
                                folders);
                    default -> HtmlConverter.markdown(problem, root.text(file), folders);
                };
                problem.addStatement(language, tex.title().orElse(title), body);
            }
        }
    }
}

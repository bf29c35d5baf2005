package cairn.formats.write;

import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.problem.Expectation;
import cairn.problem.Solution;
import cairn.statement.Statement;
import cairn.statement.StatementSource;
import cairn.statement.markup.MarkdownDialect;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The 2025-09 problem package, which BAPCtools takes. */
final class Icpc implements Exporter {
    @Override
    public void write(PackageContents bundle, OutputStream out) throws IOException {
        Map<String, Statement> statements = LanguageCodes.kattis(bundle);
        KattisTree tree =
                new KattisTree(bundle, new ZipWriter(out, KattisTree.shortName(bundle.id()) + "/"), Icpc::folderOf);
        YamlMapping names = new YamlMapping();
        for (Map.Entry<String, Statement> statement : statements.entrySet()) {
            names.with(statement.getKey(), statement.getValue().title());
            tree.zip.add(
                    "statement/problem." + statement.getKey() + ".tex",
                    statement.getValue().latex());
        }
        YamlMapping yaml = new YamlMapping()
                .with("problem_format_version", "2025-09")
                .with("name", names)
                .withOptional("credits", bundle.credits().author());
        List<String> types = new ArrayList<>(bundle.isScored() ? List.of("scoring") : List.of());
        types.addAll(bundle.isInteractive() ? List.of("interactive") : List.of());
        if (!types.isEmpty()) {
            yaml.with("type", types.size() == 1 ? types.get(0) : types);
        }
        tree.zip.add(
                "problem.yaml",
                tree.withCommonKeys(yaml, timeLimit(bundle.resources().timeMillis()))
                        .text());
        tree.zip.addAll("statement/", bundle.pictures());
        StatementSource editorial = bundle.editorial().orElse(null);
        if (editorial != null) {
            tree.zip.add(
                    "solution/solution.en.md",
                    editorial.markdown(node -> MarkdownDialect.COMMON.render(node, name -> name)));
            tree.zip.addAll("solution/", editorial.pictures());
        }
        for (Map.Entry<String, byte[]> file : InvalidExamples.of(bundle.suite()).entrySet()) {
            tree.zip.add("data/" + file.getKey(), file.getValue());
        }
        addDownloads(bundle, tree);
        addGroups(bundle, tree);
        addSubtasks(bundle, tree);
        tree.zip.finish();
    }

    /** This version has no folder for partial solutions. What another folder permits is said in {@code submissions.yaml}. */
    private static String folderOf(Solution solution) {
        return switch (solution.expected()) {
            case PARTIALLY_ACCEPTED -> "rejected";
            case MEMORY_LIMIT_EXCEEDED -> "run_time_error";
            default -> solution.folder();
        };
    }

    /** A time limit must be a multiple of the resolution, which is a second unless it is given. */
    private static YamlMapping timeLimit(long millis) {
        BigDecimal seconds = new BigDecimal(Phrases.seconds(millis));
        return millis % 1000 == 0
                ? new YamlMapping().with("time_limit", seconds.setScale(1))
                : new YamlMapping().with("time_limit", seconds).with("time_resolution", seconds);
    }

    /** The input of an interactive sample is the jury's secret. What contestants download is each side of its dialogue. */
    private static void addDownloads(PackageContents bundle, KattisTree tree) throws IOException {
        for (int i = 0; i < bundle.suite().tests().size(); i++) {
            Path dialogue = bundle.test(i).solved().transcript();
            if (bundle.test(i).sample() && dialogue != null) {
                String stem = "data/sample/" + bundle.suite().stem(i);
                tree.zip.add(stem + ".in.download", side(dialogue, "<"));
                tree.zip.add(stem + ".ans.download", side(dialogue, ">"));
            }
        }
    }

    private static String side(Path dialogue, String mark) {
        return DataFile.of(dialogue)
                .text()
                .lines()
                .filter(line -> line.startsWith(mark))
                .map(line -> line.substring(1) + "\n")
                .collect(Collectors.joining());
    }

    private static void addGroups(PackageContents bundle, KattisTree tree) throws IOException {
        List<String> groups = new ArrayList<>(bundle.isInteractive() ? List.of() : List.of("invalid_output"));
        if (!bundle.suite().samples().isEmpty()) {
            groups.add("sample");
        }
        if (bundle.checking().isOwnCode()) {
            ProgramFolder.outputValidator(bundle.task()).addTo(tree.zip, "output_validator/");
        }
        if (bundle.checking().isOwnCode() && !bundle.isInteractive()) {
            // Unless this group says otherwise, BAPCtools expects a checker to accept any letter case.
            groups.add("valid_output");
        }
        for (String group : groups) {
            tree.zip.add(
                    "data/" + group + "/test_group.yaml", comparison(bundle).text());
        }
        YamlMapping secret = comparison(bundle);
        if (!bundle.isScored()
                && !bundle.validatorArguments(bundle.groups().get(0)).isEmpty()) {
            secret.with(
                    "input_validator_args",
                    bundle.validatorArguments(bundle.groups().get(0)));
        }
        tree.zip.add(
                "data/secret/test_group.yaml",
                (bundle.isScored()
                                ? secret.with("max_score", bundle.points()).with("score_aggregation", "sum")
                                : secret)
                        .text());
    }

    private static void addSubtasks(PackageContents bundle, KattisTree tree) throws IOException {
        for (TestGroup group : bundle.subtasks()) {
            YamlMapping yaml = comparison(bundle)
                    .with("input_validator_args", bundle.validatorArguments(group))
                    .with("max_score", group.points())
                    .with(
                            "score_aggregation",
                            group.byTest() ? "sum" : KattisTree.givesScores(bundle) ? "min" : "pass-fail");
            if (!group.needs().isEmpty()) {
                yaml.with(
                        "require_pass",
                        group.needs().stream()
                                .map(number -> "secret/"
                                        + bundle.subtasks().get(number - 1).label())
                                .toList());
            }
            tree.zip.add("data/secret/" + group.label() + "/test_group.yaml", yaml.text());
            for (int index : group.ownTests()) {
                tree.addTest("secret/" + group.label(), index);
            }
        }
        YamlMapping scores = new YamlMapping();
        KattisTree.submissions(bundle, Icpc::folderOf)
                .forEach((path, solution) -> Optional.ofNullable(solution.points())
                        .filter(any -> bundle.isScored())
                        .ifPresent(points -> scores.with(path, new YamlMapping().with("score", points))));
        if (bundle.task().solutions().stream()
                .anyMatch(solution -> solution.expected() == Expectation.TIME_LIMIT_EXCEEDED_OR_ACCEPTED)) {
            scores.with(
                    Expectation.TIME_LIMIT_EXCEEDED_OR_ACCEPTED.folder(),
                    new YamlMapping().with("permitted", List.of("AC", "TLE")));
        }
        if (!scores.isEmpty()) {
            tree.zip.add("submissions/submissions.yaml", scores.text());
        }
    }

    private static YamlMapping comparison(PackageContents bundle) {
        return new YamlMapping().with("output_validator_args", KattisTree.flags(bundle.checking()));
    }

    @Override
    public List<String> warnings(PackageContents bundle, long bytes) {
        List<String> warnings = new JudgeLimits(bundle, bundle.ownTests())
                .kattis()
                .hundredPoints("the package gives them as they are")
                .warnings();
        if (bundle.isScored()) {
            warnings.add(
                    "BAPCtools refuses any problem with points, although the format has them; for BAPCtools, add --pass-fail");
        }
        bundle.editorial().map(StatementSource::warnings).ifPresent(warnings::addAll);
        return warnings;
    }

    @Override
    public String howToImport(PackageContents bundle) {
        return "Unzip it; in the folder, BAPCtools checks it with `bt validate` and `bt run`.";
    }
}

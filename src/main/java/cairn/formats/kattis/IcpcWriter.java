package cairn.formats.kattis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.api.Aggregation;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.write.LanguageCodes;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.ScorePlan;
import cairn.formats.write.ScoreRules;
import cairn.formats.write.ScoreRules.Feature;
import cairn.formats.write.ScoredGroup;
import cairn.problem.CheckerFlags;
import cairn.problem.Checking;
import cairn.problem.Expectation;
import cairn.problem.Extras;
import cairn.problem.OriginalText;
import cairn.problem.Solution;
import cairn.problem.Statements;
import cairn.problem.store.BuiltTest;
import cairn.statement.Statement;
import cairn.statement.markup.MarkdownDialect;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes the 2025-09 version of the ICPC problem package, which BAPCtools reads. */
public record IcpcWriter(PackageContents contents) implements PackageWriter.Zipped {
    private static final ScoreRules RULES = ScoreRules.of(Aggregation.ALL, Aggregation.MIN, Aggregation.SUM)
            .with(Feature.GATES_ON_ALL, Feature.PARTIAL_POINTS, Feature.CHECKER_FLAGS);

    @Override
    public void addFiles(ZipWriter root) {
        ZipWriter zip = root.folder(KattisFiles.shortName(contents.id()) + "/");
        KattisFiles files = new KattisFiles(contents, zip);
        files.addTestsAndPrograms(IcpcWriter::folderOf, (test, flags) -> {
            files.addTest("secret", test);
            zip.add(files.path("secret", test) + ".yaml", groupYaml(flags));
        });
        YamlMapping names = new YamlMapping();
        new LanguageCodes(contents).kattis().forEach((code, statement) -> names.with(code, statement.title()));
        files.addStatements("statement/", Statement::latex);
        List<String> types = new ArrayList<>(contents.isScored() ? List.of("scoring") : List.of());
        types.addAll(contents.isInteractive() ? List.of("interactive") : List.of());
        YamlMapping yaml = new YamlMapping()
                .with("problem_format_version", "2025-09")
                .with("name", names)
                .withUnlessEmpty(
                        "keywords", List.copyOf(contents.task().extras().tags()))
                .withUnlessEmpty("type", types.size() == 1 ? types.get(0) : types);
        addEditorials(zip.folder("solution/"));
        InvalidExamples.of(contents.suite()).forEach(zip.folder("data/")::add);
        addSampleDownloads(zip, files);
        ScorePlan plan = ScorePlan.of(contents, RULES);
        addGroups(zip, files, plan);
        addSubtasks(zip, files, contents.isScored() ? plan.groups() : List.of());
        addExpectedResults(zip, files);
        files.finish(yaml, "credits", timeLimit());
    }

    /** The first editorial is the solution's description, as it was written if that was in TeX. */
    private void addEditorials(ZipWriter folder) {
        List<Extras.Editorial> all = contents.task().extras().editorials();
        contents.editorial().ifPresent(editorial -> {
            Optional<OriginalText> tex =
                    contents.task().statements().original(Statements.EDITORIAL, OriginalText.Kind.KATTIS_TEX);
            String name = "solution." + all.get(0).language().replace('_', '-') + (tex.isPresent() ? ".tex" : ".md");
            folder.add(
                    name, tex.map(OriginalText::text).orElseGet(() -> editorial.markdown(MarkdownDialect.COMMON, "")));
            folder.addAll("", tex.map(OriginalText::files).orElseGet(editorial::pictures));
        });
        all.stream().skip(1).forEach(other -> folder.add(folder.freeName(other.name() + ".md"), other.markdown()));
    }

    /** A solution's folder. The ICPC format has none for partial solutions, whose scores go into {@code submissions.yaml}. */
    private static String folderOf(Solution solution) {
        return switch (solution.expected()) {
            case PARTIALLY_ACCEPTED -> "rejected";
            case MEMORY_LIMIT_EXCEEDED -> "run_time_error";
            default -> solution.folder();
        };
    }

    /** A time limit must be a multiple of the resolution, which is a second unless it is given. */
    private YamlMapping timeLimit() {
        BigDecimal seconds = new BigDecimal(Phrases.seconds(contents.timeMillis()));
        return contents.timeMillis() % 1000 == 0
                ? new YamlMapping().with("time_limit", seconds.setScale(1))
                : new YamlMapping().with("time_limit", seconds).with("time_resolution", seconds);
    }

    /** The input of an interactive sample is secret, so contestants download the two sides of its transcript. */
    private void addSampleDownloads(ZipWriter zip, KattisFiles files) {
        for (BuiltTest sample : contents.suite().samples()) {
            Path transcript = sample.solved().transcript();
            if (transcript != null) {

                zip.add(files.path("sample", sample) + ".in.download", linesMarked("<", transcript));
                zip.add(files.path("sample", sample) + ".ans.download", linesMarked(">", transcript));
            }
        }
    }

    private static byte[] linesMarked(String marker, Path transcript) {
        StringBuilder side = new StringBuilder();
        for (String line : DataFile.of(transcript).latin1Text().lines().toList()) {
            side.append(line.startsWith(marker) ? line.substring(1) + "\n" : "");
        }
        return side.toString().getBytes(ISO_8859_1);
    }

    private void addGroups(ZipWriter zip, KattisFiles files, ScorePlan plan) {
        if (contents.checking().isOwnCode()) {
            files.outputValidator().addTo(zip, "output_validator/");
        }
        if (!contents.isInteractive()) {
            zip.add("data/invalid_output/test_group.yaml", groupYaml(List.of()));
        }
        if (!contents.suite().samples().isEmpty()) {
            zip.add("data/sample/test_group.yaml", groupYaml(files.sampleFlags()));
        }
        if (contents.checking().isOwnCode() && !contents.isInteractive()) {
            // Unless this group says otherwise, BAPCtools expects a checker to accept any letter case.
            zip.add("data/valid_output/test_group.yaml", groupYaml(List.of()));
        }

        YamlMapping secret = contents.isScored()
                ? groupYaml(List.of())
                        .with("max_score", KattisFiles.number(plan.points()))
                        .with("score_aggregation", "sum")
                : groupYaml(List.of())
                        .withUnlessEmpty(
                                "input_validator_args",
                                files.inputFlags(plan.groups().get(0)));
        zip.add("data/secret/test_group.yaml", secret);
    }

    private void addSubtasks(ZipWriter zip, KattisFiles files, List<ScoredGroup> groups) {
        List<String> paths = Lists.map(groups, group -> "secret/" + KattisFiles.label(group, groups.size()));
        for (ScoredGroup group : groups) {
            boolean isPassFail = group.aggregation() == Aggregation.ALL;
            YamlMapping yaml = groupYaml(
                            Lists.concat(group.checkerFlags(), isPassFail ? List.of() : files.scoreFlag("share")))
                    .with("input_validator_args", files.inputFlags(group))
                    .with("max_score", KattisFiles.number(group.points()))
                    .with(
                            "score_aggregation",
                            isPassFail
                                    ? "pass-fail"
                                    : group.aggregation().name().toLowerCase(Locale.ROOT))
                    .withUnlessEmpty("require_pass", Lists.map(group.dependencies(), number -> paths.get(number - 1)));
            String path = paths.get(group.number() - 1);
            zip.add("data/" + path + "/test_group.yaml", yaml);
            group.ownTests().forEach(test -> files.addTest(path, test));
        }
    }

    private void addExpectedResults(ZipWriter zip, KattisFiles files) {
        YamlMapping yaml = new YamlMapping();
        files.submissions(IcpcWriter::folderOf).forEach((path, solution) -> {
            if (contents.isScored() && solution.points() != null) {
                yaml.with(path, new YamlMapping().with("score", KattisFiles.number(solution.points())));
            }
        });
        Expectation borderline = Expectation.TIME_LIMIT_EXCEEDED_OR_ACCEPTED;
        if (contents.task().solutions().stream().anyMatch(solution -> solution.expected() == borderline)) {
            yaml.with(borderline.folder(), new YamlMapping().with("permitted", List.of("AC", "TLE")));
        }
        if (!yaml.isEmpty()) {
            zip.add("submissions/submissions.yaml", yaml);
        }
    }

    /** The keys that every {@code test_group.yaml} has. {@code flags} are the group's own. */
    private YamlMapping groupYaml(List<String> flags) {
        Checking checking = contents.checking();
        List<String> all = checking.isOwnCode()
                ? Lists.concat(KattisFiles.outputFlags(checking), flags)
                : KattisFiles.outputFlags(CheckerFlags.applied(checking, flags));
        return new YamlMapping().with("output_validator_args", all);
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        KattisFiles.addWarnings(contents, ScorePlan.of(contents, RULES), warnings);
        if (contents.isScored()) {
            warnings.add(
                    "BAPCtools refuses any problem with points, although the format has them; for BAPCtools, add --pass-fail");
        }
        warnings.checkEditorial();
    }

    @Override
    public String howToImport() {
        return "Unzip it; in the folder, BAPCtools checks it with `bt validate` and `bt run`.";
    }
}

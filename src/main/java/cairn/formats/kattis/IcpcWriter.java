package cairn.formats.kattis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.api.Aggregation;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.formats.write.LanguageCodes;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.ScoreRules;
import cairn.formats.write.ScoreRules.Feature;
import cairn.formats.write.ScoredGroup;
import cairn.problem.CheckerFlags;
import cairn.problem.Checking;
import cairn.problem.Expectation;
import cairn.problem.Extras;
import cairn.problem.OriginalText;
import cairn.problem.OriginalText.Kind;
import cairn.problem.Solution;
import cairn.problem.Statements;
import cairn.problem.store.BuiltTest;
import cairn.statement.Statement;
import cairn.statement.Statement.Sample;
import cairn.statement.StatementSource;
import cairn.statement.markup.MarkdownDialect;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes the 2025-09 version of the ICPC problem package, which BAPCtools reads. */
final class IcpcWriter extends KattisFiles {
    private static final ScoreRules RULES = ScoreRules.of(Aggregation.ALL, Aggregation.MIN, Aggregation.SUM)
            .with(Feature.GATES_ON_ALL, Feature.PARTIAL_POINTS, Feature.CHECKER_FLAGS);

    IcpcWriter(PackageContents contents) {
        super(contents, RULES);
    }

    @Override
    public void addFiles(ZipWriter root) {
        ZipWriter zip = root.folder(shortName(contents.id()) + "/");
        addTestsAndPrograms(zip);
        YamlMapping names = new YamlMapping();
        new LanguageCodes(contents).kattis().forEach((code, statement) -> names.with(code, statement.title()));
        addStatements(zip.folder("statement/"), Statement::latex);
        List<String> types = new ArrayList<>(contents.isScored() ? List.of("scoring") : List.of());
        types.addAll(contents.isInteractive() ? List.of("interactive") : List.of());
        YamlMapping yaml = new YamlMapping()
                .with("problem_format_version", "2025-09")
                .with("name", names)
                .withUnlessEmpty("keywords", List.copyOf(task.extras().tags()))
                .withUnlessEmpty("type", types.size() == 1 ? types.get(0) : types);
        task.extras().editorials().forEach(editorial -> addEditorial(zip.folder("solution/"), editorial));
        InvalidExamples.of(contents.suite()).forEach(zip.folder("data/")::add);
        addShownSamples(zip.folder("data/sample/"));
        addGroups(zip);
        addSubtasks(zip, contents.isScored() ? plan.groups() : List.of());
        addExpectedResults(zip);
        finish(zip, yaml, "credits", timeLimit());
    }

    @Override
    void addFlaggedTest(ZipWriter zip, BuiltTest test) {
        addTest(zip, "secret", test);
        zip.add("data/secret/" + contents.stem(test) + ".yaml", groupYaml(flagsOf(test)));
    }

    /** An editorial stays as it was written, if that was in TeX. */
    private void addEditorial(ZipWriter folder, Extras.Editorial editorial) {
        Optional<OriginalText> tex = task.statements().original(Statements.keyOf(editorial), Kind.KATTIS_TEX);
        StatementSource text = StatementSource.editorial(task, editorial);
        String name = "solution." + editorial.language().replace('_', '-') + (tex.isPresent() ? ".tex" : ".md");
        folder.add(
                folder.freeName(name), tex.map(OriginalText::text).orElse(text.markdown(MarkdownDialect.COMMON, "")));
        folder.addAll("", tex.map(OriginalText::files).orElse(text.pictures()));
    }

    /** The ICPC format has no folder for partial solutions, whose scores go into {@code submissions.yaml}. */
    @Override
    String folderOf(Solution solution) {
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

    @Override
    boolean showsSamples() {
        return !contents.isInteractive()
                && replacedSamples().size() == contents.suite().samples().size();
    }

    /** The input of an interactive sample is secret, so contestants download the two sides of its transcript. */
    private void addShownSamples(ZipWriter zip) {
        Iterator<Sample> shown = (showsSamples() ? replacedSamples() : List.<Sample>of()).iterator();
        for (BuiltTest test : contents.suite().samples()) {
            Path transcript = test.solved().transcript();
            if (transcript != null) {
                zip.add(contents.stem(test) + ".in.download", linesMarked("<", transcript));
                zip.add(contents.stem(test) + ".ans.download", linesMarked(">", transcript));
            } else if (shown.hasNext()) {
                Sample sample = shown.next();
                for (String use : List.of(".statement", ".download")) {
                    zip.add(contents.stem(test) + ".in" + use, sample.input());
                    zip.add(contents.stem(test) + ".ans" + use, sample.output());
                }
            }
        }
    }

    private static byte[] linesMarked(String marker, Path transcript) {
        String all = DataFile.of(transcript).latin1Text();
        return all.replaceAll("(?md)^(" + marker + "|.*\\n?)", "").getBytes(ISO_8859_1);
    }

    private void addGroups(ZipWriter zip) {
        if (contents.checking().isOwnCode()) {
            ProgramFolder.outputValidator(contents.suite(), contents.isScored()).addTo(zip, "output_validator/");
        }
        if (!contents.isInteractive()) {
            zip.add("data/invalid_output/test_group.yaml", groupYaml(List.of()));
        }
        if (!contents.suite().samples().isEmpty()) {
            zip.add(
                    "data/sample/test_group.yaml",
                    groupYaml(flagsOf(contents.suite().samples().get(0))));
        }
        if (contents.checking().isOwnCode() && !contents.isInteractive()) {
            // Unless this group says otherwise, BAPCtools expects a checker to accept any letter case.
            zip.add("data/valid_output/test_group.yaml", groupYaml(List.of()));
        }

        YamlMapping secret = groupYaml(List.of());
        if (contents.isScored()) {
            secret.with("max_score", number(plan.points())).with("score_aggregation", "sum");
        } else {
            secret.withUnlessEmpty(
                    "input_validator_args", inputFlags(plan.groups().get(0)));
        }
        zip.add("data/secret/test_group.yaml", secret);
    }

    private void addSubtasks(ZipWriter zip, List<ScoredGroup> groups) {
        List<String> paths = Lists.map(groups, group -> "secret/" + label(group, groups.size()));
        for (ScoredGroup group : groups) {
            boolean isPassFail = group.aggregation() == Aggregation.ALL;
            String mode = isPassFail ? "pass-fail" : group.aggregation().name().toLowerCase(Locale.ROOT);
            List<String> score = isPassFail ? List.of() : scoreFlag("share");
            YamlMapping yaml = groupYaml(Lists.concat(group.checkerFlags(), score))
                    .with("input_validator_args", inputFlags(group))
                    .with("max_score", number(group.points()))
                    .with("score_aggregation", mode)
                    .withUnlessEmpty("require_pass", Lists.map(group.dependencies(), number -> paths.get(number - 1)));
            String path = paths.get(group.number() - 1);
            zip.add("data/" + path + "/test_group.yaml", yaml);
            group.ownTests().forEach(test -> addTest(zip, path, test));
        }
    }

    private void addExpectedResults(ZipWriter zip) {
        YamlMapping yaml = new YamlMapping();
        submissions().forEach((path, solution) -> {
            if (contents.isScored() && solution.points() != null) {
                yaml.with(path, new YamlMapping().with("score", number(solution.points())));
            }
        });
        Expectation borderline = Expectation.TIME_LIMIT_EXCEEDED_OR_ACCEPTED;
        if (task.solutions().stream().anyMatch(solution -> solution.expected() == borderline)) {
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
                ? Lists.concat(outputFlags(checking), flags)
                : outputFlags(CheckerFlags.applied(checking, flags));
        return new YamlMapping().with("output_validator_args", all);
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        super.addWarnings(warnings, bytes);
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

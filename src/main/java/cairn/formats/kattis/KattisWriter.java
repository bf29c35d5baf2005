package cairn.formats.kattis;

import cairn.api.Aggregation;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.ScoreRules;
import cairn.formats.write.ScoreRules.Feature;
import cairn.formats.write.ScoredGroup;
import cairn.judge.SolutionResult;
import cairn.problem.Checking;
import cairn.problem.Expectation;
import cairn.problem.Solution;
import cairn.problem.Verdict;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Points;
import cairn.problem.store.BuiltTest;
import cairn.statement.Statement;
import cairn.support.Lists;
import java.math.BigDecimal;
import java.util.List;

/** Writes the legacy problem package, which Kattis and problemtools install. The tree of scoring becomes folders of tests. */
class KattisWriter extends KattisFiles {
    /** The format has no dependencies, so a group holds copies of the tests that it needs. Its grader prints six decimals. */
    private static final ScoreRules RULES = ScoreRules.of(
                    Aggregation.MIN, Aggregation.SUM, Aggregation.MAX, Aggregation.SUM_UNTIL_ZERO)
            .with(Feature.NESTING, Feature.PARTIAL_POINTS, Feature.CHECKER_FLAGS)
            .decimals(6);

    /** True if the output validator gives each test its score. */
    private final boolean validatorScores;

    KattisWriter(PackageContents contents) {
        super(contents, RULES);
        this.validatorScores = KattisFormat.givesPartialPoints(contents);
    }

    @Override
    public void addFiles(ZipWriter root) {
        ZipWriter zip = root.folder(shortName(contents.id()) + "/");
        addStatements(zip.folder("problem_statement/"), Statement::problemtoolsLatex);
        addAllButStatements(zip, "sum first_error accept_if_any_accepted");
    }

    /** {@code secretFlags} are the grader's flags for the folder secret. */
    void addAllButStatements(ZipWriter zip, String secretFlags) {
        addTestsAndPrograms(zip);
        Checking checking = task.checking();
        YamlMapping yaml = new YamlMapping().with("name", contents.title());
        if (checking.isOwnCode()) {
            ProgramFolder.outputValidator(contents.suite(), contents.isScored()).addTo(zip, "output_validators/cairn/");
            String score = validatorScores ? " score" : "";
            yaml.with("validation", "custom" + (checking.isInteractive() ? " interactive" : "") + score);
        }
        List<String> flags = checking.isOwnCode() ? checking.arguments() : outputFlags(checking);
        yaml.withUnlessEmpty("validator_flags", String.join(" ", flags));
        yaml.withUnlessEmpty("keywords", Lists.join(task.extras().tags(), tag -> tag.replaceAll("\\s+", "-"), " "));
        YamlMapping sample = new YamlMapping();
        if (contents.isScored()) {
            yaml.with("type", "scoring").with("grading", new YamlMapping().with("show_test_data_groups", true));
            addSettings(zip, "", grading("continue", "ignore_sample", plan.points()));
            addSettings(zip, "secret/", grading("continue", secretFlags, plan.points()));
            addParts(zip, plan.tree(), "secret", " accept_if_any_accepted");
            sample = grading("continue", "sum", BigDecimal.ZERO).with("accept_score", 0);
        } else {
            String inputFlags = String.join(" ", inputFlags(plan.groups().get(0)));
            addSettings(zip, "", new YamlMapping().withUnlessEmpty("input_validator_flags", inputFlags));
        }
        if (validatorScores && scoreFlag("0").isEmpty()) {
            // The validator scores the samples as it likes, and ignore_sample drops that.
            sample.with("range", "0 inf");
        }
        List<BuiltTest> samples = contents.suite().samples();
        if (!samples.isEmpty()) {
            addSettings(zip, "sample/", withOutputFlags(sample, flagsOf(samples.get(0)), BigDecimal.ZERO));
        }
        finish(zip, yaml, "author", new YamlMapping());
    }

    /** Only a folder can have flags. */
    @Override
    void addFlaggedTest(ZipWriter zip, BuiltTest test) {
        String folder = "secret/" + contents.stem(test);
        addTest(zip, folder, test);
        addSettings(zip, folder + "/", withOutputFlags(new YamlMapping(), flagsOf(test), BigDecimal.ZERO));
    }

    private static void addSettings(ZipWriter zip, String folder, YamlMapping settings) {
        if (!settings.isEmpty()) {
            zip.add("data/" + folder + "testdata.yaml", settings);
        }
    }

    /**
     * Adds a folder for each group within a group. {@code leniency} is the flag by which Kattis counts the points of a group
     * that has a failed test. It must be empty below a group that stops at a failure, which would not see one.
     */
    private void addParts(ZipWriter zip, Group parent, String parentPath, String leniency) {
        int number = 0;
        for (Group group : parent.children()) {
            List<BuiltTest> tests = Lists.map(group.testNames(), plan::test);
            ScoredGroup scored = new ScoredGroup(++number, group, tests, List.of(), tests);
            String path = parentPath + "/" + label(scored, parent.parts().size());
            boolean hasTests = group.children().isEmpty();
            boolean stops = group.aggregation() == Aggregation.SUM_UNTIL_ZERO;
            // An average needs no division of the group's points, which may not end.
            boolean averages = hasTests && group.aggregation() == Aggregation.SUM && !validatorScores;
            String mode = averages ? "avg" : group.aggregation().isSum() ? "sum" : "max";
            YamlMapping yaml = group.aggregation() == Aggregation.MIN
                    ? grading(hasTests ? "break" : "continue", "min", group.points())
                    : grading(stops ? "break" : "continue", mode + leniency, group.points());
            if (hasTests) {
                BigDecimal each = Points.rounded(
                        averages ? group.points() : group.parts().get(0).points(), 12);
                yaml.with("accept_score", number(each))
                        .with("input_validator_flags", String.join(" ", inputFlags(scored)));
                withOutputFlags(yaml, group.checkerFlags(), each);
                tests.forEach(test -> addTest(zip, path, test));
            }
            addSettings(zip, path + "/", yaml);
            addParts(zip, group, path, stops ? "" : leniency);
        }
    }

    private YamlMapping withOutputFlags(YamlMapping yaml, List<String> flags, BigDecimal testPoints) {
        return yaml.withUnlessEmpty(
                "output_validator_flags", String.join(" ", Lists.concat(flags, scoreFlag(testPoints.toPlainString()))));
    }

    private static YamlMapping grading(String onReject, String flags, BigDecimal points) {
        return new YamlMapping()
                .with("on_reject", onReject)
                .with("grader_flags", flags)
                .with("range", "0 " + Points.exact(points).toPlainString());
    }

    /** Kattis accepts whatever earns a point, so a wrong or slow solution that passes a subtask is a partial one. */
    @Override
    String folderOf(Solution solution) {
        boolean earnsSome = contents.resultOf(solution)
                .filter(result -> result.score().points().signum() > 0 && !result.passed())
                .isPresent();
        boolean isPartial =
                solution.expected() == Expectation.PARTIALLY_ACCEPTED || (earnsSome && !solution.isAccepted());
        return contents.isScored() && isPartial ? Expectation.PARTIALLY_ACCEPTED.folder() : passFailFolder(solution);
    }

    /** A solution's folder in the legacy format. If that has none for its expectation, its first failed test decides. */
    String passFailFolder(Solution solution) {
        if (solution.expected().compareTo(Expectation.RUN_TIME_ERROR) <= 0) {
            return solution.folder();
        }
        return switch (contents.resultOf(solution).map(SolutionResult::verdict).orElse(Verdict.WA)) {
            case AC -> solution.expected().mustFail() ? "wrong_answer" : "accepted";
            case TLE -> "time_limit_exceeded";
            case RE, MLE -> "run_time_error";
            default -> "wrong_answer";
        };
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        super.addWarnings(warnings, bytes);
        addOwnWarnings(warnings);
    }

    /** Warns of what only this judge of the legacy format does. */
    void addOwnWarnings(PackageWarnings warnings) {
        if (contents.options().overrides().timeMillis().isPresent()) {
            warnings.add("--time-limit is not in the package: the format kattis has no place for one");
        }
    }

    @Override
    public String howToImport() {

        return "Unzip it and run verifyproblem on the folder. Kattis derives the time limit from the accepted solutions"
                + (license().isPresent() ? "." : ", and warns until you name a licence with --license.")
                + (contents.isScored() ? " It also warns of identical inputs: each group has its own copies." : "");
    }
}

package cairn.formats.kattis;

import cairn.api.Aggregation;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.write.PackageContents;
import cairn.formats.write.ScorePlan;
import cairn.formats.write.ScoreRules;
import cairn.formats.write.ScoreRules.Feature;
import cairn.formats.write.ScoredGroup;
import cairn.problem.Checking;
import cairn.problem.Solution;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Points;
import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/**
 * Writes what the two legacy formats share, with the tree of scoring as folders of tests.
 *
 * @param secretFlags the grader's flags for the folder secret
 */
record LegacyFiles(PackageContents contents, ScorePlan plan, KattisFiles files, ZipWriter zip, String secretFlags) {
    /** The format has no dependencies, so a group holds copies of the tests that it needs. Its grader prints six decimals. */
    static final ScoreRules RULES = ScoreRules.of(
                    Aggregation.MIN, Aggregation.SUM, Aggregation.MAX, Aggregation.SUM_UNTIL_ZERO)
            .with(Feature.NESTING, Feature.PARTIAL_POINTS, Feature.CHECKER_FLAGS)
            .decimals(6);

    LegacyFiles(PackageContents contents, ZipWriter zip, String secretFlags) {
        this(contents, ScorePlan.of(contents, RULES), new KattisFiles(contents, zip), zip, secretFlags);
    }

    /** Adds all but the statements, which must be there already. {@code folderOf} names each solution's folder. */
    void add(Function<Solution, String> folderOf) {
        files.addTestsAndPrograms(folderOf, (test, flags) -> {
            String folder = files.path("secret", test).substring("data/".length());
            files.addTest(folder, test);
            zip.add("data/" + folder + "/testdata.yaml", withOutputFlags(new YamlMapping(), flags, BigDecimal.ZERO));
        });
        Checking checking = contents.checking();
        YamlMapping yaml = new YamlMapping().with("name", contents.title());
        if (checking.isOwnCode()) {
            files.outputValidator().addTo(zip, "output_validators/cairn/");
            String score = KattisFiles.checkerGivesScores(contents) ? " score" : "";
            yaml.with("validation", "custom" + (checking.isInteractive() ? " interactive" : "") + score);
        }
        List<String> flags = checking.isOwnCode() ? checking.arguments() : KattisFiles.outputFlags(checking);
        yaml.withUnlessEmpty("validator_flags", String.join(" ", flags));
        yaml.withUnlessEmpty(
                "keywords", Lists.join(contents.task().extras().tags(), tag -> tag.replaceAll("\\s+", "-"), " "));
        String inputFlags = String.join(" ", files.inputFlags(plan.groups().get(0)));
        if (contents.isScored()) {
            yaml.with("type", "scoring").with("grading", new YamlMapping().with("show_test_data_groups", true));
            addGroups();
        } else {
            addUnlessEmpty("data", new YamlMapping().withUnlessEmpty("input_validator_flags", inputFlags));
            addUnlessEmpty("data/sample", withOutputFlags(new YamlMapping(), files.sampleFlags(), BigDecimal.ZERO));
        }
        files.finish(yaml, "author", new YamlMapping());
    }

    private void addUnlessEmpty(String folder, YamlMapping settings) {
        if (!settings.isEmpty()) {
            zip.add(folder + "/testdata.yaml", settings);
        }
    }

    private void addGroups() {
        zip.add("data/testdata.yaml", grading("continue", "ignore_sample", plan.points()));
        if (!contents.suite().samples().isEmpty()) {
            YamlMapping yaml = grading("continue", "sum", BigDecimal.ZERO).with("accept_score", 0);
            if (KattisFiles.checkerGivesScores(contents) && files.scoreFlag("0").isEmpty()) {
                // The validator scores the samples as it likes, and ignore_sample drops that.
                yaml.with("range", "0 inf");
            }
            zip.add("data/sample/testdata.yaml", withOutputFlags(yaml, files.sampleFlags(), BigDecimal.ZERO));
        }
        zip.add("data/secret/testdata.yaml", grading("continue", secretFlags, plan.points()));
        addParts(plan.tree(), "secret", " accept_if_any_accepted");
    }

    /**
     * Adds a folder for each group within a group. {@code leniency} is the flag by which Kattis counts the points of a group
     * that has a failed test. It must be empty below a group that stops at a failure, which would not see one.
     */
    private void addParts(Group parent, String parentPath, String leniency) {
        int number = 0;
        for (Group group : parent.children()) {
            List<BuiltTest> tests = Lists.map(group.testNames(), plan::test);
            ScoredGroup scored = new ScoredGroup(++number, group, tests, List.of(), tests);
            String path =
                    parentPath + "/" + KattisFiles.label(scored, parent.parts().size());
            boolean hasTests = group.children().isEmpty();
            boolean stops = group.aggregation() == Aggregation.SUM_UNTIL_ZERO;
            // An average needs no division of the group's points, which may not end.
            boolean averages =
                    hasTests && group.aggregation() == Aggregation.SUM && !KattisFiles.checkerGivesScores(contents);
            String mode = averages ? "avg" : group.aggregation().isSum() ? "sum" : "max";
            YamlMapping yaml = group.aggregation() == Aggregation.MIN
                    ? grading(hasTests ? "break" : "continue", "min", group.points())
                    : grading(stops ? "break" : "continue", mode + leniency, group.points());
            if (hasTests) {
                BigDecimal each = Points.rounded(
                        averages ? group.points() : group.parts().get(0).points(), 12);
                yaml.with("accept_score", KattisFiles.number(each))
                        .with("input_validator_flags", String.join(" ", files.inputFlags(scored)));
                withOutputFlags(yaml, group.checkerFlags(), each);
                tests.forEach(test -> files.addTest(path, test));
            }
            zip.add("data/" + path + "/testdata.yaml", yaml);
            addParts(group, path, stops ? "" : leniency);
        }
    }

    private YamlMapping withOutputFlags(YamlMapping yaml, List<String> flags, BigDecimal testPoints) {
        return yaml.withUnlessEmpty(
                "output_validator_flags",
                String.join(" ", Lists.concat(flags, files.scoreFlag(testPoints.toPlainString()))));
    }

    private static YamlMapping grading(String onReject, String flags, BigDecimal points) {
        return new YamlMapping()
                .with("on_reject", onReject)
                .with("grader_flags", flags)
                .with("range", "0 " + Points.exact(points).toPlainString());
    }
}

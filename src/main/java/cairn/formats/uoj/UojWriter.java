package cairn.formats.uoj;

import static cairn.api.Aggregation.ALL;
import static cairn.api.Aggregation.EXTRA;
import static cairn.api.Aggregation.MIN;

import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.ScorePlan;
import cairn.formats.write.ScoreRules;
import cairn.formats.write.ScoreRules.Feature;
import cairn.formats.write.ScoredGroup;
import cairn.problem.Checking;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** Writes the data for UOJ's community edition. A subtask is a range of tests, and the samples are repeated as extra tests. */
record UojWriter(PackageContents contents, ScorePlan plan) implements PackageWriter.Zipped {
    private static final int DEFAULT_OUTPUT_MIB = 64;

    UojWriter(PackageContents contents) {
        this(contents, ScorePlan.of(contents, rules(contents)));
    }

    /** UOJ's dependencies are reliable only between subtasks of one type. With both types, the tests are copied instead. */
    private static ScoreRules rules(PackageContents contents) {
        if (!TargetJudge.UOJ.keepsPartialPoints(contents.checking())) {
            return ScoreRules.of(EXTRA, ALL).with(Feature.GATES);
        }
        ScoreRules partial = ScoreRules.of(MIN, ALL, EXTRA).with(Feature.PARTIAL_POINTS, Feature.ROUNDS_DOWN);
        boolean hasPacked =
                contents.task().subtasks().stream().anyMatch(each -> each.rule().aggregation() == ALL);
        return hasPacked ? partial : partial.with(Feature.SHARED_MINIMUM);
    }

    @Override
    public void addFiles(ZipWriter zip) {
        List<ScoredGroup> subtasks = Lists.filter(plan.groups(), group -> group.aggregation() != EXTRA);
        List<BuiltTest> tests = Lists.flatMap(subtasks, ScoredGroup::ownTests);
        List<BuiltTest> samples = contents.suite().samples();
        List<BuiltTest> unscored =
                Lists.flatMap(plan.groups(), group -> group.aggregation() == EXTRA ? group.tests() : List.of());
        List<BuiltTest> extra = Lists.concat(samples, Lists.filter(unscored, test -> !test.sample()));
        zip.addNumberedTests("data", tests);
        zip.addNumberedTests("ex_data", extra);
        YamlMapping conf = new YamlMapping()
                .with("use_builtin_judger", "on")
                .with("n_tests", tests.size())
                .with("n_ex_tests", extra.size())
                .with("n_sample_tests", samples.size())
                .with("input_pre", "data")
                .with("input_suf", "in")
                .with("output_pre", "data")
                .with("output_suf", "out")
                .with("time_limit", seconds())
                .with("memory_limit", contents.memoryMib());
        contents.carried()
                .addKeys(conf, UojReader.FILE, "")
                .withDefault("output_limit", Math.max(DEFAULT_OUTPUT_MIB, contents.outputMib()));
        addPrograms(zip, conf);
        addSubtasks(conf, subtasks);
        String lines = Lists.join(conf.entries().entrySet(), key -> key.getKey() + " " + key.getValue(), "\n");
        zip.add(UojReader.FILE, lines + "\n");
        Map<String, DataFile> downloads = contents.task().extras().attachments();
        downloads.forEach((path, file) -> zip.add(zip.freeName("download/" + FilenameUtils.getName(path)), file));
        contents.carried().addFiles(zip);
    }

    private void addPrograms(ZipWriter zip, YamlMapping conf) {
        Checking checking = contents.checking();
        Optional<String> builtIn =
                Comparison.TOKENS.withLines(checking.comparison().lines()).standardChecker();
        if (checking.isExact() && builtIn.isPresent()) {
            conf.with("use_builtin_checker", builtIn.get());
        } else {
            SingleSource source = new SingleSource(contents.suite(), TargetJudge.UOJ);
            zip.add(checking.isInteractive() ? "interactor.cpp" : "chk.cpp", source.bytes());
        }
        if (checking.isInteractive()) {
            conf.with("interaction_mode", "on").withDefault("interactor_time_limit", seconds() + 1);
        }
        for (Capability part : List.of(Capability.SOLUTIONS, Capability.VALIDATOR)) {
            hackProgram(part, contents.task()).ifPresent(file -> zip.add(file.baseName(), file));
        }
    }

    /** The model or the validator for hacks: the problem's only solution or validator, if it has UOJ's name. */
    static Optional<DataFile> hackProgram(Capability part, Task task) {
        List<DataFile> files = part == Capability.SOLUTIONS
                ? Lists.map(task.solutions(), Solution::file)
                : Lists.map(
                        task.inputRules().programs(),
                        each -> DataFile.of(each.program().source()));
        String name = part == Capability.SOLUTIONS ? UojReader.MODEL : UojReader.VALIDATOR;
        return Lists.first(files, file -> files.size() == 1 && file.baseName().equals(name));
    }

    private static void addSubtasks(YamlMapping conf, List<ScoredGroup> subtasks) {
        List<Integer> numbers = Lists.map(subtasks, ScoredGroup::number);
        conf.with("n_subtasks", subtasks.size());
        int end = 0;
        for (int number = 1; number <= subtasks.size(); number++) {
            ScoredGroup group = subtasks.get(number - 1);
            end += group.ownTests().size();
            conf.with("subtask_end_" + number, end).with("subtask_score_" + number, group.points());
            conf.withUnlessEmpty("subtask_type_" + number, group.aggregation() == MIN ? "min" : "");
            String key = "subtask_dependence_" + number;
            conf.withUnlessEmpty(key, group.dependencies().isEmpty() ? "" : "many");
            for (int i = 1; i <= group.dependencies().size(); i++) {
                conf.with(key + "_" + i, numbers.indexOf(group.dependencies().get(i - 1)) + 1);
            }
        }
    }

    private long seconds() {
        return (contents.timeMillis() + 999) / 1000;
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        plan.warnings().forEach(warnings::add);
        warnings.checkTotalPoints("UOJ gives 100 to a solution that passes everything");
        warnings.checkCompiles(TargetJudge.UOJ, "gnu++17");
        Set<String> scored = Set.copyOf(plan.tree().testNames());
        Lists.first(contents.suite().samples(), sample -> !scored.contains(sample.name()))
                .ifPresent(sample -> warnings.add("UOJ runs the samples as extra tests, so a solution that fails only "
                        + sample.name() + " gets 97"));
        if (contents.timeMillis() % 1000 != 0) {
            warnings.add("UOJ takes only whole seconds, so the time limit is " + seconds()
                    + " s; --time-limit sets another");
        }
    }

    @Override
    public String howToImport() {
        return "On the problem's data page in UOJ, turn hacks off, upload it, and press 检验配置并同步数据.";
    }
}

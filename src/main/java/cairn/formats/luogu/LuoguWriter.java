package cairn.formats.luogu;

import cairn.api.Aggregation;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.ScorePlan;
import cairn.formats.write.ScoreRules;
import cairn.formats.write.ScoreRules.Feature;
import cairn.formats.write.ScoredGroup;
import cairn.problem.output.Comparison;
import cairn.problem.store.BuiltTest;
import cairn.suite.Suite;
import cairn.support.Lists;
import java.util.List;
import java.util.stream.LongStream;

/** Writes Luogu's test data: a flat zip in which each test's name has one run of digits. */
public record LuoguWriter(PackageContents contents, ScorePlan plan) implements PackageWriter.Zipped {
    LuoguWriter(PackageContents contents) {
        this(contents, ScorePlan.of(contents, ScoreRules.of(Aggregation.MIN).with(Feature.PARTIAL_POINTS)));
    }

    private List<BuiltTest> tests() {
        return Lists.flatMap(plan.groups(), ScoredGroup::tests);
    }

    /** False if each test earns its own points, which is Luogu's default. */
    private boolean hasSubtasks() {
        return contents.isScored() && tests().size() > plan.groups().size();
    }

    private boolean hasChecker() {
        return !contents.checking().suitsComparing(Comparison.Lines.SAME_BUT_FOR_END);
    }

    @Override
    public void addFiles(ZipWriter zip) {
        YamlMapping config = new YamlMapping();
        int count = tests().size();
        boolean hasSubtasks = hasSubtasks();
        int number = 0;
        for (ScoredGroup group : plan.groups()) {
            for (BuiltTest test : group.tests()) {
                String stem = Suite.zeroPadded(++number, count);
                zip.addTest(stem, test, ".out");
                YamlMapping entry = new YamlMapping()
                        .with("timeLimit", contents.timeMillis())
                        .with("memoryLimit", contents.memoryMib() * 1024);
                if (contents.isScored()) {
                    entry.with("score", group.points().longValue())
                            .withUnlessEmpty("subtaskId", hasSubtasks ? group.number() : "");
                }
                config.with(stem + ".in", entry);
            }
        }
        zip.add(LuoguReader.FILE, config);
        if (hasChecker()) {
            zip.add("checker.cpp", new SingleSource(contents.suite(), TargetJudge.LUOGU).bytes());
        }
        if (contents.isInteractive()) {
            zip.add(LuoguReader.LIBRARY, "");
        }
    }

    public static void checkCaps(PackageWarnings warnings, List<BuiltTest> tests, long zippedBytes) {
        LongStream sizes = tests.stream()
                .mapToLong(test -> test.input().bytes() + test.output().bytes());
        warnings.checkSize(zippedBytes, 50_000_000, "Luogu's cap of 50 MB zipped");
        warnings.checkSize(sizes.sum(), 100_000_000, "Luogu's cap of 100 MB unzipped");
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        checkCaps(warnings, tests(), bytes);
        plan.warnings().forEach(warnings::add);
        warnings.checkTotalPoints("Luogu gives them as they are");
        warnings.checkCompiles(TargetJudge.LUOGU, "c++14");
        if (hasSubtasks()) {
            warnings.add("config.yml cannot say how a subtask is scored, and each test carries its subtask's points: on"
                    + " Luogu's data page, set every subtask to take the minimum, and the total to take the sum");
        }
    }

    @Override
    public String howToImport() {
        String tags = contents.isInteractive() ? " Add the tags 交互题 and Special Judge." : " Add the tag Special Judge.";
        return "Upload it as the test data of a problem in Luogu." + (hasChecker() ? tags : "");
    }
}

package cairn.formats.uoj;

import cairn.formats.file.ZipWriter;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.TestGroup;
import cairn.problem.store.BuiltTest;
import java.util.ArrayList;
import java.util.List;

/** Writes the data for UOJ's community edition. A subtask is a range of tests, and the samples are repeated as extra tests. */
public record UojWriter(PackageContents contents) implements PackageWriter.Zipped {
    private static final int DEFAULT_OUTPUT_MIB = 64;

    @Override
    public void addFiles(ZipWriter zip) {
        List<BuiltTest> samples = contents.suite().samples();
        zip.addNumberedTests("data", contents.ownTests());
        zip.addNumberedTests("ex_data", samples);
        List<String> conf = new ArrayList<>(List.of(
                "use_builtin_judger on",
                "n_tests " + contents.ownTests().size(),
                "n_ex_tests " + samples.size(),
                "n_sample_tests " + samples.size(),
                "input_pre data",
                "input_suf in",
                "output_pre data",
                "output_suf out",
                "time_limit " + seconds(),
                "memory_limit " + contents.memoryMib(),
                "output_limit " + Math.max(DEFAULT_OUTPUT_MIB, contents.outputMib())));
        if (contents.checking().isExact()) {
            conf.add("use_builtin_checker wcmp");
        } else {
            SingleSource source = new SingleSource(contents.checking(), TargetJudge.UOJ);
            zip.add(contents.isInteractive() ? "interactor.cpp" : "chk.cpp", source.bytes());
        }
        if (contents.isInteractive()) {
            conf.addAll(List.of("interaction_mode on", "interactor_time_limit " + (seconds() + 1)));
        }
        addSubtasks(conf);
        zip.add("problem.conf", String.join("\n", conf) + "\n");
    }

    private void addSubtasks(List<String> conf) {
        conf.add("n_subtasks " + contents.groups().size());
        int end = 0;
        for (TestGroup group : contents.groups()) {
            end += group.ownTests().size();
            conf.add("subtask_end_" + group.number() + " " + end);
            conf.add("subtask_score_" + group.number() + " " + group.points());
            String key = "subtask_dependence_" + group.number();
            if (!group.dependencies().isEmpty()) {
                conf.add(key + " many");
            }
            for (int i = 1; i <= group.dependencies().size(); i++) {
                conf.add(key + "_" + i + " " + group.dependencies().get(i - 1));
            }
        }
    }

    private long seconds() {
        return (contents.timeMillis() + 999) / 1000;
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        warnings.checkTotalPoints("UOJ gives 100 to a solution that passes everything");
        warnings.checkCompiles(TargetJudge.UOJ, "gnu++17");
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

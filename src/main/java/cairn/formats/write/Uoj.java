package cairn.formats.write;

import cairn.formats.file.ZipWriter;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.problem.store.BuiltTest;
import cairn.statement.markup.MarkdownDialect;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** The data of UOJ's community edition. A subtask is a run of tests, and the samples come again as extra tests. */
final class Uoj implements DataExporter {
    private static final int USUAL_OUTPUT_MIB = 64;

    @Override
    public void write(PackageContents bundle, OutputStream out) throws IOException {
        ZipWriter zip = new ZipWriter(out, "");
        addTests(zip, "data", bundle.ownTests());
        addTests(zip, "ex_data", bundle.suite().samples());
        int samples = bundle.suite().samples().size();
        List<String> conf = new ArrayList<>(List.of(
                "use_builtin_judger on",
                "n_tests " + bundle.ownTests().size(),
                "n_ex_tests " + samples,
                "n_sample_tests " + samples,
                "input_pre data",
                "input_suf in",
                "output_pre data",
                "output_suf out",
                "time_limit " + seconds(bundle),
                "memory_limit " + bundle.resources().memoryMib(),
                "output_limit " + Math.max(USUAL_OUTPUT_MIB, bundle.outputMib())));
        if (bundle.checking().isExact()) {
            conf.add("use_builtin_checker wcmp");
        } else {
            zip.add(
                    bundle.isInteractive() ? "interactor.cpp" : "chk.cpp",
                    new SingleSource(bundle.checking(), TargetJudge.UOJ).bytes());
        }
        if (bundle.isInteractive()) {
            conf.addAll(List.of("interaction_mode on", "interactor_time_limit " + (seconds(bundle) + 1)));
        }
        conf.addAll(subtasks(bundle.groups()));
        zip.add("problem.conf", String.join("\n", conf) + "\n");
        zip.finish();
    }

    private static void addTests(ZipWriter zip, String prefix, List<BuiltTest> tests) throws IOException {
        for (int i = 1; i <= tests.size(); i++) {
            zip.add(prefix + i + ".in", tests.get(i - 1).input());
            zip.add(prefix + i + ".out", tests.get(i - 1).output());
        }
    }

    private static List<String> subtasks(List<TestGroup> groups) {
        List<String> conf = new ArrayList<>(List.of("n_subtasks " + groups.size()));
        int end = 0;
        for (TestGroup group : groups) {
            end += group.ownTests().size();
            conf.add("subtask_end_" + group.number() + " " + end);
            conf.add("subtask_score_" + group.number() + " " + group.points());
            String dependence = "subtask_dependence_" + group.number();
            if (!group.needs().isEmpty()) {
                conf.add(dependence + " many");
            }
            for (int i = 1; i <= group.needs().size(); i++) {
                conf.add(dependence + "_" + i + " " + group.needs().get(i - 1));
            }
        }
        return conf;
    }

    private static long seconds(PackageContents bundle) {
        return (bundle.resources().timeMillis() + 999) / 1000;
    }

    @Override
    public MarkdownDialect dialect() {
        return MarkdownDialect.UOJ;
    }

    @Override
    public List<String> warnings(PackageContents bundle, long bytes) {
        List<String> warnings = new JudgeLimits(bundle, bundle.ownTests())
                .hundredPoints("UOJ gives 100 to a solution that passes everything")
                .compiles(TargetJudge.UOJ, "gnu++17")
                .warnings();
        if (bundle.resources().timeMillis() % 1000 != 0) {
            warnings.add("UOJ takes only whole seconds, so the time limit is " + seconds(bundle)
                    + " s; --time-limit sets another");
        }
        return warnings;
    }

    @Override
    public String howToImport(PackageContents bundle) {
        return "On the problem's data page in UOJ, turn hacks off, upload it, and press 检验配置并同步数据.";
    }
}

package cairn.formats.write;

import cairn.exec.source.Language;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.problem.Checking;
import cairn.support.io.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A contest for LemonLime, in which solutions use the standard streams. */
final class Lemon implements DataExporter, RoundExporter {
    private static final int LINES = 0;
    private static final int IGNORE_SPACES = 1;
    private static final int TESTLIB = 5;
    private static final String DEPENDENCE = "_lemon_SUbtaskDEPENDENCE_fLAg";

    /** The names that LemonLime's wizard gives. A task needs a configuration for each compiler that it is judged with. */
    private static final List<String> COMPILERS = List.of("gcc", "g++", "fpc", "fbc", "jdk", "python");

    private record Contest(
            String version, String contestTitle, List<Map<String, Object>> tasks, List<String> contestants) {}

    private record TestCase(
            int fullScore, long timeLimit, long memoryLimit, List<String> inputFiles, List<String> outputFiles) {}

    @Override
    public void write(String round, List<PackageContents> bundles, OutputStream out) throws IOException {
        ZipWriter zip = new ZipWriter(out, round + "/");
        List<Map<String, Object>> tasks = new ArrayList<>();
        for (PackageContents bundle : bundles) {
            ZipWriter data = zip.folder("data/" + bundle.id() + "/");
            List<String> stems = bundle.storeTests(data);
            Map<String, Object> task = task(bundle.id());
            if (bundle.checking().comparison().byLines()) {
                task.put("comparisonMode", LINES);
            } else if (!bundle.checking().isExact()) {
                task.put("comparisonMode", TESTLIB);
                task.put("specialJudge", bundle.id() + "/" + addChecker(bundle, data));
            }
            task.put(
                    "testCases",
                    bundle.groups().stream()
                            .map(group -> testCase(bundle, group, stems))
                            .toList());
            tasks.add(task);
        }
        zip.add(round + ".cdf", Json.write(new Contest("1.0", round, tasks, List.of())));
        zip.finish();
    }

    private static Map<String, Object> task(String id) {
        Map<String, Object> task = new TreeMap<>(Map.of(
                "problemTitle",
                id,
                "sourceFileName",
                id,
                "inputFileName",
                id + ".in",
                "outputFileName",
                id + ".out",
                "standardInputCheck",
                true,
                "standardOutputCheck",
                true,
                "subFolderCheck",
                false,
                "taskType",
                0));
        task.putAll(Map.of(
                "comparisonMode",
                IGNORE_SPACES,
                "specialJudge",
                "",
                "diffArguments",
                "",
                "realPrecision",
                3,
                "answerFileExtension",
                "out"));
        Map<String, String> configurations = new TreeMap<>();
        COMPILERS.forEach(compiler -> configurations.put(compiler, "default"));
        task.put("compilerConfiguration", configurations);
        return task;
    }

    /** Returns the name of the file that LemonLime will run. */
    private static String addChecker(PackageContents bundle, ZipWriter data) throws IOException {
        SingleSource source = new SingleSource(bundle.checking(), TargetJudge.LEMON);
        if (source.language() == Language.PYTHON) {
            data.addExecutable(source.name(), source.bytes());
            return source.name();
        }
        data.add(source.name(), source.bytes());
        return "checker";
    }

    private static TestCase testCase(PackageContents bundle, TestGroup group, List<String> stems) {
        List<String> paths = group.ownTests().stream()
                .map(index -> bundle.id() + "/" + stems.get(index))
                .toList();
        return new TestCase(
                group.points(),
                bundle.resources().timeMillis(),
                bundle.resources().memoryMib(),
                Stream.concat(
                                paths.stream().map(path -> path + ".in"),
                                group.needs().stream().map(number -> number + DEPENDENCE))
                        .toList(),
                paths.stream().map(path -> path + ".out").toList());
    }

    @Override
    public List<String> warnings(PackageContents bundle, long bytes) {
        List<String> warnings = new JudgeLimits(bundle, bundle.ownTests())
                .hundredPoints("LemonLime gives them as they are")
                .warnings();
        if (!bundle.checking().isExact() && !new SingleSource(bundle.checking(), TargetJudge.LEMON).isPortable()) {
            warnings.add(
                    "its checker works only where LemonLime runs on Linux; for Windows, write checker.cpp with testlib.h");
        }
        return warnings;
    }

    @Override
    public String howToImport(PackageContents bundle) {
        Checking checking = bundle.checking();
        String compile = checking.language() == Language.C
                ? "gcc -O2 -o checker checker.c -lm"
                : "g++ -O2 -o checker checker.cpp";
        return "Unzip it, open the .cdf file in LemonLime, and put each contestant's folder into source."
                + (checking.isExact() || checking.language() == Language.PYTHON
                        ? ""
                        : " First run `" + compile + "` in data/" + bundle.id() + ".");
    }
}

package cairn.formats.lemon;

import cairn.exec.FileIo;
import cairn.exec.source.Syntax;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.TestGroup;
import cairn.problem.Checking;
import cairn.problem.store.BuiltTest;
import cairn.support.io.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a contest for LemonLime. */
public record LemonWriter(PackageContents contents) implements PackageWriter.Zipped {
    // LemonLime's comparison modes.
    private static final int LINES = 0;
    private static final int IGNORE_SPACES = 1;
    private static final int TESTLIB = 5;

    private static final String DEPENDENCY_FLAG = "_lemon_SUbtaskDEPENDENCE_fLAg";

    /** The compiler names that LemonLime's wizard creates. A task needs a configuration for each one that it uses. */
    private static final List<String> COMPILERS = List.of("gcc", "g++", "fpc", "fbc", "jdk", "python");

    private record Contest(
            String version, String contestTitle, List<Map<String, Object>> tasks, List<String> contestants) {}

    private record TestCase(
            int fullScore, long timeLimit, long memoryLimit, List<String> inputFiles, List<String> outputFiles) {}

    @Override
    public void addFiles(ZipWriter zip) {
        addRound(contents.id(), List.of(contents), zip);
    }

    public static void addRound(String round, List<PackageContents> problems, ZipWriter root) {
        ZipWriter zip = root.folder(round + "/");
        List<Map<String, Object>> tasks = new ArrayList<>();
        for (PackageContents problem : problems) {
            tasks.add(new LemonWriter(problem).addTask(zip.folder("data/" + problem.id() + "/")));
        }
        zip.add(round + ".cdf", Json.write(new Contest("1.0", round, tasks, List.of())));
    }

    /** Adds the tests and the checker, and returns the task's entry in the contest file. */
    private Map<String, Object> addTask(ZipWriter data) {
        String id = contents.id();
        contents.storeTests(data);
        boolean byLines = contents.checking().comparison().byLines();
        boolean hasChecker = !byLines && !contents.checking().isExact();
        Map<String, String> configurations = new TreeMap<>();
        COMPILERS.forEach(compiler -> configurations.put(compiler, "default"));
        FileIo files = contents.task().runSettings().fileIo();
        Map<String, Object> task = new TreeMap<>();
        task.put("problemTitle", id);
        task.put("sourceFileName", id);
        task.put("inputFileName", files.input().orElse(id + ".in"));
        task.put("outputFileName", files.output().orElse(id + ".out"));
        task.put("standardInputCheck", files.input().isEmpty());
        task.put("standardOutputCheck", files.output().isEmpty());
        task.put("subFolderCheck", false);
        task.put("taskType", 0);
        task.put("comparisonMode", byLines ? LINES : hasChecker ? TESTLIB : IGNORE_SPACES);
        task.put("specialJudge", hasChecker ? id + "/" + addChecker(data) : "");
        task.put("diffArguments", "");
        task.put("realPrecision", 3);
        task.put("answerFileExtension", "out");
        task.put("compilerConfiguration", configurations);
        task.put("testCases", contents.groups().stream().map(this::testCase).toList());
        return task;
    }

    /** Adds the checker's source, and returns the name of the executable that LemonLime will run. */
    private String addChecker(ZipWriter data) {
        SingleSource source = new SingleSource(contents.checking(), TargetJudge.LEMON);
        boolean isPython = source.syntax() == Syntax.PYTHON;
        data.add(source.name(), source.bytes(), isPython);
        return isPython ? source.name() : "checker";
    }

    private TestCase testCase(TestGroup group) {
        List<String> inputs = new ArrayList<>();
        List<String> outputs = new ArrayList<>();
        for (BuiltTest test : group.ownTests()) {
            inputs.add(contents.id() + "/" + contents.stem(test) + ".in");
            outputs.add(contents.id() + "/" + contents.stem(test) + ".out");
        }
        group.dependencies().forEach(number -> inputs.add(number + DEPENDENCY_FLAG));
        return new TestCase(group.points(), contents.timeMillis(), contents.memoryMib(), inputs, outputs);
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        warnings.checkTotalPoints("LemonLime gives them as they are");
        if (!contents.checking().program().map(SingleSource::isPortable).orElse(true)) {
            warnings.add(
                    "its checker works only where LemonLime runs on Linux; for Windows, write checker.cpp with testlib.h");
        }
    }

    @Override
    public String howToImport() {
        Checking checking = contents.checking();
        String compile =
                checking.isWrittenIn(Syntax.C) ? "gcc -O2 -o checker checker.c -lm" : "g++ -O2 -o checker checker.cpp";
        boolean needsCompiling = !checking.isExact() && !checking.isWrittenIn(Syntax.PYTHON);
        return "Unzip it, open the .cdf file in LemonLime, and put each contestant's folder into source."
                + (needsCompiling ? " First run `" + compile + "` in data/" + contents.id() + "." : "");
    }
}

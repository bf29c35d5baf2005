package cairn.formats.lemon;

import cairn.api.Aggregation;
import cairn.exec.FileIo;
import cairn.exec.source.Syntax;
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
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import cairn.problem.output.Comparison;
import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a contest for LemonLime. */
record LemonWriter(PackageContents contents, ScorePlan plan) implements PackageWriter.Zipped {
    // LemonLime's comparison modes.
    private static final int LINES = 0;
    private static final int IGNORE_SPACES = 1;
    private static final int OWN_CHECKER = 4;
    private static final int TESTLIB = 5;

    /** The compiler names that LemonLime's wizard creates. A task needs a configuration for each one that it uses. */
    private static final List<String> COMPILERS = List.of("gcc", "g++", "fpc", "fbc", "jdk", "python");

    private static final ScoreRules SCORING =
            ScoreRules.of(Aggregation.MIN).with(Feature.SHARED_MINIMUM, Feature.PARTIAL_POINTS, Feature.ROUNDS_DOWN);

    private record Contest(
            String version, String contestTitle, List<Map<String, Object>> tasks, List<String> contestants) {}

    private record TestCase(
            int fullScore, long timeLimit, long memoryLimit, List<String> inputFiles, List<String> outputFiles) {}

    LemonWriter(PackageContents contents) {
        this(contents, ScorePlan.of(contents, SCORING));
    }

    private int comparisonMode() {
        Checking checking = contents.checking();
        if (checking.suitsComparing(Comparison.Lines.SAME_TOKENS)) {
            return IGNORE_SPACES;
        }
        if (checking.suitsComparing(Comparison.Lines.SAME)) {
            return LINES;
        }
        return checking.protocol() == CheckerProtocol.LEMON ? OWN_CHECKER : TESTLIB;
    }

    @Override
    public void addFiles(ZipWriter zip) {
        addRound(contents.id(), List.of(contents), zip);
    }

    static void addRound(String round, List<PackageContents> problems, ZipWriter root) {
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
        task.put("comparisonMode", comparisonMode());
        task.put("specialJudge", comparisonMode() >= OWN_CHECKER ? id + "/" + addChecker(data) : "");
        task.put("diffArguments", "");
        task.put("realPrecision", 3);
        task.put("answerFileExtension", "out");
        task.put("compilerConfiguration", configurations);
        task.put("testCases", Lists.map(plan.groups(), this::testCase));
        return task;
    }

    /** Adds the checker's source, and returns the name of the executable that LemonLime will run. */
    private String addChecker(ZipWriter data) {
        if (comparisonMode() == OWN_CHECKER) {
            JuryProgram own = contents.checking().program().orElseThrow();
            data.addAll("", own.files());
            data.add("checker" + own.extension(), DataFile.of(own.source()));
            return "checker";
        }
        SingleSource source = new SingleSource(contents.suite(), TargetJudge.LEMON);
        boolean isPython = source.syntax() == Syntax.PYTHON;
        data.add(source.name(), source.bytes(), isPython);
        return isPython ? source.name() : "checker";
    }

    private TestCase testCase(ScoredGroup group) {
        List<String> inputs = new ArrayList<>();
        List<String> outputs = new ArrayList<>();
        for (BuiltTest test : group.ownTests()) {
            inputs.add(contents.id() + "/" + contents.stem(test) + ".in");
            outputs.add(contents.id() + "/" + contents.stem(test) + ".out");
        }
        group.dependencies().forEach(number -> inputs.add(number + LemonReader.DEPENDENCY));
        return new TestCase(group.points().intValue(), contents.timeMillis(), contents.memoryMib(), inputs, outputs);
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        plan.warnings().forEach(warnings::add);
        warnings.checkTotalPoints("LemonLime gives them as they are");
        if (comparisonMode() == TESTLIB
                && !contents.checking().program().map(SingleSource::isPortable).orElse(true)) {
            warnings.add(
                    "its checker works only where LemonLime runs on Linux; for Windows, write checker.cpp with testlib.h");
        }
    }

    @Override
    public String howToImport() {
        Checking checking = contents.checking();
        String compile =
                checking.isWrittenIn(Syntax.C) ? "gcc -O2 -o checker checker.c -lm" : "g++ -O2 -o checker checker.cpp";
        boolean needsCompiling = comparisonMode() >= OWN_CHECKER && !checking.isWrittenIn(Syntax.PYTHON);
        return "Unzip it, open the .cdf file in LemonLime, and put each contestant's folder into source."
                + (needsCompiling ? " First run `" + compile + "` in data/" + contents.id() + "." : "");
    }
}

package cairn.formats.hydro;

import static java.util.Objects.requireNonNull;

import cairn.exec.FileIo;
import cairn.exec.source.Source;
import cairn.exec.source.Syntax;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.formats.write.LanguageCodes;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.TestGroup;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import cairn.problem.Solution;
import cairn.problem.TaskType;
import cairn.statement.markup.MarkdownDialect;
import cairn.support.io.DataFile;
import cairn.support.io.Resources;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** Writes a package in Hydro's own format. */
public record HydroWriter(PackageContents contents) implements PackageWriter.Zipped {
    /** Hydro's default cap on the sum of the time limits of all tests. */
    private static final long TOTAL_MILLIS = 60_000;

    @Override
    public void addFiles(ZipWriter zip) {
        addRound(List.of(contents), zip);
    }

    public static void addRound(List<PackageContents> problems, ZipWriter zip) {
        for (int i = 0; i < problems.size(); i++) {
            // Hydro imports the folders in the order of their names.
            String prefix = problems.size() == 1 ? "" : String.format(Locale.ROOT, "%03d-", i + 1);
            ZipWriter folder = zip.folder(prefix + problems.get(i).id() + "/");
            HydroWriter writer = new HydroWriter(problems.get(i));
            writer.addTexts(folder);
            writer.addJudging(folder);
        }
    }

    private void addTexts(ZipWriter zip) {
        Optional<String> pid = Optional.of(contents.id()).filter(id -> id.matches("[A-Za-z][A-Za-z0-9]*"));
        YamlMapping problem = new YamlMapping().with("title", contents.title());
        zip.add("problem.yaml", problem.withOptional("pid", pid));
        new LanguageCodes(contents)
                .hydro()
                .forEach((code, statement) ->
                        zip.add("problem_" + code + ".md", statement.forHydro(contents.creditLine())));
        Map<String, Path> pictures = contents.pictures();
        contents.editorial().ifPresent(editorial -> {
            // Hydro rewrites file:// only in a statement.
            zip.add("solution/editorial.md", editorial.markdown(MarkdownDialect.HYDRO, "./file/"));
            pictures.putAll(editorial.pictures());
        });
        zip.addAll("additional_file/", pictures);
    }

    private void addJudging(ZipWriter zip) {
        ZipWriter data = zip.folder("testdata/");
        contents.storeTests(data);
        YamlMapping config = new YamlMapping()
                .with("type", contents.isInteractive() ? "interactive" : "default")
                .with("time", contents.timeMillis() + "ms")
                .with("memory", contents.memoryMib() + "m");
        addChecking(data, config);
        config.withOptional("filename", fileStem(contents.task().runSettings().fileIo()));
        Optional<Source> model = contents.task().solver().model().map(Solution::source);
        if (contents.task().isPackage() && model.isPresent()) {
            zip.add("std/std" + model.get().language().extension(), model.get().bytes());
        }
        // Every test is listed, or else Hydro would guess the subtasks from the file names.
        List<YamlMapping> subtasks = new ArrayList<>();
        for (TestGroup group : contents.groups()) {
            subtasks.add(new YamlMapping()
                    .with("id", group.number())
                    .with("type", group.byTest() ? "sum" : "min")
                    .with("score", group.points())
                    .withUnlessEmpty("if", group.dependencies())
                    .with("cases", contents.ownFiles(group, "input", "output")));
        }
        data.add("config.yaml", config.with("subtasks", subtasks));
    }

    private void addChecking(ZipWriter data, YamlMapping config) {
        Checking checking = contents.checking();
        if (!checking.isInteractive()) {
            String usual = checking.comparison().byLines() ? "default" : "testlib";
            String protocol = checking.protocol().name().toLowerCase(Locale.ROOT);
            config.with("checker_type", isHydroOnly(checking.protocol()) ? protocol : usual);
        }
        if (checking.comparison().byLines()) {
            return;
        }
        if (isHydroOnly(checking.protocol())) {
            JuryProgram checker = checking.program().orElseThrow();
            data.add("checker" + checker.extension(), DataFile.of(checker.source()));
            config.with("checker", "checker" + checker.extension());
        } else if (checking.isExact()) {
            config.with("checker", "wcmp");
        } else if (checking.isWrittenIn(Syntax.JAVA) || checking.isScripted()) {
            ProgramFolder program = ProgramFolder.outputValidator(contents.task());
            program.addTo(data, "");
            String script = checking.role() + ".bash";
            String header = "INTERACTS=" + (checking.isInteractive() ? 1 : 0) + "\n";
            data.add(script, header + Resources.resource("cairn/formats/hydro.sh"));
            config.with(checking.role(), script).with("judge_extra_files", program.names());
        } else {
            SingleSource source = new SingleSource(checking, TargetJudge.HYDRO);
            String name = fileName(source, checking);
            data.add(name, source.bytes());
            config.with(checking.role(), name);
        }
    }

    /** Hydro names a solution's files by the stem that they share. Empty if they have none. */
    public static Optional<String> fileStem(FileIo files) {
        return files.input()
                .map(FilenameUtils::getBaseName)
                .filter(stem -> FileIo.named(stem).equals(files));
    }

    /** True for the checker protocols that Hydro supports directly, and that cairn translates for no other judge. */
    public static boolean isHydroOnly(CheckerProtocol protocol) {
        return protocol == CheckerProtocol.SYZOJ || protocol == CheckerProtocol.LEMON;
    }

    /** Hydro picks the compiler by the extensions. The usual ones mean C++14, and whatever {@code python} is. */
    private String fileName(SingleSource source, Checking checking) {
        if (source.syntax() == Syntax.PYTHON) {
            return checking.role() + ".py.py3";
        }
        boolean isOwnCpp = source.syntax() == Syntax.CPP && checking.isOwnCode();
        return isOwnCpp
                        && source.compileError("c++14", contents.task().programs())
                                .isPresent()
                ? checking.role() + ".cc.cc17"
                : source.name();
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        checkCaps(warnings);
        warnings.checkTotalPoints("Hydro gives them as they are, but its editor and contests expect 100");
        String role = contents.checking().role();
        if (contents.checking().isWrittenIn(Syntax.JAVA)) {
            warnings.add("the " + role + " is in Java, so Hydro's sandbox must have Java 17 or later;"
                    + " one written as " + role + ".cpp needs none");
            if (contents.isInteractive()) {
                warnings.add(interactorTimeWarning());
            }
        } else if (contents.checking().isScripted()) {
            warnings.add("the " + role + " is a script, which Hydro runs with sh and without a build step;"
                    + " its sandbox needs the programs that the script calls");
        }
        warnings.checkEditorial();
    }

    public void checkCaps(PackageWarnings warnings) {
        int tests = contents.ownTests().size();
        long memory = contents.memoryMib();
        warnings.checkCap(tests, 100, "Hydro's cap of 100 tests", Phrases.count(tests, "test") + howToFit(100 - tests));
        warnings.checkCap(memory, 512, "Hydro's cap of 512 MB of memory", memory + " MiB");
        long millis = tests * contents.timeMillis();
        String timeCap = "Hydro's default cap of 60 s on summed time limits (its installer sets 600 s)";
        String advice = "Raise total_time_limit in the settings of Hydro's judge, or keep to "
                + Phrases.count(TOTAL_MILLIS / contents.timeMillis(), "test") + ", as with automaticTests in setUp";
        warnings.checkCap(millis, TOTAL_MILLIS, timeCap, Phrases.seconds(millis) + " s. " + advice);
        long files = 2L * contents.suite().tests().size() + (contents.checking().isExact() ? 1 : 2);
        String filesFound = Phrases.count(files, "file") + howToFit(Math.floorDiv(99 - files, 2));
        warnings.checkCap(files, 99, "Hydro's cap of 99 files for an ordinary user", filesFound);
        warnings.checkSize(contents.suite().bytes(), 256 << 20, "Hydro's cap of 256 MiB of files for an ordinary user");
    }

    /** Advice on how to change the number of tests by {@code change}, which is negative. */
    private String howToFit(long change) {
        long built = contents.suite().tests().stream()
                .filter(test -> test.label().addedFrom() == null)
                .count();
        long automatic = built - contents.task().tests().recipes().size();
        return automatic + change >= 0
                ? ". With automaticTests(" + (automatic + change) + ") in setUp it fits"
                : ". It fits with " + Phrases.count(-change, "test") + " fewer";
    }

    /** Hydro gives an interactor twice the time limit, and a JVM takes much of that to start. */
    private String interactorTimeWarning() {
        TaskType type = contents.task().type();
        ProgramFolder interactor = ProgramFolder.outputValidator(contents.task());
        Optional<Long> used = contents.suite().solved().stream()
                .filter(test -> type.rightOutput(test).isPresent())
                .max(Comparator.comparingLong(
                        test -> requireNonNull(test.transcript()).toFile().length()))
                .flatMap(test -> interactor.cpuMillis(
                        contents.task(), test, type.rightOutput(test).orElseThrow()));
        return "Hydro gives the interactor " + Phrases.seconds(2 * contents.timeMillis())
                + " s of CPU time a test, twice the time limit, and "
                + used.map(millis -> "this one takes " + Phrases.seconds(millis) + " s here")
                        .orElse("this one could not be timed here")
                + "; a busy judge takes several times as long, and then gives a system error. Raise --time-limit, or write interactor.cpp";
    }

    @Override
    public String howToImport() {
        // Hydro doubles each time limit for Java before it adds them up.
        long javaMillis = 2L * contents.ownTests().size() * contents.timeMillis();
        String javaAdvice = " For Java submissions, its judge's total_time_limit must be at least "
                + (javaMillis + 999) / 1000 + "; its installer sets 600, and the default is 60.";
        String editorialAdvice =
                " By default everyone can read the editorial there before solving; for a contest, delete it from the problem's solutions.";
        return "In Hydro, open the problem set, choose Import From Hydro, and upload it."
                + (javaMillis > TOTAL_MILLIS ? javaAdvice : "")
                + (contents.task().statements().editorial().isPresent() ? editorialAdvice : "");
    }
}

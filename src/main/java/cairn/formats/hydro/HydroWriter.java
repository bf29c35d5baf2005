package cairn.formats.hydro;

import cairn.api.Aggregation;
import cairn.exec.FileIo;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.write.LanguageCodes;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.ScorePlan;
import cairn.formats.write.ScoreRules;
import cairn.formats.write.ScoreRules.Feature;
import cairn.formats.write.ScoredGroup;
import cairn.problem.Extras;
import cairn.problem.Solution;
import cairn.problem.Statements;
import cairn.problem.Task;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Points;
import cairn.problem.store.BuiltTest;
import cairn.statement.StatementSource;
import cairn.statement.markup.MarkdownDialect;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** Writes a package in Hydro's own format. */
public record HydroWriter(PackageContents contents) implements PackageWriter.Zipped {
    /** Hydro's default cap on the sum of the time limits of all tests. */
    private static final long TOTAL_MILLIS = 60_000;

    @Override
    public void addFiles(ZipWriter zip) {
        addRound(List.of(contents), zip);
    }

    static void addRound(List<PackageContents> problems, ZipWriter zip) {
        for (int i = 0; i < problems.size(); i++) {
            // Hydro imports the folders in the order of their names.
            String prefix = problems.size() == 1 ? "" : String.format(Locale.ROOT, "%03d-", i + 1);
            ZipWriter folder = zip.folder(prefix + problems.get(i).id() + "/");
            new HydroWriter(problems.get(i)).addProblem(folder);
        }
    }

    /** True if the problem came from Hydro, and is judged by the very files that it came with. */
    static boolean isAsItCame(PackageContents contents) {
        return HydroReader.hasKeptFiles(contents.task()) && !contents.options().passFail();
    }

    private void addProblem(ZipWriter zip) {
        Map<String, Path> pictures = contents.pictures();
        if (isAsItCame(contents)) {
            // The carried keys are in those files.
            contents.carried().addKeys(new YamlMapping(), ".*", "");
        } else {
            addDescription(zip, pictures);
            addJudging(zip);
        }
        addStatements(zip, pictures);
        if (isAsItCame(contents) || !HydroReader.hasKeptFiles(contents.task())) {
            contents.carried().addFiles(zip);
        }
    }

    /** Adds problem.yaml and the editorials, whose pictures join {@code pictures}. */
    private void addDescription(ZipWriter zip, Map<String, Path> pictures) {
        Extras extras = contents.task().extras();
        Optional<String> pid = Optional.of(contents.id()).filter(id -> id.matches("[A-Za-z][A-Za-z0-9]*"));
        YamlMapping problem = new YamlMapping().with("title", contents.title()).withOptional("pid", pid);
        problem.withUnlessEmpty("tag", List.copyOf(extras.tags()));
        zip.add("problem.yaml", contents.carried().addKeys(problem, "problem.yaml", ""));
        for (Extras.Editorial each : extras.editorials()) {
            StatementSource editorial = StatementSource.editorial(contents.task(), each);
            // Hydro rewrites file:// only in a statement.
            String text = editorial.markdown(MarkdownDialect.HYDRO, "./file/");
            zip.add(zip.freeName("solution/" + each.name() + ".md"), text);
            pictures.putAll(editorial.pictures());
        }
    }

    private void addStatements(ZipWriter zip, Map<String, Path> pictures) {
        Task task = contents.task();
        ZipWriter files = zip.folder("additional_file/");
        files.addAll("", pictures);
        task.extras().attachments().forEach((path, file) -> addFile(files, path, file, pictures));
        Map<String, String> pdfs = new HashMap<>();
        task.extras().pdfs().forEach((code, file) -> pdfs.put(code, addFile(files, file.baseName(), file, pictures)));
        boolean hasNoLanguage = isAsItCame(contents)
                && contents.statements().size() == 1
                && Files.exists(task.folder().orElseThrow().path().resolve("problem.md"));
        new LanguageCodes(contents).hydro().forEach((code, statement) -> {
            // A statement that is only a title shows its PDF in place of the text.
            String pdf = pdfs.get(statement.language());
            String markdown = task.statements().byLanguage().getOrDefault(statement.language(), "");
            boolean embeds = pdf != null && statement.original().isEmpty() && !Statements.hasText(markdown);
            String text = (embeds ? "@[pdf](file://" + pdf + ")\n\n" : "") + statement.forHydro(contents.creditLine());
            zip.add(hasNoLanguage ? "problem.md" : "problem_" + code + ".md", text);
        });
    }

    /** Adds a file for download unless a statement has added it, and returns its name. Hydro has no folders for such files. */
    private static String addFile(ZipWriter folder, String path, DataFile file, Map<String, Path> added) {
        Path same = added.get(path);
        if (same != null && file.read(in -> DataFile.of(same).read(other -> IOUtils.contentEquals(in, other)))) {
            return path;
        }
        String name = folder.freeName(FilenameUtils.getName(path));
        folder.add(name, file);
        return name;
    }

    private void addJudging(ZipWriter zip) {
        ZipWriter data = zip.folder("testdata/");
        contents.storeTests(data);
        YamlMapping config = new YamlMapping()
                .with("type", contents.isInteractive() ? "interactive" : "default")
                .with("time", contents.timeMillis() + "ms")
                .with("memory", contents.memoryMib() + "m");
        new HydroChecker(contents).addTo(data, config);
        config.withOptional("filename", fileStem(contents.task().runSettings().fileIo()));
        contents.carried().addKeys(config, "(testdata/)?config[.]ya?ml", "");
        // Every test is listed, or else Hydro would guess the subtasks from the file names.
        data.add("config.yaml", config.with("subtasks", Lists.map(plan().groups(), this::subtask)));
        for (Solution solution : Lists.filter(contents.task().solutions(), Solution::isAccepted)) {
            if (contents.task().isPackage()) {
                zip.add(zip.freeName("std/std" + solution.source().language().extension()), solution.file());
            }
        }
    }

    /** Hydro would run no test of a min subtask without points, so that one is a sum. */
    private YamlMapping subtask(ScoredGroup group) {
        List<BigDecimal> points = group.testPoints();
        boolean statesEach = Set.copyOf(points).size() > 1 || points.get(0).scale() > 0;
        List<YamlMapping> cases = new ArrayList<>();
        for (BuiltTest test : statesEach ? group.tests() : group.ownTests()) {
            String stem = contents.stem(test);
            YamlMapping entry = new YamlMapping().with("input", stem + ".in").with("output", stem + ".out");
            cases.add(statesEach ? entry.with("score", number(points.get(cases.size()))) : entry);
        }
        Aggregation type = group.points().signum() == 0 ? Aggregation.SUM : group.aggregation();
        return new YamlMapping()
                .with("id", group.number())
                .with("type", type.name().toLowerCase(Locale.ROOT))
                .with("score", number(group.points()))
                .withUnlessEmpty("if", group.dependencies())
                .with("cases", cases);
    }

    private static Object number(BigDecimal points) {
        return points.scale() > 0 ? (Object) points.doubleValue() : (Object) points.longValue();
    }

    /** Hydro's editor wants whole points, though its judge takes any. So they are rounded unless the problem states them exactly. */
    private ScorePlan plan() {
        ScoreRules rules = ScoreRules.of(Aggregation.MIN, Aggregation.SUM, Aggregation.MAX)
                .with(Feature.GATES, Feature.POINTS_BY_TEST, Feature.POINTS_IN_ANY_GROUP, Feature.ROUNDS_DOWN)
                .adjusted(HydroWriter::withPointsLeft);
        rules = new HydroChecker(contents).keepsPartialPoints() ? rules.with(Feature.PARTIAL_POINTS) : rules;
        ScorePlan exact = ScorePlan.of(contents, rules.decimals(2));
        return exact.tree().tests().stream().allMatch(test -> test.points().doubleValue() * 4 % 1 == 0)
                ? exact
                : ScorePlan.of(contents, rules);
    }

    /** To Hydro, a subtask of 0 points has no score, and such subtasks share what the others leave of 100. */
    private static Group withPointsLeft(Group root) {
        List<Double> stated = Lists.map(root.parts(), part -> part.points().doubleValue());
        Iterator<Double> scores = HydroSubtasks.filledIn(stated, 100).iterator();
        return root.withParts(Lists.map(root.parts(), part -> part.scaledTo(Points.of(scores.next()))));
    }

    /** Hydro names a solution's files by the stem that they share. Empty if they have none. */
    static Optional<String> fileStem(FileIo files) {
        return files.input()
                .map(FilenameUtils::getBaseName)
                .filter(stem -> FileIo.named(stem).equals(files));
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        checkCaps(warnings);
        if (!isAsItCame(contents)) {
            ScorePlan plan = plan();
            plan.warnings().forEach(warnings::add);
            HydroSubtasks.looseNeeds(plan.tree().children()).forEach(warnings::add);
            warnings.checkTotalPoints("Hydro gives them as they are, but its editor and contests expect 100");
            new HydroChecker(contents).addWarnings(warnings);
            warnings.checkEditorial();
        }
    }

    private int countCases() {
        return Lists.flatMap(plan().groups(), ScoredGroup::ownTests).size();
    }

    public void checkCaps(PackageWarnings warnings) {
        int tests = countCases();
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

    @Override
    public String howToImport() {
        // Hydro doubles each time limit for Java before it adds them up.
        long javaMillis = 2L * countCases() * contents.timeMillis();
        String javaAdvice = " For Java submissions, its judge's total_time_limit must be at least "
                + (javaMillis + 999) / 1000 + "; its installer sets 600, and the default is 60.";
        String editorialAdvice =
                " By default everyone can read the editorial there before solving; for a contest, delete it from the problem's solutions.";
        return "In Hydro, open the problem set, choose Import From Hydro, and upload it."
                + (javaMillis > TOTAL_MILLIS ? javaAdvice : "")
                + (contents.editorial().isPresent() ? editorialAdvice : "");
    }
}

package cairn.formats.fps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.lang3.StringUtils.defaultIfBlank;

import cairn.api.Aggregation;
import cairn.exec.source.Language;
import cairn.formats.hydro.HydroWriter;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.formats.read.HustojPoints;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.ScorePlan;
import cairn.formats.write.ScoreRules;
import cairn.formats.write.ScoredGroup;
import cairn.problem.Extras;
import cairn.problem.OriginalText;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.scoring.Group;
import cairn.problem.store.BuiltTest;
import cairn.statement.FpsStatement;
import cairn.statement.Statement;
import cairn.statement.Statement.Part;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.Escaper;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Writes an FPS (Free Problem Set) XML file, in the one layout that HUSTOJ, Hydro and QDUOJ all accept. */
record FpsWriter(PackageContents contents) implements PackageWriter {

    private static final int HUSTOJ_SOURCE_LENGTH = 100;

    /** Text that a page reads as markup, in the fields that one judge escapes and another does not. */
    private static final Pattern MARKUP = Pattern.compile("<|&#?\\w+;|\\[/?md]");

    private static final Pattern MATHS = Pattern.compile("\\$.*\\$|\\\\[(\\[]");

    @Override
    public void write(OutputStream out) throws IOException {
        writeRound(List.of(contents), out);
    }

    static void writeRound(List<PackageContents> problems, OutputStream out) throws IOException {
        FpsXmlStream xml = new FpsXmlStream(new OutputStreamWriter(out, UTF_8));
        xml.line("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">");
        for (PackageContents problem : problems) {
            new FpsWriter(problem).writeItem(xml);
        }
        xml.line("</fps>");
        xml.out().flush();
    }

    private void writeItem(FpsXmlStream xml) throws IOException {
        xml.line("<item>");
        xml.text("title", contents.title());
        xml.line("<time_limit unit=\"ms\">" + contents.timeMillis() + "</time_limit>");
        xml.line("<memory_limit unit=\"mb\">" + contents.memoryMib() + "</memory_limit>");
        FpsStatement html = new FpsStatement(contents.statements());
        Map<String, String> sections = sections(html);
        // QDUOJ refuses a problem in which one of these three is blank.
        xml.text("description", defaultIfBlank(sections.get("description"), paragraph(contents.title())));
        xml.text("input", defaultIfBlank(sections.get("input"), paragraph("—")));
        String inlineSamples = samplesForFields().isEmpty() ? html.samples() : "";
        xml.text("output", defaultIfBlank(sections.get("output"), paragraph("—")) + inlineSamples);
        for (Statement.Sample sample : samplesForFields()) {
            xml.text("sample_input", sample.input());
            xml.text("sample_output", sample.output());
        }
        for (Map.Entry<String, BuiltTest> test : testsByName().entrySet()) {
            xml.test(test.getKey(), test.getValue());
        }
        writePrograms(xml);
        xml.text("hint", sections.getOrDefault("hint", ""));
        xml.text("source", sourceTags());
        xml.pictures(html.pictures());
        for (Map.Entry<String, Path> picture :
                original().map(OriginalText::files).orElse(Map.of()).entrySet()) {
            xml.pictures(Map.of(
                    picture.getKey(), Base64.getEncoder().encodeToString(Files.readAllBytes(picture.getValue()))));
        }
        xml.line("</item>");
    }

    private Optional<OriginalText> original() {
        return contents.statements().get(0).original().filter(text -> isFromFps());
    }

    private boolean isFromFps() {
        return contents.task().folder().map(ProblemFolder::kind).equals(Optional.of(FpsReader.KIND));
    }

    /** The statement's HTML, by the names of its elements. */
    private Map<String, String> sections(FpsStatement html) {
        String credit = contents.creditLine().isEmpty() ? "" : paragraph(contents.creditLine());
        return original()
                .map(OriginalText::sections)
                .orElseGet(() -> Map.of(
                        "description", html.partHtml(Part.STORY).orElse(""),
                        "input", html.partHtml(Part.INPUT).orElse(""),
                        "output", html.partHtml(Part.OUTPUT).orElse(""),
                        "hint", html.partHtml(Part.NOTES).orElse("") + credit));
    }

    /** True for an attachment that HUSTOJ can start its editor with. */
    static boolean isTemplate(DataFile attachment) {
        return attachment.baseName().startsWith("template.")
                && Language.of(attachment.baseName()).isPresent();
    }

    private void writePrograms(FpsXmlStream xml) throws IOException {
        Task task = contents.task();
        for (Solution solution : Lists.filter(task.solutions(), each -> each.isAccepted() && task.isPackage())) {
            xml.source("solution", solution.file());
        }
        for (DataFile template : Lists.filter(task.extras().attachments().values(), FpsWriter::isTemplate)) {
            xml.source("template", template);
        }
        if (!contents.checking().isExact()) {
            SingleSource source = new SingleSource(contents.suite(), TargetJudge.HUSTOJ);
            xml.source(contents.isInteractive() ? "interactor" : "spj", DataFile.of(source.name(), source.bytes()));
        }
    }

    /** HUSTOJ judges the first sample field as one more test of 10 points, and would take an interaction for its input. */
    private List<Statement.Sample> samplesForFields() {
        List<Statement.Sample> shown = contents.statements().get(0).shownSamples();
        Predicate<BuiltTest> isFirst =
                test -> test.input().text().strip().equals(shown.get(0).input().strip());
        boolean isTest = !shown.isEmpty() && contents.suite().samples().stream().anyMatch(isFirst);
        return isFromFps() || (isTest && !contents.isScored() && !contents.isInteractive()) ? shown : List.of();
    }

    /**
     * Judges order tests by name. To HUSTOJ, names that agree up to the dot are one group, which earns the sum of the
     * numbers in brackets or nothing. The last test carries all the points, since the first could earn partial ones.
     */
    private Map<String, BuiltTest> testsByName() {
        ScorePlan plan = plan();
        Map<String, BuiltTest> tests = new LinkedHashMap<>();
        if (isFromFps()) {
            for (TestRecipe test : contents.task().tests().recipes()) {
                String file = test.input().orElseThrow().relative();
                tests.put(FilenameUtils.removeExtension(file), plan.test(test.name()));
            }
            tests.remove(samplesForFields().isEmpty() ? "" : FpsReader.SAMPLE);
        } else if (namesPoints()) {
            for (ScoredGroup group : plan.groups()) {
                int left = group.tests().size();
                for (BuiltTest test : group.tests()) {
                    String number = contents.stem(test).split("-", -1)[0];
                    tests.put(group.label() + "." + number + "[" + (--left == 0 ? group.points() : 0) + "]", test);
                }
            }
        } else {
            contents.suite().tests().forEach(test -> tests.put(contents.suite().number(tests.size()), test));
        }
        return tests;
    }

    private ScorePlan plan() {
        UnaryOperator<Group> atMost100 = root -> root.scaledTo(root.points().min(BigDecimal.valueOf(100)));
        return ScorePlan.of(contents, ScoreRules.of(Aggregation.ALL).adjusted(atMost100));
    }

    /** False if the problem has no points, or gives each test an equal share of 100, as every judge does with plain names. */
    private boolean namesPoints() {
        ScorePlan exact = ScorePlan.of(contents, ScoreRules.of(Aggregation.ALL).decimals(6));
        int count = contents.suite().tests().size();
        boolean areEqual = exact.warnings().isEmpty()
                && exact.tree().testNames().size() == count
                && exact.groups().stream()
                        .allMatch(group -> group.tests().size() == 1
                                && Math.abs(group.points().doubleValue() - 100.0 / count) < 1e-5);
        return contents.isScored() && !areEqual;
    }

    private static String paragraph(String text) {
        return FpsStatement.protectText("<p>" + Markup.escape(text) + "</p>\n");
    }

    /** Importers split the source into tags at spaces, so each contest's words are joined. The hint has it in full. */
    private String sourceTags() {
        String source = contents.credit(Extras.Credit.SOURCE).orElse("");
        String tags = isFromFps() ? source : source.replace(' ', '-').replace(";-", " ");
        int length = Math.min(HUSTOJ_SOURCE_LENGTH, tags.codePointCount(0, tags.length()));
        return tags.substring(0, tags.offsetByCodePoints(0, length));
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        checkCaps(warnings, bytes);
        Map<String, BuiltTest> tests = testsByName();
        warnings.checkEmptyFiles(
                List.copyOf(tests.values()),
                List.copyOf(tests.keySet())::get,
                "QDUOJ refuses an FPS file with an empty test file");
        if (!isFromFps() && namesPoints()) {
            plan().warnings().forEach(warnings::add);
            warnings.checkTotalPoints("HUSTOJ shows them as a share of 100, or of their sum if that is more");
            warnings.add(
                    "only HUSTOJ reads the subtasks and their points, and only with OJ_OI_MODE=1; Hydro would score each test alone, and QDUOJ none. For Hydro, use the format hydro");
        }
        if (contents.isScored() && !isFromFps()) {
            warnings.add(
                    "by default HUSTOJ stops at the first TLE, so a slow solution loses the points of all later subtasks; set OJ_TIME_LIMIT_TO_TOTAL=0 in its judge.conf");
        }
        if (!contents.checking().isExact()) {
            String loss = contents.isInteractive() ? "Hydro and QDUOJ drop the interactor" : "Hydro drops the checker";
            warnings.add(loss + " of an FPS file, and would reject right answers. For Hydro, use the format hydro");
        }
        new FpsStatement(contents.statements()).warnings().forEach(warnings::add);
        checkMarkup(warnings, "the title", contents.title(), MARKUP, MATHS);
        checkMarkup(warnings, "the source", sourceTags(), MARKUP, MATHS);
        samplesForFields()
                .forEach(sample -> checkMarkup(warnings, "the sample", sample.input() + sample.output(), MARKUP));
    }

    private void checkCaps(PackageWarnings warnings, long bytes) {
        long time = contents.timeMillis();
        int title = contents.title().length();
        warnings.checkCap(time, 60_000, "QDUOJ's cap of 60 s a test", Phrases.seconds(time) + " s");
        warnings.checkCap(title, 128, "QDUOJ's cap of 128 characters in a title", Phrases.count(title, "character"));
        Stream<BuiltTest> firstSample = contents.suite().samples().stream().limit(1);
        warnings.checkLargestFile(firstSample, 65_535, "HUSTOJ's cap of 64 KiB for a sample");
        warnings.checkSize(bytes, 64 << 20, "Hydro's cap of 64 MiB for an FPS file");
        if (!namesPoints() && contents.checking().isExact()) {
            new HydroWriter(contents).checkCaps(warnings);
        }
    }

    private static void checkMarkup(PackageWarnings warnings, String field, String text, Pattern... patterns) {
        Stream.of(patterns)
                .flatMap(pattern -> pattern.matcher(text).results())
                .findFirst()
                .ifPresent(found -> warnings.add(field + " has \"" + Escaper.text(found.group())
                        + "\", which Hydro's or HUSTOJ's page may read as markup; look at it after the import"));
    }

    @Override
    public String howToImport() {
        String compile = contents.isInteractive()
                ? " On HUSTOJ, compile interactor.cc to interactor among the problem's data."
                : " On HUSTOJ, compile the source of spj among the problem's data; on QDUOJ, press Compile when you edit the problem.";
        return "Upload it on the FPS import page of HUSTOJ, Hydro or QDUOJ. HUSTOJ and QDUOJ keep it hidden until you"
                + " publish it. " + HustojPoints.TIME_NOTE
                + (contents.checking().isExact() ? "" : compile);
    }
}

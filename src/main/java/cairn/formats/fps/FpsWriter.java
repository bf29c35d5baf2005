package cairn.formats.fps;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.source.Language;
import cairn.formats.hydro.HydroWriter;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.TestGroup;
import cairn.problem.store.BuiltTest;
import cairn.statement.FpsStatement;
import cairn.statement.Statement.Part;
import cairn.support.message.Escaper;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes an FPS (Free Problem Set) XML file, in the one layout that HUSTOJ, Hydro and QDUOJ all accept. */
public record FpsWriter(PackageContents contents) implements PackageWriter {
    public static final String HUSTOJ_TIME_NOTE =
            "HUSTOJ applies the time limit to all tests together unless OJ_TIME_LIMIT_TO_TOTAL=0.";

    private static final int HUSTOJ_SOURCE_LENGTH = 100;

    /** Text that a page reads as markup, in the fields that one judge escapes and another does not. */
    private static final Pattern MARKUP = Pattern.compile("<|&#?\\w+;|\\[/?md]");

    private static final Pattern MATHS = Pattern.compile("\\$.*\\$|\\\\[(\\[]");

    @Override
    public void write(OutputStream out) throws IOException {
        writeRound(List.of(contents), out);
    }

    public static void writeRound(List<PackageContents> problems, OutputStream out) throws IOException {
        FpsXmlStream xml = new FpsXmlStream(new OutputStreamWriter(out, UTF_8));
        xml.line("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">");
        for (PackageContents problem : problems) {
            new FpsWriter(problem).writeItem(xml);
        }
        xml.line("</fps>");
        xml.out().flush();
    }

    private void writeItem(FpsXmlStream xml) throws IOException {
        FpsStatement html = new FpsStatement(contents.statements());
        xml.line("<item>");
        xml.text("title", contents.title());
        xml.line("<time_limit unit=\"ms\">" + contents.timeMillis() + "</time_limit>");
        xml.line("<memory_limit unit=\"mb\">" + contents.memoryMib() + "</memory_limit>");
        // QDUOJ refuses a problem in which one of these three is blank.
        xml.text("description", html.partHtml(Part.STORY).orElse(paragraph(contents.title())));
        xml.text("input", html.partHtml(Part.INPUT).orElse(paragraph("—")));
        String inlineSamples = samplesForFields().isEmpty() ? html.samples() : "";
        xml.text("output", html.partHtml(Part.OUTPUT).orElse(paragraph("—")) + inlineSamples);
        for (BuiltTest sample : samplesForFields()) {
            xml.test("sample", Optional.empty(), sample);
        }
        Iterator<String> names = testNames().iterator();
        for (BuiltTest test : contents.copiedTests()) {
            xml.test("test", Optional.of(names.next()), test);
        }
        if (!contents.checking().isExact()) {
            SingleSource source = new SingleSource(contents.checking(), TargetJudge.HUSTOJ);
            String element = contents.isInteractive() ? "interactor" : "spj";
            xml.source(element, Language.named(source.syntax().id()).title(), new String(source.bytes(), UTF_8));
        }
        String credit = contents.creditLine().isEmpty() ? "" : paragraph(contents.creditLine());
        xml.text("hint", html.partHtml(Part.NOTES).orElse("") + credit);
        xml.text("source", sourceTags());
        xml.pictures(html.pictures());
        xml.line("</item>");
    }

    /** HUSTOJ judges the sample field as one more test of 10 points, and would take an interaction for its input. */
    private List<BuiltTest> samplesForFields() {
        boolean usable = !contents.isScored() && !contents.isInteractive();
        return usable ? contents.suite().samples() : List.of();
    }

    /**
     * Judges order tests by name. To HUSTOJ, names that agree up to the dot are one group, which earns the sum of the
     * numbers in brackets or nothing. The last test carries all the points, since the first could earn partial ones.
     */
    private List<String> testNames() {
        List<BuiltTest> all = contents.suite().tests();
        List<String> names = new ArrayList<>();
        for (TestGroup group : contents.groups()) {
            for (BuiltTest test : group.tests()) {
                String number = contents.suite().number(all.indexOf(test));
                int points = test.equals(group.lastTest()) ? group.points() : 0;
                names.add(contents.isScored() ? group.label() + "." + number + "[" + points + "]" : number);
            }
        }
        return names;
    }

    private static String paragraph(String text) {
        return FpsStatement.protectText("<p>" + Markup.escape(text) + "</p>\n");
    }

    /** Importers split the source into tags at spaces, so each contest's words are joined. The hint has it in full. */
    private String sourceTags() {
        String source = contents.task().statements().source().orElse("");
        String tags = source.replace(' ', '-').replace(";-", " ");
        int length = Math.min(HUSTOJ_SOURCE_LENGTH, tags.codePointCount(0, tags.length()));
        return tags.substring(0, tags.offsetByCodePoints(0, length));
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        checkCaps(warnings, bytes);
        warnings.checkEmptyFiles(
                contents.copiedTests(), testNames()::get, "QDUOJ refuses an FPS file with an empty test file");
        warnings.checkTotalPoints("HUSTOJ shows them as a share of 100, or of their sum if that is more");
        if (contents.isScored()) {
            warnings.add(
                    "only HUSTOJ reads the subtasks and their points, and only with OJ_OI_MODE=1; Hydro would score each test alone, and QDUOJ none. For Hydro, use the format hydro");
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
        for (BuiltTest sample : samplesForFields()) {
            String text = sample.input().text() + sample.output().text();
            checkMarkup(warnings, "the sample " + sample.name(), text, MARKUP);
        }
    }

    private void checkCaps(PackageWarnings warnings, long bytes) {
        long time = contents.timeMillis();
        int title = contents.title().length();
        warnings.checkCap(time, 60_000, "QDUOJ's cap of 60 s a test", Phrases.seconds(time) + " s");
        warnings.checkCap(title, 128, "QDUOJ's cap of 128 characters in a title", Phrases.count(title, "character"));
        Stream<BuiltTest> firstSample = contents.suite().samples().stream().limit(1);
        warnings.checkLargestFile(firstSample, 65_535, "HUSTOJ's cap of 64 KiB for a sample");
        warnings.checkSize(bytes, 64 << 20, "Hydro's cap of 64 MiB for an FPS file");
        if (!contents.isScored() && contents.checking().isExact()) {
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
                + " publish it. " + HUSTOJ_TIME_NOTE + (contents.checking().isExact() ? "" : compile);
    }
}

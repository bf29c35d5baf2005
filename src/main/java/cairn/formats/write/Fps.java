package cairn.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.source.Language;
import cairn.formats.file.FpsWriter;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.problem.store.BuiltTest;
import cairn.statement.FpsStatement;
import cairn.statement.Statement;
import cairn.statement.markup.HtmlTextGuard;
import cairn.support.message.Escaper;
import cairn.support.message.Markup;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;

/** FreeProblemSet XML, in the one shape that HUSTOJ, Hydro and QDUOJ all take. */
final class Fps implements RoundExporter {
    static final String HUSTOJ_TIME =
            "HUSTOJ applies the time limit to all tests together unless OJ_TIME_LIMIT_TO_TOTAL=0.";

    private static final int HUSTOJ_SOURCE_LENGTH = 100;

    /** What a page reads as markup in the fields that one judge escapes and another does not. */
    private static final Pattern MARKUP = Pattern.compile("<|&#?\\w+;|\\[/?md]");

    private static final Pattern MATHS = Pattern.compile("\\$.*\\$|\\\\[(\\[]");

    @Override
    public void write(String round, List<PackageContents> bundles, OutputStream out) throws IOException {
        try {
            FpsWriter xml = new FpsWriter(out);
            for (PackageContents bundle : bundles) {
                xml.begin("item");
                writeItem(bundle, xml);
                xml.end();
            }
            xml.finish();
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    private static void writeItem(PackageContents bundle, FpsWriter xml) throws XMLStreamException, IOException {
        String title = bundle.statement().title();
        FpsStatement html = new FpsStatement(bundle.statements());
        xml.text("title", title);
        xml.limit("time_limit", "ms", bundle.resources().timeMillis());
        xml.limit("memory_limit", "mb", bundle.resources().memoryMib());
        // QDUOJ refuses a problem in which one of these three is blank.
        xml.text("description", html.partHtml(Statement.Part.STORY).orElse(paragraph(title)));
        xml.text("input", html.partHtml(Statement.Part.INPUT).orElse(paragraph("—")));
        xml.text(
                "output",
                html.partHtml(Statement.Part.OUTPUT).orElse(paragraph("—"))
                        + (sampleFields(bundle).isEmpty() ? html.samples() : ""));
        for (BuiltTest sample : sampleFields(bundle)) {
            writePair(xml, "sample", Optional.empty(), sample);
        }
        List<String> names = testNames(bundle);
        List<BuiltTest> tests = bundle.copiedTests();
        for (int i = 0; i < tests.size(); i++) {
            // QDUOJ needs inputs and outputs to alternate.
            writePair(xml, "test", Optional.of(names.get(i)), tests.get(i));
        }
        if (!bundle.checking().isExact()) {
            SingleSource source = new SingleSource(bundle.checking(), TargetJudge.HUSTOJ);
            xml.source(
                    bundle.isInteractive() ? "interactor" : "spj",
                    source.language() == Language.C ? "C" : "C++",
                    new String(source.bytes(), UTF_8));
        }
        String credit = bundle.creditLine().isEmpty() ? "" : paragraph(bundle.creditLine());
        xml.text("hint", html.partHtml(Statement.Part.NOTES).orElse("") + credit);
        xml.text("source", source(bundle));
        xml.pictures(html.pictures());
    }

    /** HUSTOJ judges the first sample as one more test of 10 points, and would take a dialogue for its input. */
    private static List<BuiltTest> sampleFields(PackageContents bundle) {
        return bundle.isScored() || bundle.isInteractive()
                ? List.of()
                : bundle.suite().samples();
    }

    /**
     * Judges order tests by name. To HUSTOJ, names that agree up to the dot are one group, which gets the sum of the
     * numbers in brackets or nothing. The last test has them all, since the first could earn a share.
     */
    private static List<String> testNames(PackageContents bundle) {
        List<String> names = new ArrayList<>();
        for (TestGroup group : bundle.groups()) {
            int last = group.tests().get(group.tests().size() - 1);
            for (int index : group.tests()) {
                String number = bundle.suite().number(index);
                names.add(
                        bundle.isScored()
                                ? group.label() + "." + number + "[" + (index == last ? group.points() : 0) + "]"
                                : number);
            }
        }
        return names;
    }

    private static void writePair(FpsWriter xml, String kind, Optional<String> name, BuiltTest test)
            throws XMLStreamException, IOException {
        xml.data(kind + "_input", name, test.input().named("the input of the test " + test.name()));
        xml.data(kind + "_output", name, test.output().named("the answer of the test " + test.name()));
    }

    private static String paragraph(String text) {
        return HtmlTextGuard.protectText("<p>" + Markup.escape(text) + "</p>\n");
    }

    /** Importers split the source into tags at spaces, so each contest's words are joined. The hint has it in full. */
    private static String source(PackageContents bundle) {
        String tags =
                bundle.task().statements().source().orElse("").replace(' ', '-').replace(";-", " ");
        int length = Math.min(HUSTOJ_SOURCE_LENGTH, tags.codePointCount(0, tags.length()));
        return tags.substring(0, tags.offsetByCodePoints(0, length));
    }

    @Override
    public List<String> warnings(PackageContents bundle, long bytes) {
        JudgeLimits caps = new JudgeLimits(bundle, bundle.copiedTests()).fps(bytes);
        boolean suitsHydro = !bundle.isScored() && bundle.checking().isExact();
        List<String> warnings = (suitsHydro ? caps.hydro() : caps)
                .emptyFiles("QDUOJ refuses an FPS file with an empty test file", testNames(bundle)::get)
                .hundredPoints("HUSTOJ shows them as a share of 100, or of their sum if that is more")
                .warnings();
        if (bundle.isScored()) {
            warnings.add(
                    "only HUSTOJ reads the subtasks and their points, and only with OJ_OI_MODE=1; Hydro would score each test alone, and QDUOJ none. For Hydro, use the format hydro");
            warnings.add(
                    "by default HUSTOJ stops at the first TLE, so a slow solution loses the points of all later subtasks; set OJ_TIME_LIMIT_TO_TOTAL=0 in its judge.conf");
        }
        if (!bundle.checking().isExact()) {
            warnings.add((bundle.isInteractive()
                            ? "Hydro and QDUOJ drop the interactor of an FPS file"
                            : "Hydro drops the checker of an FPS file")
                    + ", and would reject right answers. For Hydro, use the format hydro");
        }
        warnings.addAll(new FpsStatement(bundle.statements()).warnings());
        String title = bundle.statement().title();
        String source = source(bundle);
        misread("the title", title, MARKUP, MATHS).ifPresent(warnings::add);
        misread("the source", source, MARKUP, MATHS).ifPresent(warnings::add);
        for (BuiltTest sample : sampleFields(bundle)) {
            misread(
                            "the sample " + sample.name(),
                            sample.input().text() + sample.output().text(),
                            MARKUP)
                    .ifPresent(warnings::add);
        }
        return warnings;
    }

    private static Optional<String> misread(String field, String text, Pattern... signs) {
        return Stream.of(signs)
                .flatMap(sign -> sign.matcher(text).results())
                .findFirst()
                .map(found -> field + " has \"" + Escaper.text(found.group())
                        + "\", which Hydro's or HUSTOJ's page may read as markup; look at it after the import");
    }

    @Override
    public String howToImport(PackageContents bundle) {
        return "Upload it on the FPS import page of HUSTOJ, Hydro or QDUOJ. HUSTOJ and QDUOJ keep it hidden until you"
                + " publish it. " + HUSTOJ_TIME
                + (bundle.checking().isExact()
                        ? ""
                        : bundle.isInteractive()
                                ? " On HUSTOJ, compile interactor.cc to interactor among the problem's data."
                                : " On HUSTOJ, compile the source of spj among the problem's data; on QDUOJ, press Compile when you edit the problem.");
    }
}

package cairn.export;

import cairn.io.Markup;
import cairn.io.Visible;
import cairn.statement.FpsHtml;
import cairn.statement.Literal;
import cairn.statement.Statement;
import cairn.store.BuiltTest;
import cairn.suite.Suite;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;

/** FreeProblemSet XML, in the one shape that HUSTOJ, Hydro and QDUOJ all take. */
final class Fps implements Exporter {
    static final String HUSTOJ_TIME =
            "HUSTOJ applies the time limit to all tests together unless OJ_TIME_LIMIT_TO_TOTAL=0.";

    private static final int HUSTOJ_SOURCE_LENGTH = 100;

    /** What a page reads as markup in the fields that one judge escapes and another does not. */
    private static final Pattern MARKUP = Pattern.compile("<|&#?\\w+;|\\[/?md]");

    private static final Pattern MATHS = Pattern.compile("\\$.*\\$|\\\\[(\\[]");

    @Override
    public void write(Bundle bundle, OutputStream out) throws IOException {
        try {
            FpsWriter xml = new FpsWriter(out);
            writeItem(bundle, xml);
            xml.finish();
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    private static void writeItem(Bundle bundle, FpsWriter xml) throws XMLStreamException, IOException {
        String title = bundle.statement().title();
        xml.text("title", title);
        xml.limit("time_limit", "ms", bundle.resources().timeMillis());
        xml.limit("memory_limit", "mb", bundle.resources().memoryMib());
        FpsHtml html = new FpsHtml(bundle.statements());
        // QDUOJ refuses a problem in which one of these three is blank.
        xml.text("description", html.of(Statement.Part.STORY).orElse(paragraph(title)));
        xml.text("input", html.of(Statement.Part.INPUT).orElse(paragraph("—")));
        xml.text("output", html.of(Statement.Part.OUTPUT).orElse(paragraph("—")));
        Suite<?> suite = bundle.suite();
        for (BuiltTest sample : suite.samples()) {
            writePair(xml, "sample", Optional.empty(), sample);
        }
        for (int i = 0; i < suite.tests().size(); i++) {
            // Hydro orders tests by this name, and QDUOJ needs inputs and outputs to alternate.
            writePair(xml, "test", Optional.of(suite.number(i)), suite.tests().get(i));
        }
        String credit = bundle.creditLine().isEmpty() ? "" : paragraph(bundle.creditLine());
        xml.text("hint", html.of(Statement.Part.NOTES).orElse("") + credit);
        xml.text("source", source(bundle));
        xml.pictures(html.pictures());
    }

    private static void writePair(FpsWriter xml, String kind, Optional<String> name, BuiltTest test)
            throws XMLStreamException, IOException {
        xml.data(kind + "_input", name, test.input().named("the input of the test " + test.name()));
        xml.data(kind + "_output", name, test.output().named("the answer of the test " + test.name()));
    }

    private static String paragraph(String text) {
        return Literal.html("<p>" + Markup.escape(text) + "</p>\n");
    }

    /** Importers split the source into tags at spaces, so each contest's words are joined. The hint has it in full. */
    private static String source(Bundle bundle) {
        String tags =
                bundle.posed().problem().source().orElse("").replace(' ', '-').replace(";-", " ");
        int length = Math.min(HUSTOJ_SOURCE_LENGTH, tags.codePointCount(0, tags.length()));
        return tags.substring(0, tags.offsetByCodePoints(0, length));
    }

    @Override
    public Optional<String> whyNoChecker() {
        return Optional.of("its importers take a checker only as C or C++, if at all");
    }

    @Override
    public List<String> warnings(Bundle bundle, long bytes) {
        List<String> warnings = new ArrayList<>(new Caps(bundle)
                .fps(bytes)
                .hydro()
                .emptyFiles("QDUOJ refuses an FPS file with an empty test file", bundle.suite()::number)
                .warnings());
        warnings.addAll(new FpsHtml(bundle.statements()).warnings());
        String title = bundle.statement().title();
        String source = source(bundle);
        misread("the title", title, MARKUP, MATHS).ifPresent(warnings::add);
        misread("the source", source, MARKUP, MATHS).ifPresent(warnings::add);
        for (BuiltTest sample : bundle.suite().samples()) {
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
                .map(found -> field + " has \"" + Visible.text(found.group())
                        + "\", which Hydro's or HUSTOJ's page may read as markup; look at it after the import");
    }

    @Override
    public String howToImport(Bundle bundle) {
        return "Upload it on the FPS import page of HUSTOJ, Hydro or QDUOJ. HUSTOJ and QDUOJ keep it hidden until you"
                + " publish it. " + HUSTOJ_TIME;
    }

    @Override
    public String ending() {
        return ".xml";
    }
}

package cairn.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.Markup;
import cairn.statement.Statement;
import cairn.store.BuiltTest;
import cairn.suite.Suite;
import java.util.stream.Collectors;

/** FreeProblemSet XML, in the one shape that HUSTOJ, Hydro and QDUOJ all take. */
final class Fps implements Exporter {
    static final String HUSTOJ_TIME =
            "HUSTOJ applies the time limit to all tests together unless OJ_TIME_LIMIT_TO_TOTAL=0.";

    @Override
    public Packaged export(Bundle bundle) {
        bundle.refuseOwnChecker("fps", "its importers take a checker only as C or C++, if at all");
        Suite<?> suite = bundle.suite();
        StringBuilder xml =
                new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n<item>\n");
        xml.append(element("title", "", bundle.statement().title()));
        xml.append("<time_limit unit=\"ms\">" + bundle.limits().timeMillis() + "</time_limit>\n");
        xml.append("<memory_limit unit=\"mb\">" + bundle.limits().memoryMib() + "</memory_limit>\n");
        xml.append(element("description", "", html(bundle, Statement.Part.STORY)));
        xml.append(element("input", "", html(bundle, Statement.Part.INPUT)));
        xml.append(element("output", "", html(bundle, Statement.Part.OUTPUT)));
        suite.samples().forEach(sample -> xml.append(pair("sample", "", sample)));
        for (int i = 0; i < suite.tests().size(); i++) {
            // Hydro orders tests by this name, and QDUOJ needs inputs and outputs to alternate.
            xml.append(pair(
                    "test", " name=\"" + suite.number(i) + "\"", suite.tests().get(i)));
        }
        String credit = bundle.creditLine().isEmpty() ? "" : "<p>" + Markup.escape(bundle.creditLine()) + "</p>\n";
        xml.append(element("hint", "", html(bundle, Statement.Part.NOTES) + credit));
        // Importers split the source into tags at spaces, so the words of each contest are joined.
        xml.append(element(
                "source",
                "",
                bundle.posed().problem().source().orElse("").replace(' ', '-').replace(";-", " ")));
        byte[] bytes = xml.append("</item>\n</fps>\n").toString().getBytes(UTF_8);
        String steps =
                "Upload it on the FPS import page of HUSTOJ, Hydro or QDUOJ. HUSTOJ and QDUOJ keep it hidden until you"
                        + " publish it. " + HUSTOJ_TIME;
        return new Packaged(
                bundle.posed().id() + ".xml",
                bytes,
                new Caps(bundle).fps(bytes.length).hydro().warnings(),
                steps);
    }

    /** The format has room for one statement, so the languages follow each other. */
    private static String html(Bundle bundle, Statement.Part part) {
        return bundle.statements().stream()
                .map(statement -> statement.html(part))
                .filter(html -> !html.isEmpty())
                .collect(Collectors.joining("<hr>\n"));
    }

    private static String pair(String kind, String attributes, BuiltTest test) {
        return element(
                        kind + "_input",
                        attributes,
                        new String(test.input().text().getBytes(UTF_8), UTF_8))
                + element(
                        kind + "_output",
                        attributes,
                        new String(test.output().text().getBytes(UTF_8), UTF_8));
    }

    private static String element(String name, String attributes, String text) {
        String data = Markup.withoutControls(text).replace("]]>", "]]]]><![CDATA[>");
        return "<" + name + attributes + "><![CDATA[" + data + "]]></" + name + ">\n";
    }
}
